"""Verifies a project's cards, and gives the outcome as findings or as files."""

import hashlib
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal

from deckforge.deck.parsing.values import spelling
from deckforge.engine.engine import Engine
from deckforge.engine.records import as_json_text
from deckforge.engine.setting_up import fingerprint_of
from deckforge.engine.verification import DEFAULT_EFFORT, Judgement, Subject, Verdict, Verification, verify
from deckforge.files.atomic import Changes
from deckforge.files.file_names import file_stems
from deckforge.findings.finding import Finding
from deckforge.project.games import ruleset_of
from deckforge.project.project import Project
from deckforge.verifying.memory_file import read_memory

QUICK_POSITIONS = 40_000
"""For all the general searches of a quick look."""
QUICK_CARDS = 100
"""With more cards than this, a quick look only reasons."""
_WITNESS_NAME = re.compile(r"[^.]+\.[a-z]+(-\d+)?\.json")
_WITNESS_START = b'{\n  "shows": '


def verify_project(
    project: Project,
    only: Collection[str] | None = None,
    *,
    effort: int | None = None,
    progress: Callable[[str, int, int], None] | None = None,
) -> Verification:
    """Judges every dealt card and every ending, or else `only` the cards with these ids. Writes nothing."""
    return _verified(project, only, effort or project.effort or DEFAULT_EFFORT, progress)


def _verified(
    project: Project,
    only: Collection[str] | None,
    effort: int,
    progress: Callable[[str, int, int], None] | None = None,
    allowance: int | None = None,
) -> Verification:
    ruleset, deck = ruleset_of(project, "verify"), project.deck
    engine, subjects, memory = ruleset.engine(deck), ruleset.subjects(deck), None
    if general := {each.key_of(claim) for each in subjects for claim in each.claims if claim.is_general}:
        memory = project.proofs or read_memory(project)
        memory.start(_stamp(engine, subjects), general)
    verification = verify(
        engine, subjects, only=only, effort=effort, progress=progress, memory=memory, allowance=allowance
    )
    return replace(verification, scenarios=tuple(ruleset.scenarios(deck))) if only is None else verification


def verification_findings(
    project: Project, only: Collection[str] | None = None, *, effort: int | None = None
) -> list[Finding]:
    """One for each card or ending that is impossible or unproved. None for a print-only deck.

    A general search takes only a quick look, unless an effort is given or the project keeps its proofs.
    """
    if not project.ruleset:
        return []
    effort, allowance = effort or project.effort, None
    if not effort and not project.proofs:
        is_large = len(project.deck.cards if only is None else only) > QUICK_CARDS
        allowance = 0 if is_large else QUICK_POSITIONS
    verification = _verified(project, only, effort or DEFAULT_EFFORT, allowance=allowance)
    # A failed scenario must not stop a prototype from printing.
    scenarios = [replace(each.fault, severity="warning") for each in verification.scenarios if each.fault]
    return findings_of(replace(verification, scenarios=())) + scenarios


def findings_of(verification: Verification) -> list[Finding]:
    failed = [_finding(each) for each in (*verification.cards, *verification.endings) if each.verdict.fails]
    return failed + [each.fault for each in verification.scenarios if each.fault]


def save_witnesses(verification: Verification, folder: Path) -> dict[Judgement, list[Path]]:
    """Writes `ID.CLAIM.json` files, and removes any other witnesses in the folder."""
    judgements = (*verification.cards, *verification.endings)
    stems = file_stems(judgement.subject.id for judgement in judgements)
    paths: dict[Judgement, list[Path]] = {}
    with Changes(folder) as changes:
        for judgement in judgements:
            paths[judgement] = [
                folder / f"{stems[judgement.subject.id]}.{each.key}.json" for each in judgement.witnesses
            ]
            for witness, path in zip(judgement.witnesses, paths[judgement], strict=True):
                data = as_json_text(witness.record).encode()
                if _start_of(path, len(data) + 1) != data:
                    changes.write(path, data)
        changes.commit()
    _remove_others(folder, {path.name for each in paths.values() for path in each})
    return paths


def _finding(judgement: Judgement) -> Finding:
    card = judgement.subject.card
    severity: Literal["warning", "error"] = "warning" if judgement.is_warning else "error"
    if card is None:
        return Finding("unreachable-ending", judgement.reason, judgement.place, judgement.hint, severity)
    if judgement.verdict is Verdict.IMPOSSIBLE:
        code, message = "impossible-card", f'"{card.name}" cannot work: {judgement.reason}'
    else:
        code, message = "unproved-card", f'"{card.name}" is not proved: {judgement.reason}'
    return Finding(code, message, judgement.place, judgement.hint, severity, card=card.id)


def _stamp(engine: Engine, subjects: Sequence[Subject]) -> str:
    """A fingerprint ignores ids, and where a text's lines break, which can change what it means."""
    cards = [each.card for each in subjects if each.card]
    texts = [[card.id, *(spelling(card.fields.get(key)) for key in ("text", "does"))] for card in cards]
    return fingerprint_of([engine.fingerprint, texts, _program_digest()])


@cache
def _program_digest() -> str:
    """Of all the code that reads, plays or searches a game."""
    package, digest = Path(__file__).parents[1], hashlib.sha256()
    for folder in ("engine", "games", "rules"):
        for path in sorted((package / folder).rglob("*")):
            digest.update(path.read_bytes() if path.suffix in (".py", ".lark") else b"")
    return digest.hexdigest()


def _start_of(path: Path, size: int) -> bytes | None:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(size)
    return None


def _remove_others(folder: Path, kept: set[str]) -> None:
    """The folder may hold the user's own files, so both name and content must mark one as a witness."""
    with suppress(OSError):
        for path in folder.glob("*.json"):
            stale = path.name not in kept and _WITNESS_NAME.fullmatch(path.name)
            if stale and _start_of(path, len(_WITNESS_START)) == _WITNESS_START:
                path.unlink()
