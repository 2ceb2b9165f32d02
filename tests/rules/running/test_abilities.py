"""Triggers, replacements, continuous effects, prohibitions, paid abilities and reactions."""

from tests.rules.running.small_games import BATTLE, Play, engine_for, spell, unit

CARDS = {
    "Bear": unit(attack=3, health=3),
    "Wolf": unit(attack=2, health=1) | {"token": True},
    "Ogre": unit(cost=5),
    "Bolt": spell("Deal 3 damage to any target."),
    "Quake": spell("Deal 1 damage to each Unit."),
    "Study": spell("Draw 2 cards."),
    "Howl": spell("Create two Wolves."),
    "Recall": spell("Return a Unit to its owner's hand."),
    "Rehearse": spell("Return a Unit to its owner's hand. It gets +2 attack."),
    "Rally": spell("Your Units get +1/+1 until end of turn."),
    "Grow": spell("A Unit gets +2 attack."),
    "Shrink": spell("Set a Unit's attack to 1 until end of turn."),
    "Seize": spell("Gain control of an enemy Unit until end of turn."),
    "Ward": spell("The next time you would take damage, prevent that damage."),
    "Truce": spell("Until your next turn, your opponents cannot play Spells."),
    "Feast": spell("Sacrifice a Unit. Gain life equal to its attack."),
    "Ritual": spell("As an additional cost, discard a card. Gain 3 gold."),
    "Surge": spell("As an additional cost, pay 2 mana. Gain 3 gold.", cost=1),
    "Boast": spell("Play this only if you have at least 2 mana. Gain 3 gold.", cost=2),
    "Census": unit("The second time a Unit enters play each turn, gain 1 gold."),
    "Hush": spell(
        "When an opponent plays a Spell, you may discard this from your hand. If you do, cancel that Spell."
    ),
    "Adder": unit("When a player plays a Spell, that player gains 1 gold."),
    "Doubler": unit("When a player plays a Spell, double that player's gold."),
    "Sapper": unit("When this dies, deal 2 damage to each enemy Unit.", health=1),
    "Battery": unit("When this dies, gain 1 gold for each charge on this.", health=1),
    "Mourner": unit("When another Unit dies, gain 1 gold.", health=9),
    "Rescuer": unit("When this takes damage, return each other Unit you control to your hand.", health=9),
    "Scholar": unit("When you play your second Spell, gain 5 gold."),
    "Idol": unit("At the start of your turn, gain 1 gold."),
    "Guard": unit("If you would take damage, deal that much damage to this instead.", health=9),
    "Amplifier": unit("If you would deal damage to a player, deal twice that much damage instead."),
    "Turtle": unit("If this would take damage, prevent 1 of that damage.", health=9),
    "Miser": unit("If you would draw a card, gain 1 gold instead."),
    "Priest": unit("Whenever you gain life, gain that much gold."),
    "Captain": unit("Your other Units have +1 attack and +1 health."),
    "Witch": unit("Enemy Units have -5 attack."),
    "Mentor": unit("Your Units cost 2 less."),
    "Censor": unit("Your opponents cannot play Spells."),
    "Leech": unit("Players cannot gain life."),
    "Adept": unit("Pay 2 mana: Deal 1 damage to an enemy Unit."),
    "Druid": unit("Exhaust this: Gain 1 mana."),
    "Trader": unit("Once per turn, pay 1 gold: Gain 1 life.\nPay 1 life: Gain 1 gold."),
    "Stinger": unit("Pay 1 mana: Each opponent loses 3 life."),
}


def battle(**position):
    return Play(engine_for(BATTLE, CARDS), **position)


# ---------- Triggers


def test_triggers_run_from_the_active_player_round_the_table():
    game = battle(turn=2, one={"field": ["Doubler"]}, two={"field": ["Adder"], "hand": ["Study"], "gold": 3})
    assert game.then("play Study").counter("gold") == [0, 8]


def test_one_players_triggers_run_from_the_oldest_card():
    for field, gold in (["Adder", "Doubler"], 8), (["Doubler", "Adder"], 7):
        game = battle(one={"field": field, "hand": ["Study"], "gold": 3})
        assert game.then("play Study").counter("gold")[0] == gold


def test_a_trigger_works_only_in_play():
    game = battle(one={"hand": ["Adder", "Study"], "graveyard": ["Adder"]})
    assert game.then("play Study").counter("gold") == [0, 0]


