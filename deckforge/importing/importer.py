"""Makes a deck from a spreadsheet, or takes a changed spreadsheet into a deck."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from unicodedata import category

from deckforge import limits
from deckforge.comparing.differences import compare
from deckforge.deck import markup
from deckforge.deck.loader import find_deck
from deckforge.deck.model import Deck
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.printing import PRINT_OPTIONS
from deckforge.deck.spreadsheets.newer_reading import afresh
from deckforge.deck.spreadsheets.recipe import VERSION, Recipe, read_recipe
from deckforge.files.folder import Folder
from deckforge.files.scratch import taking_turns
from deckforge.files.source import encode, read_source, refuse_if_changed
from deckforge.findings.finding import DeckError, Finding, Source, has_errors, shown_path
from deckforge.importing import deck_text, last_import
from deckforge.importing.declarations import brought_up_to_date, declarations, with_plain_numbers
from deckforge.importing.hand_edits import HandEdits, MergedCards, id_of
from deckforge.importing.incoming import ImportChoices, IncomingSheet
from deckforge.importing.into_game import StarterGame
from deckforge.importing.keywords import keywords_section
from deckforge.importing.last_import import LastImport, digests
from deckforge.importing.new_files import NewFiles
from deckforge.importing.starter import BACK, FRONT, StarterLayouts
from deckforge.lint.schema import SCHEMA_FILE, schema_file
from deckforge.names import counted, listing, some
from deckforge.project.project import Project, read_unapplied

_SAYS_NOTHING = re.compile(r"(cards?|deck|data|sheet|book|untitled|export)\d*", re.IGNORECASE)


@dataclass(frozen=True)
class Imported:
    deck_file: Path
    account: list[str]
    """What was chosen and done, a line at a time."""
    findings: list[Finding]


def import_deck(
    spreadsheet: str | Path, into: str | Path, choices: ImportChoices | None = None, *, url: str | None = None
) -> Imported:
    """Overwrites nothing. Raises DeckError, having written nothing, if the result would not load.

    `url` is where the spreadsheet was downloaded from, to be noted in the deck.
    """
    path, folder, choices = _absolute(spreadsheet), Folder(_absolute(into)), choices or ImportChoices()
    if taken := [name for name in ("cards.yaml", "cards.yml") if os.path.lexists(folder.root / name)]:
        hint = "choose another folder, or take the spreadsheet's changes into this deck with --update"
        raise DeckError(
            Finding("deck-exists", f"{shown_path(folder.root / taken[0])} already exists", hint=hint)
        )
    if choices.game:
        return _import_into_game(path, folder, choices, StarterGame(choices.game))
    sheet = IncomingSheet(path, folder, choices, Recipe(version=VERSION), {})
    account, files = list(sheet.account()), NewFiles(folder, sheet.pictures.to_copy)
    recipe = _recipe(sheet, files, account, Recipe(), url, link=choices.link)
    starter = StarterLayouts(sheet, PRINT_OPTIONS["card"](choices.card), choices.faces)
    for name, layout in starter.layouts.items():
        if not files.add_unless_there(name, layout.encode()):
            account.append(f"  Kept the {name} that was there.")
    sheet.findings += starter.findings if FRONT in files.contents else ()
    cards, formats = ([], {}) if recipe.link else with_plain_numbers(sheet.entries)
    declared = declarations(sheet.entries, sheet.headings, sheet.public, formats)
    text = deck_text.new_text(
        choices.title or _title(path, folder),
        {"card": choices.card, **starter.printing},
        recipe,
        declared,
        cards,
        keywords_section(sheet.keywords, {}, link=recipe.link),
    )
    if not recipe.link:
        _checked(Source(folder.root / "cards.yaml", text))
    imported = {id_of(card): digests(card) for card in cards}
    last = LastImport(imported, files.picture_digests(sheet), formats, files.layout_digests(), choices.faces)
    files.add_unless_there(SCHEMA_FILE, schema_file())
    files.contents |= {last_import.FILE: last.as_bytes(), "cards.yaml": text.encode()}
    return _made(sheet, files, account)


def _import_into_game(path: Path, folder: Folder, choices: ImportChoices, game: StarterGame) -> Imported:
    if choices.link:
        raise DeckError(
            Finding("bad-value", "a deck made from a game cannot be linked", hint="leave out --link")
        )
    sheet = IncomingSheet(path, folder, choices, Recipe(version=VERSION), game.deck.fields)
    files = NewFiles(folder, sheet.pictures.to_copy)
    account = [*sheet.account(has_own_layout=False), *game.add_deck(sheet, files, choices.title)]
    return _made(sheet, files, account)


def _made(sheet: IncomingSheet, files: NewFiles, account: list[str]) -> Imported:
    folder = files.folder
    files.write()
    copies = counted(sum(card.copies for card in sheet.cards), "copy", "copies")
    account.append(f"Made {shown_path(folder.root)}: {counted(len(sheet.cards), 'card')}, {copies} in all.")
    return Imported(folder.root / "cards.yaml", account, sheet.findings)


def update_deck(
    spreadsheet: str | Path,
    into: str | Path | None,
    choices: ImportChoices | None = None,
    *,
    url: str | None = None,
) -> Imported:
    """Keeps layouts, settings and what was added by hand, and the earlier cards.yaml as cards.yaml.bak."""
    source, choices = read_source(find_deck(into)), choices or ImportChoices()
    deck = _checked(source)
    earlier, last = read_recipe(deck.document, Reader([])), LastImport.of(deck.folder)
    start = afresh(earlier) if choices.afresh or "source" not in deck.document else earlier
    _refuse_newer_flags(start, choices, deck)
    sheet = IncomingSheet(_absolute(spreadsheet), deck.folder, choices, start, deck.fields)
    account, files = list(sheet.account()), NewFiles(deck.folder, sheet.pictures.to_copy)
    recipe = _recipe(sheet, files, account, earlier, url, link=choices.link or earlier.link)
    account += files.add_repainted(sheet, last)

    rows, formats = ([], {}) if recipe.link else with_plain_numbers(sheet.entries)
    written, own_cards = deck_text.cards_in(deck.document)
    from_sheet = {*earlier.columns, *sheet.headings}
    edits = HandEdits(written, last, from_sheet, sheet.findings)
    if recipe.link:
        merged = MergedCards([] if earlier.link else edits.refuse_to_link())
    else:
        merged = edits.merged(rows, sheet.reading.pictured_by_name, [*map(id_of, own_cards)])
    if has_errors(sheet.findings):
        raise DeckError(*(finding for finding in sheet.findings if finding.severity == "error"))
    declared = declarations(sheet.entries, sheet.headings, sheet.public, formats)
    declared = {name: each for name, each in declared.items() if name not in deck.ruleset_fields}
    changed = brought_up_to_date(deck.document.get("fields") or {}, declared, last.formats)
    cards = None if earlier.link else merged.cards
    keywords = keywords_section(sheet.keywords, deck.document.get("keywords") or {}, link=recipe.link)
    text = deck_text.updated_text(
        deck.document, recipe, changed, cards, merged.new_ids, sheet.findings, keywords
    )
    updated = _checked(replace(source, text=text))
    _refuse_to_spoil_a_game(deck, updated)

    faces = last.faces if choices.faces is None else choices.faces
    if choices.overrules and files.is_as_written(FRONT, last):
        account += _write_layouts_anew(StarterLayouts(sheet, deck.print.card, faces), files, last)
    else:
        account += _layout_advice(sheet, deck, declared, choices)
    if own := [f'"{card["name"]}"' for card in merged.cards if id_of(card) not in merged.imported]:
        account.append(f"  Kept {some(own)}, which the spreadsheet does not have.")
    imported = {card_id: digests(card) for card_id, card in merged.imported.items()}
    pictures, layouts = last.pictures | files.picture_digests(sheet), last.layouts | files.layout_digests()
    now = LastImport(imported, pictures, formats, layouts, faces)
    if now != last:
        files.contents[last_import.FILE] = now.as_bytes()
    name, outcome = source.path.name, "is up to date"
    if f"{recipe.file}.bak" in files.contents:
        account.append(f"  The sheet has changed; the earlier one is {recipe.file}.bak.")
    if text != source.text:
        files.replace(name, text.encode(), encode(source))
        outcome = "is linked" if recipe.link else f"now has {(differences := compare(deck, updated))}"
        outcome += f"; the earlier one is {name}.bak"
        gone = () if recipe.link else differences.removed
        if names := [f'"{card.name}"' for card in gone if card.id not in merged.new_ids]:
            account.append(f"  Removed {some(names)}.")
    with taking_turns(deck.folder.root):
        refuse_if_changed(source)
        files.write()
    return Imported(source.path, [*account, f"{shown_path(source.path)} {outcome}."], sheet.findings)


def _write_layouts_anew(starter: StarterLayouts, files: NewFiles, last: LastImport) -> Iterator[str]:
    """So that a flag has its effect, where the designer has not touched them."""
    starter.sheet.findings += starter.findings
    plain_back = {BACK: "extends: default-back\n"} if BACK in last.layouts else {}
    for name, layout in (plain_back | starter.layouts).items():
        if files.is_as_written(name, last):
            files.contents[name] = layout.encode()
        else:
            files.add_unless_there(name, layout.encode())
    yield f"  Wrote {FRONT} anew, as you had not changed it."


def _layout_advice(
    sheet: IncomingSheet, deck: Deck, declared: Collection[str], choices: ImportChoices
) -> Iterator[str]:
    if new := [name for name in declared if sheet.public.get(name, name not in deck.field_names)]:
        yield f"  To print {listing(new)}, add {'them' if new[1:] else 'it'} to {FRONT}."
    if private := [name for name, public in sheet.public.items() if not public and name in deck.field_names]:
        yield f"  If {FRONT} prints {listing(private)}, delete that from it."
    if choices.faces is not None:
        yield f"  {FRONT} is your own, so --faces and --no-faces change nothing."


def _absolute(path: str | Path) -> Path:
    return Path(os.path.normpath(Path(path).absolute()))


def _title(path: Path, folder: Folder) -> str:
    stem = folder.root.name if _SAYS_NOTHING.fullmatch(path.stem) else path.stem
    words = " ".join("".join(c if c.isalnum() or category(c)[0] == "M" else " " for c in stem).split())[:40]
    return markup.escape(words.title() if words.islower() else words) or "My Game"


def _checked(source: Source) -> Deck:
    """Without a linked spreadsheet's cards, which may be what is being mended."""
    if len(source.text.encode()) > limits.YAML_BYTES:
        message = f"cards.yaml would be larger than the limit of {limits.YAML_BYTES // limits.MEGABYTE} MB"
        raise DeckError(Finding("limit", message, hint="split the deck"))
    deck = read_unapplied(source, follow_link=False)
    if has_errors(deck.findings):
        raise DeckError(*deck.findings)
    return deck


