"""Two games that differ only in what a seat has never seen must look the same to it."""

from random import Random

import pytest

import deckforge as df
from deckforge.rules.running.luck import as_recorded
from deckforge.rules.running.watcher import Watcher
from tests.rules.running.small_games import BATTLE, Play, engine_for, spell, unit
from tests.rules.running.whole_games import FOLDERS, engine_of

SPYING = {
    "Bear": unit(),
    "Ogre": unit(cost=9),
    "Peek": spell("Look at an opponent's hand."),
    "Scry": spell("Look at the top 3 cards of your deck. Put them back in any order."),
    "Filch": spell("Take a random card from an opponent's hand."),
    "Bury": spell("Put a card from your hand on top of your deck."),
    "Seek": spell("Search your deck for a Unit. Put it into your hand. Shuffle your deck."),
    "Mix": spell("Reveal the top 2 cards of your deck. Put them back in a random order."),
    "Recall": spell("Return a Unit to its owner's hand."),
    "Trade": spell("Each player at once passes a card to the left."),
    "Feast": spell("Each opponent may play a Unit."),
    "Swap": spell("Swap hands with an opponent."),
}


def spying():
    return engine_for(BATTLE, SPYING, copies=2)


def never_seen(state, seat, shuffle):
    """The cards that, since that shuffle, have neither lain where the seat can see nor been shown to it.

    This goes by the zones alone, and not by the engine's own account of who knows what.
    """
    numbering, log = state.machine.numbering, state.watcher.log
    since = [at for at, entry in enumerate(log) if entry.what == "shuffled"][shuffle]
    cards, location = log[since].particulars

    def is_in_sight(location):
        seen_by = numbering.zones[location].seen_by
        return seen_by == "everyone" or (seen_by == "owner" and numbering.zone_seats[location] == seat)

    unseen = set() if is_in_sight(location) else {*cards}
    for entry in log[since:]:
        if entry.what == "moved" and is_in_sight(entry.particulars[2]):
            unseen.discard(entry.particulars[0])
        if entry.what == "shown" and entry.particulars[2] in (-1, seat):
            unseen -= {*entry.particulars[0]}
    return sorted(unseen)


def other_world(engine, state, seat, rng):
    """The same moves, with two cards that the seat has never seen exchanged. None if they cannot be made."""
    luck, numbering = state.machine.luck, state.machine.numbering
    shuffles = [at for at, (pile, _) in enumerate(luck) if pile is not None]
    shuffle = rng.choice(range(len(shuffles))[-4:])
    if len(unseen := never_seen(state, seat, shuffle)) < 2:
        return None
    one, other = rng.sample(unseen, 2)
    if numbering.names[one] == numbering.names[other]:
        return None
    changed = [
        (pile, [{one: other, other: one}.get(card, card) for card in order])
        if at >= shuffles[shuffle] and pile is not None
        else (pile, order)
        for at, (pile, order) in enumerate(luck)
    ]
    try:
        twin = df.replay(engine, state.record() | as_recorded(numbering, changed))
    except df.DeckError:
        return None
    # Being asked at all can tell what one holds. That is for a table to hide.
    is_alike = twin.to_move == state.to_move and {one, other} <= {*never_seen(twin, seat, shuffle)}
    return twin if is_alike else None


def all_that_is_told(state, seat, tries):
    refusals = []
    for move in tries:
        try:
            state.copy().apply(seat, move, Random(0))
        except df.IllegalMove as reason:
            refusals.append(str(reason))
    view = state.view(seat)
    return (
        view.as_json(),
        view.screen(),
        state.legal_moves(seat),
        state.story(seat),
        state.facts(seat),
        refusals,
    )


def compare_worlds(engine, players, games):
    compared = 0
    for seed in range(games):
        state = engine.game(df.Setup(players=players)).start(rng := Random(seed))
        names = [card.name for card in state.machine.numbering.tree.cards]
        for made in range(50):
            if not state.to_move:
                break
            seat = rng.choice([*state.to_move, rng.randint(1, players)])
            if made % 5 == seed % 5 and (twin := other_world(engine, state, seat, rng)):
                verb = state.legal_moves(state.to_move[0])[0].split()[0]
                tries = [f"{verb} {name}" for name in rng.sample(names, 4)]
                assert all_that_is_told(twin, seat, tries) == all_that_is_told(state, seat, tries)
                compared += 1
            state.apply(state.to_move[0], rng.choice(state.legal_moves(state.to_move[0])), rng)
    assert compared >= 3, "too few games could be compared"