def test_one_death_can_bring_another():
    game = battle(one={"field": ["Sapper", "Bear"], "hand": ["Bolt"]}, two={"field": ["Sapper", "Bear"]})
    game.then("play Bolt", "choose Sapper in seat 2's field")
    assert game.cards("field", 1) == game.cards("field", 2) == ["Bear"]
    assert game.marks("field", 1) == game.marks("field", 2) == [{"wounds": 2}]


def test_each_of_several_deaths_is_heard_once():
    game = battle(one={"field": ["Mourner", "Wolf", "Wolf"], "hand": ["Quake"]}, two={"field": ["Wolf"]})
    assert game.then("play Quake").counter("gold") == [3, 0]


def test_a_trigger_can_count_the_turns_events():
    game = battle(one={"field": ["Scholar"], "hand": ["Study"] * 4})
    assert [game.then("play Study").counter("gold")[0] for _ in range(3)] == [0, 5, 5]
    assert game.then("done", "done", "play Study").counter("gold")[0] == 5


def test_a_trigger_can_count_what_has_entered_play():
    game = battle(one={"field": ["Census"], "hand": ["Bear"] * 3})
    assert [game.then("play Bear").counter("gold")[0] for _ in range(3)] == [0, 1, 1]


def test_the_start_of_your_turn_is_only_your_own():
    game = battle(two={"field": ["Idol"]})
    assert [game.then("done").counter("gold")[1] for _ in range(3)] == [1, 1, 2]


def test_a_counters_change_is_an_event():
    game = battle(one={"field": ["Priest", "Bear"], "hand": ["Feast"]}).then("play Feast", "sacrifice Bear")
    assert (game.counter("life")[0], game.counter("gold")[0]) == (13, 3)


# ---------- Replacement and cancelling


def test_damage_is_redirected_once_though_there_are_two_guards():
    game = battle(one={"hand": ["Bolt"]}, two={"field": ["Guard", "Guard"]}).then(
        "play Bolt", "choose seat 2"
    )
    assert (game.counter("life"), game.marks("field", 2)) == ([10, 10], [{"wounds": 3}, {}])
    assert "Because of Guard, Bolt does not deal 3 damage to Seat 2." in game.story(1)


def test_each_replacement_applies_once_to_an_event():
    game = battle(one={"hand": ["Bolt"], "field": ["Amplifier"] * 2}, two={"life": 20})
    assert game.then("play Bolt", "choose seat 2").counter("life") == [10, 8]


def test_damage_that_is_prevented_in_full_does_not_happen():
    game = battle(one={"hand": ["Quake", "Bolt"]}, two={"field": ["Turtle"]}).then("play Quake")
    assert game.marks("field", 2) == [{}]
    assert game.then("play Bolt", "choose Turtle").marks("field", 2) == [{"wounds": 2}]


def test_each_card_of_a_draw_is_replaced_by_itself():
    game = battle(one={"field": ["Miser"], "hand": ["Study"], "deck": ["Bear"] * 3}).then("play Study")
    assert (game.counter("gold")[0], game.cards("hand", 1)) == (2, [])


def test_the_next_time_is_only_once():
    game = battle(one={"hand": ["Ward", "Bolt", "Bolt"]}).then("play Ward")
    assert [game.then("play Bolt", "choose seat 1").counter("life")[0] for _ in range(2)] == [10, 7]


# ---------- Reactions


def test_a_reaction_is_asked_for_out_of_turn_and_cancels_only_the_text():
    game = battle(one={"hand": ["Study"], "deck": ["Bear"]}, two={"hand": ["Hush", "Hush"]}).then(
        "play Study"
    )
    assert (game.asked, game.legal) == (2, ["discard Hush", "done"])
    game.then("discard Hush")
    assert (game.asked, game.cards("hand", 1), game.cards("graveyard", 1)) == (1, [], ["Study"])
    assert game.cards("hand", 2) == ["Hush"]
    assert "Hush cancels Study." in game.story(1)


def test_each_player_in_turn_may_decline_to_react():
    hush = {"hand": ["Hush"]}
    game = battle(players=3, turn=2, one=hush, two={"hand": ["Study"], "deck": ["Bear"]}, three=hush)
    assert [game.then(move).asked for move in ("play Study", "done", "done")] == [3, 1, 2]
    assert game.cards("hand", 2) == ["Bear"]


