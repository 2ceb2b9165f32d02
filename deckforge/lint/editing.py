"""The two ways in which deckforge changes a designer's files: `lint --fix` and `accept`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from deckforge import limits
from deckforge.deck.loader import find_deck, rules_files
from deckforge.deck.parsing.yaml_advice import quoted
from deckforge.files.atomic import Changes
from deckforge.files.folder import read_bytes
from deckforge.files.scratch import taking_turns, tidy
from deckforge.files.source import encode, refuse_if_changed
from deckforge.findings.finding import DeckError, Finding, Source, reported_at
from deckforge.layout.compile.files import LAYOUT_FOLDER
from deckforge.layout.renderer import Renderer
from deckforge.lint.fixes import fixable, fixed_text
from deckforge.lint.linting import Inputs, Report, review
from deckforge.lint.splicing import with_cards_added
from deckforge.lint.submissions import DeckWithSubmissions

_MOST_ROUNDS = 10


def fix(deck: str | Path | None = None, submissions: Sequence[str | Path] = ()) -> list[Finding]:
    """Mend what has one right answer, in any submissions, and else in the deck, its rules and its layouts.

    Returns what was mended. A file that would still not be valid YAML is left as it is.
    """
    with taking_turns(folder := find_deck(deck).parent):
        inputs = Inputs.read(deck, submissions)
        originals = (inputs.deck,) if inputs.submissions is None else inputs.submissions
        for parent in {source.path.resolve().parent for source in originals}:
            tidy(parent)
        sources, mended = originals, list[Finding]()
        for _ in range(_MOST_ROUNDS):  # One fix may uncover another.
            current = Inputs(sources[0], None) if inputs.submissions is None else Inputs(inputs.deck, sources)
            findings = (report := review(current)).findings
            results = [fixed_text(source, findings) for source in sources]
            if not any(done for _, done in results):
                break
            mended += (finding for _, done in results for finding in done)
            sources = tuple(replace(old, text=text) for old, (text, _) in zip(sources, results, strict=True))
        broken = {f.place.source.path for f in findings if f.place and f.code in ("syntax", "limit")}
        changes = [(a, b.text) for a, b in zip(originals, sources, strict=True) if a.text != b.text]
        if inputs.submissions is None:
            rules = {
                folder / name for name in rules_files(report.project.deck.ruleset if report.project else None)
            }
            beside = [f for f in fixable(findings) if f.place and _is_mendable(f.place.source, folder, rules)]
            for other in dict.fromkeys(f.place.source for f in beside if f.place):
                text, done = fixed_text(other, beside)
                changes.append((other, text))
                mended += done
                broken.discard(other.path)
        _save(folder, [(source, text) for source, text in changes if source.path not in broken], {})
        return [finding for finding in mended if finding.place and finding.place.source.path not in broken]


def _is_mendable(source: Source, folder: Path, rules: set[Path]) -> bool:
    return source.path in rules or source.path.is_relative_to(folder / LAYOUT_FOLDER)


def accept(deck: str | Path | None, submissions: Sequence[str | Path], *, strict: bool = False) -> Report:
    """Add submissions to cards.yaml, and their pictures to art/: all of them, or none and a DeckError."""
    with taking_turns(folder := find_deck(deck).parent):
        inputs = Inputs.read(deck, submissions)
        report = review(inputs)
        if report.fails(strict=strict):
            raise DeckError(*report.findings)
        if not report.proposal or not report.cards:
            raise DeckError(Finding("no-cards", "there is no card to add", hint="name a submission's file"))
        source = inputs.deck
        for submission in report.proposal.sources:
            source = replace(
                source, text=with_cards_added(source, _with_new_art(submission, report.proposal))
            )
        _save(folder, [(inputs.deck, source.text)], _art_to_copy(report.proposal))
        return report


def _with_new_art(submission: Source, proposal: DeckWithSubmissions) -> Source:
    edits = []
    for card in proposal.cards:
        if (art := card.fields.get("art")) and card.entry.get("art") not in (None, art):
            is_plain = all(character.isalnum() or character in "/.-_~" for character in art)
            edits.append(Finding("", "", card.place_of("art"), replacement=art if is_plain else quoted(art)))
    return replace(submission, text=fixed_text(submission, edits)[0])


def _art_to_copy(proposal: DeckWithSubmissions) -> dict[Path, bytes]:
    deck = proposal.project.deck
    pictures = Renderer(deck).tools.pictures
    with reported_at(None):
        for name in proposal.new_art:
            pictures.picture(name)  # The card's layout may never have opened it.
        return {
            deck.folder.locate(name): read_bytes(path, limits.ASSET_BYTES)
            for name, path in proposal.new_art.items()
        }


def _save(folder: Path, edits: list[tuple[Source, str]], new_files: dict[Path, bytes]) -> None:
    """New files go first, so that an interruption cannot leave a card without its picture."""
    with Changes(folder) as changes:
        for path, data in new_files.items():
            changes.write(path, data)
        for source, text in edits:
            changes.write(source.path.resolve(), encode(replace(source, text=text)))
        for source, _ in edits:
            refuse_if_changed(source)
        changes.commit()
