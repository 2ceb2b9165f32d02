"""Games with a rules file at a table with no server: whole games, secrets, and the pauses for reactions."""

import json
from collections import Counter
from random import Random

import pytest

from deckforge.engine.game import Setup
from deckforge.engine.records import Record
from deckforge.engine.replay import replay
from deckforge.project.games import engine_of
from deckforge.project.project import Project
from deckforge.table import pacing
from deckforge.table.choices import read_choices
from deckforge.table.hosted_game import HostedGame, Refused
from deckforge.table.position import TablePosition
from deckforge.table.saved import as_saved, read_saved
from deckforge.table.table import GameTable, key_of
from deckforge.table.visibility import seen_by, seen_by_host
from tests.table.conftest import hosted_game
from tests.table.leaks import check_frames
from tests.table.playing import TableDriver
from tests.table.serving import DECKS

TWO_OF_CLUBS_LEADS = "If it is the first round, you must play the Two of Clubs if able."
LAST_ROUND = {"hearts": 13, "duel": 8, "dominion": 5}
TRAPS = ["Ink Cloud", "Undertow", "Lobster Pot"]
RULES = """
format: 1
players: 3
zones:
  shared: {deck: hidden, heap: open}
  each player: {hand: private}
counters:
  each player: [points, coins]
words:
  play <a card from your hand>: Put it into the heap. Do its text.
  spring <a card from your hand>: Pay 1 coin. Put it into the heap.
  discard <a card from your hand>: Put it into the heap.
setup:
  - Shuffle all cards into the deck. Deal 3 cards to each player.
  - Player 2 gains 2 coins.
turn: Play a card.
ends when: every hand is empty
winner: most points
"""
CARDS = """
game: {ruleset: rules.yaml}
cards:
  - {name: Prize, copies: 6, text: Gain 1 point.}
  - {name: Dud, copies: 8}
  - {name: Raid, text: Each opponent may discard a Guard.}
  - {name: Guard}
  - name: Snare
    copies: 2
    text: When an opponent plays a Prize, you may spring this. If you do, gain 2 points.
"""


@pytest.fixture
def dealt(write, tmp_path):
    """dealt(three hands) is a table at which each person has the seat of their number."""
    write("rules.yaml", RULES)
    hosted = HostedGame.of(Project.open(write("cards.yaml", CARDS)))
    engine = engine_of(Project.open(tmp_path))

    def deal(*hands):
        record = engine.game(Setup()).start(Random(0)).record()
        state = replay(engine, record)
        order = record["shuffles"][0]["order"]
        # Find where in the deck each seat's cards come from, by the numbers that they have.
        shuffled = [card for _, cards in state.machine.luck for card in cards]
        numbering = state.machine.numbering
        hand = next(zone for zone in numbering.tree.zones if zone.name == "hand")
        wanted = {}
        for seat, names in enumerate(hands, 1):
            places = [shuffled.index(card) for card in state.machine.zones[numbering.location(hand, seat)]]
            wanted |= dict(zip(places, names.split(), strict=True))
        for name in wanted.values():
            order.remove(name)
        for place in sorted(wanted):
            order.insert(place, wanted[place])
        table = GameTable(hosted, 1, read_choices(hosted, {}), invite="invite")
        for seat in (1, 2, 3):
            table.join(f"token-{seat}", f"Player {seat}")
        table.start(0.0)
        for seat in (1, 2, 3):
            key = key_of(f"token-{seat}")
            table.people[key] = table.people[key]._replace(seat=seat)
        table.occupants = tuple(sorted(table.occupants))
        table.reach(TablePosition(replay(hosted.engine, record)), 0.0)
        return TableDriver(table)

    return deal


def asked(game):
    scene = game.seen(1)["scene"]
    return scene["asked"], scene["is_pause"]


def moves_of(game, person):
    return [choice["move"] for choice in game.seen(person)["scene"]["choices"]]


def sights_while_passing(game, opening):
    """All that seat 1 and the host are shown, while the others decline whatever they are asked."""
    sights = []
    game.move(1, {"move": opening})
    while True:
        if (sight := (game.seen(1), seen_by_host(game.table))) not in sights:
            sights.append(sight)
        seat, is_pause = asked(game)
        if not is_pause:
            return sights
        game.now = float(len(sights))
        game.move(seat, {"move": "done"})


