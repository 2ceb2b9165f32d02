"""A deck's vocabulary, set out for the people who must speak it."""

from deckforge.deck import markup
from deckforge.games.chairman.vocabulary import FILLERS, SLOT, SLOTS, STANDARD, Phrase, Vocabulary, phrase

_ME, _YOU = phrase("me"), phrase("you")
_SAMPLES = (
    phrase("if", phrase("offer", phrase("give", _YOU, phrase("points", 2))), phrase("vote_for", _ME)),
    phrase("promise", phrase("not", phrase("take", phrase("any"), _YOU))),
    phrase("offer", phrase("take", phrase("many"), phrase("seat", 4))),
    phrase("request", phrase("vote_against", phrase("proposal", "3.1"))),
    phrase("request", phrase("look", phrase("seat", 2))),
    phrase("accept", phrase("seat", 1)),
    phrase("refuse", phrase("seat", 5)),
    phrase("accuse", phrase("seat", 3), phrase("lying")),
    phrase("claim", phrase("few")),
)


def styled(wording: str) -> str:
    """In card markup, with each slot in italics."""
    return SLOT.sub(r"*\1*", markup.escape(wording))


def slot_fillers(vocabulary: Vocabulary) -> dict[str, list[str]]:
    """For each slot in use, what may stand in it, in card markup."""
    wordings = vocabulary.wordings
    used = {slot for word in wordings for slot in SLOTS[word]}

    def named(word: str) -> str:
        return "any verb" if word in STANDARD["verbs"] else styled(wordings[word])

    return {
        slot: list(dict.fromkeys(named(word) for word in words if word in wordings))
        for slot, words in FILLERS.items()
        if slot in used
    }


def sample_sentences(vocabulary: Vocabulary) -> list[str]:
    """Only those that this vocabulary can say."""

    return [vocabulary.write(said) for said in _SAMPLES if can_say(vocabulary, said)]


def can_say(vocabulary: Vocabulary, said: Phrase) -> bool:
    parts = [part for part in said.parts if isinstance(part, Phrase)]
    return said.word in vocabulary.wordings and all(can_say(vocabulary, part) for part in parts)
