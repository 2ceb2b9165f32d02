"""The tutorial's commands, and the examples on the pages about components, export and spreadsheets."""

import re
import shlex
import shutil
from pathlib import Path
from urllib.request import urlopen

from deckforge.exporting.vendor import read_vendor, vendor_files
from deckforge.files.folder import Folder
from tests.manual.test_reference import examples, page
from tests.pdf import Pdf
from tests.preview.conftest import previewing


def test_the_tutorial_works_as_written(write, run, monkeypatch, tmp_path):
    for language, block in re.findall(r"```(\w+)\n(.*?)```", page("tutorial.md"), re.DOTALL):
        if language == "csv":
            write(tmp_path / "pond.csv", block)
            continue
        for line in block.splitlines():
            match shlex.split(line):
                case ["cd", folder]:
                    monkeypatch.chdir(folder)
                case ["cp", "-r", source, target]:
                    shutil.copytree(source, target)
                case ["deckforge", "preview"]:
                    with previewing() as address, urlopen(f"{address}state", timeout=30) as response:
                        assert b"Tadpole" in response.read()
                case [program, *arguments]:
                    assert program == "deckforge"
                    run(shlex.join(arguments))
    assert Pdf("build/cards.pdf").text().count("Tadpole") == 6
    assert re.findall("Tadpole|Frog|Heron|Rain", Pdf("build/cards-changed.pdf").text()) == [
        "Heron",
        "Rain",
        "Rain",
    ]
    assert Path("build/tts/pond.json").exists()
    assert Path("build/gamecrafter/rain[face,4].png").exists()


def test_the_example_components_print_and_the_example_shop_takes_them(write, run):
    token, _, _, cards, _ = examples("components.md")
    write("templates/cards/token.yaml", token)
    write("cards.yaml", cards)
    run("lint --strict")
    assert "50 cards in 2 sizes" in run("build --only sheets").stdout
    write("vendors/corner.yaml", examples("export.md")[0])
    assert (
        "9 cards for The Corner Shop, as 2 decks" in run("export corner --cards coin-1,ace-of-spades").stdout
    )


def test_the_example_link_is_read(write, run):
    write("cards.yaml", examples("updating.md")[0].replace("xlsx", "json"))
    write("cards.json", '{"Deck": [["About"], ["Title", "Qty"], ["Mole", 3]]}')
    assert "1 card, 3 copies" in run("cards").stdout


def test_the_shops_sizes_are_documented(tmp_path):
    manual = page("export.md")
    for target, path in vendor_files(Folder(tmp_path)).items():
        (row,) = re.findall(rf"^\| `{target}` \| poker .*", manual, re.MULTILINE)
        for size in read_vendor(path).sizes:
            pixels = f"{size.pixels[0]} × {size.pixels[1]}"
            assert f"{size.name} {pixels}" in row or ("[more]" in row and f"| {pixels} |" in manual)


def test_the_installing_pages_yaml_is_a_deck(write, run):
    write("cards.yaml", examples("installing.md")[0])
    assert "2 cards: all is well" in run("lint --strict").stdout
