import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import ImageChops

from deckforge.deck.printing import CARDS
from tests import ROOT
from tests.pdf import Pdf

DECK = """
game: {title: Market}
cards:
  - {name: Drake, faction: Beast, cost: 5, text: "**Flying.** Deal 2 damage.", flavor: Hot.}
  - {name: "Fear, Doubt", faction: Spell, cost: 1, tags: [dark, quick]}
  - {name: Wolf, id: w1, faction: beast, cost: 2, copies: 2}
  - {name: Ghost, copies: 0}
"""
BROKEN = DECK + f"  - {{name: Windbag, art: gone.png, text: {'words ' * 400}}}\n"


@pytest.mark.parametrize("card", [*CARDS, "88x63mm"])
def test_a_lone_cards_yaml_builds_at_any_size_and_shows_every_field(write, run, card):
    write("cards.yaml", DECK)
    result = run(f"build --only sheets --backs duplex --card-size {card}")
    assert "Wrote build/cards.pdf: 4 cards on 1 sheet" in result.stdout and result.stderr == ""
    text = Pdf().text(0)
    assert all(
        words in text for words in ("Drake", "Beast", "Flying. Deal 2 damage.", "Hot.", "Cost", "dark, quick")
    )
    assert "Ghost" not in text and "Market" in Pdf().text(1)


def test_the_deck_is_found_from_a_folder_inside_it(write, run, monkeypatch):
    deck = write("game/cards.yaml", DECK).parent
    assert "deckforge new" in run("build", status=1).stderr
    monkeypatch.chdir(write("game/art/notes.txt", "").parent)
    run("build --only sheets")
    assert (deck / "build/cards.pdf").exists()


@pytest.mark.parametrize(
    ("flags", "printed"),
    [
        ("--cards drake", [1, 0, 0]),
        ("--cards 'Fear, Doubt,w1'", [0, 1, 2]),
        ("--where faction=Beast", [1, 0, 2]),
        ("--where faction=beast --where 'cost<5'", [0, 0, 2]),
        ("--where faction!=Beast", [0, 1, 0]),
        ("--where tags=quick", [0, 1, 0]),
    ],
)
def test_a_selection(write, run, flags, printed):
    write("cards.yaml", DECK)
    run(f"build {flags}")
    assert [Pdf().text().count(name) for name in ("Drake", "Fear", "Wolf")] == printed


def test_a_selected_card_keeps_its_number_in_the_set(write, run):
    write("cards.yaml", DECK)
    run("build --cards Wolf")
    assert "3/3" in Pdf().text()


@pytest.mark.parametrize(
    ("flags", "status", "advice"),
    [
        ("--cards Drak", 1, '"Drake"'),
        ("--where factoin=Beast", 1, '"faction"'),
        ("--where faction=Beest", 1, "did you mean"),
        ("--where faction", 2, "faction=Beast"),
        ("--paper lettr", 2, "letter"),
        ("--backs both", 2, "duplex"),
    ],
)
def test_a_wrong_flag_says_what_would_be_right(write, run, flags, status, advice):
    write("cards.yaml", DECK)
    assert advice in run(f"build {flags}", status=status).stderr
    assert not Path("build").exists()


def test_errors_leave_the_last_good_file_and_a_draft_marks_them(write, run):
    write("cards.yaml", DECK)
    run("build --only sheets")
    good = Pdf().data
    write("cards.yaml", BROKEN)
    errors = run("build", status=1).stderr
    assert (
        "missing-art" in errors and "overflow" in errors and "cards.yaml:7" in errors and "--draft" in errors
    )
    assert "cards-draft.pdf" in run("build --draft").stdout
    assert Pdf().data == good
    draft = Pdf("build/cards-draft.pdf")
    assert draft.text().count("DRAFT") == 1 and "Windbag" in draft.text() and draft.extent((217, 0, 89))


@pytest.mark.parametrize(
    ("failure", "status"), [(OSError(28, "No space left on device"), 1), (KeyboardInterrupt(), 130)]
)
def test_a_build_that_is_cut_short_leaves_the_last_good_file(write, run, monkeypatch, failure, status):
    write("cards.yaml", DECK)
    run("build --only sheets")
    good = Pdf().data

    def fail(descriptor):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    run("build --only sheets --paper letter", status=status)
    assert Pdf().data == good and [path.name for path in Path("build").iterdir()] == ["cards.pdf"]


