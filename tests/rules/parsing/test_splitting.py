import pytest

from deckforge.rules.parsing.english import past, presents, singulars, with_article
from deckforge.rules.parsing.splitting import sentences_of


def cut(text):
    return [" ".join(word.text for word in each.words) for each in sentences_of(text)]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("+1 Card\n+$2", ["+1 card", "+2 $"]),
        ("This can’t attack. It's ready!", ["this cannot attack", "it is ready"]),
        (
            "Look at seat 2's hand and their owners' decks.",
            ["look at seat 2 's hand and their owners 's decks"],
        ),
        ("On 1–3, or 5+, roll a d20.", ["on 1 to 3 , or 5 or more , roll a 20 sided die"]),
        ("**Guard** *(It must be attacked first.)*", ["guard"]),
        ("Gain half (rounded up).", ["gain half rounded up"]),
        ("Choose one —\n• Draw.\n• Pass.\nStop.", ["choose one : draw ; pass", "stop"]),
        ("Choose one:\n- Draw\n- Pass.", ["choose one : draw ; pass"]),
        ("Next turn:\n+1 gold\n+1 life.\nDraw.", ["next turn : +1 gold , +1 life", "draw"]),
        ("If so, draw; if not, pass.", ["if so , draw", "if not , pass"]),
    ],
)
def test_a_text_is_cut_into_sentences_of_words(text, sentences):
    assert cut(text) == sentences


def test_a_sentence_is_quoted_as_it_was_typed():
    assert (
        str(sentences_of("Play a non-Heart card, if it's yours")[0])
        == "Play a non-Heart card, if it's yours."
    )


@pytest.mark.parametrize(("plural", "one"), [("wolves", "wolf"), ("duchies", "duchy"), ("dice", "die")])
def test_a_plural_is_known_by_its_singular(plural, one):
    assert one in singulars(plural)


@pytest.mark.parametrize("verb", ["ban", "trash", "ready", "draw", "buy", "damage", "spring"])
def test_a_past_form_leads_back_to_its_verb(verb):
    assert verb in presents(past(verb))


def test_an_article_goes_by_sound():
    assert [with_article(noun) for noun in ("Unit", "Upgrade", "Heir")] == ["a Unit", "an Upgrade", "an Heir"]
