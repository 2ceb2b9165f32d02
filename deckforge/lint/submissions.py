"""A deck as it would be with some submissions added to it."""

import filecmp
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path, PurePosixPath
from typing import Any

from deckforge.deck.card_reader import CardReader, with_distinct_id
from deckforge.deck.languages import with_columns_set_aside
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.files.file_names import file_stems
from deckforge.files.folder import PICTURE_SUFFIXES, Folder, listed
from deckforge.files.source import read_source
from deckforge.findings.finding import BadValue, DeckError, Finding, Note, Place, Source, shown_path
from deckforge.lint.splicing import cards_in
from deckforge.names import default_id, fold, fold_key
from deckforge.project.project import Project


@dataclass(frozen=True)
class _FolderWithNewArt(Folder):
    """Finds a submission's picture under the name that it would have once accepted."""

    new_art: dict[str, Path] = field(default_factory=dict, compare=False)

    def file(self, name: str, code: str) -> Path:
        return self.new_art.get(name) or super().file(name, code)


@dataclass(frozen=True)
class DeckWithSubmissions:
    project: Project
    sources: tuple[Source, ...]
    cards: tuple[Card, ...]
    """The submitted ones."""
    new_art: dict[str, Path]
    """From a picture's path in the deck to where it is now."""


def submission_files(paths: Sequence[Path]) -> list[Path]:
    """A folder stands for the YAML files in it, at any depth."""
    files = []
    for path in (Path(os.path.normpath(path.absolute())) for path in paths):
        inside = sorted(p for p in listed(path, "**/*") if p.suffix.lower() in (".yaml", ".yml"))
        files += inside if os.path.isdir(path) else [path]  # noqa: PTH112
    return list(dict.fromkeys(files))


def read_submission(path: Path, deck: Folder) -> Source:
    if os.path.islink(path) and not (Folder(path.parent).holds(path) or deck.holds(path)):  # noqa: PTH114
        message = f"{shown_path(path)} is a link to a file outside its folder"
        raise DeckError(Finding("outside-deck", message, Place(Source(path, "")), "submit the file itself"))
    return read_source(path)


def propose(
    deck: Deck, sources: Sequence[Source], effort: int | None = None, language: str = ""
) -> DeckWithSubmissions:
    """`deck` has not had its ruleset applied."""
    findings = list(deck.findings)
    folder = _FolderWithNewArt(deck.folder.root)
    entries = [entry for source in sources for entry in _entries(source, findings)]
    defaults = Reader([]).table(deck.document, "defaults", "")
    taken = {card.id: card for card in deck.cards}
    cards = []
    for card in CardReader(entries, defaults, deck.fields, deck.field_names, findings).read():
        card = with_distinct_id(card, taken[card.id]) if card.id in taken else card
        if card.id in taken:
            findings.append(_already_there(card, taken[card.id]))
        else:
            cards.append(_with_art_placed(card, folder, findings))
    combined = replace(deck, folder=folder, cards=(*deck.cards, *cards), findings=tuple(findings))
    project = replace(Project.from_deck(with_columns_set_aside(combined), language), effort=effort)
    return DeckWithSubmissions(project, tuple(sources), project.deck.cards[len(deck.cards) :], folder.new_art)


def _entries(source: Source, findings: list[Finding]) -> Iterator[tuple[Any, Place]]:
    try:
        document = read_yaml(source, findings)
    except DeckError as error:
        findings += error.findings
        return
    cards = cards_in(document)
    if not cards:
        hint = "start with a line like name: My Card, and put its other fields under it"
        findings.append(Finding("no-cards", f"there is no card in {source.name}", source.line(1), hint))
        return
    for key in document if cards is not document else ():
        if fold_key(key) not in ("cards", "format"):
            message, hint = f'a submission holds only cards, and cannot set "{key}"', "remove it"
            findings.append(Finding("unknown-key", message, document.key_place(key), hint))
    if isinstance(cards, Table):
        yield cards, cards.place
    else:
        yield from ((entry, cards.place_of(index)) for index, entry in enumerate(cards) if entry is not None)


def _already_there(card: Card, other: Card) -> Finding:
    same = "name" if fold(card.name) == fold(other.name) else "id"
    message = f'the deck already has "{other.name}", with the same {same} ({other.id})'
    note = Note("the other card is here", other.place_of("id"))
    return Finding(
        "duplicate-id", message, card.place_of("id"), "choose another name", notes=(note,), card=card.id
    )


def _with_art_placed(card: Card, folder: _FolderWithNewArt, findings: list[Finding]) -> Card:
    """Art is looked for from the submission's folder, and then from the deck's."""
    if not card.entry.get("art") or not (name := card.fields.get("art")):
        return card
    own, found = Folder(card.entry.source.path.parent), None
    with suppress(BadValue):
        found = Folder(folder.root).file(name, "")
    with suppress(BadValue):  # From inside the deck, it may reach the rest of the deck with "..".
        found = Folder(folder.root).file(os.path.relpath(own.root / name, folder.root), "")
    with suppress(BadValue):
        found = own.file(name, "")
    if found is None:
        try:
            own.file(name, "missing-art")
        except BadValue as fault:
            hint = (
                fault.hint
                if "did you mean" in fault.hint
                else "put the picture beside this file, and give its name"
            )
            findings.append(replace(fault.at(card.place_of("art")), hint=hint, card=card.id))
        return card.with_fields(art="")
    if found.is_relative_to(folder.root / "art"):
        return card.with_fields(art=found.relative_to(folder.root).as_posix())
    destination = _free_name(card, PurePosixPath(name.replace("\\", "/")), found, folder)
    folder.new_art[destination] = found
    return card.with_fields(art=destination)


def _free_name(card: Card, typed: PurePosixPath, found: Path, folder: _FolderWithNewArt) -> str:
    """Always directly in art/, so that a submission can replace no file and add no icon, font or layout."""
    if known := next((name for name, path in folder.new_art.items() if path == found), None):
        return known
    suffix = typed.suffix.lower() if typed.suffix.lower() in PICTURE_SUFFIXES else ".png"
    (stem,) = file_stems([default_id(typed.stem) or card.id]).values()
    taken = {name.lower() for name in (*folder.names_in("art"), *folder.new_art)}
    names = (f"art/{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))

    def is_free(name: str) -> bool:
        if name not in taken and not os.path.lexists(folder.root / name):
            return True
        with suppress(BadValue, OSError):  # An accept that was cut short may have copied it already.
            return name not in folder.new_art and filecmp.cmp(found, folder.locate(name), shallow=False)
        return False

    return next(filter(is_free, names))
