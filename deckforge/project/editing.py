"""The two ways in which deckforge changes a designer's files: `lint --fix` and `accept`."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from deckforge.deck import limits
from deckforge.deck.findings import BadValue, DeckError, Finding, Place, Source
from deckforge.deck.folder import read_bytes
from deckforge.deck.loader import find_deck
from deckforge.deck.source import encode
from deckforge.deck.yaml_advice import quoted
from deckforge.lint.fixes import fixed_text
from deckforge.lint.splicing import with_cards_added
from deckforge.project.atomic import write_atomically
from deckforge.project.linting import Inputs, Report, review
from deckforge.project.submissions import Proposal

_MOST_ROUNDS = 10


def fix(deck: str | Path | None = None, submissions: Sequence[str | Path] = ()) -> list[Finding]:
    """Mend what has one right answer, in the submissions if there are any and else in the deck.

    Returns what was mended. A file that would still not be valid YAML is left as it is.
    """
    with _one_editor(deck):
        inputs = Inputs.read(deck, submissions)
        originals = (inputs.deck,) if inputs.submissions is None else inputs.submissions
        sources, mended = originals, list[Finding]()
        for _ in range(_MOST_ROUNDS):  # One fix may uncover another.
            current = Inputs(sources[0], None) if inputs.submissions is None else Inputs(inputs.deck, sources)
            findings = review(current).findings
            results = [fixed_text(source, findings) for source in sources]
            if not any(done for _, done in results):
                break
            mended += (finding for _, done in results for finding in done)
            sources = tuple(replace(old, text=text) for old, (text, _) in zip(sources, results, strict=True))
        broken = {f.place.source.path for f in findings if f.place and f.code in ("syntax", "limit")}
        changes = [(a, b.text) for a, b in zip(originals, sources, strict=True) if a.text != b.text]
        _save([(source, text) for source, text in changes if source.path not in broken], {})
        return [finding for finding in mended if finding.place and finding.place.source.path not in broken]


def accept(deck: str | Path | None, submissions: Sequence[str | Path], *, strict: bool = False) -> Report:
    """Add submissions to cards.yaml, and their pictures to art/: all of them, or none and a DeckError."""
    with _one_editor(deck):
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
        _save([(inputs.deck, source.text)], _art_to_copy(report.proposal))
        return report


def _with_new_art(submission: Source, proposal: Proposal) -> Source:
    edits = []
    for card in proposal.cards:
        if (art := card.fields.get("art")) and card.entry.get("art") not in (None, art):
            is_plain = all(character.isalnum() or character in "/.-_~" for character in art)
            edits.append(Finding("", "", card.place_of("art"), replacement=art if is_plain else quoted(art)))
    return replace(submission, text=fixed_text(submission, edits)[0])


def _art_to_copy(proposal: Proposal) -> dict[Path, bytes]:
    from deckforge.layout.renderer import Renderer

    deck = proposal.project.deck
    pictures = Renderer(deck).studio.pictures
    try:
        for name in proposal.new_art:
            pictures.picture(name)  # The card's layout may never have opened it.
        return {
            deck.folder.locate(name): read_bytes(path, limits.ASSET_BYTES)
            for name, path in proposal.new_art.items()
        }
    except BadValue as fault:
        raise DeckError(fault.at(None)) from None


def _save(changes: list[tuple[Source, str]], new_files: dict[Path, bytes]) -> None:
    """New files go first, so that an interruption cannot leave a card without its picture."""
    encoded = [(source, encode(replace(source, text=text))) for source, text in changes]
    for source, _ in encoded:
        with suppress(OSError):
            if source.path.read_bytes() == encode(source):
                continue
        message = f"{source.name} changed while it was being checked, and was left alone"
        raise DeckError(Finding("file-changed", message, Place(replace(source, text="")), "try again"))
    written = []
    try:
        for path, data in new_files.items():
            write_atomically(path, data)
            written.append(path)
        for source, data in encoded:
            write_atomically(source.path.resolve(), data)
    except DeckError:
        for path in written:
            path.unlink(missing_ok=True)
        raise


@contextmanager
def _one_editor(deck: str | Path | None) -> Iterator[None]:
    """Makes two edits at once take turns. Where it cannot, `_save` still notices the other's change."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    folder = os.open(find_deck(None if deck is None else Path(deck)).parent, os.O_RDONLY)
    try:
        with suppress(OSError):
            fcntl.flock(folder, fcntl.LOCK_EX)
        yield
    finally:
        os.close(folder)
