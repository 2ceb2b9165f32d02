"""`png` and `pdf`, and how any export treats its folder."""

import json
import re
from pathlib import Path

import pikepdf
import pytest

from tests.exporting.conftest import middle, names, picture
from tests.pdf import Pdf
from tests.samples import BLUE, GREEN, RED, halves, saved

PNG = Path("build/png")


def test_each_card_and_the_shared_back_is_at_trim_size_and_300_dpi(deck, run):
    deck({"name": "Mole", "copies": 3}, "Bat", {"name": "Unused", "copies": 0})
    run("export png")
    assert names(PNG) == ["all.back.png", "bat.png", "mole.png"]
    mole = picture(PNG / "mole.png")
    assert (mole.size, round(mole.info["dpi"][0])) == ((750, 1050), 300)
    assert mole.getpixel((0, 0)) == mole.getpixel((749, 1049)) == RED
    assert middle(PNG / "all.back.png") == GREEN


def test_backs_that_differ_are_named_after_their_cards(deck, run):
    deck("Mole", {"name": "Bat", "back": "other"}, {"name": "Owl", "back": "none"})
    run("export png --dpi 50")
    assert names(PNG, "*.back.*") == ["bat.back.png", "mole.back.png"]
    assert middle(PNG / "bat.back.png") == (255, 255, 0)


def test_dpi_bleed_and_jpeg(deck, run):
    deck("Mole")
    run("export png --dpi 100 --bleed 0.25in --jpeg --no-backs --out pictures")
    assert names(Path("pictures")) == ["mole.jpg"]
    mole = picture("pictures/mole.jpg")
    assert (mole.format, mole.size) == ("JPEG", (300, 400))
    assert mole.getpixel((1, 398)) == pytest.approx(BLUE, abs=3)


def test_awkward_names_give_distinct_files_that_windows_allows(deck, run):
    awkward = ["Wait...", "Hide/Seek", "CON", "../x", "もぐら"]
    ids = ["../../up", "A", "a", "nul.txt", "x" * 300]
    deck(*awkward, *({"name": f"Card {n}", "id": each} for n, each in enumerate(ids)))
    Path("templates/cards/front.yaml").write_text("layers: [rect: {fill: red}]")
    run("export png --dpi 10 --no-backs")
    found = names(PNG)
    assert len({name.casefold() for name in found}) == len(list(Path().rglob("*.png"))) == 10
    assert not any(re.search(r'[<>:"/\\|?*]|^(con|nul)\.|.{100}', name, re.IGNORECASE) for name in found)


@pytest.mark.parametrize("target", ["png", "mpc", "gamecrafter", "drivethru"])
def test_cards_alike_but_for_their_art_stay_different(deck, write, run, target):
    deck(*({"name": "Mole", "id": f"m{n}", "art": f"art/{n}.png"} for n in range(3)))
    write("templates/cards/front.yaml", 'layers: [image: {box: bleed, src: "{{ card.art }}"}]')
    for n, color in enumerate((RED, BLUE, (0, 0, 0))):
        write(f"art/{n}.png", saved(halves((40, 40), color, color)))
    run(f"export {target}")
    assert (
        len({middle(path) for path in Path("build", target).glob("*.[pj][np]g") if "back" not in path.name})
        == 3
    )


def test_several_workers_write_the_same_files_as_one(deck, run):
    deck(*(f"Card {n}" for n in range(14)))
    run("export png --dpi 40 --jobs 1 --out one")
    run("export png --dpi 40 --jobs 2 --out two")
    one, two = ({path.name: path.read_bytes() for path in Path(out).glob("*.png")} for out in ("one", "two"))
    assert one == two
    assert len(set(one.values())) == 15


def test_a_pdf_has_a_page_for_each_copy_with_bleed_and_boxes(deck, run):
    deck({"name": "Mole", "copies": 2}, "Bat")
    run("export pdf")
    pdf = Pdf("build/pdf/cards.pdf")
    assert [pdf.text(page) for page in range(len(pdf))] == ["Mole", "Mole", "Bat"]
    assert pdf.color(0.2, 0.2) == BLUE
    assert pdf.extent(RED) == pytest.approx((3.175, 3.175, 66.675, 92.075), abs=0.2)
    with pikepdf.open("build/pdf/cards.pdf") as file:
        assert list(file.pages[2].TrimBox) == [9, 9, 189, 261]
        assert list(file.pages[2].BleedBox) == [0, 0, 198, 270]


def test_a_pdf_with_backs_keeps_them_in_step_past_a_card_that_has_none(deck, run):
    deck({"name": "Mole", "back": "none"}, "Bat", print={"backs": "duplex"})
    run("export pdf")
    pdf = Pdf("build/pdf/cards.pdf")
    assert [pdf.color(30, 50, page) for page in range(len(pdf))] == [RED, (255, 255, 255), RED, GREEN]


def test_an_export_removes_its_own_stale_files_and_nothing_else(deck, write, run):
    deck("Mole", "Bat", "Owl")
    run("export png --dpi 20 --out out")
    run("export pdf --out out")
    write("out/mine.png", "mine")
    write("out/owl.png", "retouched")
    deck("Mole")
    run("export png --dpi 20 --out out")
    assert names(Path("out")) == ["all.back.png", "cards.pdf", "mine.png", "mole.png", "owl.png"]


def test_an_export_does_not_overwrite_what_it_did_not_write(deck, write, run):
    deck("Bat", "Mole")
    art = write("art/mole.png", "the only copy")
    assert "art/mole.png is in the way" in run("export png --dpi 20 --out art", status=1).stderr
    assert (art.read_text(), names(Path("art"), "*")) == ("the only copy", ["mole.png"])


def test_a_record_cannot_remove_files_outside_its_folder(deck, run):
    deck("Mole")
    run("export png --dpi 20")
    record = json.loads((path := PNG / ".deckforge-export.json").read_text())
    Path("kept.png").write_bytes((PNG / "mole.png").read_bytes())
    path.write_text(json.dumps({"png": record["png"] | {"../../kept.png": record["png"]["mole.png"]}}))
    run("export png --dpi 20")
    assert Path("kept.png").exists()


def test_an_error_leaves_the_earlier_export_as_it_was(deck, run):
    deck("Mole")
    run("export png --dpi 20")
    deck("Bat", "W" * 60)
    assert "error[overflow]" in run("export png --dpi 20", status=1).stderr
    assert names(PNG) == ["all.back.png", "mole.png"]


@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("export pnj", 2, "there is no target"),
        ("export mpc --dpi 600", 2, "mpc does not take --dpi"),
        ("export pdf --jpeg", 2, "pdf does not take --jpeg"),
        ("export tts --base-url example.com", 2, "https://"),
        ("export png --dpi 2400 --bleed 100", 1, "limit of 64,000,000 pixels"),
    ],
)
def test_what_cannot_be_done_is_refused(deck, run, command, status, said):
    deck("Mole")
    assert said in run(command, status=status).stderr
    assert not Path("build").exists()
