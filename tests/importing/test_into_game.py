"""`import --from`: a designer's table of ideas becomes a deck of that game."""

from pathlib import Path

import pytest

from deckforge.findings.finding import BadValue, DeckError
from deckforge.games.singularity.needs_in_words import read_needs
from deckforge.importing.importer import import_deck, update_deck
from deckforge.importing.incoming import ImportChoices
from deckforge.names import fold
from deckforge.project.project import Project

HEADINGS = "Card Name\tType\tBio Points\tNano Points\tRobo Points\tSpecial Instructions\n"
NAMES = {fold(name): name for name in ("Yeast", "Dust", "Gel", "Search and Rescue", "Fear, Doubt, and Noise")}
TRACKS = ("bio", "nano", "robo")


@pytest.fixture
def imported(tmp_path):
    def run(table, game="singularity", **choices):
        (tmp_path / "ideas.tsv").write_text(table)
        done = import_deck(tmp_path / "ideas.tsv", tmp_path / "deck", ImportChoices(game=game, **choices))
        deck = Project.open(done.deck_file).deck
        cards = {
            card.name: {key: card.as_json()[key] for key in card.entry if key != "name"}
            for card in deck.cards
        }
        return deck, cards, [each for each in done.findings if each.code == "unread-idea"]

    return run


def points(bio=0, nano=0, robo=0):
    return {"bio": bio, "nano": nano, "robo": robo}


def test_the_columns_become_kinds_points_requirements_and_effects(imported):
    deck, cards, warnings = imported(
        HEADINGS
        + "Yeast\tTech\t2\t0\t0\n"
        + "Dust\tTechnology\t0\t3\t1\tRequires at least 10 nano; requires yeast\n"
        + "Fair\tEvent\t1\t\t1\tRequires Yeast or Dust; take another turn; each player discards a card\n"
        + "Bargain\tEvent\t0\t0\t0\tRequires Fair. You may discard a card. If you do, add 2 nano.\n"
        + "Strike\tRobo Ban\n"
        + "Repeal\tUn-Ban\t-\t-\t-\tNone\n",
        title="My Ideas",
    )
    assert (warnings, deck.title, deck.ruleset) == ([], "My Ideas", "singularity")
    assert cards == {
        "Yeast": {"kind": "technology", "points": points(2)},
        "Dust": {
            "kind": "technology",
            "points": points(0, 3, 1),
            "requires": [{"at_least": {"nano": 10}}, "Yeast"],
        },
        "Fair": {
            "kind": "event",
            "points": points(1, 0, 1),
            "requires": [{"any": ["Yeast", "Dust"]}],
            "effects": ["extra_turn", "Each player discards a card."],
        },
        "Bargain": {
            "kind": "event",
            "requires": ["Fair"],
            "effects": ["You may discard a card. If you do, add 2 nano."],
        },
        "Strike": {"kind": "ban", "type": ["robo"]},
        "Repeal": {"kind": "unban"},
    }
    assert Path(deck.folder.root, "templates/cards/front.yaml").exists()
    assert not Path(deck.folder.root, "art/internet.svg").exists()


def test_what_cannot_be_read_stays_as_text_with_a_warning_at_its_cell(imported):
    _, cards, warnings = imported(
        HEADINGS
        + "Yeast\tTech\t2\t0\t0\tEveryone feels uneasy; draw a card\n"
        + "Dust\tTech\t0\t1\t0\tRequires Yaest\n"
        + "Gel\tMilestone\t0\t-1\t0\n"
    )
    assert (cards["Yeast"]["text"], cards["Yeast"]["effects"]) == ("Everyone feels uneasy", ["Draw a card."])
    assert cards["Dust"] == {"kind": "technology", "points": points(0, 1), "text": "Requires Yaest"}
    hints = {each.place.cell: each.hint for each in warnings}
    assert hints.keys() == {"F2", "F3", "B4", "D4"}
    assert (hints["F3"], "Remove 2 nano." in hints["D4"]) == ('did you mean "Yeast"?', True)


