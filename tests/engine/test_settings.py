"""One declaration gives a setting's reader, override, schema and host's option."""

from dataclasses import dataclass

import pytest

from deckforge import BadSetup, Project
from deckforge.deck.parsing.convert import one_of, to_bool, whole_between
from deckforge.engine.settings import Setting, Settings, setting

SETTINGS = Settings(
    [
        Setting("hand", 5, whole_between(1, 9), "Cards dealt.", "Cards in a hand"),
        Setting("Turn order", "left", one_of(["left", "by_lot"]), "Who is next.", "Order"),
        Setting("jokers", True, to_bool, "Whether jokers are dealt.", "Jokers"),
        Setting("rounds", 3, whole_between(0, 20)),
    ]
)
DEFAULTS = {"hand": 5, "Turn order": "left", "jokers": True, "rounds": 3}


@pytest.fixture
def read(write):
    def read_rules(rules):
        deck, findings = Project.open(write("cards.yaml", f"cards: [name: Ace]\n{rules}")).deck, []
        values = SETTINGS.read(deck, findings)
        return values, [(each.place.line, each.message, each.hint) for each in findings]

    return read_rules


def test_a_deck_without_rules_has_the_defaults(read):
    assert read("") == (DEFAULTS, [])


def test_values_are_read_in_any_spelling_and_no_or_zero_is_kept(read):
    values, faults = read("rules: {Hand: '7', turn-order: By Lot, jokers: no, rounds: 0}")
    assert (values, faults) == ({"hand": 7, "Turn order": "by_lot", "jokers": False, "rounds": 0}, [])


def test_each_fault_is_reported_and_the_default_stands_in(read):
    values, faults = read("rules:\n  hand: 0\n  jokers: some\n  ronds: 4")
    assert values == DEFAULTS | {"rounds": 4}
    assert sorted(faults) == [
        (3, 'hand must be 1 or more, but is "0"', "use 1 or a larger number"),
        (4, 'jokers must be true or false, but is "some"', "write true or false"),
        (5, 'there is no "ronds" in rules', 'did you mean "rounds"?'),
    ]


def test_overrides_are_only_what_was_given():
    assert SETTINGS.overrides({"turn_order": "by lot", "JOKERS": False}) == {
        "Turn order": "by_lot",
        "jokers": False,
    }


@pytest.mark.parametrize(
    ("key", "message", "hint"),
    [
        ("Hand", "hand is 10, which is over the limit of 9", "check that this number belongs here"),
        ("hands", 'there is no setting "hands"', 'did you mean "hand"?'),
        ("Players", 'there is no setting "Players"', "the number of players is given by itself"),
    ],
)
def test_a_bad_override_leads_to_the_key_as_it_was_typed(key, message, hint):
    with pytest.raises(BadSetup) as fault:
        SETTINGS.overrides({key: "10"})
    assert (fault.value.message, fault.value.hint, fault.value.path) == (message, hint, ("rules", key))


def test_the_schema_has_descriptions_bounds_and_defaults():
    assert SETTINGS.schema() == {
        "hand": {"description": "Cards dealt.", "type": "integer", "minimum": 1, "maximum": 9, "default": 5},
        "Turn order": {"description": "Who is next.", "enum": ["left", "by_lot"], "default": "left"},
        "jokers": {"description": "Whether jokers are dealt.", "type": "boolean", "default": True},
        "rounds": {"type": "integer", "minimum": 0, "maximum": 20, "default": 3},
    }


def test_the_host_is_offered_those_with_a_label_at_the_decks_values():
    assert SETTINGS.options(DEFAULTS | {"hand": 7}) == [
        ("hand", "Cards in a hand", 7, ()),
        ("Turn order", "Order", "left", (("left", "Left"), ("by_lot", "By lot"))),
        ("jokers", "Jokers", True, ((True, "Yes"), (False, "No"))),
    ]


def test_a_dataclass_declares_the_same_as_a_list():
    to_pace = one_of(["fast", "slow"])

    @dataclass(frozen=True)
    class Race:
        pace: str = setting("slow", to_pace, "How it goes.", "Pace", {"slow": "A stroll"})
        derived: int = 0

    assert Race().pace == "slow"
    assert Settings.of(Race) == (
        Setting("pace", "slow", to_pace, "How it goes.", "Pace", {"slow": "A stroll"}),
    )
    assert Settings.of(Race).options(vars(Race())) == [("pace", "Pace", "slow", (("slow", "A stroll"),))]
