"""What one card will do, with the words and the rules that bear on it."""

from collections.abc import Iterator, Sequence

from deckforge.deck import markup
from deckforge.engine.language import Passage
from deckforge.names import listing
from deckforge.rules.explaining.naming import capitalised
from deckforge.rules.explaining.steps import ability_in_words, steps_in_words
from deckforge.rules.explaining.wording import TreeWording
from deckforge.rules.meaning.glossary import Glossary, Keyword
from deckforge.rules.parsing.english import with_s
from deckforge.rules.tree.base import rewritten, walk
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.parts import CardField
from deckforge.rules.tree.steps import (
    CardAbility,
    Choose,
    ChooseOne,
    DoText,
    Modifier,
    Perform,
    Require,
    Sentence,
    Word,
    with_words,
)
from deckforge.rules.tree.values import THIS, ZERO, AllOf, Comparison, FieldValue, IsKind, all_of

_AS_FAR_AS_POSSIBLE = (
    "A step that cannot be done in full is done as far as it can be, "
    "but a cost is paid in full, and a choice offers only what can be done."
)


class CardExplanation:
    def __init__(self, tree: GameTree, game: Glossary, kind: int) -> None:
        self._tree, self._game, self._kind, self._card = tree, game, kind, tree.cards[kind]
        given = {ability for keyword in game.keywords for ability in keyword.abilities}
        self._abilities = tuple(each for each in self._card.abilities if each not in given)
        """Without those of keywords, which have their own heading."""

    def passages(self) -> list[Passage]:
        card = self._card
        say = self._wording((card.steps, self._abilities))
        own = (card.steps, self._abilities)
        keywords = self._keywords(own)
        used = (own, tuple((each.steps, each.abilities) for each in keywords))
        sections = [
            Passage(self._when_played(), _numbered(steps_in_words(say, card.steps))),
            *self._by_place(say, self._abilities),
            Passage("The keywords that it uses", [self._keyword(each) for each in keywords]),
            Passage("The game's words that it uses", [self._word(each) for each in _words_used(used)]),
            Passage("Rules that speak of it", [Passage(each) for each in self._rules_about_it()]),
        ]
        if any(isinstance(each, Choose | ChooseOne) for each in walk(own)):
            sections.append(Passage("As always", [Passage(_AS_FAR_AS_POSSIBLE)]))
        return [self._title(), *(each for each in sections if each.under)]

    def _wording(self, tree: object) -> TreeWording:
        return TreeWording(tree, self._game.cards)

    def _title(self) -> Passage:
        card = self._card
        lines = [f'"{line.strip()}"' for line in markup.plain(card.text).splitlines() if line.strip()]
        if card.is_manual:
            lines.append("This cannot be read, so the card does nothing in play. It still prints.")
        elif card.steps and not any(isinstance(each, DoText) for each in self._tree.nodes):
            lines.append('No rule says "do its text", so the steps below never happen.')
        return Passage(card.name, [Passage(each) for each in lines or ["It has no text of its own."]])

    def _playing_words(self) -> list[Word]:
        return [
            word for word in self._tree.words if any(isinstance(each, DoText) for each in walk(word.body))
        ]

    def _when_played(self) -> str:
        ways = [
            word.pattern.format(verb=word.verb, first="it", second="", amount="").strip()
            for word in self._playing_words()
            if word.objects == 1 and word.pattern.startswith("{verb}")
        ]
        return f"When you {listing(ways, 'or')}" if ways else "When its text is done"

    def _by_place(self, say: TreeWording, abilities: Sequence[CardAbility]) -> Iterator[Passage]:
        for zones in dict.fromkeys(each.zones for each in abilities):
            places = [f"{'your' if zone.is_personal else 'the'} {zone.name}" for zone in zones]
            heading = f"While it is in {listing(places, 'or')}" if zones else "Wherever it is"
            yield Passage(
                heading, [ability_in_words(say, each.ability) for each in abilities if each.zones == zones]
            )

    def _keywords(self, own: object) -> list[Keyword]:
        named = {each.field for each in walk(own) if isinstance(each, FieldValue)} | _changed_fields(own)
        return [
            keyword
            for keyword in self._game.keywords
            if not keyword.opening and (keyword.field.values[self._kind] or keyword.field in named)
        ]

    def _keyword(self, keyword: Keyword) -> Passage:
        level = keyword.field.values[self._kind]
        name = f"{keyword.field.name} {level}" if keyword.takes_number and level else keyword.field.name
        abilities = tuple(_without_test_of(keyword.field, each) for each in keyword.abilities)
        say = self._wording((keyword.steps, abilities))
        parts = [
            Passage(self._when_played(), steps_in_words(say, keyword.steps)),
            *self._by_place(say, abilities),
        ]
        under = [Passage(f"{each.text}:", each.under) for each in parts if each.under]
        return Passage(
            f"{name}:", under or [Passage("It does nothing by itself. Other sentences can speak of it.")]
        )

    def _word(self, word: Word) -> Passage:
        say, event = self._wording((word.particulars, word.body)), word.particulars
        slots = self._game.objects.get(word, [])
        say.names[event.amount] = "that number"
        if word.objects == 2:
            say.names |= {event.first: "the first", event.second: "the second"}
        elif slots and slots[0].sort == "target":
            say.names[event.first] = "the target"
        first, second, *_ = [*(each.text for each in slots), "", ""]
        has_subject = word.pattern.startswith("{first}")
        verb = with_s(word.verb) if has_subject else word.verb
        text = word.pattern.format(verb=verb, first=first, second=second, amount="a number of")
        return Passage(
            capitalised(f"when {text}:" if has_subject else f"to {text}:"), steps_in_words(say, word.body)
        )

    def _rules_about_it(self) -> list[str]:
        """The sentences of the rules file that name it, or a kind that it is of."""
        tree = self._tree
        rules = (*tree.parts.values(), tree.always, *(word.body for word in tree.words))
        sentences = (each for each in walk(rules) if isinstance(each, Sentence | CardAbility))
        return list(dict.fromkeys(each.citation.text for each in sentences if self._is_named_in(each)))

    def _is_named_in(self, tree: object) -> bool:
        return any(isinstance(each, IsKind) and self._kind in each.kinds for each in walk(tree))


def _numbered(steps: list[Passage]) -> list[Passage]:
    if len(steps) == 1:
        return steps
    return [Passage(f"{number}. {each.text}", each.under) for number, each in enumerate(steps, 1)]


def _words_used(tree: object) -> list[Word]:
    return list(dict.fromkeys(each.word for each in with_words(tree) if isinstance(each, Perform)))


def _changed_fields(tree: object) -> set[CardField]:
    return {each.field for each in walk(tree) if isinstance(each, Modifier)}


def _without_test_of(field: CardField, ability: CardAbility) -> CardAbility:
    """Under a keyword's own heading, "if this card has the keyword" goes without saying."""
    has_it = Comparison(">", FieldValue(field, THIS), ZERO)

    def change(node: object) -> object:
        if isinstance(node, AllOf) and has_it in node.tests:
            return all_of(*(each for each in node.tests if each != has_it))
        return Sentence(()) if node == Require(has_it) else None

    return rewritten(ability, change)
