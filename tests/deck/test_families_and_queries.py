"""One entry for many cards, and `cards --where` and `--by`."""

import json

import pytest

PLAYING_CARDS = """
    cards:
      - name: "{{ rank }} of {{ suit }}"
        text: "Worth {{ card.rank }}."
        deckforge:
          each:
            suit: [{suit: Hearts, color: red}, {suit: Spades, color: black, copies: 2}]
            rank: [Ace, 2..4]
      - {name: Joker, text: "{{ rank }}"}
"""
CURVE = """
    cards:
      - {name: Mole, cost: 1, copies: 6, tags: [beast, cave]}
      - {name: Bat, cost: 1, copies: 2, tags: [Cave]}
      - {name: Owl, cost: 3, copies: 2}
      - {name: Rain}
"""


def listed(run, flags=""):
    return json.loads(run(f"cards --format json {flags}").stdout)


def test_one_entry_stands_for_suits_by_ranks(write, run):
    write("cards.yaml", PLAYING_CARDS)
    cards = listed(run)
    assert [card["id"] for card in cards[3:5]] == ["4-of-hearts", "ace-of-spades"]
    spade = {"name": "2 of Spades", "id": "2-of-spades", "copies": 2, "text": "Worth 2."}
    assert cards[5] == {**spade, "suit": "Spades", "color": "black", "rank": 2}
    assert cards[8]["text"] == "{{ rank }}"
    assert "13 cards" in run("build --only sheets").stdout


def test_cards_of_one_name_get_their_values_in_their_ids(write, run):
    write("cards.yaml", "cards: [{name: Coin, deckforge: {each: {worth: [1, 5]}}}]")
    assert [card["id"] for card in listed(run)] == ["coin-1", "coin-5"]


@pytest.mark.parametrize(
    ("card", "said"),
    [
        ('name: "{{ rnak }}", deckforge: {each: {rank: [1]}}', 'did you mean "rank"?'),
        ("name: A, deckforge: {each: {rank: []}}", "rank must be a list of values"),
        ("name: A, deckforge: {each: [1, 2]}", "each must be a set of keys and values"),
        ("name: A, deckforge: {each: {copies: [1, many]}}", "cards.yaml:1:50"),
        ("name: A, deckforge: {each: {a: 1..999, b: 1..999, c: 1..999}}", "limit of 50,000 cards"),
        ("name: A, deckforge: {each: {a: 1..999999}}", "limit"),
    ],
)
def test_a_fault_in_each_is_explained(write, run, card, said):
    write("cards.yaml", f"cards: [{{{card}}}]")
    assert said in run("cards", status=1).stderr


def test_where_narrows_the_list(write, run):
    write("cards.yaml", CURVE)
    assert [card["name"] for card in listed(run, '--where tags=cave --where "copies<5"')] == ["Bat"]
    assert listed(run, "--where cost=9") == []
    assert 'did you mean "cost"?' in run("cards --where cots=1", status=1).stderr


def test_a_cost_curve_is_weighted_by_copies_and_shows_its_gaps(write, run):
    write("cards.yaml", CURVE)
    assert run("cards --by cost").stdout.splitlines() == [
        "cost    Cards  Copies",
        "1           2       8  ████████",
        "2           0       0",
        "3           1       2  ██",
        "(none)      1       1  █",
        "",
        "4 cards, 11 copies in all; the mean over copies is 1.40",
    ]


def test_a_card_counts_under_each_item_of_a_list(write, run):
    write("cards.yaml", CURVE)
    groups = listed(run, "--by tags --where cost=1")["groups"]
    assert groups == [{"value": "cave", "cards": 2, "copies": 8}, {"value": "beast", "cards": 1, "copies": 6}]
