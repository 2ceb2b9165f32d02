from random import Random

import pytest

from deckforge.engine.game import IllegalMove, MalformedMove
from deckforge.engine.replay import replay
from deckforge.findings.finding import BadValue
from deckforge.games.chairman.moves import Say
from deckforge.games.chairman.vocabulary import WHOLE, phrase
from tests.games.chairman.table import DECK, Table, engine

GERMAN = """
rules:
  vocabulary:
    acts: {promise: Ich werde <deed>}
    verbs: {take: <player> <amount> wegnehmen}
    nouns: {you: dir, points: <n> Punkt(e)}
    modifiers: {not: nicht <deed>}
"""


def test_every_sentence_reads_back_as_it_was_written():
    grammar, rng = Table(8).game.grammar(3), Random(1)
    for _ in range(500):
        said = grammar.sample(rng)
        assert grammar.allows(said)
        assert grammar.read(WHOLE.write(said)) == said


def test_any_walk_through_the_published_grammar_is_a_sentence():
    game, rng = Table(4), Random(2)
    rules = game.state.view(1).as_json()["grammar"]

    def words(part):
        if isinstance(part, str):
            return part
        if "slot" in part:
            return " ".join(map(words, rng.choice(rules[part["slot"]])["parts"]))
        return rng.choice(part["one_of"]) if "one_of" in part else str(rng.randint(*part["number"]))

    for _ in range(300):
        assert game.game.grammar(1).allows(game.state.read_move(1, {"say": words({"slot": "sentence"})}).said)


def test_case_spacing_and_stops_do_not_count_and_do_not_reach_others():
    game = Table()
    game.say(1, "  i PROMISE, I will give you 1 points!!")
    assert game.told(2) == "Seat 1: “I promise I will give you 1 point”"


@pytest.mark.parametrize(
    ("sentence", "hint"),
    [
        ("I offer to give me 3 points", 'can come "you" or "seat"'),
        ("I ask you to look at seat 9", "can come 2 or 3"),
        ("I hold -3 points", "a number from 0 to 30"),
        ("I hold points and a secret", "nothing more"),
        ("I promise I will not not look at you", '"give"'),
        ("I offer to look at you if you will look at me if you will look at me", "nothing more"),
        ("I hold " + "9" * 200 + " points", "a number from 0 to 30"),
    ],
)
def test_what_is_outside_the_vocabulary_is_refused_with_what_could_come_next(sentence, hint):
    with pytest.raises(MalformedMove) as refusal:
        Table().say(1, sentence)
    assert hint in refusal.value.hint


@pytest.mark.parametrize(
    "said", ["hello", phrase("claim", phrase("points", 99)), phrase("claim"), phrase("me")]
)
def test_a_program_cannot_slip_anything_else_in(said):
    with pytest.raises(IllegalMove, match="vocabulary"):
        Table().state.apply(1, Say(said))


def test_a_deck_may_reword_reorder_and_drop_words_and_its_records_stay_in_standard_wording():
    game = Table(deck_rules=GERMAN)
    game.say(1, "ich werde nicht dir 2 Punkte wegnehmen")
    assert "Ich werde nicht dir 2 Punkte wegnehmen" in game.told(2)
    assert game.state.record()["moves"] == [{"seat": 1, "say": "I promise I will not take 2 points from you"}]
    assert replay(engine(GERMAN), game.state.record()).talk == game.state.talk
    with pytest.raises(MalformedMove):
        game.say(1, "I hold 2 points")


def test_a_vocabulary_that_makes_no_sentence_says_so():
    with pytest.raises(BadValue) as refusal:
        Table(deck_rules="rules: {vocabulary: {nouns: {me: me}}}").game.grammar(1).read("me")
    assert refusal.value.hint == "this vocabulary makes no sentence"


@pytest.mark.parametrize(
    ("vocabulary", "said"),
    [
        ("{acts: {promis: I will <deed>}}", 'did you mean "promise"'),
        ("{acts: {claim: I am rich}}", "must hold <amount> once"),
        ("{nouns: {me: <n>}}", "takes no <slot>"),
        ("{nouns: {seat: <n>}}", "must have a word of its own"),
        ("{nouns: {me: us, you: Us}}", "you is worded just as me is"),
        ("{acts: {accuse: <player> is <fault>}, nouns: {you: you}}", "no word for its <fault>"),
        ("{nouns: {me: " + "m" * 81 + "}}", "over the limit of 80 characters"),
        ("[offer, promise]", "must be a set of keys and values"),
    ],
)
def test_lint_finds_faults_in_a_vocabulary(run, write, vocabulary, said):
    write("cards.yaml", f"{DECK}rules:\n  vocabulary: {vocabulary}\n")
    output = run("lint", status=1).output
    assert said in output
    assert "cards.yaml:4:" in output


def test_free_text_is_an_option_for_people_only():
    game = Table(talk="free")
    game.say(1, "Trust\x1b me,\n 友よ", to=2)
    assert "Trust me, 友よ" in game.told(2)
    assert "only people" in game.game.no_bots
    with pytest.raises(MalformedMove, match="280 characters"):
        game.say(1, "a" * 281)


def test_a_round_allows_only_so_many_sentences():
    game = Table(max_sentences=1)
    game.say(1, "I hold points")
    with pytest.raises(IllegalMove, match="has said the 1 sentence"):
        game.say(1, "I hold points")
    with pytest.raises(IllegalMove, match="without talk"):
        Table(talk="none").say(1, "I hold points")
