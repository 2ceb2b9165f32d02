"""The table of a print-only deck, with no server."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from deckforge.engine.game import BadSetup
from deckforge.engine.records import Record
from deckforge.findings.finding import DeckError
from deckforge.project.project import Project
from deckforge.table.choices import read_choices
from deckforge.table.hosted_game import HostedGame, Refused
from deckforge.table.saved import as_saved, read_saved
from deckforge.table.table import GameTable
from tests.table.playing import TableDriver

CARDS = """
fields: {notes: {type: text, public: false}}
cards:
  - {name: Wolf, type: Beast, copies: 2, notes: weak}
  - {name: Bear, type: beast, notes: strong}
  - {name: Owl, type: Beast}
  - {name: Rain, type: Weather, back: none}
  - {name: Snow, type: Weather, back: none}
  - {name: Map}
  - {name: Draft, type: Cut, copies: 0}
"""


class FreeTable(TableDriver):
    def do(self, person, what, **more):
        self.move(person, {"do": what, **more})

    def zone(self, person, key):
        return next(zone for zone in self.seen(person)["scene"]["zones"] if zone["id"] == key)

    def names(self, person, key):
        cards, faces = self.zone(person, key)["cards"], self.table.hosted.hosting.cards
        return [None if card["face"] is None else faces[card["face"]].name for card in cards]

    def hand(self, person):
        return f"hand-{self.seat(person)}"

    def first(self, person, key):
        return self.zone(person, key)["cards"][0]["handle"]

    def told(self, person):
        return self.seen(person)["story"][-1]["text"]


def laid_out(deck, people=2, seed=0, piles="type"):
    opened = HostedGame.of(Project.open(deck))
    hosted = HostedGame(opened.title, opened.engine, opened.hosting, Random(seed))
    table = GameTable(hosted, 1, read_choices(hosted, {"rules": {"piles": piles}}))
    for number in range(1, people + 1):
        table.join(f"token-{number}", f"Player {number}")
    table.start(0.0)
    return FreeTable(table)


@pytest.fixture
def deck(write):
    return write("cards.yaml", CARDS)


def test_the_host_makes_piles_by_a_field_and_whoever_came_has_a_seat(deck):
    game = laid_out(deck, people=3)
    piles = {zone["name"]: zone["size"] for zone in game.seen(1)["scene"]["zones"] if zone["shape"] == "pile"}
    assert piles == {"Beast": 4, "Weather": 2, "other": 1, "discard pile": 0}
    assert len(game.seen(1)["seats"]) == 3
    assert laid_out(deck, piles="none").zone(1, "pile-1")["size"] == 7
    backs = [game.zone(1, key)["cards"][0]["back"] for key in ("pile-1", "pile-2", "pile-3")]
    assert backs[0] == backs[2] != backs[1]
    with pytest.raises(BadSetup, match="piles"):
        laid_out(deck, piles="notes")


def test_a_card_is_known_only_to_those_who_have_seen_it(deck):
    game = laid_out(deck, people=3)
    game.do(1, "draw", pile="pile-3")
    assert (game.told(1), game.told(2)) == tuple(
        f"Player 1 draws {card} from the other pile." for card in ("Map", "a card")
    )
    assert (game.names(2, game.hand(1)), game.zone(2, game.hand(1))["size"]) == ([], 1)
    game.do(1, "move", card=game.first(1, game.hand(1)), to=game.hand(2))
    assert ["Map" in game.told(person) for person in (1, 2, 3)] == [True, True, False]
    game.do(2, "move", card=game.first(2, game.hand(2)), to="table", up=False)
    assert [game.names(person, "table") for person in (1, 2, 3)] == [[None], ["Map"], [None]]
    game.do(3, "turn", card=game.first(3, "table"))
    assert "Map" not in json.dumps(game.frames[next(reversed(game.frames))])
    game.do(3, "flip", card=game.first(3, "table"))
    assert (game.names(1, "table"), game.zone(1, "table")["cards"][0]["is_turned"]) == (["Map"], True)
    game.do(3, "return", card=game.first(3, "table"))
    assert (game.names(3, "pile-3"), game.told(1)) == (
        [None],
        "Player 3 returns Map to the top of the other pile.",
    )


def test_what_a_player_is_shown_does_not_depend_on_cards_that_they_have_not_seen(deck):
    sights, hands = set(), set()
    for seed in range(12):
        game = laid_out(deck, seed=seed)
        if game.seat(1) != 1:
            continue
        game.do(2, "draw", pile="pile-1", count=2)
        hands.add(tuple(game.names(2, "hand-2")))
        game.do(2, "move", card=game.first(2, "hand-2"), to="area-2", up=False)
        game.do(2, "return", card=game.first(2, "hand-2"), under=True)
        game.do(2, "search", pile="pile-1")
        game.do(1, "shuffle", pile="pile-1")
        assert game.names(2, "pile-1") == [None]
        sights.add(json.dumps(game.seen(1)))
    assert len(hands) > len(sights) == 1


def test_a_card_in_anothers_hand_or_one_that_has_moved_cannot_be_touched(deck):
    game = laid_out(deck)
    top = game.first(1, "pile-1")
    game.do(2, "draw", pile="pile-1")
    for handle in (top, game.first(2, game.hand(2))):
        with pytest.raises(Refused, match="That card has moved"):
            game.do(1, "flip", card=handle)


def test_counters_and_dice(deck):
    game = laid_out(deck)
    game.do(1, "add counter", name="life", start=20)
    game.do(2, "count", name="life", of=game.seat(1), by=-3)
    assert game.told(1) == "Player 2 takes 3 from Player 1's life, making 17."
    assert sorted(each["value"] for each in game.seen(2)["scene"]["counters"]) == [17, 20]
    rolled = Counter()
    for _ in range(10):
        game.do(1, "roll", dice=6, sides=4)
        rolled.update(game.seen(2)["scene"]["roll"]["numbers"])
    assert sorted(rolled) == [1, 2, 3, 4]


def test_undo_takes_back_one_move_even_if_two_people_press_it(deck):
    game = laid_out(deck)
    game.do(1, "deal", pile="pile-1")
    before = game.seen(1)["scene"]
    game.do(1, "deal", pile="pile-2", count=5)
    assert game.told(2) == "Player 1 deals out the last 2 cards of the Weather pile."
    last = game.seen(1)["scene"]["undo"]
    game.do(2, "undo", number=last)
    with pytest.raises(Refused, match="no longer the last"):
        game.do(1, "undo", number=last)
    assert game.seen(1)["scene"] == before
    assert game.told(1).startswith("Player 2 undoes this: Player 1 deals")


@pytest.mark.parametrize(
    "move",
    [
        {},
        {"do": "burn"},
        {"do": "draw"},
        {"do": "draw", "pile": "hand-2"},
        {"do": "draw", "pile": "discards"},
        {"do": "draw", "pile": ["pile-1"], "count": -1},
        {"do": "roll", "luck": [6]},
        {"do": "roll", "dice": 10**9},
        {"do": "add counter", "name": "\u202e"},
        {"do": "count", "name": "gold"},
    ],
)
def test_a_bad_move_is_refused_and_changes_nothing(deck, move):
    game = laid_out(deck)
    before = as_saved(game.table)
    with pytest.raises(Refused):
        game.table.move(1, move, 0.0)
    assert as_saved(game.table) == before


def test_no_card_is_lost_in_any_play_and_the_table_resumes_with_an_edited_deck(deck, write):
    game, rng = laid_out(deck), Random(3)
    for _ in range(300):
        scene = game.seen(person := rng.randint(1, 2))["scene"]
        card = {
            "card": rng.choice([each["handle"] for zone in scene["zones"] for each in zone["cards"]] or [1])
        }
        pile = {"pile": rng.choice(["pile-1", "pile-2", "discards"])}
        moves = [
            *({"do": what, **pile} for what in ("shuffle", "draw", "deal", "search")),
            *({"do": what, **card} for what in ("flip", "turn", "look", "mark", "return")),
            *[{"do": "move", **card, "to": rng.choice(scene["zones"])["id"], "up": rng.random() < 0.5}] * 4,
            *({"do": "gather"}, {"do": "roll"}, {"do": "undo", "number": scene["undo"] or 1}),
        ]
        with suppress(Refused):
            game.move(person, rng.choice(moves))
        assert sum(zone["size"] for zone in game.seen(1)["scene"]["zones"]) == 7
    saved = Record(json.loads(json.dumps(as_saved(game.table))))
    assert len(saved.data["record"]["moves"]) > 200
    grown = HostedGame.of(Project.open(write("cards.yaml", CARDS + "  - {name: Fog, type: Weather}\n")))
    resumed = FreeTable(read_saved(grown, saved, 0.0))
    assert [resumed.seen(person) for person in (1, 2)] == [game.seen(person) for person in (1, 2)]
    with pytest.raises(DeckError, match='no longer has the card "owl"'):
        read_saved(HostedGame.of(Project.open(write("cards.yaml", CARDS.replace("Owl", "Hawk")))), saved, 0.0)