@pytest.mark.parametrize(
    ("opening", "holdings", "pauses"),
    [
        ("play Prize", ["Dud Dud Dud", "Snare Dud Dud", "Snare Snare Dud"], [2]),
        ("play Raid", ["Dud Dud Dud", "Guard Dud Dud"], [2, 3]),
    ],
)
def test_nobody_can_tell_who_holds_a_reaction_or_how_many(dealt, opening, holdings, pauses):
    worlds = [
        sights_while_passing(dealt("Prize Raid Dud", hand, "Dud Dud Prize"), opening) for hand in holdings
    ]
    assert all(world == worlds[0] for world in worlds)
    assert [seen["scene"]["asked"] for seen, _ in worlds[0] if seen["scene"]["is_pause"]] == pauses


def test_a_pause_comes_before_the_outcome_and_is_no_move(dealt):
    game = dealt("Prize Dud Dud", "Dud Dud Dud", "Snare Dud Dud")
    game.move(1, {"move": "play Prize"})
    assert (asked(game), moves_of(game, 2)) == ((2, True), ["done"])
    assert game.seen(3)["story"][-1]["text"] == "Player 2 may react: Player 1 plays Prize."
    assert {"name": "points", "seat": 1, "value": 0} in game.seen(1)["scene"]["counters"]
    with pytest.raises(Refused, match="can only pass"):
        game.move(2, {"move": "play Dud"})
    game.move(2, {"move": "done"})
    # Everyone can see that seat 3 has no coin to pay with, so the table does not wait for it.
    assert asked(game) == (2, False)
    assert {"name": "points", "seat": 1, "value": 1} in game.seen(1)["scene"]["counters"]
    assert game.table.position.record["moves"] == [{"seat": 1, "move": "play Prize"}]


def test_springing_one_reaction_does_not_show_whether_there_is_a_second(dealt):
    sights = []
    for hand in ("Snare Dud Dud", "Snare Snare Dud"):
        game = dealt("Prize Dud Dud", hand, "Dud Dud Dud")
        game.move(1, {"move": "play Prize"})
        game.move(2, {"move": moves_of(game, 2)[0]})
        assert asked(game) == (2, True)
        sights.append(game.seen(1))
    assert sights[0] == sights[1]


def test_there_is_no_pause_once_every_copy_has_been_seen(dealt):
    game = dealt("Dud Prize Dud", "Snare Dud Dud", "Snare Dud Dud")
    for person, move in ((1, "play Dud"), (2, "play Snare"), (3, "play Snare"), (1, "play Prize")):
        game.move(person, {"move": move})
    assert asked(game) == (2, False)


@pytest.mark.parametrize("hand", ["Dud Dud Dud", "Guard Dud Dud"])
def test_a_table_resumes_in_the_pause_that_it_was_in(dealt, hand):
    game = dealt("Raid Dud Dud", hand, "Dud Dud Dud")
    game.move(1, {"move": "play Raid"})
    for waited_for in (2, 3):
        resumed = read_saved(game.table.hosted, Record(json.loads(json.dumps(as_saved(game.table)))), 0.0)
        assert [TableDriver(resumed).seen(person) for person in (1, 2, 3)] == [*map(game.seen, (1, 2, 3))]
        assert asked(game) == (waited_for, True)
        game.move(waited_for, {"move": "done"})


def test_when_time_runs_out_every_reaction_of_that_pause_is_declined(dealt):
    game = dealt("Prize Dud Dud", "Snare Snare Dud", "Dud Dud Dud")
    game.move(1, {"move": "play Prize"})
    pacing.hurry(game.table, game.table.clock.id, 0.0)
    assert asked(game) == (2, False)
    assert [entry["move"] for entry in game.table.position.record["moves"]] == ["play Prize", "done", "done"]


