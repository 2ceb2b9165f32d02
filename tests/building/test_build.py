import os
import sys
from pathlib import Path

import pytest

from deckforge.deck.printing import CARDS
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


def test_the_same_deck_gives_the_same_bytes_in_any_folder(run, run_process):
    for seed, folder in enumerate(("one", "deeper/twö")):
        run(f"new {folder} --from singularity")
        environment = os.environ | {"PYTHONHASHSEED": str(seed), "TZ": f"UTC+{seed}"}
        run_process("build", "--only", "sheets", cwd=folder, env=environment, capture_output=True)
    assert Pdf("one/build/cards.pdf").data == Pdf("deeper/twö/build/cards.pdf").data


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_long_build_shows_progress_on_a_terminal_only(write, run, run_process):
    import pty

    write("cards.yaml", "cards:\n" + "".join(f"- name: C{n}\n" for n in range(250)))
    write("templates/cards/front.yaml", "layers: [rect: {}]")
    assert run("build --only sheets").stderr == ""
    screen, terminal = pty.openpty()
    run_process("build", "--only", "sheets", stderr=terminal, env=os.environ | {"TERM": "xterm"})
    shown = os.read(screen, 100_000)
    os.close(screen), os.close(terminal)
    assert b"Drawing cards" in shown
