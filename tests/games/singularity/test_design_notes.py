"""The rulebook's design notes give measured figures, and say when those are of an earlier deck."""

import re

import pytest

from deckforge import Project, SimulationRequest, Sweep, engine_of, simulate
from tests import ROOT
from tests.frozen import frozen_deck
from tests.rulebook.conftest import rules_html

NOTES = (ROOT / "templates/rulebook/10-design-notes.md").read_text("utf-8")


def test_the_figures_still_come_out_of_the_deck_that_was_measured():
    decks = {engine_of(each).fingerprint: each for each in map(Project.open, (frozen_deck(), ROOT))}
    if (measured_on := re.search(r'measured_on = "(\w+)"', NOTES)[1]) not in decks:
        pytest.skip("the design notes are of an earlier deck, and say so")
    request = SimulationRequest(games=2000, seed=2, sweep=Sweep.read("banned_effects=suspend,keep"))
    rows = simulate(decks[measured_on], request)["sweep"]["rows"]
    for row, label in zip(rows, ("pauses", "goes on"), strict=True):
        stated = re.findall(r"([\d.]+)%", re.search(rf"\| {label} under a Ban.*", NOTES)[0])
        assert [count / 20 for count in row["endings"].values()] == pytest.approx(
            [*map(float, stated)], abs=2.5
        )
    added = float(re.search(r"adds ([\d.]+) more", NOTES)[1])
    assert rows[1]["change"]["catastrophe"]["value"] * 100 == pytest.approx(added, abs=1.2)


def test_the_notes_say_when_the_cards_have_changed(singularity, write):
    measured_on = f'measured_on = "{engine_of(Project.open(".")).fingerprint}"'
    write("templates/rulebook/10-design-notes.md", re.sub(r'measured_on = "\w+"', measured_on, NOTES))
    assert "The cards have changed" not in rules_html()
    singularity("cards:\n", "cards:\n  - {name: Idea, kind: event, points: {bio: 1}}\n")
    assert "The cards have changed" in rules_html()
