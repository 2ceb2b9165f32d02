import json

import pytest

from deckforge.engine.replay import ReplayError, replay
from deckforge.games.singularity.effects import EFFECTS
from deckforge.games.singularity.proof import prover
from deckforge.project.games import engine_of
from deckforge.verifying.verification import verification_findings, verify_project
from tests.games.singularity.decks import (
    ban,
    event,
    frozen_cards,
    frozen_engine,
    frozen_project,
    project_of,
    tech,
    unban,
)

NO_BIO = {"prevent_catastrophe": "bio"}
SHIELDS = [tech(name, 0, 1, effects=[NO_BIO]) for name in "ABCDEF"]


def at_least(**points):
    return {"at_least": points}


def trigger(track, within):
    return {"trigger_catastrophe": {"tracks": [track], "within": within}}


def judge(*cards, effort=200_000, **rules):
    """The verdict on card X, when these are added to the frozen deck."""
    (judgement,) = verify_project(project_of([*frozen_cards(), *cards], **rules), ["x"], effort=effort).cards
    return judgement


def test_the_frozen_deck_is_proved_by_short_games_under_its_own_settings():
    verification = verify_project(frozen_project())
    assert (len(verification.cards), len(verification.endings)) == (42, 4)
    for judgement in (*verification.cards, *verification.endings):
        assert judgement.verdict == "proved"
        assert [each.key for each in judgement.witnesses] == [each.key for each in judgement.subject.claims]
        for witness in judgement.witnesses:
            assert witness.record["rules"] == {}
            assert len(witness.record["moves"]) <= 8
            assert replay(frozen_engine(), witness.record).record()["moves"] == witness.record["moves"]
    for judgement in verification.cards:
        assert judgement.subject.name in [move.get("play") for move in judgement.witnesses[0].record["moves"]]


def test_a_witness_is_the_same_every_time_and_whatever_else_is_verified():
    for judgement in verify_project(frozen_project()).cards:
        assert (
            verify_project(frozen_project(), [judgement.subject.id]).cards[0].witnesses == judgement.witnesses
        )


def test_each_requirement_is_shown_blocking_the_card_alone():
    _, *witnesses = verify_project(frozen_project(), ["uploading"]).cards[0].witnesses
    refusals = []
    for witness in witnesses:
        state = replay(frozen_engine(), witness.record)
        choices = state.view(state.to_move[0]).screen().choices
        refusals += [choice.refusal for choice in choices if choice.label == "Uploading"]
    assert refusals == [
        f"Needs {name}, which is not in play." for name in ("Friendly AI", "Direct Neural Interface")
    ]


@pytest.mark.parametrize("name", [card["name"] for card in frozen_cards() if card["effects"]])
def test_an_effects_witness_goes_otherwise_in_a_deck_without_the_effect(name):
    (judgement,) = verify_project(frozen_project(), [frozen_project().deck.card(name).id]).cards
    record = judgement.witnesses[-1].record
    plain = project_of([card | {"effects": []} if card["name"] == name else card for card in frozen_cards()])
    try:
        ending = replay(engine_of(plain), record).result().catastrophes
    except ReplayError:
        ending = "illegal"
    assert ending != replay(frozen_engine(), record).result().catastrophes


@pytest.mark.parametrize("key", EFFECTS)
def test_an_effect_that_is_disabled_is_caught(key, monkeypatch):
    cards = [*frozen_cards(), event("Charter", effects=[{"prevent_ban": "bio"}])]
    having = [card["name"] for card in cards if key in json.dumps(card["effects"])]
    assert having
    assert not verification_findings(project_of(cards))
    monkeypatch.setattr(
        EFFECTS[key], "amend" if EFFECTS[key].lasting else "happen", lambda self, given: given
    )
    failed = [each for each in verify_project(project_of(cards)).cards if each.verdict != "proved"]
    assert [(each.subject.name, each.verdict) for each in failed] == [(name, "impossible") for name in having]


