"""Tries card texts in the arena, with no drawing or readying at the start of a turn to get in the way."""

import yaml

from deckforge.project.project import Project
from tests import ROOT

ARENA = ROOT / "tests/games/arena"


def arena_with(folder, cards, **rules):
    """The arena with further cards, and with these keys of its rules replaced."""
    usual = yaml.safe_load((ARENA / "rules.yaml").read_text("utf-8"))
    deck = yaml.safe_load((ARENA / "cards.yaml").read_text("utf-8"))
    deck["cards"] += cards
    turn = usual["turn"][-1:]
    turn[0]["repeat"]["up to one of"].append({"wait": "Do nothing."})  # So that every turn asks something.
    for name, data in (("rules.yaml", usual | {"turn": turn} | rules), ("cards.yaml", deck)):
        (folder / name).write_text(yaml.safe_dump(data, sort_keys=False, width=1000), "utf-8")
    return Project.open(folder, tolerant=True)