def test_a_build_folder_that_links_elsewhere_is_refused(write, run, tmp_path_factory):
    write("cards.yaml", DECK)
    Path("build").symlink_to(elsewhere := tmp_path_factory.mktemp("elsewhere"))
    assert "--out" in run("build", status=1).stderr and not list(elsewhere.iterdir())


def deckforge(*arguments, **options):
    return subprocess.run([sys.executable, "-m", "deckforge", *arguments], check=True, **options)


def test_the_same_deck_gives_the_same_bytes_in_any_folder(frozen_starter, run):
    for seed, folder in enumerate(("one", "deeper/twö")):
        run(f"new {folder} --from singularity")
        environment = os.environ | {"PYTHONHASHSEED": str(seed), "TZ": f"UTC+{seed}"}
        deckforge("build", "--only", "sheets", cwd=folder, env=environment, capture_output=True)
    assert Pdf("one/build/cards.pdf").data == Pdf("deeper/twö/build/cards.pdf").data


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_long_build_shows_progress_on_a_terminal_only(write, run):
    import pty

    write("cards.yaml", "cards:\n" + "".join(f"- name: C{n}\n" for n in range(250)))
    write("templates/cards/front.yaml", "layers: [rect: {}]")
    assert run("build --only sheets").stderr == ""
    screen, terminal = pty.openpty()
    deckforge("build", "--only", "sheets", stderr=terminal, env=os.environ | {"TERM": "xterm"})
    shown = os.read(screen, 100_000)
    os.close(screen), os.close(terminal)
    assert b"Drawing cards" in shown


def test_a_singularity_card_without_art_gets_a_picture_of_its_kind(singularity, run):
    singularity("    art: art/internet.svg\n", "")
    run("build --cards Internet --backs none")
    window = Pdf().image().crop((260, 310, 680, 640))
    assert len(window.getcolors(1 << 20)) > 100 and ImageChops.invert(window).getbbox()


def test_new_makes_a_starter_that_builds_and_never_overwrites(run):
    run("new game")
    assert run("build --only sheets --deck game").stderr == ""
    assert "Squirrel" in Pdf("game/build/cards.pdf").text()
    before = Path("game/cards.yaml").read_bytes()
    assert "already exists" in run("new game --from singularity", status=1).stderr
    assert Path("game/cards.yaml").read_bytes() == before


def test_the_wheel_carries_the_deck_and_works_outside_the_checkout(tmp_path):
    import zipfile

    wheels = tmp_path / "wheels"
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", wheels], cwd=ROOT, check=True
    )
    with zipfile.ZipFile(next(wheels.iterdir())) as wheel:
        wheel.extractall("installed")
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "installed")}
    where = subprocess.check_output(
        [sys.executable, "-c", "import deckforge; print(deckforge.__file__)"], env=environment
    )
    assert b"installed" in where
    deckforge("new", "game", "--from", "singularity", env=environment)
    deckforge("build", "--only", "sheets", cwd="game", env=environment)
    assert Path("game/cards.yaml").read_bytes() == (ROOT / "cards.yaml").read_bytes()
    assert "SINGULARITY" in Pdf("game/build/cards.pdf").text()
    assert "Adrian Tymes" in Path("game/NOTICE").read_text()
    deckforge("new", "kit", "--from", "chairman", env=environment)
    deckforge("lint", "--strict", cwd="kit", env=environment)
    assert not Path("installed/deckforge/games/chairman/starter/build").exists()
    explained = deckforge("explain", "--all", env=environment, capture_output=True, encoding="utf-8").stdout
    assert explained == (ROOT / "docs/lint-codes.md").read_text("utf-8")


def test_help_imports_no_pdf_image_or_web_library():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "deckforge", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {
        "reportlab",
        "PIL",
        "uharfbuzz",
        "weasyprint",
        "pypdfium2",
        "pikepdf",
        "starlette",
        "jinja2",
    }


@pytest.mark.parametrize("debug", ["", "1"])
def test_a_bug_shows_its_traceback_only_on_request(debug):
    script = "from deckforge.cli import app; app.app = lambda **_: 1 / 0; app.main()"
    environment = os.environ | {"DECKFORGE_DEBUG": debug}
    result = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert result.returncode == 1 and "ZeroDivisionError" in result.stderr
    assert ("Traceback" in result.stderr) == bool(debug)