@pytest.mark.parametrize("name", FOLDERS)
def test_a_seat_cannot_tell_two_deals_apart_by_cards_it_has_never_seen(name):
    compare_worlds(engine_of(name), {"duel": 2, "hearts": 4}.get(name, 3), games=3)


def test_nor_where_cards_are_looked_at_stolen_and_passed():
    compare_worlds(spying(), 3, games=10)


def test_the_comparison_notices_a_leak(monkeypatch):
    add = Watcher.add
    monkeypatch.setattr(
        Watcher, "add", lambda watcher, what, parts, seen_by=-1: add(watcher, what, parts, -1)
    )
    with pytest.raises(AssertionError, match="Event"):
        compare_worlds(spying(), 3, games=10)


def known(game, seat, zone, owner):
    zones = game.state.view(seat).as_json()["zones"]
    return next(
        [card["name"] for card in each["cards"]]
        for each in zones
        if (each["name"], each["seat"]) == (zone, owner)
    )


def test_a_card_that_was_seen_is_followed_until_it_could_be_another():
    game = Play(spying(), 3, one={"hand": ["Recall"]}, two={"field": ["Ogre"], "hand": ["Bury", "Bear"]})
    game.then("play Recall", "return Ogre", "done")
    assert known(game, 3, "hand", 2) == ["Ogre"]
    game.then("play Bury", "put Bear")
    assert (known(game, 3, "hand", 2), known(game, 3, "deck", 2), known(game, 2, "deck", 2)) == (
        [],
        [],
        ["Bear"],
    )


def test_a_look_is_for_one_player():
    game = Play(spying(), 3, one={"hand": ["Peek"]}, two={"hand": ["Ogre"]}).then(
        "play Peek", "choose seat 2"
    )
    assert (known(game, 1, "hand", 2), known(game, 3, "hand", 2)) == (["Ogre"], [])
    assert "Ogre" not in str(game.seen_by(3))


def test_nobody_knows_the_order_of_mixed_cards():
    game = Play(spying(), 2, one={"hand": ["Mix"], "deck": ["Ogre", "Bear"]}).then("play Mix")
    assert [known(game, seat, "deck", 1) for seat in (1, 2, "world")] == [[], [], []]


def test_a_refusal_says_nothing_of_a_hand_that_was_passed_over():
    refusals = {
        Play(spying(), 3, one={"hand": ["Feast"]}, two={"hand": hand}, three={"hand": ["Bear"]})
        .then("play Feast")
        .refusal("play Ogre")
        for hand in (["Ogre"], ["Peek"])
    }
    assert len(refusals) == 1


def test_a_face_down_card_is_picked_by_its_place():
    rules = BATTLE.replace("graveyard: open", 'graveyard: open, traps: "private, in play"')
    engine = engine_for(rules, {"Bear": unit(), "Ogre": unit(), "Doom": spell("Destroy a Unit.")})
    first, second = (
        Play(engine, one={"hand": ["Doom"], "traps": ["Ogre"]}, two={"traps": traps}).then("play Doom")
        for traps in (["Ogre", "Bear"], ["Bear", "Bear"])
    )
    assert first.legal == [
        "destroy Ogre",
        "destroy card 1 in seat 2's traps",
        "destroy card 2 in seat 2's traps",
    ]
    assert first.seen_by(1) == second.seen_by(1)
    assert first.then("destroy card 1 in seat 2's traps").cards("graveyard", 2) == ["Ogre"]


def test_a_player_remembers_what_they_passed():
    game = Play(engine_of("hearts"))
    passed = [move.removeprefix("pass ") for move in game.legal[:3]]
    for _ in range(12):
        game.then(game.legal[0])
    assert (sorted(known(game, 1, "hand", 2)), known(game, 3, "hand", 2)) == (passed, [])
