"""Reads a text, sentence by sentence, keeping for each the one reading that makes sense."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from deckforge import limits
from deckforge.findings.finding import Place
from deckforge.rules.meaning.effects import finished
from deckforge.rules.meaning.glossary import Glossary, Keyword
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.meaning.sentences import Meaning, opens_an_ability, sentence
from deckforge.rules.parsing.lexicon import Token
from deckforge.rules.parsing.parser import Node, NoParse, SentenceParser
from deckforge.rules.parsing.splitting import SentenceText, Written, sentences_of
from deckforge.rules.tree.base import rewritten, walk
from deckforge.rules.tree.parts import Citation
from deckforge.rules.tree.steps import Ability, CardAbility, Modifier, PaidAbility, Steps, Trigger
from deckforge.rules.tree.values import THIS, AllOf, Comparison, Named

T = TypeVar("T")


class Unreadable(Exception):
    """A sentence with no reading, or with several."""

    def __init__(
        self,
        words: tuple[Written, ...],
        tokens: list[Token],
        at: int,
        start: str,
        fault: Misread | None = None,
    ) -> None:
        super().__init__(words)
        self.words, self.tokens, self.at, self.start, self.fault = words, tokens, at, start, fault
        self.readings: list[Any] = []
        self.works: Callable[[tuple[Written, ...]], bool] = lambda words: False
        """Whether other words could stand in its place."""


@dataclass
class WholeText:
    steps: Steps = ()
    abilities: list[CardAbility] = field(default_factory=list)
    keywords: list[tuple[Keyword, int]] = field(default_factory=list)


class TextReader:
    def __init__(self, game: Glossary, parser: SentenceParser) -> None:
        self.game, self.parser = game, parser
        self.advised = 0
        """How many failures have been given advice."""

    def reading(
        self, scope: Scope, words: tuple[Written, ...], start: str, read: Callable[[Scope, Node], T]
    ) -> tuple[T, Scope]:
        """What `read` makes of the words, and the scope afterwards. Raises Unreadable."""
        try:
            value, after = self._only_reading(scope, words, start, read)
        except Unreadable as error:
            error.works = lambda others: self._works(scope, others, start, read)
            raise
        self.game.names_used = max(self.game.names_used, after.names_used)
        return value, after

    def text(
        self, scope: Scope, text: str, place: Place | None, before: Steps = ()
    ) -> tuple[WholeText, Scope]:
        """Sentences after a "when" or a cost belong to it, as far as the end of the line. Raises Unreadable."""
        whole = WholeText(before)
        inner: Scope | None = None
        opened = 0
        for each in sentences_of(text):
            words, citation = self._spelt_out(each), Citation(str(each), place)
            inner = None if each.starts_line else inner
            current = (inner or scope).copy()
            current.citation = citation
            body = whole.abilities[-1].ability.body if inner else whole.steps  # type: ignore[attr-defined]

            def read(
                now: Scope, node: Node, body: Steps = body, is_inside: bool = inner is not None
            ) -> tuple[Meaning, Any]:
                is_new = scope.where in ("card", "always") and (not is_inside or opens_an_ability(node))
                if is_inside and is_new:
                    vars(now).update(
                        vars(scope),
                        tokens=now.tokens,
                        citation=now.citation,
                        names_used=now.names_used,
                        doubt=0,
                    )
                now.is_opening = is_new
                now.works_in = () if is_new else now.works_in
                return sentence(now, node, whole.steps if is_new else body), (
                    now.works_in,
                    is_inside and not is_new,
                )

            (meaning, (zones, is_continued)), after = self.reading(current, words, "sentence", read)
            if is_continued and not meaning.abilities:
                for index in range(len(whole.abilities) - opened, len(whole.abilities)):
                    whole.abilities[index] = self._with_body(
                        whole.abilities[index], meaning.steps, zones, opened, after
                    )
                inner = after
                continue
            whole.keywords += meaning.keywords
            for keyword, _ in meaning.keywords:
                meaning = meaning._replace(steps=(*meaning.steps, *keyword.steps))
            whole.abilities += (
                CardAbility(ability, self._zones(ability, zones), citation) for ability in meaning.abilities
            )
            opened = len(meaning.abilities)
            if opened and isinstance(meaning.abilities[-1], Trigger | PaidAbility):
                inner = after
            elif not opened:
                whole.steps, scope, inner = meaning.steps, after, None
            else:
                inner = None
        return whole, scope

    def _with_body(self, own: CardAbility, body: Steps, zones: Any, opened: int, scope: Scope) -> CardAbility:
        if opened > 1:
            fault = Misread(
                0, "a further sentence cannot follow two events at once", 'join it on with ", then"'
            )
            raise Unreadable(
                tuple(word for token in scope.tokens for word in token.words),
                list(scope.tokens),
                0,
                "sentence",
                fault,
            )
        ability = replace(own.ability, body=body)  # type: ignore[call-arg]
        ability = finished(ability) if isinstance(ability, Trigger) else ability
        return CardAbility(
            ability,
            self._zones(ability, zones),
            Citation(f"{own.citation.text} {scope.citation.text}", own.citation.place),
        )

    def _zones(self, ability: Ability, said: Any) -> Any:
        """What happens to a card itself is heard wherever it is."""
        test = getattr(ability, "test", AllOf(()))
        tests = test.tests if isinstance(test, AllOf) else (test,)
        subjects = (
            (ability.card,)
            if isinstance(ability, Modifier)
            else (event.first, event.second, event.source)
            if (event := getattr(ability, "particulars", None))
            else ()
        )
        if any(Comparison("==", each, THIS) in tests for each in subjects):
            return ()
        return tuple(dict.fromkeys(said)) or self.game.in_play or (self.game.box,)

    def _spelt_out(self, each: SentenceText) -> tuple[Written, ...]:
        """With a keyword that opens the sentence replaced by what it stands for."""
        colon = next((at for at, word in enumerate(each.words) if word.text == ":"), 0)
        if colon and (
            keywords := self.game.lexicon.senses_of(" ".join(word.text for word in each.words[:colon])).get(
                "KEYWORD"
            )
        ):
            if opening := keywords[0].opening:
                return *(word._replace(typed="") for word in opening if word.text != "…"), *each.words[
                    colon + 1 :
                ]
        return each.words

    def _works(
        self, scope: Scope, words: tuple[Written, ...], start: str, read: Callable[[Scope, Node], Any]
    ) -> bool:
        try:
            self._only_reading(scope, words, start, read)
        except Unreadable:
            return False
        return True

    def _only_reading(
        self, scope: Scope, words: tuple[Written, ...], start: str, read: Callable[[Scope, Node], T]
    ) -> tuple[T, Scope]:
        if len(words) > limits.SENTENCE_WORDS:
            fault = Misread(
                0,
                f"this sentence is over the limit of {limits.SENTENCE_WORDS} words",
                "split it in two",
                "limit",
            )
            raise Unreadable(words, [Token(words, {})], 0, start, fault)
        failures: list[tuple[tuple[int, int], Unreadable]] = []
        for tokens in self.game.lexicon.cuts(words):
            try:
                nodes = self.parser.parse(tokens, start)
            except NoParse as stop:
                failures.append(
                    (
                        (0, sum(len(each.words) for each in tokens[: stop.at])),
                        Unreadable(words, tokens, stop.at, start),
                    )
                )
                continue
            readings: list[tuple[T, Scope]] = []
            for node in nodes:
                trial = scope.copy()
                trial.tokens, trial.doubt, trial.names_used = (
                    tokens,
                    0,
                    max(scope.names_used, self.game.names_used),
                )
                try:
                    readings.append((read(trial, node), trial))
                except Misread as fault:
                    rank = (
                        1 + (fault.code != "unclear-sentence"),
                        -trial.doubt * 100 + sum(len(each.words) for each in tokens[: fault.at]),
                    )
                    failures.append((rank, Unreadable(words, tokens, fault.at, start, fault)))
            if readings:
                return self._best(readings, words, tokens, start)
        raise max(failures, key=lambda failure: failure[0])[1]

    def _best(
        self, readings: list[tuple[T, Scope]], words: tuple[Written, ...], tokens: list[Token], start: str
    ) -> tuple[T, Scope]:
        least = min(scope.doubt for _, scope in readings)
        best = [each for each in readings if each[1].doubt == least]
        distinct = {_renumbered(value): value for value, _ in best} if best[1:] else {}
        if len(distinct) > 1:
            error = Unreadable(
                words,
                tokens,
                0,
                start,
                Misread(0, "this can be read in more than one way", "", "ambiguous-sentence"),
            )
            error.readings = list(distinct.values())
            raise error
        if (
            sum(1 for _ in zip(range(limits.SENTENCE_PARTS + 1), walk(_newest(best[0][0])), strict=False))
            > limits.SENTENCE_PARTS
        ):
            fault = Misread(
                0, "with its terms spelt out, this sentence is too long", "use simpler terms", "limit"
            )
            raise Unreadable(words, tokens, 0, start, fault)
        return best[0]


def _tree(value: Any) -> Any:
    """A reading as nodes in plain tuples."""
    if isinstance(value, tuple):
        return tuple(map(_tree, value))
    return _tree(tuple(vars(value).values())) if type(value).__name__ == "NounPhrase" else value


def _newest(value: Any) -> Any:
    meaning = value[0] if isinstance(value, tuple) and value and isinstance(value[0], Meaning) else None
    return (meaning.steps[-1:], meaning.abilities) if meaning else _tree(value)


def _renumbered(value: Any) -> Any:
    """Two readings are the same if they differ only in how their names are numbered."""
    numbers: dict[int, int] = {}
    return rewritten(
        _tree(value),
        lambda node: (
            replace(node, number=numbers.setdefault(node.number, len(numbers)))
            if isinstance(node, Named)
            else None
        ),
    )
