from pathlib import Path

import pytest

from deckforge.findings.finding import DeckError
from deckforge.project.project import Project

DECK = "cards: [{name: A}]"


def test_the_deck_is_found_from_a_folder_inside_it(write, run, monkeypatch):
    deck = write("game/cards.yaml", DECK).parent
    assert "deckforge new" in run("build", status=1).stderr
    monkeypatch.chdir(write("game/art/notes.txt", "").parent)
    run("build --only sheets")
    assert (deck / "build/cards.pdf").exists()


def test_a_build_folder_that_links_elsewhere_is_refused(write, run, tmp_path_factory):
    write("cards.yaml", DECK)
    Path("build").symlink_to(elsewhere := tmp_path_factory.mktemp("elsewhere"))
    assert "--out" in run("build", status=1).stderr and not list(elsewhere.iterdir())


def test_a_deck_with_an_error_opens_only_if_that_is_asked_for(write):
    write("cards.yaml", "cards: [{name: A}, {name: B, copies: many}]")
    with pytest.raises(DeckError) as raised:
        Project.open()
    deck = Project.open(tolerant=True).deck
    assert (
        [each.code for each in raised.value.findings]
        == [each.code for each in deck.findings]
        == ["bad-value"]
    )
    assert deck.cards[0].name == "A"


@pytest.mark.parametrize("command", ["replay x.json", "verify", "play"])
def test_a_print_only_deck_has_no_game(write, run, command):
    write("cards.yaml", DECK)
    assert "this deck is print-only" in run(command, status=1).stderr
