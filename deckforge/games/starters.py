"""Where the decks that come with deckforge are."""

from pathlib import Path

_CHECKOUT = Path(__file__).parents[2]


def starter_parts(game: str, in_checkout: str) -> dict[str, Path]:
    """A wheel carries the deck inside the game's package. A checkout has it at its own place."""
    packaged = Path(__file__).with_name(game) / "starter"
    root = packaged if packaged.is_dir() else _CHECKOUT / in_checkout
    return {part: root / part for part in ("cards.yaml", "templates", "art", "NOTICE")}
