from deckforge.engine.game import Setup
from deckforge.project.games import engine_of
from tests.own_rules import ARENA, DECK_BUILDER, EXAMPLES, opened


def screen_after(deck, position, *moves):
    state = engine_of(opened(deck)).game(Setup()).start_at(position)
    for move in moves:
        state.apply(state.to_move[0], move, None)
    return state.view(state.to_move[0]).screen()


def test_cards_in_play_show_their_numbers_as_they_are_now():
    others = {"field": ["Captain", {"Squire": {"exhausted": True, "wounds": 1}}], "hand": ["Bear", "Wolf"]}
    facts = dict(screen_after(ARENA, {"seat 1": {"hand": ["Squire"]}, "seat 2": others}).facts)
    assert facts["Seat 2"] == "life 20 · mana 0 · gold 0 · hand 2 cards"
    assert facts["Seat 2's field"] == (
        "Captain (attack 2, health 2) · Squire (attack 2, health 2, wounds 1, exhausted)"
    )


def test_choices_are_sorted_as_a_hand_is_and_show_their_cost():
    screen = screen_after(DECK_BUILDER, {"seat 1": {"hand": ["Gold", "Copper", "Silver"]}})
    assert [(each.label, each.summary) for each in screen.choices] == [
        ("play Copper", "cost 0"),
        ("play Silver", "cost 3"),
        ("play Gold", "cost 6"),
        ("done", ""),
    ]


def test_a_card_that_asks_is_named_and_a_bare_heading_asks_nothing():
    position = {"seat 1": {"hand": ["Militia"]}, "seat 2": {"hand": ["Gold", "Copper", "Estate", "Duchy"]}}
    asked = screen_after(DECK_BUILDER, position, "play Militia").question
    assert asked == "Militia: Each opponent discards down to 3 cards"
    position = {"stock": ["Two of Clubs"], "seat 1": {"hand": ["Eight of Clubs"]}}
    assert screen_after(EXAMPLES[1], position).question == ""


def test_a_long_pile_shows_its_newest_cards_last():
    pile = [card.name for card in opened(EXAMPLES[1]).deck.cards[:15]]
    facts = dict(screen_after(EXAMPLES[1], {"pile": pile, "seat 1": {"hand": ["Ace of Spades"]}}).facts)
    assert facts["Pile"] == " · ".join(["7 other cards", *pile[-8:]])
