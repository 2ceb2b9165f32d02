"""Ties findings to their cards, and drops those that a card accepts under `deckforge: {ignore: …}`."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace

from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.values import Table, spelling
from deckforge.findings.finding import Finding, Source
from deckforge.lint.catalogue import all_codes
from deckforge.names import did_you_mean

_IGNORABLE_ERRORS = ("unproved-card",)


def with_cards(findings: Iterable[Finding], deck: Deck) -> list[Finding]:
    """The YAML reader knows no cards, so a finding of its belongs to the one on whose lines it is."""
    findings = list(findings)
    if all(finding.card or not finding.place for finding in findings):
        return findings
    by_source: dict[Source, list[Card]] = {}
    for card in sorted(deck.cards, key=lambda card: card.entry.start):
        by_source.setdefault(card.entry.source, []).append(card)

    def owner(finding: Finding) -> str | None:
        if finding.card or not (place := finding.place):
            return finding.card
        cards = by_source.get(place.source, [])
        index = bisect_right(cards, place.start, key=lambda card: card.entry.start) - 1
        if index >= 0 and place.line <= place.source.line_and_column(cards[index].entry.end)[0]:
            return cards[index].id
        return None

    return [replace(finding, card=owner(finding)) for finding in findings]


def _entries(card: Card) -> Table | None:
    entries: Table | None = card.fields["deckforge"].get("ignore") if "deckforge" in card.fields else None
    return entries


def unless_ignored(findings: Iterable[Finding], card: Card | None) -> Iterator[Finding]:
    entries = _entries(card) if card else None
    for finding in findings:
        if not entries or not spelling(entries.get(finding.code)):
            yield finding
        elif finding.severity == "error" and finding.code not in _IGNORABLE_ERRORS:
            yield finding
            message = f"{finding.code} is an error here, and only warnings can be ignored"
            yield _bad_ignore(
                message, "mend the error, and remove this line", entries, finding.code, finding.card
            )


def useless_entries(deck: Deck) -> Iterator[Finding]:
    known: list[str] = []
    for card in deck.cards:
        for code, reason in (entries := _entries(card) or Table(card.entry.source)).items():
            if code not in (known := known or all_codes()):
                hint = did_you_mean(code, known) or "copy the code from the finding, between the brackets"
                yield _bad_ignore(f'there is no code "{code}" to ignore', hint, entries, code, card.id)
            elif not spelling(reason):
                hint = f"say why it is acceptable on this card, like {code}: It is meant to be so."
                yield _bad_ignore(f"ignoring {code} needs a reason", hint, entries, code, card.id)


def _bad_ignore(message: str, hint: str, entries: Table, code: str, card: str | None) -> Finding:
    return Finding("bad-ignore", message, entries.key_place(code), hint, "warning", card=card)
