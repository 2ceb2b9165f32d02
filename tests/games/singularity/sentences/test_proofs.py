"""Verdicts on decks with sentences."""

import re
from random import Random

import pytest
import yaml

from deckforge.engine.events import cards_played
from deckforge.engine.game import Setup
from deckforge.engine.replay import replay
from deckforge.engine.verification import verify
from deckforge.project.games import engine_of
from deckforge.verifying.verification import verify_project
from tests import ROOT
from tests.games.singularity.decks import TRACKS, event, frozen_cards, project_of, random_deck, tech, unban
from tests.games.singularity.sentences.fans import SENTENCES, fans_project


def judged(*cards, effort=200_000):
    """The verdict on the last of these, when they are added to the frozen deck."""
    project = project_of([*frozen_cards(), *cards])
    only = {project.deck.cards[-1].id}
    (judgement,) = verify(
        engine_of(project), project.ruleset.subjects(project.deck), only=only, effort=effort
    ).cards
    return judgement, project


def test_sentences_of_many_sorts_are_proved_in_one_deck():
    project, names = (
        fans_project(),
        ("Audit", "Martyr", "Sanctuary", "Rebalance", "Research", "Broadband", "Lull"),
    )
    only = {project.deck.card(name).id for name in names}
    for judgement in verify(engine_of(project), project.ruleset.subjects(project.deck), only=only).cards:
        assert judgement.verdict == "proved", judgement.reason
        assert SENTENCES[judgement.subject.name].split(". ")[0] in judgement.witnesses[1].statement


def test_each_clause_has_a_short_game_in_which_it_matters():
    judgement, project = judged(event("Idea", 1, effects=["Choose one: add 2 bio, or draw 2 cards."]))
    played, adding, drawing = judgement.witnesses
    assert (played.key, adding.key, drawing.key) == ("played", "effect-1-1", "effect-1-2")
    assert adding.record["moves"] == [{"seat": 1, "play": "Idea"}, {"seat": 1, "move": "add 2 bio"}]
    assert adding.evidence == "Without it, bio would be 6, not 8."
    assert len(replay(engine_of(project), drawing.record).hands[0]) == 7


def test_a_rare_condition_is_steered_for():
    judgement, project = judged(
        tech("Idea", 1, effects=["If there are 3 or more Bans in play, draw 2 cards."])
    )
    assert len(replay(engine_of(project), judgement.witnesses[1].record).board.bans) >= 3


@pytest.mark.parametrize("dead", ["Add 0 bio.", "If there are 20 or more Events in play, add 1 bio."])
def test_a_clause_that_never_matters_is_not_proved(dead):
    judgement, _ = judged(tech("Idea", 1, effects=["Draw a card.", dead]), effort=4_000)
    assert (judgement.verdict, judgement.is_warning) == ("not_found", True)
    assert dead in judgement.reason


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        (event("Idea", 1, effects=["This cannot be banned."]), "only a Technology can be banned"),
        (unban("Idea", effects=["At the end of each round, add 1 bio."]), "an Unban leaves the game"),
        (
            tech("Idea", 1, effects=["When this is discarded, add 1 bio."]),
            "nothing in this deck makes anyone discard",
        ),
        (
            tech("Idea", requires=[{"at_least": dict.fromkeys(TRACKS, 21)}], effects=["Add 9 bio."]),
            "always ends",
        ),
    ],
)
def test_what_is_impossible_has_a_cause(card, reason):
    judgement, _ = judged(card)
    assert judgement.verdict == "impossible"
    assert reason in judgement.reason


@pytest.mark.parametrize(
    ("sentence", "needs"),
    [
        ("The Singularity needs 9 more points on each track.", dict.fromkeys(TRACKS, 21)),
        ("Add 14 bio and 14 nano.", {"bio": 43}),
    ],
)
def test_a_card_that_a_sentence_brings_within_reach_is_proved(sentence, needs):
    judgement, project = judged(
        event("Boost", effects=[sentence]), event("Idea", requires=[{"at_least": needs}]), effort=20_000
    )
    assert judgement.verdict == "proved", judgement.reason
    assert not [each for each in project.ruleset.check(project.deck).findings if each.card == "idea"]


MEDDLING = [
    "Add 4 bio.",
    "Remove 3 nano.",
    "At the end of each round, add 2 robo.",
    "Each other Technology has +2 nano.",
    "Ban a Technology of your choice.",
    "Put a card from your hand into play.",
    "Return a Technology in play to your hand.",
    "You may play another card.",
    "The Singularity needs 4 more points on each track.",
    "The Singularity needs 4 fewer points on each track.",
    "Each player discards a card.",
]


def compare_with_random_games(seed):
    rng = Random(seed)
    cards, rules = random_deck(rng)
    for card in rng.sample(cards, 2):
        card["effects"] = [*card["effects"], rng.choice(MEDDLING)]
    project = project_of(cards, **rules | {"hand": 1})
    engine, happened = engine_of(project), set()
    for number in range(60):
        state = engine.game(Setup(players=2) if number % 2 else Setup("solo")).start(rng)
        for _ in range(40):
            if state.to_move:
                state.apply(state.to_move[0], rng.choice(state.legal_moves(state.to_move[0])), rng)
        result = state.result()
        happened |= {
            *cards_played(state.facts()),
            result.ending,
            *(f"{t}-catastrophe" for t in result.catastrophes),
        }
    verification = verify(engine, project.ruleset.subjects(project.deck), effort=300)
    never = {
        each.subject.name
        for each in verification.cards
        if each.verdict == "impossible" and not each.witnesses
    }
    never |= {each.subject.id for each in verification.endings if each.verdict == "impossible"}
    stuck = ("threshold-too-high", "unreachable-card", "nothing-to-ban")
    findings = project.ruleset.check(project.deck).findings
    never |= {
        card.name for card in project.deck.cards for f in findings if f.card == card.id and f.code in stuck
    }
    assert not never & happened, (seed, never & happened)
    return len(never)


def test_no_random_game_does_what_is_called_impossible():
    assert sum(compare_with_random_games(seed) for seed in range(5)) > 2


def test_the_guides_samples_are_proved():
    guide = (ROOT / "docs/guides/submitting.md").read_text(encoding="utf-8")
    cards = [yaml.safe_load(sample) for sample in re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)]
    project = project_of([*frozen_cards(), *cards])
    only = {project.deck.card(card["name"]).id for card in cards if "effects" in card}
    assert [each.verdict for each in verify_project(project, only=only).cards] == ["proved"] * 3
