"""Reviews a deck, or submissions to it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from deckforge.deck.languages import to_language
from deckforge.deck.loader import find_deck, rules_files
from deckforge.deck.model import Card, Deck
from deckforge.files.folder import Folder
from deckforge.files.source import read_source
from deckforge.findings.finding import BadValue, DeckError, Finding, Place, Source, reported_at
from deckforge.findings.report import in_reading_order
from deckforge.layout.renderer import Renderer
from deckforge.lint.checked_deck import deck_findings, face_findings, no_cards, translation_findings
from deckforge.lint.submissions import DeckWithSubmissions, propose, read_submission, submission_files
from deckforge.press.grids import grids_for
from deckforge.project.project import Project, read_unapplied
from deckforge.translations.editions import ask_for_book_texts, in_language


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    """By file and line. Each has a place."""
    cards: tuple[Card, ...] = ()
    """Those that were judged."""
    project: Project | None = None
    """With the submissions added. None if the deck could not be read."""
    proposal: DeckWithSubmissions | None = None

    def fails(self, *, strict: bool = False) -> bool:
        return any(strict or finding.severity == "error" for finding in self.findings)


@dataclass(frozen=True)
class Inputs:
    """The files under review, as they were when they were read."""

    deck: Source
    submissions: tuple[Source, ...] | None
    """None to review the deck itself."""
    unreadable: tuple[Finding, ...] = ()

    @classmethod
    def read(cls, deck: str | Path | None, submissions: Sequence[str | Path] = ()) -> Inputs:
        source = read_source(find_deck(deck))
        files = submission_files([Path(path) for path in submissions])
        own = _own_files(source, files)
        # An editor or a hook may name cards.yaml itself, or the rules.
        if not submissions or (files and own.issuperset(files)):
            return cls(source, None)
        read, findings = [], list[Finding]()
        for path in (path for path in files if path not in own):
            try:
                read.append(read_submission(path, Folder(source.path.parent)))
            except DeckError as error:
                findings += error.findings
        return cls(source, tuple(read), tuple(findings))


def _own_files(source: Source, named: Sequence[Path]) -> set[Path]:
    """cards.yaml, and its rules if they could be among those named."""
    own = {source.path}
    if any(path.name in source.text or path.stem == "scenarios" for path in named if path not in own):
        with suppress(DeckError, BadValue):
            deck = read_unapplied(source, follow_link=False)
            own.update(map(deck.folder.locate, rules_files(deck.ruleset)))
    return own


def lint(
    deck: str | Path | None = None,
    submissions: Sequence[str | Path] = (),
    *,
    effort: int | None = None,
    language: str = "",
) -> Report:
    """Check a deck, or else submissions as if they were added to it. Faults are findings, not exceptions.

    It is checked as written and in each language that it lists, or else only in `language`.
    """
    try:
        return review(Inputs.read(deck, submissions), effort, language)
    except DeckError as error:
        return _report(error.findings, Source(Path(deck or "cards.yaml").absolute(), ""))


def review(inputs: Inputs, effort: int | None = None, language: str = "") -> Report:
    try:
        with reported_at(None, "the language"):
            language = language and to_language(language)
        deck = read_unapplied(inputs.deck, language=language)
    except DeckError as error:
        return _report((*error.findings, *inputs.unreadable), inputs.deck)
    if inputs.submissions is None:
        project = replace(Project.from_deck(deck, language), effort=effort)
        findings = [*deck_findings(project), *_print_findings(project, project.deck.cards)]
        if not any(card.copies for card in project.deck.cards) and not project.deck.findings:
            findings.append(no_cards(project.deck, "print"))
        return replace(_report(findings, inputs.deck), cards=project.deck.cards, project=project)

    proposal = propose(deck, inputs.submissions, effort, language)
    ids = {card.id for card in proposal.cards}
    findings = [
        *deck_findings(proposal.project, ids),
        *_print_findings(proposal.project, proposal.cards),
    ]

    def concerns_submitter(finding: Finding) -> bool:
        """The deck's own errors do, as nothing can be added until they are mended. Its warnings do not."""
        if finding.place and finding.place.source in proposal.sources:
            return True
        return finding.severity == "error"

    report = _report([*inputs.unreadable, *filter(concerns_submitter, findings)], inputs.deck)
    return Report(report.findings, proposal.cards, proposal.project, proposal)


def _report(findings: Sequence[Finding], deck: Source) -> Report:
    placed = (
        finding if finding.place else replace(finding, place=Place(replace(deck, text="")))
        for finding in findings
    )
    return Report(tuple(in_reading_order(placed)))


def _print_findings(project: Project, cards: Sequence[Card]) -> list[Finding]:
    findings = list(_in_its_edition(project.deck, cards))
    said = {(each.code, str(each.place)) for each in findings}
    for language in () if project.language else project.deck.declared_languages:
        try:
            found = list(_in_its_edition(in_language(project.deck, language), cards))
        except DeckError as error:
            found = list(error.findings)
        for each in (each for each in found if (each.code, str(each.place)) not in said):
            is_told = "translat" in each.code or each.code == "bad-po-file"
            findings.append(each if is_told else replace(each, message=f"in {language}, {each.message}"))
    return findings


def _in_its_edition(deck: Deck, cards: Sequence[Card]) -> Iterator[Finding]:
    yield from _drawing_findings(deck, cards)
    if cards is deck.cards:
        ask_for_book_texts(deck)
    yield from translation_findings(deck)


def _drawing_findings(deck: Deck, cards: Sequence[Card]) -> Iterator[Finding]:
    try:
        renderer = Renderer(deck)
        has_backs = deck.print.backs != "none" or "back" in renderer.files.own_names()
        for card in (printed := [card for card in cards if card.copies]):
            yield from face_findings(card, renderer.front(card), renderer)
            if (has_backs or "back" in card.fields) and (back := renderer.back(card)):
                yield from face_findings(card, back, renderer)
        yield from renderer.findings
        grids_for(printed, renderer)
    except DeckError as error:
        yield from error.findings