def _refuse_to_spoil_a_game(deck: Deck, updated: Deck) -> None:
    """As the raw columns would, in a deck that --from made."""

    def loads(each: Deck) -> bool:
        return not has_errors(Project.from_deck(each).deck.findings)

    if deck.ruleset and "source" not in deck.document and not loads(updated) and loads(deck):
        message = f"these columns are not the fields that {deck.ruleset} reads, so nothing was changed"
        hint = "import into a new folder with --from, and copy the cards that you want"
        raise DeckError(Finding("lost-work", message, deck.game.place_of("ruleset"), hint))


def _refuse_newer_flags(recipe: Recipe, choices: ImportChoices, deck: Deck) -> None:
    if recipe.is_version_1 and (choices.keep or choices.header_rows):
        message = "this deck's spreadsheet is read by version 1, which has no --keep or --header-rows"
        raise DeckError(Finding("older-import", message, deck.document.key_place("source"), "add --afresh"))


def _recipe(
    sheet: IncomingSheet, files: NewFiles, account: list[str], earlier: Recipe, url: str | None, *, link: bool
) -> Recipe:
    """A deck reads nothing outside its folder, so a spreadsheet to be linked is copied in if need be."""
    path, folder = sheet.path, files.folder
    file = path.name
    if link and path.is_relative_to(folder.root) and folder.holds(path):
        file = path.relative_to(folder.root).as_posix()
    elif link and url:
        files.add_download(path, is_in_use=earlier.link and earlier.file == file)
        account.append(f"  The cards are read from {shown_path(folder.root / file)}, which --update fetches.")
    elif link:
        files.add_spreadsheet(path)
        account.append(
            f"  Copied the spreadsheet to {shown_path(folder.root / file)}. From now on, edit that copy."
        )
    return replace(sheet.reading.recipe, file=file, link=link, url=url or earlier.url)