@pytest.mark.parametrize(
    "spoil", [lambda moves: moves[1:], lambda moves: []], ids=["illegal", "beside the point"]
)
def test_a_game_counts_only_if_the_replay_accepts_it_and_it_shows_the_claim(spoil, monkeypatch):
    stagings = prover.stagings
    spoilt = lambda *given: (each | {"moves": spoil(each["moves"])} for each in stagings(*given))  # noqa: E731
    monkeypatch.setattr(prover, "stagings", spoilt)
    assert verify_project(frozen_project(), ["memetics"], effort=2_000).cards[0].verdict == "not_found"


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ([tech("D", 100), tech("X", requires=["D"])], "playing D always ends the game"),
        ([event("D", 60), tech("X", requires=["D"])], "playing D always ends the game"),
        ([tech("D", 15, 15, 15), tech("X", requires=["D"])], "playing D always ends the game"),
        ([event("D", effects=[trigger("bio", 100)]), tech("X", requires=["D"])], "D always ends the game"),
        ([tech("D", 100), tech("E", requires=["D"]), tech("X", requires=["E"])], "E, which can never be"),
        ([tech("X", requires=[at_least(bio=20, nano=20, robo=20)])], "always ends before it gets there"),
        ([tech("X", requires=[at_least(bio=42, nano=44)])], "always ends before it gets there"),
        ([tech("X", 9, requires=[at_least(bio=43)])], "no game goes on with more than 42 bio"),
        (
            [event("X", requires=["Many People Uploaded"], effects=[{"prevent_catastrophe": "robo"}])],
            "Many People Uploaded is always in force by then",
        ),
        (
            [event("X", requires=["Earth Orbit Colonized"], effects=[trigger("nano", 5)])],
            "with Earth Orbit Colonized in force",
        ),
        (
            [
                event("A", effects=[NO_BIO]),
                event("B", effects=[NO_BIO]),
                tech("X", requires=[{"any": ["A", "B"]}], effects=[NO_BIO]),
            ],
            "is always in force by then",
        ),
        ([*SHIELDS, event("X", requires=list("ABCDEF"), effects=[NO_BIO])], "is always in force by then"),
        ([event("X", 0, 30, 30, effects=[NO_BIO])], "never get to where it would make a difference"),
        ([event("X", 20, 20, 20, effects=["extra_turn"])], "playing the card always ends the game"),
        (
            [event("X", effects=[{"catastrophe_ratio": {"track": "bio", "ratio": 1}}])],
            "the rules say as much",
        ),
        ([ban("X", "bio", effects=[NO_BIO])], "only Technologies and Events stay in play"),
        ([tech("X", requires=["Intranet"])], "Intranet, and no card is called that"),
        ([tech("X", requires=["X"])], "it needs itself"),
        ([tech("X", requires=["Monopoly"])], "only Technologies and Events count as prerequisites"),
        ([tech("D", copies=0), tech("X", requires=["D"])], "D, which is never dealt"),
        ([tech("D", requires=["X"]), tech("X", requires=["D"])], "D, which needs X: a loop with no way in"),
    ],
)
def test_a_dead_card_is_impossible_with_its_reason(cards, reason):
    judgement = judge(*cards)
    assert judgement.verdict == "impossible"
    assert reason in judgement.reason


@pytest.mark.parametrize(
    "cards",
    [
        [event("D", 40), tech("X", requires=["D"])],
        [tech("D", 0, 0, 100), tech("X", requires=["D"])],
        [tech("X", requires=[at_least(bio=42)])],
        [tech("X", requires=[at_least(nano=35, robo=35)])],
        [event("X", requires=["Free Replicators", "Many People Uploaded", "Nanoimmune Systems"])],
        [event("X", requires=[at_least(nano=30, robo=25)], effects=[NO_BIO])],
        [tech("X", effects=[{"prevent_ban": "nano"}])],
        [tech("X", 1, copies=3, effects=["extra_turn", "extra_turn"])],
        [unban("X", requires=["Uploading"], effects=["extra_turn"])],
        [tech("0"), *(tech(str(n + 1), requires=[str(n)]) for n in range(60)), tech("X", requires=["60"])],
    ],
)
def test_a_hard_but_living_card_is_proved(cards):
    assert judge(*cards).verdict == "proved"


