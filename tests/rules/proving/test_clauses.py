import pytest

from tests.rules.proving.conftest import SHOP


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("Gain 1 point. Draw a card.", ['"Gain 1 point."', '"Draw a card."']),
        ("Discard a card, then draw a card.", ["(discard)", "(draw)"]),
        ("Choose one: gain 1 point; or gain 2 points.", ["(points 1 of 2)", "(points 2 of 2)"]),
        (
            "You may pay 1 coin. If you do, draw a card.",
            ['"You may pay 1 coin."', '"If you do, draw a card."'],
        ),
        ("Roll a die. Gain that many points.", ['"Gain that many points."']),
        ("If you would gain coins, gain 1 point instead.", ['instead."']),
        ("Shuffle your discard pile into the deck.", ['"Shuffle your discard pile into the deck."']),
        ("Cards cost 1 less.", ['"Cards cost 1 less."']),
    ],
)
def test_a_text_is_split_into_what_it_does(shop, text, clauses):
    found = shop(Baker=text).deck.compiled.prover.variants.marked.clauses
    assert len(found) == len(clauses)
    assert all(str(clause).endswith(wanted) for clause, wanted in zip(found, clauses, strict=True))


def test_a_choice_among_counters_is_one_clause(shop):
    rules = SHOP + "terms:\n  treasure: points, coins or fame\n"
    project = shop(rules, Baker="Add 2 to a treasure of your choice.")
    assert len(project.deck.compiled.prover.variants.marked.clauses) == 1
