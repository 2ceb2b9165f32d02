"""What `explain --card` and `phrases` say of a Singularity deck."""

from collections.abc import Sequence

from deckforge.deck import markup
from deckforge.deck.model import Card, Deck
from deckforge.engine.language import CardLanguage, Passage
from deckforge.games.singularity.cards import CardRules
from deckforge.games.singularity.rule_text import rule_text
from deckforge.games.singularity.sentences.reading import SentenceReader
from deckforge.games.singularity.sentences.suggestions import samples
from deckforge.rules.explaining.steps import ability_in_words, steps_in_words
from deckforge.rules.explaining.wording import TreeWording


class SingularityLanguage(CardLanguage):
    def __init__(self, deck: Deck, tracks: Sequence[str], cards: Sequence[CardRules]) -> None:
        """Raises DeckError."""
        self._reader, self._tracks, self._cards = SentenceReader(deck, tracks, cards), tracks, cards

    def explain(self, card: Card) -> Sequence[Passage]:
        rules = next((each for each in self._cards if each.card.id == card.id), None)
        if rules is None:
            return [Passage(card.name)]
        lines = [f'"{line}"' for line in markup.plain(rule_text(rules)).splitlines()]
        if card.fields.get("text"):
            lines.append("Its text prints, but does not run.")
        kind, _ = self._reader.card(card.name, [(each.text, each.place) for each in rules.sentences])
        say = TreeWording((kind.steps, kind.abilities), self._reader.game.texts.game.cards)
        sections = [
            Passage("When it is played, after its points", steps_in_words(say, kind.steps)),
            Passage("Its lasting rules", [ability_in_words(say, each.ability) for each in kind.abilities]),
        ]
        title = Passage(card.name, [Passage(line) for line in lines or ["It has no special rule."]])
        return [title, *(section for section in sections if section.under)]

    def phrases(self) -> Sequence[Passage]:
        names = [
            f"Tracks: {'; '.join(self._tracks)}",
            "Kinds of card: Technology; Event; Ban; Unban; banned Technology; any card's name",
            "Places: your hand; the deck; in play",
            "Who: you; the next player; another player; each player; each opponent; the world",
            "Verbs: add; remove; draw; discard; play; ban; lift; unban; return; destroy; skip; reveal",
        ]
        topics = (
            Passage(topic, [Passage(each) for each in listed if self._reader.can_run(each)])
            for topic, listed in samples(self._tracks).items()
        )
        return [Passage("The game's names", [Passage(each) for each in names]), *topics]