def test_an_effect_that_matters_only_after_five_bans_is_proved_unless_banned_effects_are_kept():
    cards = [*SHIELDS[:5], event("X", requires=list("ABCDE"), effects=[NO_BIO])]
    project = project_of([*frozen_cards(), *cards])
    state = replay(engine_of(project), judge(*cards).witnesses[-1].record)
    assert {ban["target"] for ban in state.view(1).as_json()["bans"]} >= set("ABCDE")
    assert judge(*cards, banned_effects="keep").verdict == "impossible"


def test_a_requirement_that_another_implies_needs_no_witness():
    judgement = judge(tech("X", requires=["Many People Uploaded", "Earth Orbit Colonized", at_least(bio=7)]))
    assert judgement.verdict == "proved"
    assert [each.key for each in judgement.witnesses] == ["played", "requirement-1", "requirement-2"]
    assert "at least 7 bio is never all that blocks it" in judgement.reason


def test_too_little_effort_is_not_found_and_says_how_to_raise_it():
    judgement = judge(tech("X", requires=[at_least(bio=42)]), effort=50)
    assert judgement.verdict == "not_found"
    assert "positions" in judgement.reason
    assert "--effort 500" in judgement.hint


def test_a_rule_in_free_text_is_manual_whatever_the_engine_finds():
    assert judge(tech("X", text="Draw a card.")).verdict == "manual"
    judgement = judge(tech("X", text="Draw a card.", requires=["X"]))
    assert judgement.verdict == "manual"
    assert "it needs itself" in judgement.reason


@pytest.mark.parametrize(
    ("cards", "hand", "reason"),
    [
        ([tech("X")], 5, "a hand is 5 cards, and the deck has 1"),
        ([ban("X", "bio"), tech("A", 0, 1)], 1, "no Technology of type bio"),
        ([unban("X"), tech("A", 0, 1)], 1, "no Ban can be played"),
        ([event("X", effects=[{"prevent_ban": "bio"}]), tech("A", 1)], 1, "no Ban of that type"),
        (
            [tech("A", 6, 1), tech("B", 1, 6), tech("X", requires=[at_least(bio=12)])],
            1,
            "with more than 5 bio",
        ),
    ],
)
def test_a_small_deck_can_lack_what_a_card_needs(cards, hand, reason):
    (judgement,) = verify_project(project_of(cards, hand=hand), ["x"]).cards
    assert judgement.verdict == "impossible"
    assert reason in judgement.reason


def test_a_deck_that_deals_to_only_one_player_is_proved_in_solo():
    verification = verify_project(project_of([tech(name, 1, 1, 1) for name in "ABCDEF"]))
    assert {each.witnesses[0].record["variant"] for each in verification.cards} == {"solo"}


def test_findings_point_at_what_is_at_fault():
    cards = [tech("X", requires=["Internet", at_least(bio=99)])]
    project = project_of([*frozen_cards(), *cards], target=200)
    found = [(each.code, each.card, each.place.text) for each in verification_findings(project)]
    assert found[0] == ("impossible-card", "x", '{"bio": 99}')
    assert ("unreachable-ending", None, "rules") in found
    assert [each.card for each in verification_findings(project, ["x", "internet"])] == ["x"]
    hard = project_of([*frozen_cards(), tech("X", requires=[at_least(bio=42)])])
    assert [each.code for each in verification_findings(hard, ["x"], effort=50)] == ["unproved-card"]


@pytest.mark.parametrize(
    ("requires", "effects"),
    [
        (
            ["Gigaflop Desktops", {"at_least": {"nano": 40, "bio": 30}}],
            [{"catastrophe_ratio": {"track": "robo", "ratio": "1/2"}}],
        ),
        ([{"at_least": {"bio": 38, "nano": 21}}], []),
    ],
)
def test_a_high_threshold_is_proved_at_the_usual_effort(requires, effects):
    project = project_of([*frozen_cards(), event("Bloom", 1, requires=requires, effects=effects)])
    (judgement,) = verify_project(project, only={"bloom"}).cards
    assert judgement.verdict == "proved"
