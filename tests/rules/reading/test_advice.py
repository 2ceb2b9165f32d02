import pytest

from tests.rules.meaning.arena import arena_with

# The text, the finding's code, the words under its caret, and a part of its message or hint.
REFUSED = [
    ("Drwa 2 cards.", "unknown", "Drwa", '"Draw 2 cards."'),
    ("Draw 2 crads.", "unknown", "crads", '"Draw 2 cards."'),
    ("Gain 1 life. Deal 2 damage an enemy Unit.", "unknown", "an", '"Deal 2 damage to an enemy Unit."'),
    ("Put a Unit from your library into your hand.", "unknown", "library", "from your deck into your hand"),
    ("Destroy target creature.", "unknown", "creature", '"Destroy target Beast."'),
    ("Draw a card. (Or two.)", "unknown", "(", "italics"),
    ("Destroy it.", "unclear", "it", "no card before it"),
    ("Discard an opponent.", "unclear", "an", "needs a card"),
    ("Gain 2 wounds for each gold on a Unit.", "unclear", "gold", "a card has none"),
    ("Discard a card from an opponent's hand.", "unclear", "a", "cannot see it"),
    ("Your deck draws a card.", "unclear", "Your", "is a zone"),
    ("Create a 3/3 Wolf.", "unclear", "3/3", "whose attack is 2"),
    ("Draw a Spell.", "unclear", "a", "Search your deck"),
    ("Gain 2 gold this turn.", "unclear", "2", "only for a time"),
    ("Your Units get +1 attack.", "ambiguous", "get", '"have"'),
    ("Give an opponent 2 gold.", "ambiguous", "Give", '"pay"'),
    ("Draw a card and gain 1 gold or gain 1 life.", "ambiguous", "and", "two ways"),
    ("If you control one Unit, draw a card.", "ambiguous", "one", "exactly one"),
    ("When a Unit attacks, exhaust this and heal it.", "ambiguous", "it", '"that Unit"'),
    ("Destroy a Unit with cost at most the cost of a Unit in your field.", "ambiguous", "Destroy", "(2)"),
]


@pytest.fixture(scope="module")
def findings(tmp_path_factory):
    cards = [{"name": f"Trial {number}", "text": case[0]} for number, case in enumerate(REFUSED)]
    return {each.card: each for each in arena_with(tmp_path_factory.mktemp("arena"), cards).deck.findings}


@pytest.mark.parametrize("number", range(len(REFUSED)), ids=[case[0] for case in REFUSED])
def test_a_refused_sentence_says_where_it_fails_and_what_would_work(findings, number):
    _, code, marked, said = REFUSED[number]
    finding = findings[f"trial-{number}"]
    assert (finding.code, finding.severity, finding.place.text) == (f"{code}-sentence", "warning", marked)
    assert said in f"{finding.message} {finding.hint}"
