"""Reads a whole text, sentence by sentence, into its steps and its lasting abilities."""

from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from deckforge import limits
from deckforge.findings.finding import Place
from deckforge.rules.meaning.effects import finished
from deckforge.rules.meaning.glossary import Keyword
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.meaning.sentences import Meaning, opens_an_ability, sentence
from deckforge.rules.parsing.parser import Node
from deckforge.rules.parsing.splitting import SentenceText, Written, sentences_of
from deckforge.rules.reading.readings import WordsReader
from deckforge.rules.tree.parts import Citation, ZoneKind
from deckforge.rules.tree.steps import (
    Ability,
    CardAbility,
    Modifier,
    Obligation,
    PaidAbility,
    Prohibition,
    Steps,
    Trigger,
)
from deckforge.rules.tree.values import THIS, AllOf, Comparison, Named


@dataclass
class WholeText:
    steps: Steps = ()
    abilities: list[CardAbility] = field(default_factory=list)
    keywords: list[tuple[Keyword, int]] = field(default_factory=list)


class _Placed(NamedTuple):
    meaning: Meaning
    zones: tuple[ZoneKind, ...]
    """Where it says that its card must be."""
    continues: bool
    """Whether it is part of the ability before it."""


class TextReader(WordsReader):
    def text(
        self, scope: Scope, text: str, place: Place | None, before: Steps = ()
    ) -> tuple[WholeText, Scope]:
        """Sentences after a "when" or a cost belong to it, to the end of the line. Raises Unreadable."""
        whole = WholeText(before)
        inner: Scope | None = None
        opened = 0
        for each in sentences_of(text):
            inner = None if each.starts_line else inner
            current = (inner or scope).copy()
            current.citation = Citation(str(each), place)
            read = partial(self._sentence, whole, scope, opened if inner else 0)
            (meaning, zones, continues), after = self.reading(
                current, self._spelt_out(each), "sentence", read
            )
            if continues:
                whole.abilities[-1] = self._continued(
                    whole.abilities[-1], meaning.steps, zones, after.citation
                )
                inner = after
                continue
            whole.keywords += meaning.keywords
            whole.abilities += (
                CardAbility(own, self._zones(own, zones), after.citation) for own in meaning.abilities
            )
            opened, inner = len(meaning.abilities), None
            if not opened:
                whole.steps = (
                    *meaning.steps,
                    *(step for keyword, _ in meaning.keywords for step in keyword.steps),
                )
                scope = after
            elif isinstance(meaning.abilities[-1], Trigger | PaidAbility):
                inner = after
        return whole, scope

    def _sentence(self, whole: WholeText, outer: Scope, opened: int, scope: Scope, node: Node) -> _Placed:
        """`opened` is how many abilities the sentence before it has started, on the same line."""
        if len(whole.steps) + len(whole.abilities) >= limits.STEPS_IN_A_ROW:
            message = f"there are more than the limit of {limits.STEPS_IN_A_ROW} steps in a row"
            raise Misread(0, message, "make some of them a word", "limit")
        is_new = outer.where in ("card", "always") and (not opened or opens_an_ability(node))
        if opened > 1 and not is_new:
            raise Misread(
                0, "a further sentence cannot follow two events at once", 'join it on with ", then"'
            )
        if opened and is_new:
            scope.go_back_to(outer)
        scope.is_opening = is_new
        if is_new:
            scope.works_in = ()
        continues = bool(opened) and not is_new
        last = whole.abilities[-1].ability if continues else None
        meaning = sentence(scope, node, last.body if isinstance(last, Trigger | PaidAbility) else whole.steps)
        is_on_card = outer.where == "card" and not (self.game.in_play or scope.works_in)
        if is_on_card and not all(map(_is_about_this, meaning.abilities)):
            hint = (
                'say where the card must be, like "While this is in your hand, …", or mark a zone "in play"'
            )
            raise Misread(0, "this rule lasts while its card is in play, and no zone is", hint)
        return _Placed(meaning, scope.works_in, continues and not meaning.abilities)

    def _continued(
        self, own: CardAbility, body: Steps, zones: tuple[ZoneKind, ...], more: Citation
    ) -> CardAbility:
        assert isinstance(own.ability, Trigger | PaidAbility)
        ability = replace(own.ability, body=body)
        citation = Citation(f"{own.citation.text} {more.text}", own.citation.place)
        return CardAbility(
            finished(ability) if isinstance(ability, Trigger) else ability,
            self._zones(ability, zones),
            citation,
        )

    def _zones(self, ability: Ability, said: tuple[ZoneKind, ...]) -> tuple[ZoneKind, ...]:
        return () if _is_about_this(ability) else tuple(dict.fromkeys(said)) or self.game.in_play

    def _spelt_out(self, each: SentenceText) -> tuple[Written, ...]:
        """With a keyword that opens the sentence replaced by what it stands for."""
        colon = next((at for at, word in enumerate(each.words) if word.text == ":"), 0)
        start = " ".join(word.text for word in each.words[:colon])
        for keyword in self.game.lexicon.senses_of(start).get("KEYWORD", ()):
            if keyword.opening:
                opening = (word._replace(typed="") for word in keyword.opening if word.text != "…")
                return *opening, *each.words[colon + 1 :]
        return each.words


def _is_about_this(ability: Ability) -> bool:
    """What happens to a card itself is heard wherever the card is."""
    if isinstance(ability, Modifier):
        subjects: tuple[Named, ...] = (ability.card,)
    elif isinstance(ability, Trigger | Prohibition | Obligation):
        subjects = (ability.particulars.first, ability.particulars.second, ability.particulars.source)
    else:
        return False
    tests = ability.test.tests if isinstance(ability.test, AllOf) else (ability.test,)
    return any(Comparison("==", each, THIS) in tests for each in subjects)
