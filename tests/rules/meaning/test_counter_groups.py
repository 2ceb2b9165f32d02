import pytest

from deckforge.engine.scenarios import play_scenario
from deckforge.rules.explaining.wording import on_one_line
from tests.rules.meaning.arena import arena_with


@pytest.mark.parametrize(
    ("text", "moves", "gold", "mana"),
    [
        ("Add 2 to a resource of your choice.", ["choose mana"], 5, 3),
        ("Gain 2 resources of your choice.", ["choose mana", "choose gold"], 6, 2),
        ("Add 1 to each resource.", [], 6, 2),
        ("Move 3 from the highest resource to the lowest.", [], 2, 4),
        ("If mana is the lowest resource, gain 4 mana.", [], 5, 5),
        ("If gold is the lowest resource, gain 4 gold.", [], 5, 1),
        ("Choose a resource. Double that resource.", ["choose gold"], 10, 1),
    ],
)
def test_a_term_can_stand_for_several_counters(tmp_path, text, moves, gold, mana):
    card = {"name": "Trial", "type": "Spell", "cost": 0, "text": text}
    arena = arena_with(tmp_path, [card], terms={"resource": "gold or mana"})
    position = {"seat 1": {"hand": ["Trial"], "gold": 5, "mana": 1}}
    script = {"position": position, "moves": ["play Trial", *moves], "expect": {}}
    state = play_scenario(arena.ruleset.engine(arena.deck), script)
    expected = {"seat 1": {"gold": gold, "mana": mana}}
    assert state.observe(expected) == expected


def test_they_are_explained_by_that_term(tmp_path):
    text = "If mana is the lowest resource, add 2 to a resource of your choice."
    arena = arena_with(tmp_path, [{"name": "Trial", "text": text}], terms={"resource": "gold or mana"})
    words = " ".join(on_one_line(arena.ruleset.language(arena.deck).explain(arena.deck.cards[-1])))
    assert "If your mana is your lowest resource: [Choose a resource: [You gain 2 chosen resource.]]" in words
