"""CSV, JSON, YAML or a workbook's sheet, through import: the deck loads, and an update changes nothing."""

import io
import json
import shutil
import zipfile
from pathlib import Path

from deckforge.importing.importer import import_deck, update_deck
from deckforge.project.project import Project
from fuzz.common import accepted, refusing_politely, write
from tests.importing.test_files import FILES
from tests.workbooks import Formula, ods, xlsx, zipped

ROWS = [["Name", "Qty", "Rare"], ["Mole", Formula("1+1", 2), True], ["Bat", 1, None]]
WORKBOOKS = {
    "<worksheet": (xlsx({"Deck": ROWS}, merged="C2:C3"), "xl/worksheets/sheet1.xml"),
    "<office": (ods([["Name", "Qty"], ["Mole", 2], ["Bat", None]]), "content.xml"),
}


def _parts(workbook):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def seeds():
    nested = {
        "name": "Mole",
        "id": "m",
        "art": "m.png",
        "rulings": ["a"],
        "sides": {"up": [1, True]},
        "back": "none",
    }
    return [
        *(text for text in FILES.values() if isinstance(text, str)),
        json.dumps([nested, {"name": "Bat", "text": "<b>Fly</b> :coin: [[Mole]]"}]),
        *(_parts(workbook)[part].decode() for workbook, part in WORKBOOKS.values()),
    ]


@refusing_politely
def check(text):
    shutil.rmtree("game", ignore_errors=True)
    path = write("a.yaml" if text.startswith("- ") else "a.json" if text.startswith("[") else "a.csv", text)
    for start, (workbook, part) in WORKBOOKS.items():
        if text.startswith(start):
            path.write_bytes(zipped(_parts(workbook) | {part: path.read_bytes()}))
    imported = import_deck(path, Path("game"))
    cards = [card.as_json() for card in Project.open("game").deck.cards]
    update_deck(path, Path("game"))
    assert cards and cards == [card.as_json() for card in Project.open("game").deck.cards]
    return accepted(imported.findings)
