"""What the page is told, as JSON data."""

from typing import Any

from deckforge.deck.model import Card
from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import Finding
from deckforge.findings.report import as_text, tally
from deckforge.preview.live_deck import LiveDeck, ShownCard, Side

_FINDINGS_SHOWN = 50
_NOT_WORDS = frozenset(("copies", "art", "deckforge", "styled_rule"))
_CAUSE = "lost-text"  # Such as an unquoted colour, for want of which cards fail or look wrong.


def state(
    deck: LiveDeck, view: str, ids: list[str], *, low_ink: bool, backs: bool, dpi: int
) -> dict[str, Any]:
    """`ids` are the visible cards, the only ones that are drawn at once."""
    shown = deck.show(ids, low_ink=low_ink, backs=backs, dpi=dpi) if view == "cards" else {}
    pages = deck.pages(view, low_ink=low_ink) if view != "cards" else []
    findings = deck.findings(view)
    # While there are errors, only they and their likely causes, so that the panel covers few cards.
    causes = [finding for finding in findings if finding.code == _CAUSE]
    errors = [finding for finding in findings if finding.severity == "error"]
    others = errors or [finding for finding in findings if finding.code != _CAUSE]
    listed = causes[:_FINDINGS_SHOWN] + others[:_FINDINGS_SHOWN]
    read = deck.project.deck if deck.project else None
    names = read.translated_names if read else {}
    return {
        "title": (read and read.title) or deck.path.parent.name,
        "cards": [
            {"id": c.id, "name": names.get(c.id, c.name), "copies": c.copies, "words": _words(c)}
            for c in (read.cards if read else ())
        ],
        "faces": {card_id: _card(card) for card_id, card in shown.items()},
        "pages": [{"picture": page.picture, **page.size._asdict()} for page in pages],
        "tally": tally(findings),
        "findings": [_finding(finding) for finding in listed],
        "more": len(findings) - len(listed),
    }


def _words(card: Card) -> str:
    """What Find looks in, beside the name."""
    return " ".join(spelling(value) for key, value in card.fields.items() if key not in _NOT_WORDS)


def _card(card: ShownCard) -> dict[str, Any]:
    worst = min(card.findings, key=lambda finding: finding.severity != "error", default=None)
    return {
        "sides": [_side(side) for side in card.sides],
        "finding": worst and {"severity": worst.severity, "message": worst.message},
        "earlier": card.is_earlier,
    }


def _side(side: Side) -> dict[str, Any]:
    face = side.face
    size = {"width": face.trim.width, "height": face.trim.height, "round": face.stock.round}
    return {
        "picture": side.picture,
        **size,
        "shape": face.stock.shape,
        "bleed": side.bleed,
        "safe": face.safe.x,
    }


def _finding(finding: Finding) -> dict[str, Any]:
    heading, _, excerpt = as_text([finding]).partition("\n")
    return {
        "severity": finding.severity,
        "urgent": finding.severity == "error" or finding.code == _CAUSE,
        "heading": heading,
        "excerpt": excerpt,
        "card": finding.card,
    }