def test_a_row_that_lacks_its_type_keeps_its_points_and_its_rule(imported):
    _, cards, (warning,) = imported(
        HEADINGS + "Yeast\tTech\t2\t0\t0\tDraw a card\nHabitat\t4\t0\t1\tRequires Yeast\n"
    )
    assert cards["Habitat"] == {"kind": "technology", "points": points(4, 0, 1), "requires": ["Yeast"]}
    assert (warning.place.line, warning.message.startswith('"Habitat" has no kind')) == (3, True)


def test_other_headings_and_the_designers_own_columns(imported):
    deck, cards, _ = imported(
        "Name\tKind\tPoints\tPrerequisites\tSent by\nYeast\tevent\t2/0/1\t\tA fan\n"
        "Gel\tevent\t0/1/0\tYeast\tA fan\n"
    )
    assert cards["Gel"] == {
        "kind": "event",
        "points": points(0, 1),
        "requires": ["Yeast"],
        "sent_by": "A fan",
    }
    assert "sent_by" in deck.fields


def test_a_game_with_a_rules_file_takes_the_rows_as_they_are(imported):
    deck, cards, _ = imported(
        "Name\tType\tCost\tClaw\tShell\tText\tMood\nLimpet\tCreature\t1\t1\t3\tDraw a card.\tCalm\n", "duel"
    )
    assert (deck.ruleset, cards["Limpet"]["shell"], cards["Limpet"]["mood"]) == ("rules.yaml", 3, "Calm")


def test_an_update_does_not_put_the_raw_columns_back(imported, tmp_path):
    deck, _, _ = imported(HEADINGS + "Yeast\tTech\t2\t0\t0\n")
    with pytest.raises(DeckError, match="nothing was changed"):
        update_deck(tmp_path / "ideas.tsv", deck.folder.root)


def test_a_repeated_name_is_refused_at_its_row(imported):
    with pytest.raises(DeckError, match=r'ideas.tsv:3:.*already a card called "Yeast", in row 2'):
        imported(HEADINGS + "Yeast\tTech\t2\t0\t0\nYeast\tEvent\t1\t0\t0\n")


def test_a_track_without_a_column_is_warned_of(imported):
    _, _, (warning,) = imported("Name\tType\tBio\tNano\tRobots\nYeast\tTech\t2\t0\t1\n")
    assert warning.message.startswith("no column gives robo points")


def test_an_unknown_game_writes_nothing(imported, tmp_path):
    with pytest.raises(DeckError, match='no game called "singularty"'):
        imported(HEADINGS + "Yeast\tTech\t2\t0\t0\n", "singularty")
    assert not (tmp_path / "deck").exists()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Yeast, Dust and Gel.", ["Yeast", "Dust", "Gel"]),
        ("both Yeast & Dust in play", ["Yeast", "Dust"]),
        ("Yeast, Dust, or Gel", [{"any": ["Yeast", "Dust", "Gel"]}]),
        ("any of Yeast, Dust", [{"any": ["Yeast", "Dust"]}]),
        (
            "Search and Rescue or Fear, Doubt, and Noise",
            [{"any": ["Search and Rescue", "Fear, Doubt, and Noise"]}],
        ),
        ("at least 10 Bio and 12 robo points", [{"at_least": {"bio": 10, "robo": 12}}]),
        ("Gel and 10 or more nano", ["Gel", {"at_least": {"nano": 10}}]),
    ],
)
def test_requirements_in_words(typed, meant):
    assert read_needs(typed, NAMES, TRACKS) == meant


@pytest.mark.parametrize(
    "typed", ["Yeast and Dust or Gel", "Yeast or 10 nano", "at most 10 nano", "no Bans", ""]
)
def test_a_requirement_that_would_be_a_guess_is_not_read(typed):
    with pytest.raises(BadValue):
        read_needs(typed, NAMES, TRACKS)
