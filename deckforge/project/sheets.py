"""Draws a deck's cards and lays them out on sheets, in memory."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from deckforge.deck.findings import BadValue, DeckError, Finding, has_errors
from deckforge.deck.model import Card
from deckforge.deck.names import counted
from deckforge.layout.color import WHITE
from deckforge.layout.display import Item, Shape
from deckforge.layout.geometry import Box, rectangle
from deckforge.layout.placeholders import ALARM
from deckforge.layout.renderer import Face, Renderer
from deckforge.press.imposition import best_grid
from deckforge.press.labels import label
from deckforge.press.sheets import Press, Printed, Progress
from deckforge.project.checks import face_findings


class Sheets(NamedTuple):
    pdf: bytes
    description: str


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
    try:
        press = Press(best_grid(settings), deck.title, renderer.studio.typesetter)
    except BadValue as fault:
        raise DeckError(*findings, fault.at(deck.document.key_place("print"))) from None
    printed = _draw([card for card in cards if card.copies], renderer, press, findings, progress)
    if not printed and not has_errors(findings):
        place, hint = deck.document.key_place("cards"), "add a card, or give one copies: 1"
        findings.append(Finding("no-cards", "there are no cards to print", place, hint))
    blanks = _blanks(printed, renderer, press, findings) if settings.blanks and printed else []
    findings += renderer.findings
    if not printed or (has_errors(findings) and not draft):
        raise DeckError(*findings)
    press.add_sheets(printed + blanks, progress)
    return Sheets(press.finish(), _describe(len(printed), len(blanks), press))


def _draw(
    cards: list[Card], renderer: Renderer, press: Press, findings: list[Finding], progress: Progress
) -> list[Printed]:
    """Adds the faces' findings to `findings`."""
    by_card: dict[str | None, list[Finding]] = {}
    for finding in findings:
        by_card.setdefault(finding.card, []).append(finding)

    def side(card: Card, face: Face, earlier: Sequence[Finding] = ()) -> str:
        findings.extend(found := face_findings(card, face, renderer))
        errors = [finding for finding in (*earlier, *found) if finding.severity == "error"]
        return press.face((*face.items, *_error_tag(errors, renderer)) if errors else face.items)

    printed: list[Printed] = []
    for done, card in enumerate(cards, 1):
        front = side(card, renderer.front(card), by_card.get(card.id, ()))
        back = renderer.back(card) if renderer.settings.backs != "none" else None
        printed += [Printed(front, side(card, back) if back else None)] * card.copies
        progress("Drawing cards", done, len(cards))
    return printed


def _error_tag(errors: list[Finding], renderer: Renderer) -> list[Item]:
    """So that a faulty card on a draft cannot be taken for a finished one."""
    box = Box(0, renderer.trim.height - 7, renderer.trim.width, 4)
    words = f"**DRAFT: {errors[0].code}**"
    return [
        Shape(rectangle(box), ALARM),
        *label(renderer.studio.typesetter, words, box, 7, "center", color=WHITE),
    ]


def _blanks(
    printed: list[Printed], renderer: Renderer, press: Press, findings: list[Finding]
) -> list[Printed]:
    """They get the commonest back, so that they can be shuffled in."""
    face = renderer.blank()
    findings += face.findings
    back = Counter(card.back for card in printed).most_common(1)[0][0]
    return [Printed(press.face(face.items), back)] * (-len(printed) % press.grid.capacity)


def _describe(cards: int, blanks: int, press: Press) -> str:
    grid = press.grid
    sheets = press.pages // 2 if grid.settings.backs == "duplex" else press.pages
    what = counted(cards, "card") + (f" and {counted(blanks, 'blank')}" if blanks else "")
    how = {
        "none": "one-sided",
        "duplex": f"two-sided, flipping on the {grid.settings.flip} edge",
        "fold": "one-sided, and fold on the dashed line",
    }[grid.settings.backs]
    return f"{what} on {counted(sheets, 'sheet')}; print at actual size, {how}"
