"""Verdicts on small random decks, against a search of every order of plays under a second implementation."""

from collections import Counter
from functools import cache
from random import Random

from deckforge.games.singularity.laws import SINGULARITY
from deckforge.games.singularity.proof import refutation
from deckforge.games.singularity.proof.prover import Prover
from deckforge.project.games import engine_of
from deckforge.verifying.verification import verify_project
from tests.games.singularity.decks import TRACKS, project_of, random_deck
from tests.games.singularity.oracle import Oracle

# In the last two, a Ban ends the game while a lasting effect is in force.
SEEDS = [*range(400), 2237, 2505]


@cache
def possible_in(seed):
    return Oracle(*random_deck(Random(seed))).possible


def compare_verdicts(seed):
    cards, rules = random_deck(Random(seed))
    possible = possible_in(seed)
    verification = verify_project(project_of(cards, **rules), effort=4_000)
    for judgement in (*verification.cards, *verification.endings):
        subject = judgement.subject
        name = subject.name if subject.card else subject.id
        assert all((name, witness.key) in possible for witness in judgement.witnesses), (seed, name)
        alive = all((name, claim.key) in possible for claim in subject.claims if not claim.optional)
        if judgement.verdict != "not_found":
            assert alive == (judgement.verdict == "proved"), (seed, name, judgement.reason)
        yield judgement, alive


def compare_arguments(seed):
    """The search finds most things before any argument is tried, so each is also put to every card."""
    cards, rules = random_deck(Random(seed))
    possible = possible_in(seed)
    prover = Prover(engine_of(project_of(cards, **rules)))
    prover.survey()
    reach, denied = prover.reach, []
    for card in prover.rules.cards:
        if not card.bit & reach.playable or refutation.never_played(reach, card):
            denied.append((card.name, "played"))
            continue
        if card.bit & reach.fatal or refutation.always_ends_game(reach, card):
            denied.append((card.name, "survived"))
        for number, condition in enumerate(card.conditions, 1):
            if refutation.never_alone(reach, card, condition):
                denied.append((card.name, f"requirement-{number}"))
        for number, effect in enumerate(card.source.effects, 1):
            plain = prover.rules.without(card, effect).cards[card.number]
            if refutation.never_matters(reach, card, effect, plain):
                denied.append((card.name, f"effect-{number}"))
    endings = {"singularity": SINGULARITY} | {
        f"{track}-catastrophe": 1 << n for n, track in enumerate(TRACKS)
    }
    denied += [
        (name, "reached") for name, bits in endings.items() if refutation.never_ends_so(reach, bits, name)
    ]
    assert not possible & set(denied), seed
    return [claim.partition("-")[0] for _, claim in denied]


def test_verdicts_agree_with_an_exhaustive_search():
    verdicts = Counter(judgement.verdict for seed in SEEDS for judgement, _ in compare_verdicts(seed))
    assert min(verdicts["proved"], verdicts["impossible"]) > 500
    # An order of plays may be one that no real deal and turn order can follow.
    assert verdicts["not_found"] < verdicts.total() / 50


def test_no_argument_denies_what_can_happen():
    denied = Counter(kind for seed in SEEDS for kind in compare_arguments(seed))
    assert set(denied) == {"played", "survived", "requirement", "effect", "reached"}
