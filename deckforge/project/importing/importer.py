"""Makes a deck from a spreadsheet, or takes a changed spreadsheet into a deck."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from deckforge.deck import limits, markup
from deckforge.deck.findings import BadValue, DeckError, Finding, Source, has_errors, shown_path
from deckforge.deck.folder import Folder, is_file, read_bytes
from deckforge.deck.loader import find_deck, read_deck
from deckforge.deck.model import Deck
from deckforge.deck.names import counted, listing
from deckforge.deck.printing import PRINT_OPTIONS
from deckforge.deck.reading import Reader
from deckforge.deck.source import encode, read_source, refuse_if_changed
from deckforge.deck.spreadsheets.recipe import Recipe, read_recipe
from deckforge.engine.ruleset import load_ruleset
from deckforge.layout.files import LAYOUT_FOLDER
from deckforge.lint.schema import SCHEMA_FILE, schema_file
from deckforge.project.atomic import Changes
from deckforge.project.differences import compare
from deckforge.project.importing import deck_text
from deckforge.project.importing.intake import Choices, Intake
from deckforge.project.importing.starter_layout import layout_text, plan_layout
from deckforge.project.scratch import taking_turns

_Files = dict[str, bytes | Path]
_FRONT = f"{LAYOUT_FOLDER}/front.yaml"
_SAYS_NOTHING = re.compile(r"(cards?|deck|data|sheet|book|untitled|export)\d*", re.IGNORECASE)


@dataclass(frozen=True)
class Imported:
    deck_file: Path
    account: list[str]
    """What was chosen and done, a line at a time."""
    findings: list[Finding]


def import_deck(spreadsheet: str | Path, into: str | Path, choices: Choices | None = None) -> Imported:
    """Overwrites nothing. Raises DeckError, having written nothing, if the result would not load."""
    path, folder, choices = _absolute(spreadsheet), Folder(_absolute(into)), choices or Choices()
    if taken := [name for name in ("cards.yaml", "cards.yml") if os.path.lexists(folder.root / name)]:
        hint = "choose another folder, or take the spreadsheet's changes into this deck with --update"
        raise DeckError(
            Finding("deck-exists", f"{shown_path(folder.root / taken[0])} already exists", hint=hint)
        )
    intake = Intake(path, folder, choices, Recipe())
    account, files = list(intake.account()), _Files(intake.pictures.to_copy)
    recipe = _recipe(intake, folder, files, account, link=choices.link)
    if os.path.lexists(folder.root / _FRONT):
        account.append(f"  Kept the {_FRONT} that was there.")
    else:
        plan = plan_layout(intake.entries, intake.headings)
        files[_FRONT] = layout_text(plan, PRINT_OPTIONS["card"](choices.card)).encode()
        if plan.left_out:
            account.append(f"  The layout has no room for {listing(plan.left_out)}.")
    declared = deck_text.declarations(intake.entries, intake.headings)
    title = choices.title or _title(path, folder)
    text = deck_text.new_text(title, choices.card, recipe, declared, intake.entries)
    if not recipe.link:
        _checked(Source(folder.root / "cards.yaml", text))
    if not os.path.lexists(folder.root / SCHEMA_FILE):
        files[SCHEMA_FILE] = schema_file()
    _write(folder, files | {"cards.yaml": text.encode()})
    copies = counted(sum(card.copies for card in intake.cards), "copy", "copies")
    account.append(f"Made {shown_path(folder.root)}: {counted(len(intake.cards), 'card')}, {copies} in all.")
    return Imported(folder.root / "cards.yaml", account, intake.findings)


def update_deck(spreadsheet: str | Path, into: str | Path | None, choices: Choices | None = None) -> Imported:
    """Keeps layouts and settings, and the earlier cards.yaml as cards.yaml.bak."""
    source, choices = read_source(find_deck(into)), choices or Choices()
    deck = _checked(source)
    earlier = read_recipe(deck.document, Reader([]))
    intake = Intake(_absolute(spreadsheet), deck.folder, choices, earlier)
    account, files = list(intake.account()), _Files(intake.pictures.to_copy)
    recipe = _recipe(intake, deck.folder, files, account, link=choices.link or earlier.link)
    declared = deck_text.declarations(intake.entries, intake.headings)
    text = deck_text.updated_text(deck, earlier, recipe, declared, intake.entries, intake.findings)
    updated = _checked(replace(source, text=text))
    if new := [name for name in declared if name not in deck.field_names]:
        account.append(f"  To print {listing(new)}, add {'it' if len(new) == 1 else 'them'} to {_FRONT}.")
    name, outcome = source.path.name, "is up to date"
    if text != source.text:
        files |= {f"{name}.bak": encode(source), name: text.encode()}
        outcome = "is linked" if recipe.link else f"now has {compare(deck, updated)}"
        outcome += f"; the earlier one is {name}.bak"
    with taking_turns(deck.folder.root):
        refuse_if_changed(source)
        _write(deck.folder, files)
    return Imported(source.path, [*account, f"{shown_path(source.path)} {outcome}."], intake.findings)


def _absolute(path: str | Path) -> Path:
    return Path(os.path.normpath(Path(path).absolute()))


def _title(path: Path, folder: Folder) -> str:
    stem = folder.root.name if _SAYS_NOTHING.fullmatch(path.stem) else path.stem
    words = re.sub(r"[\W_]+", " ", stem).strip()[:40]
    return markup.escape(words.title() if words.islower() else words) or "My Game"


def _checked(source: Source) -> Deck:
    """Without a linked spreadsheet's cards, which may be what is being mended."""
    if len(source.text.encode()) > limits.YAML_BYTES:
        message = f"cards.yaml would be larger than the limit of {limits.YAML_BYTES // limits.MEGABYTE} MB"
        raise DeckError(Finding("limit", message, hint="split the deck"))
    deck = read_deck(source, lambda name: load_ruleset(name).card_fields, follow_link=False)
    if has_errors(deck.findings):
        raise DeckError(*deck.findings)
    return deck


def _read(path: Path) -> bytes:
    try:
        return read_bytes(path, limits.ASSET_BYTES)
    except BadValue as fault:
        raise DeckError(fault.at(None, shown_path(path))) from None


def _recipe(intake: Intake, folder: Folder, files: _Files, account: list[str], *, link: bool) -> Recipe:
    """A deck reads nothing outside its folder, so a spreadsheet to be linked is copied in if need be."""
    path = intake.path
    if not link or (path.is_relative_to(folder.root) and folder.holds(path)):
        return intake.recipe(path.relative_to(folder.root).as_posix() if link else path.name, link=link)
    inside = folder.root / path.name
    if path.name.lower() in ("cards.yaml", "cards.yml") or (
        os.path.lexists(inside)
        and not (is_file(inside) and folder.holds(inside) and _read(inside) == _read(path))
    ):
        hint = "put the spreadsheet in the deck's folder under a name of its own, and import it from there"
        raise DeckError(Finding("file-exists", f"{shown_path(inside)} is in the way", hint=hint))
    files[path.name] = path
    account.append(f"  Copied the spreadsheet to {shown_path(inside)}. From now on, edit that copy.")
    return intake.recipe(path.name, link=True)


def _write(folder: Folder, files: _Files) -> None:
    """In order, so that cards.yaml comes last, and an import that is cut short can be run again."""
    try:
        places = {folder.locate(name): content for name, content in files.items()}
    except BadValue as fault:
        raise DeckError(fault.at(None)) from None
    with Changes(folder.root) as changes:
        for path, content in places.items():
            changes.write(path, content if isinstance(content, bytes) else _read(content))
        changes.commit()
