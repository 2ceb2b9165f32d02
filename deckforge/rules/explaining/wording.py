"""The typed tree in plain words, with every default spelt out."""

from collections.abc import Iterable, Iterator

from deckforge.engine.language import Passage
from deckforge.rules.explaining.conditions import condition_in_words
from deckforge.rules.explaining.description import Description
from deckforge.rules.explaining.groups import described
from deckforge.rules.explaining.naming import UNWORDED, Phrasing
from deckforge.rules.explaining.steps import ability_in_words, steps_in_words
from deckforge.rules.explaining.values import value_in_words
from deckforge.rules.meaning.sentences import Meaning
from deckforge.rules.tree.values import Value


class TreeWording(Phrasing):
    def value(self, value: Value) -> str:
        if text := value_in_words(self, value):
            return text
        if group := described(self, value):
            return group.whole()
        return condition_in_words(self, value, False) or UNWORDED

    def test(self, test: Value, is_negated: bool = False) -> str:
        text = condition_in_words(self, test, is_negated)
        return text or f"{self.value(test)} is {'0' if is_negated else 'not 0'}"

    def group(self, group: Value) -> Description:
        return described(self, group) or Description(name=self.value(group), is_one=True)


def reading_in_words(reading: object) -> str:
    """Of whatever a parse gave, on one line."""
    parts = reading if isinstance(reading, tuple) else (reading,)
    if parts and isinstance(meaning := parts[0], Meaning):
        say = TreeWording((meaning.steps, meaning.abilities))
        abilities = [ability_in_words(say, each) for each in meaning.abilities]
        if not abilities:
            steps_in_words(say, meaning.steps[:-1])  # For the names that earlier sentences gave.
        return " ".join(on_one_line(abilities or steps_in_words(say, meaning.steps[-1:])))
    values = tuple(each for each in parts if isinstance(each, Value))
    return " ".join(map(TreeWording(values).value, values)) or str(getattr(reading, "text", reading))


def on_one_line(passages: Iterable[Passage]) -> Iterator[str]:
    """Brackets show how far a heading reaches."""
    for each in passages:
        yield f"{each.text} [{' '.join(on_one_line(each.under))}]" if each.under else each.text
