"""The pictures and fonts of a table's page, from the press that prints the cards."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from deckforge.deck import markup
from deckforge.deck.model import Deck
from deckforge.findings.finding import BadValue, DeckError
from deckforge.table.hosted_game import HostedGame

_ART_PIXELS = 480


class PageAssets:
    """The layout code is slow to import, so only `made` needs it."""

    def __init__(self, deck: Deck, hosted: HostedGame) -> None:
        self.deck, self.hosted, self.hosting = deck, hosted, hosted.hosting

    @cached_property
    def names(self) -> list[str]:
        """Of the files that `made` gives, unless the deck is at fault."""
        cards = range(len(self.hosting.cards))
        return [
            *(f"{name}.ttf" for name in self.hosting.fonts),
            *(f"{name}.webp" for name in (*self.hosting.art, "back")),
            *(f"back-{number}.webp" for number in range(len(self.hosting.backs))),
            *(f"card-{number}{size}.webp" for number in cards for size in ("", "-small")),
        ]

    def about(self) -> dict[str, Any]:
        """What every page of this deck is told. None of it depends on a game."""
        hosting = self.hosting
        return {
            "title": self.hosted.title,
            "tagline": markup.plain(str(self.deck.game.get("tagline") or "")),
            "cards": {card.name: f"card-{number}" for number, card in enumerate(hosting.cards)},
            "art": [name for name, path in hosting.art.items() if self._has(path)],
            "ways": [variant._asdict() for variant in hosting.ways],
            "options": [option._asdict() for option in hosting.options],
            "time_limits": [limit._asdict() for limit in self.hosted.time_limits],
            "bots": {name: hosting.bots.get(name, "") for name in self.hosted.engine.bots},
            "anonymous": self.hosted.is_anonymous,
            **hosting.facts,
        }

    def made(self) -> Iterator[tuple[str, bytes]]:
        """All of them, whatever is dealt: a card that came quickly would be one that somebody holds."""
        from deckforge.layout.renderer import Renderer
        from deckforge.rulebook import fonts, web_images
        from deckforge.rulebook.pictures import Illustration, Illustrations

        renderer, cards = Renderer(self.deck), self.hosting.cards
        pictures, library = Illustrations(renderer, cards), renderer.tools.pictures.fonts
        for name, (family, weight) in self.hosting.fonts.items():
            with suppress(BadValue):
                yield f"{name}.ttf", fonts.family_subset(library, family, weight)
        for name, path in self.hosting.art.items():
            with suppress(BadValue, DeckError):
                yield f"{name}.webp", web_images.transparent_image(pictures.art(path), _ART_PIXELS)
        with suppress(DeckError):
            if cards and (back := renderer.back(cards[0])):
                drawn = Illustration(back.items, back.size, is_opaque=True)
                yield "back.webp", web_images.transparent_image(drawn, _ART_PIXELS)
        for number, card in enumerate(self.hosting.backs):
            with suppress(DeckError):
                if shown := pictures.back(card):
                    yield f"back-{number}.webp", web_images.transparent_image(shown, _ART_PIXELS)
        for number, images in enumerate(web_images.card_images(pictures, cards)):
            yield f"card-{number}.webp", images.large
            yield f"card-{number}-small.webp", images.small

    def _has(self, path: str) -> bool:
        with suppress(BadValue):
            return bool(self.deck.folder.file(path, "missing-art"))
        return False
