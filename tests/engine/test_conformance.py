"""Every ruleset passes one suite, and the suite notices each kind of fault."""

from functools import cache, partial

import pytest
from matchsticks import Matchsticks
from matchsticks.game import Match

import deckforge as df
from deckforge.deck.loader import read_deck
from deckforge.engine.ruleset import installed_rulesets
from deckforge.files.source import read_source
from deckforge.games.chairman.moves import Propose
from deckforge.games.singularity.state import SingularityState
from deckforge.games.singularity.view import SingularityView
from tests import ROOT
from tests.engine import conformance
from tests.engine.conformance import RULES, Case
from tests.games.singularity.decks import frozen_engine
from tests.rules.running.whole_games import engine_of, exchange_unseen_cards


@cache
def chairman():
    return df.engine_of(df.Project.open(ROOT / "examples/chairman"))


@cache
def matchsticks():
    ruleset = Matchsticks()
    deck = read_deck(read_source(ruleset.starter()["cards.yaml"]), lambda name: ruleset.card_fields)
    return ruleset.engine(ruleset.apply(deck))


def deal_again(state, seat, rng):
    piles = [state.deck, *state.hands[: seat - 1], *state.hands[seat:]]
    hidden = rng.sample([card for pile in piles for card in pile], sum(map(len, piles)))
    for pile in piles:
        pile[:] = [hidden.pop() for _ in pile]


def change_whispers_points_and_sealed_moves(state, seat, rng):
    state.talk = tuple(remark for remark in state.talk if remark.reaches(seat))
    state.points = tuple(points + (other != seat) for other, points in enumerate(state.points, 1))
    state.sealed = {other: move if other == seat else Propose(()) for other, move in state.sealed.items()}


SHORT = {"round_limit": 2}
CASES = {
    "singularity": Case(
        frozen_engine,
        [df.Setup(players=2), df.Setup(players=5), df.Setup("solo"), df.Setup("villains")],
        deal_again,
        imagines=True,
    ),
    "chairman": Case(
        chairman,
        [df.Setup(rules=SHORT), df.Setup("involved", 3, SHORT | {"chairman": 2, "goal": 25})],
        change_whispers_points_and_sealed_moves,
    ),
    "matchsticks": Case(matchsticks, [df.Setup(), df.Setup(players=3, rules={"pile": 20})], None),
}
OWN_RULES = {
    "hearts": df.Setup(),
    "crazy-eights": df.Setup(players=3),
    "goofspiel": df.Setup(players=3),
    "duel": df.Setup(),
    "dominion": df.Setup(rules={"kingdom": ["Moat", "Militia", "Sentry", "Throne Room", "Library"]}),
    "arena": df.Setup(),
}
CASES |= {
    name: Case(partial(engine_of, name), [setup], exchange_unseen_cards, imagines=True, games=1, looks=2)
    for name, setup in OWN_RULES.items()
}


def test_every_installed_ruleset_is_listed():
    assert {*installed_rulesets()} <= CASES.keys()


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.__name__)
@pytest.mark.parametrize("name", CASES)
def test_a_ruleset_conforms(name, rule):
    rule(CASES[name])


def forgetful_record(state, record=Match.record):
    return record(state) | {"moves": record(state)["moves"][:-1]}


def copy_that_shares_the_hands(state, copy=SingularityState.copy):
    twin = copy(state)
    twin.hands = state.hands
    return twin


def view_of_the_top_card(state, seat, view=SingularityState.view):
    seen = view(state, seat)
    seen.deck_size = sum(state.deck[-1:])
    return seen


def apply_and_then_refuse(state, seat, move, rng, apply=Match.apply):
    if seat not in state.to_move:
        state.used += (move,)
        raise df.IllegalMove("not now")
    apply(state, seat, move, rng)


@pytest.mark.parametrize(
    ("name", "owner", "member", "faulty", "rule"),
    [
        ("matchsticks", Match, "record", forgetful_record, conformance.records_replay),
        (
            "singularity",
            SingularityState,
            "copy",
            copy_that_shares_the_hands,
            conformance.copies_are_independent,
        ),
        ("singularity", SingularityState, "view", view_of_the_top_card, conformance.a_view_hides_secrets),
        ("matchsticks", Match, "apply", apply_and_then_refuse, conformance.an_illegal_move_changes_nothing),
        ("singularity", SingularityView, "unseen", [0] * 200, conformance.an_imagined_game_looks_the_same),
    ],
    ids=["record", "copy", "view", "illegal move", "guess"],
)
def test_a_planted_fault_is_noticed(monkeypatch, name, owner, member, faulty, rule):
    monkeypatch.setattr(owner, member, faulty)
    with pytest.raises((AssertionError, df.IllegalMove)):
        rule(CASES[name])
