from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from deckforge.deck.model import Card
from deckforge.rulebook import graph
from tests.frozen import frozen_deck
from tests.rulebook.conftest import open_book


def test_what_is_needed_stands_to_the_left():
    book = open_book(frozen_deck())
    across = {box["card"]["name"]: box["x"] for box in book.graph(book.families)["boxes"]}
    chain = ["Cognitive Engineering", "Friendly AI", "Uploading", "Many People Uploaded"]
    assert [across[name] for name in chain] == sorted({across[name] for name in chain})
    assert across["First Pet Cloned"] < across["Reliable Cloning"] < across["First Human Cloned"]
    assert "Monopoly" not in across


@settings(deadline=None, max_examples=60)
@given(
    st.dictionaries(
        st.integers(0, 14), st.lists(st.sets(st.integers(0, 14), min_size=1, max_size=3), max_size=3)
    )
)
def test_any_graph_is_drawn_whole_with_no_box_on_another(numbers):
    cards = [Card(f"Card {n}", f"card-{n}", 1, {}, None, None) for n in range(15)]
    needs = {
        cards[n]: [[cards[m] for m in each] for each in wanted] for n, wanted in numbers.items() if wanted
    }
    arrows = [(m, n) for n, wanted in numbers.items() for each in wanted for m in each if m != n]
    drawing = graph.lay_out(graph.families(cards, needs), needs)
    assert len(drawing["arrows"]) == len(arrows)
    assert {box["id"] for box in drawing["boxes"]} == {f"card-{n}" for arrow in arrows for n in arrow}
    for box in drawing["boxes"]:
        assert 0 <= box["x"] <= drawing["width"] - graph.WIDTH
        assert 0 <= box["y"] <= drawing["height"] - graph.HEIGHT
    for a, b in combinations(drawing["boxes"], 2):
        assert abs(a["x"] - b["x"]) >= graph.WIDTH or abs(a["y"] - b["y"]) >= graph.HEIGHT
