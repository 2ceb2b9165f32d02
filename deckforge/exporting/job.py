"""What every kind of export works with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from deckforge import limits
from deckforge.deck.model import Card, Deck
from deckforge.deck.printing import Size
from deckforge.exporting.bleed import bleed_findings
from deckforge.findings.finding import DeckError, Finding, has_errors
from deckforge.layout.display.items import Item
from deckforge.layout.renderer import Face, Renderer
from deckforge.layout.stock import Stock
from deckforge.lint.checked_deck import face_findings
from deckforge.press.sheets import Progress

DEFAULT_DPI = 300


@dataclass(frozen=True)
class ExportOptions:
    dpi: float | None = None
    bleed: float | None = None
    jpeg: bool = False
    backs: bool | None = None
    icc: Path | None = None
    base_url: str | None = None
    workers: int | None = None
    """By default, one for each core."""
    paper: Size | None = None
    low_ink: bool = False
    pile: float | None = None
    """The measured height of the cards that a box is for, in millimetres."""
    sleeves: Size | None = None
    piles: str | None = None
    """The field by which a tabletop's cards are sorted into piles."""


class DrawnCard(NamedTuple):
    card: Card
    front: Face
    back: Face | None

    def sides(self, size: Size) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
        """Turned to lie on a card of this size. A card without a back gets a blank one."""
        return self.front.turned_to(size), self.back.turned_to(size) if self.back else ()


@dataclass
class ExportJob:
    deck: Deck
    cards: Sequence[Card]
    options: ExportOptions
    progress: Progress
    findings: list[Finding] = field(default_factory=list)

    def by_stock(self) -> dict[Stock, list[Card]]:
        renderer = Renderer(self.deck)
        groups: dict[Stock, list[Card]] = {}
        for card in self.cards:
            groups.setdefault(renderer.stock(card), []).append(card)
        return groups

    def draw(self, cards: Sequence[Card], *, backs: bool = True, **settings: float) -> list[DrawnCard]:
        """`settings` replace the deck's bleed and safe. Call `stop_on_errors` once all are drawn."""
        renderer = Renderer(self.deck, replace(self.deck.print, low_ink=False, **settings))  # type: ignore[arg-type]
        drawn = []
        for done, card in enumerate(cards, 1):
            drawn.append(one := DrawnCard(card, renderer.front(card), renderer.back(card) if backs else None))
            for face in filter(None, (one.front, one.back)):
                self.findings += face_findings(card, face, renderer)
            self.progress("Drawing cards", done, len(cards))
        self.findings += renderer.findings
        return drawn

    def picture_dpi(self, export_dpi: float) -> float:
        """The most that the deck's pictures keep, on their way into this export."""
        return max(self.deck.print.dpi, export_dpi)

    def check_bleed(self, drawn: Sequence[DrawnCard]) -> None:
        """On the first card of each layout."""
        fronts = {one.card.fields.get("layout"): (one.card, one.front) for one in reversed(drawn)}
        backs = {one.card.fields.get("back"): (one.card, one.back) for one in reversed(drawn) if one.back}
        for card, face in (*fronts.values(), *backs.values()):
            self.findings += bleed_findings(card, face)

    def stop_on_errors(self) -> None:
        if has_errors(self.findings):
            raise DeckError(*self.findings)

    def limit_pictures(self, count: int, largest: Sequence[int]) -> None:
        """Before any drawing, so that a slip of the finger is refused at once."""
        pixels = largest[0] * largest[1]
        if pixels > limits.PICTURE_PIXELS:
            message = f"a picture would have more than the limit of {limits.PICTURE_PIXELS:,} pixels"
            raise DeckError(Finding("limit", message, hint="use a lower --dpi"))
        if count * pixels > limits.EXPORT_PIXELS:
            message = f"the export would have more than the limit of {limits.EXPORT_PIXELS:,} pixels"
            raise DeckError(Finding("limit", message, hint="export the deck in parts with --where"))


Writer = Callable[[Path], str]
"""Writes an export that has been drawn and checked into an empty folder, and says what it holds."""