def test_a_copy_made_in_the_middle_of_an_ability_goes_its_own_way():
    game = battle(one={"hand": ["Bolt"]}, two={"hand": ["Hush"], "field": ["Sapper"]}).then("play Bolt")
    first, before = game.state, game.seen_by(2)
    game.state = first.copy()
    assert game.then("done", "choose Sapper").cards("graveyard", 2) == ["Sapper"]
    game.state = first
    assert game.seen_by(2) == before
    assert game.then("discard Hush").cards("field", 2) == ["Sapper"]


# ---------- Continuous effects


def test_an_aura_lasts_as_long_as_its_card_and_a_unit_may_die_of_losing_it():
    game = battle(one={"hand": ["Bolt"]}, two={"field": ["Captain", {"Wolf": {"wounds": 1}}, "Bear"]})
    assert game.marks("field", 2) == [{}, {"wounds": 1, "attack": 3, "health": 2}, {"attack": 4, "health": 4}]
    game.then("play Bolt", "choose Captain")
    assert (game.cards("field", 2), game.marks("field", 2)) == (["Bear"], [{}])


def test_a_field_is_set_then_added_to_and_never_below_nothing():
    game = battle(one={"hand": ["Grow", "Shrink"], "field": ["Bear"]}, two={"hand": ["Witch"]})
    assert game.then("play Grow", "choose Bear", "play Shrink", "choose Bear").marks("field", 1) == [{}]
    assert game.then("done").marks("field", 1) == [{"attack": 5}]
    assert game.then("play Witch").marks("field", 1) == [{"attack": 0}]


def test_a_bonus_for_the_turn_misses_later_units_and_ends_with_the_turn():
    game = battle(one={"hand": ["Rally", "Wolf"], "field": ["Bear"]}).then("play Rally", "play Wolf")
    assert game.marks("field", 1) == [{"attack": 4, "health": 4}, {}]
    assert game.then("done").marks("field", 1) == [{}, {}]


def test_a_lower_cost_makes_a_card_playable():
    game = battle(one={"hand": ["Mentor", "Ogre"], "mana": 3})
    assert game.legal == ["done", "play Mentor"]
    assert game.then("play Mentor", "play Ogre").counter("mana")[0] == 0


def test_a_borrowed_unit_goes_back_and_a_dead_one_goes_to_its_owner():
    game = battle(one={"hand": ["Seize", "Seize", "Feast"]}, two={"field": ["Bear", "Wolf"]})
    game.then("play Seize", "take Bear", "play Seize", "take Wolf", "play Feast", "sacrifice Wolf", "done")
    assert (game.cards("field", 2), game.cards("graveyard", 2)) == (["Bear"], ["Wolf"])


# ---------- What cannot be done, and why


def test_a_prohibition_takes_the_move_away_and_is_quoted():
    game = battle(one={"hand": ["Bolt", "Bear"]}, two={"field": ["Censor"]})
    assert game.legal == ["done", "play Bear"]
    assert game.refusal("PLAY bolt").startswith(
        '"PLAY bolt" is against the rule "Your opponents cannot play Spells."'
    )


def test_a_prohibition_can_last_until_your_next_turn():
    game = battle(one={"hand": ["Truce"]}, two={"hand": ["Bolt"]})
    assert game.then("play Truce", "done").legal == ["done"]
    assert game.then("done", "done").legal == ["done", "play Bolt"]


def test_a_prohibition_stops_a_counters_change():
    game = battle(one={"field": ["Leech", "Bear"], "hand": ["Feast"]})
    assert game.then("play Feast", "sacrifice Bear").counter("life") == [10, 10]


def test_an_illegal_move_quotes_its_rule_with_the_line():
    game = battle(one={"hand": ["Ogre", "Bear"], "field": ["Adept"]}, two={"field": ["Bear"]})
    assert (
        game.refusal("play Ogre")
        == '"play Ogre" is against the rule "Pay its cost in mana." (rules.yaml, line 14)'
    )
    assert "Pay 2 mana: Deal 1 damage" in game.refusal("use Adept")
    assert game.refusal("play Wolf").startswith(
        '"play Wolf" does not answer "Play a card." (rules.yaml, line 29)'
    )


def test_a_further_cost_cannot_be_paid_with_the_card_itself_or_with_its_price():
    assert battle(one={"hand": ["Ritual"]}).legal == ["done"]
    assert battle(one={"hand": ["Surge"], "mana": 2}).legal == ["done"]
    game = battle(one={"hand": ["Ritual", "Surge", "Ogre"], "mana": 3})
    game.then("play Ritual", "discard Ogre", "play Surge")
    assert (game.counter("gold")[0], game.counter("mana")[0]) == (6, 0)


