"""Draws a deck's cards and lays them out on sheets, in memory."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckforge.deck.edition import Edition
from deckforge.deck.model import Card
from deckforge.deck.printing import PrintSettings
from deckforge.findings.finding import DeckError, Finding, has_errors
from deckforge.layout.display.color import WHITE
from deckforge.layout.display.edges import edge
from deckforge.layout.display.geometry import Box, rectangle
from deckforge.layout.display.items import Item, Shape
from deckforge.layout.layers.placeholders import ALARM
from deckforge.layout.renderer import Face, Renderer
from deckforge.layout.stock import Stock
from deckforge.lint.checked_deck import face_findings, no_cards
from deckforge.names import counted, some
from deckforge.press.grids import grids_for
from deckforge.press.imposition import Grid
from deckforge.press.labels import label
from deckforge.press.marks import cut_line
from deckforge.press.sheets import PrintedCard, Progress, SheetDocument, SizeGroup
from deckforge.press.tiling import Tiling


class Sheets(NamedTuple):
    pdf: bytes
    description: str
    in_its_language: str
    """The description, for the deck's site."""


def make_sheets(
    renderer: Renderer,
    cards: Sequence[Card],
    findings: list[Finding],
    *,
    draft: bool = False,
    progress: Progress = lambda what, done, total: None,
) -> Sheets:
    """Adds to `findings`. Raises DeckError with them all if one is an error, unless this is a draft."""
    deck, settings = renderer.deck, renderer.settings
    cards = [card for card in cards if card.copies]
    if not cards:
        if not has_errors(findings):
            findings.append(no_cards(deck, "print"))
        raise DeckError(*findings)
    try:
        grids = grids_for(cards, renderer)
    except DeckError as error:
        raise DeckError(*findings, *error.findings) from None
    pdf = SheetDocument(next(iter(grids.values())), deck.title, renderer.tools.typesetter)
    tiled = {stock for stock, grid in grids.items() if isinstance(grid, Tiling)}
    printed, blanks = _draw(cards, renderer, pdf, tiled, findings, progress), []
    if settings.blanks and isinstance(grid := grids.get(usual := Stock(settings.card)), Grid):
        blanks = _blanks(printed[usual], grid, renderer, pdf, findings)
        printed[usual] += blanks
    findings += renderer.findings
    if has_errors(findings) and not draft:
        raise DeckError(*findings)
    runs = [SizeGroup(grids[stock], alike) for stock, alike in printed.items()]
    pdf.add_sheets(runs, progress)
    count = sum(card.copies for card in cards)
    description = _describe(count, len(blanks), runs, settings)
    translated = deck.edition.code and _describe_in(deck.edition, count, runs, settings)
    return Sheets(pdf.finish(), description, translated or description)


def _draw(
    cards: list[Card],
    renderer: Renderer,
    pdf: SheetDocument,
    tiled: set[Stock],
    findings: list[Finding],
    progress: Progress,
) -> dict[Stock, list[PrintedCard]]:
    """Adds the faces' findings to `findings`."""
    by_card: dict[str | None, list[Finding]] = {}
    for finding in findings:
        by_card.setdefault(finding.card, []).append(finding)

    def side(card: Card, face: Face, earlier: Sequence[Finding] = ()) -> str:
        findings.extend(found := face_findings(card, face, renderer))
        errors = [finding for finding in (*earlier, *found) if finding.severity == "error"]
        if errors:
            face = replace(face, items=(*face.items, *_error_tag(errors, face, renderer)))
        if face.stock in tiled and face.stock.shape != "rect" and "none" not in renderer.settings.marks:
            face = replace(face, items=(*face.items, *cut_line(edge(face.stock.shape, face.trim))))
        return pdf.face(face.turned_to(face.stock.size), face.stock.size)

    printed: dict[Stock, list[PrintedCard]] = {}
    for done, card in enumerate(cards, 1):
        front = side(card, face := renderer.front(card), by_card.get(card.id, ()))
        # A mat lies face up, and the cards' back all over it would only cost ink.
        is_backed = renderer.settings.backs != "none" and (face.stock not in tiled or "back" in card.entry)
        back = renderer.back(card) if is_backed else None
        printed.setdefault(face.stock, []).extend(
            [PrintedCard(front, side(card, back) if back else None, renderer.deck.printed_name(card))]
            * card.copies
        )
        progress("Drawing cards", done, len(cards))
    return printed


def _error_tag(errors: list[Finding], face: Face, renderer: Renderer) -> list[Item]:
    """So that a faulty card on a draft cannot be taken for a finished one."""
    box = Box(0, face.trim.height - 7, face.trim.width, 4)
    words = f"**DRAFT: {errors[0].code}**"
    return [
        Shape(rectangle(box), ALARM),
        *label(renderer.tools.typesetter, words, box, 7, "center", color=WHITE),
    ]


def _blanks(
    printed: list[PrintedCard], grid: Grid, renderer: Renderer, pdf: SheetDocument, findings: list[Finding]
) -> list[PrintedCard]:
    """They get the commonest back, so that they can be shuffled in."""
    face = renderer.blank()
    findings += face.findings
    back = Counter(card.back for card in printed).most_common(1)[0][0]
    size = grid.settings.card
    return [PrintedCard(pdf.face(face.turned_to(size), size), back)] * (-len(printed) % grid.capacity)


def _describe_in(edition: Edition, cards: int, runs: list[SizeGroup], settings: PrintSettings) -> str:
    phrase = edition.phrase
    edge = phrase("the long edge") if settings.flip == "long" else phrase("the short edge")
    how = {
        "none": phrase("one-sided"),
        "duplex": phrase("two-sided, flipping on {edge}", edge=edge),
        "fold": phrase("one-sided, and fold on the dashed line"),
    }[settings.backs]
    return phrase(
        "{cards} on {sheets}; print at actual size, {how}",
        cards=edition.counted(cards, "{n} {noun}", "{n} {noun}s", noun="card"),
        sheets=edition.counted(sum(run.sheets for run in runs), "{n} sheet", "{n} sheets"),
        how=how,
    )


def _describe(cards: int, blanks: int, runs: list[SizeGroup], settings: PrintSettings) -> str:
    sheets = sum(run.sheets for run in runs)
    what = counted(cards, "card") + f" in {len(runs)} sizes" * (len(runs) > 1)
    what += f" and {counted(blanks, 'blank')}" if blanks else ""
    how = {
        "none": "one-sided",
        "duplex": f"two-sided, flipping on the {settings.flip} edge",
        "fold": "one-sided, and fold on the dashed line",
    }[settings.backs]
    for grid, printed in runs:
        if isinstance(grid, Tiling) and len(grid.tiles) > 1:
            names = some([f'"{name}"' for name in dict.fromkeys(card.name for card in printed)])
            how += f"; join {len(grid.tiles)} sheets for {names} ({grid.piece})"
    return f"{what} on {counted(sheets, 'sheet')}; print at actual size, {how}"