@pytest.mark.parametrize(("deck", "bots"), [("hearts", 2), ("duel", 0), ("dominion", 1)])
def test_a_whole_game_shows_no_secret_and_replays_without_the_table(deck, bots):
    people = 1 if deck == "dominion" else 2
    game = TableDriver.begun(deck, people, players=people + bots, bots=["random"] * bots)
    game.play_until(lambda: game.table.phase == "over" or (game.seen(1)["scene"]["round"] > LAST_ROUND[deck]))
    saved = as_saved(game.table)
    state = replay(engine_of(Project.open(DECKS[deck])), saved["record"])
    assert state.result() == game.table.position.state.result()
    told = [line["text"] for line in game.seen(1)["story"]]
    names = {seat: each["name"] for seat, each in enumerate(game.seen(1)["seats"], 1)}
    assert (
        game.seen(1)["scene"]["is_pause"] or told == [e.text for e in state.story(game.seat(1), names)][-60:]
    )
    for person in range(1, people + 1):
        frames = game.frames[key_of(f"token-{person}")]
        assert check_frames(frames, saved, game.seat(person), deck=deck) > 10


@pytest.mark.parametrize("seed", [1, 2])
def test_a_duel_looks_the_same_whichever_traps_the_opponent_holds(seed):
    engine, rng = hosted_game("duel").engine, Random(seed)
    record = engine.game(Setup()).start(rng).record()
    others = [name for name in record["shuffles"][0]["order"] if name not in TRAPS]

    def sights_with(traps):
        # Seat 1 draws three cards, and then seat 2 does. The other Traps lie at the bottom.
        unused = (Counter(TRAPS * 2) - Counter(traps)).elements()
        order = [*others[:3], *traps, *others[3:], *unused]
        state, rng = replay(engine, record | {"shuffles": [{"pile": "deck", "order": order}]}), Random(seed)
        sights, asked_in_earnest = [], 0
        while state.to_move and state.result().rounds < 5:
            if (sight := (state.step, state.view(1).scene, state.story(1))) not in sights[-1:]:
                sights.append(sight)
            view = state.view(seat := state.to_move[0])
            asked_in_earnest += view.scene["is_pause"] and len(view.moves) > 1
            plays = [move for move in view.moves if not any(name in move for name in (*TRAPS, "use", "done"))]
            state.apply(seat, rng.choice(sorted(plays)) if plays else "done", rng)
        return [
            (step, scene, [event.text for event in story]) for step, scene, story in sights
        ], asked_in_earnest

    one, asked_of_one = sights_with(["Ink Cloud", "Ink Cloud", "Undertow"])
    other, asked_of_other = sights_with(["Lobster Pot", "Lobster Pot", "Undertow"])
    assert one == other
    assert asked_of_one + asked_of_other > 0


def test_the_judge_of_frames_notices_a_card_that_is_another_players():
    game = TableDriver.begun("hearts", 2, bots=["random"] * 2).play_until(lambda: True)
    stolen = seen_by(game.table, key_of("token-2"), ())["scene"]["zones"]
    seen = game.seen(1)
    frame = {"type": "update", **seen, "scene": seen["scene"] | {"zones": stolen}}
    with pytest.raises(AssertionError):
        check_frames(
            [{"type": "welcome", "about": {}}, frame], as_saved(game.table), game.seat(1), deck="hearts"
        )


def test_a_player_sees_the_cards_picked_so_far_and_the_rule_that_forbids_a_card():
    game = TableDriver.begun("hearts", 4)
    person = next(person for person in (1, 2, 3, 4) if moves_of(game, person))
    first = game.seen(person)["scene"]["choices"][0]
    game.move(person, {"move": first["move"]})
    assert game.seen(person)["scene"]["question"]["picked"] == [first["face"]]
    game.play_until(lambda: len(game.table.position.record["moves"]) == 12)
    person = next(person for person in (1, 2, 3, 4) if moves_of(game, person))
    assert moves_of(game, person) == ["play Two of Clubs"]
    refusals = game.seen(person)["scene"]["question"]["refusals"]
    assert (len(refusals), *{*refusals.values()}) == (12, TWO_OF_CLUBS_LEADS)


def test_the_page_is_told_who_wins_and_which_cards_do_nothing(write):
    assert "The winner: fewest points." in hosted_game("hearts").hosting.facts["help"]
    write("rules.yaml", RULES)
    deck = write("cards.yaml", CARDS + "  - {name: Song, text: Sing until everyone leaves.}\n")
    assert "cannot run the text of Song" in HostedGame.of(Project.open(deck)).hosting.facts["help"][-1]