def test_a_requirement_is_tested_before_the_card_is_paid_for():
    assert battle(one={"hand": ["Boast"], "mana": 2}).then("play Boast").counter("gold")[0] == 3


# ---------- Paid abilities


def test_an_ability_is_offered_only_with_its_cost_and_something_to_choose():
    assert battle(one={"field": ["Adept"], "mana": 2}).legal == ["done"]
    game = battle(one={"field": ["Adept"], "mana": 3}, two={"field": ["Bear"], "mana": 9})
    game.then("use Adept", "choose Bear")
    assert (game.legal, game.counter("mana"), game.marks("field", 2)) == (["done"], [1, 9], [{"wounds": 1}])
    assert game.then("done").legal == ["done"]


def test_a_card_cannot_be_exhausted_twice_to_pay():
    game = battle(one={"field": ["Druid", "Druid"]}).then("use Druid", "use Druid")
    assert (game.legal, game.counter("mana")[0]) == (["done"], 2)


def test_once_per_turn_limits_one_ability_of_one_card():
    game = battle(one={"field": ["Trader"], "gold": 5}).then("use Trader (ability 1)")
    assert game.legal == ["done", "use Trader (ability 2)"]
    assert "use Trader (ability 1)" in game.then("done", "done").legal


def test_what_an_opponent_must_lose_need_not_be_there_in_full():
    game = battle(one={"field": ["Stinger"], "mana": 1}, two={"life": 1})
    assert game.then("use Stinger").result == ("last_left", (1,))


# ---------- Which card is which


def test_a_card_that_leaves_play_comes_back_new():
    game = battle(
        one={"hand": ["Grow", "Rally", "Recall"], "field": [{"Bear": {"wounds": 2, "exhausted": True}}]}
    )
    game.then("play Grow", "choose Bear", "play Rally", "play Recall", "return Bear")
    assert game.marks("hand", 1) == [{}]
    assert game.then("play Bear").marks("field", 1) == [{}]


def test_a_card_keeps_what_it_is_given_after_it_has_left():
    game = battle(one={"hand": ["Grow", "Rehearse"], "field": ["Bear"]})
    game.then("play Grow", "choose Bear", "play Rehearse", "return Bear", "play Bear")
    assert game.marks("field", 1) == [{"attack": 5}]


def test_a_dying_card_is_remembered_as_it_was():
    game = battle(one={"hand": ["Grow", "Feast"], "field": [{"Battery": {"charge": 4}}]})
    game.then("play Grow", "choose Battery", "play Feast", "sacrifice Battery")
    assert (game.counter("gold")[0], game.counter("life")[0]) == (4, 13)
    assert game.marks("graveyard", 1) == [{}, {}, {}]


def test_each_unit_misses_one_that_has_left_meanwhile():
    game = battle(one={"hand": ["Quake"], "field": ["Rescuer", "Bear"]}).then("play Quake", "play Bear")
    assert game.marks("field", 1) == [{"wounds": 1}, {}]


def test_copies_are_one_option_until_they_differ():
    game = battle(one={"hand": ["Grow", "Grow"], "field": ["Bear", "Bear"]})
    assert game.then("play Grow").legal == ["choose Bear"]
    assert game.then("choose Bear", "play Grow").legal == ["choose Bear #1", "choose Bear #2"]
    assert game.then("choose Bear #1").marks("field", 1) == [{"attack": 5}, {"attack": 5}]


def test_tokens_are_created_as_they_are_needed():
    game = battle(one={"hand": ["Howl", "Howl"]}).then("play Howl", "play Howl")
    assert game.cards("field", 1) == ["Wolf"] * 4
    assert "Wolf ×2 are created in Seat 1's field." in game.story(2)


def test_a_verb_agrees_with_the_number_of_cards_that_do_it():
    destroy, dies = "destroy <a card in play>", "<a card in play> dies"
    rules = BATTLE.replace(f"{destroy} / {dies}", f"{dies} / {destroy}")
    engine = engine_for(rules, {"Bear": unit(), "Ogre": unit(), "Flood": spell("Destroy all Units.")})
    for field, told in ((["Bear"], "Bear dies."), (["Bear", "Ogre"], "Bear and Ogre die.")):
        assert told in Play(engine, one={"hand": ["Flood"]}, two={"field": field}).then("play Flood").story(1)
