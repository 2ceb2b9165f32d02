"""What `explain --card` and `phrases` say of a game with a rules file."""

from collections.abc import Collection, Sequence

from deckforge.deck.model import Card
from deckforge.engine.language import CardLanguage, Passage
from deckforge.names import fold_key
from deckforge.rules.explaining.cards import CardExplanation
from deckforge.rules.explaining.phrases import samples_by_topic
from deckforge.rules.explaining.vocabulary import vocabulary
from deckforge.rules.meaning.sentences import TextScope
from deckforge.rules.reading.card_facts import spoken
from deckforge.rules.reading.readings import Unreadable
from deckforge.rules.reading.rules_file import ReadGame


class RulesLanguage(CardLanguage):
    def __init__(self, read: ReadGame) -> None:
        self._read = read

    def explain(self, card: Card) -> Sequence[Passage]:
        ids = [each.id for each in self._read.cards]
        if card.id not in ids:
            return [Passage(card.name, [Passage("It has no copies, so it is not in the game.")])]
        return CardExplanation(self._read.tree, self._read.texts.game, ids.index(card.id)).passages()

    def phrases(self) -> Sequence[Passage]:
        topics = [
            Passage(topic, list(map(Passage, sentences))) for topic, sentences in self.samples().items()
        ]
        settings = [each.name for each in self._read.by_setting]
        names = vocabulary(self._read.texts.game, self._terms(), settings)
        return [names, *(each for each in topics if each.under)]

    def samples(self, unpublished: Collection[str] = ()) -> dict[str, list[str]]:
        topics = samples_by_topic(self._read.texts.game, {*map(spoken, unpublished)})
        return {topic: list(filter(self._works, sentences)) for topic, sentences in topics.items()}

    def keywords(self) -> list[str]:
        """Those that make a sentence alone."""
        alone = (each for each in self._read.texts.game.keywords if not each.opening)
        said = (f"{each.field.name}{' 2' * each.takes_number}." for each in alone)
        return [each for each in said if each[0].isupper() and self._works(each)]

    def _terms(self) -> list[str]:
        terms = next((value for key, value in self._read.document.items() if fold_key(key) == "terms"), None)
        return list(terms) if isinstance(terms, dict) else []

    def _works(self, sentence: str) -> bool:
        texts = self._read.texts
        try:
            texts.text(TextScope(texts.game, "card"), sentence, None)
        except Unreadable:
            return False
        return True
