"""Reads steps as rules.yaml nests them: sentences, under headings such as "each player:" and "if …:"."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from deckforge import limits
from deckforge.deck.parsing.sentence_lists import whole_sentences
from deckforge.deck.parsing.values import Items, Table, spelling
from deckforge.findings.finding import DeckError, Finding, Place
from deckforge.rules.meaning import amounts
from deckforge.rules.meaning.binding import each_of, each_value
from deckforge.rules.meaning.descriptions import described
from deckforge.rules.meaning.nouns import thing
from deckforge.rules.meaning.places import player
from deckforge.rules.meaning.scope import Misread, Scope
from deckforge.rules.meaning.secret_choices import at_once
from deckforge.rules.parsing.parser import Node
from deckforge.rules.parsing.splitting import sentences_of, words_of
from deckforge.rules.reading.advice import as_finding
from deckforge.rules.reading.readings import Unreadable
from deckforge.rules.reading.texts import TextReader, WholeText
from deckforge.rules.tree.parts import Citation
from deckforge.rules.tree.steps import (
    Alternative,
    ChooseOne,
    ForEach,
    IfElse,
    Instruction,
    Repeat,
    Sentence,
    Steps,
)
from deckforge.rules.tree.values import TRUE, Players, negated

T = TypeVar("T")
_PART_OF_A_TEXT = re.compile(r"(?i)\. |\bchooses? (?:up to )?(?:one|two|three|\d)(?: of [a-z ]+)?$")
_ONLY_A_TITLE = re.compile(r"(?i).*\b(phase|step)\b[ \d]*")


def items_of(value: Any, place: Place) -> Iterator[tuple[str | None, Place, Any, Place]]:
    """Each step's heading if it has one, and what is under it, with their places."""
    if isinstance(value, Items):
        for item, at in whole_sentences(value):
            yield from items_of(item, at)
    elif isinstance(value, Table):
        yield from ((key, value.key_place(key), value[key], value.place_of(key)) for key in value)
    elif value is not None:
        yield None, place, value, place


def lines_of(value: Any, place: Place) -> Iterator[tuple[str, Place]]:
    """Each text of a list. One with a colon in it, which YAML has taken apart, is put together again."""
    for heading, heading_place, text, text_place in items_of(value, place):
        if heading is None:
            yield spelling(text), text_place
        else:
            yield f"{heading}: {spelling(text)}", replace(heading_place, end=text_place.end)


class BlockReader:
    """Its methods raise DeckError."""

    def __init__(self, texts: TextReader) -> None:
        self.texts = texts

    def text(self, scope: Scope, text: str, place: Place, before: Steps = ()) -> tuple[WholeText, Scope]:
        try:
            return self.texts.text(scope, text, place, before)
        except Unreadable as error:
            raise DeckError(as_finding(error, place, self.texts)) from None

    def phrase(
        self, scope: Scope, text: str, place: Place, start: str, read: Callable[[Scope, Node], T]
    ) -> tuple[T, Scope]:
        scope = scope.copy()
        scope.citation = Citation(text, place)
        try:
            return self.texts.reading(scope, words_of(text), start, read)
        except Unreadable as error:
            raise DeckError(as_finding(error, place, self.texts)) from None

    def steps(self, scope: Scope, value: Any, place: Place, depth: int = 0) -> tuple[Steps, Scope]:
        if depth > limits.STEP_DEPTH:
            raise DeckError(
                Finding(
                    "limit",
                    f"steps are nested beyond the limit of {limits.STEP_DEPTH}",
                    place,
                    "make some of them a word",
                )
            )
        steps: Steps = ()
        for heading, heading_place, inner, inner_place in items_of(value, place):
            if heading is not None and _PART_OF_A_TEXT.search(heading) and isinstance(inner, str):
                heading, inner, inner_place = (
                    None,
                    f"{heading}: {inner}",
                    replace(heading_place, end=inner_place.end),
                )
            if heading is None:
                whole, scope = self.text(scope, spelling(inner), inner_place, steps)
                steps = whole.steps
            elif _ONLY_A_TITLE.fullmatch(heading):
                body, scope = self.steps(scope, inner, inner_place, depth + 1)
                steps += body
            else:
                steps, scope = self._block(
                    scope, steps, heading, heading_place, inner, inner_place, depth + 1
                )
        return steps, scope

    def _block(
        self, scope: Scope, before: Steps, heading: str, at: Place, value: Any, place: Place, depth: int
    ) -> tuple[Steps, Scope]:
        if value is None:
            raise DeckError(
                Finding(
                    "bad-rules",
                    f'there are no steps under "{heading}"',
                    at,
                    "indent them further than this line",
                )
            )
        (form, given), inner = self.phrase(scope, heading, at, "heading", _heading)
        bindings, inner.bindings, citation = inner.bindings, (), inner.citation
        if form.endswith("one"):
            alternatives = self._alternatives(inner, value, place, depth)
            return (*before, ChooseOne(scope.actor, alternatives, form == "up to one", citation)), scope
        body, after = self.steps(inner, value, place, depth)
        match form:
            case "if" | "otherwise if":
                body = (IfElse(given, body),)
            case "while":
                body = (Repeat(None, given, body),)
            case "times":
                body = (Repeat(given, TRUE, body),)
        for binding in reversed(bindings):
            body = binding.around_steps(body)
        if form == "at once":
            body = (*body[:-1], self._at_once(body[-1], at))
        if form.startswith("otherwise"):
            return _with_otherwise(before, body, at), scope
        outer = scope.copy()
        outer.names_used = after.names_used
        return (*before, *body), outer

    def _at_once(self, loop: Instruction, place: Place) -> Instruction:
        try:
            if not isinstance(loop, ForEach):
                raise Misread(0, "one player cannot act at once", 'write "each player at once:"')
            return at_once(loop, 0)
        except Misread as fault:
            raise DeckError(Finding(fault.code, fault.message, place, fault.hint)) from None

    def _alternatives(self, scope: Scope, value: Any, place: Place, depth: int) -> tuple[Alternative, ...]:
        alternatives = []
        for name, _, inner, at in items_of(value, place):
            body, _ = self.steps(scope, inner, at, depth)
            first = (
                ""
                if name
                else next(
                    (str(each) for each in sentences_of(spelling(inner)) if each.words[0].text != "only"), ""
                )
            )
            label = name or first[:1].lower() + first[1:-1]
            alternatives.append(Alternative(" ".join(label.split()), body, name is not None))
        return tuple(alternatives)


def _with_otherwise(before: Steps, body: Steps, place: Place, depth: int = 0) -> Steps:
    if depth > limits.OTHERWISE_IFS:
        message = f'there are more than the limit of {limits.OTHERWISE_IFS} cases of "otherwise" in a row'
        raise DeckError(Finding("limit", message, place, 'write the cases as separate steps with "if"'))
    last = before[-1] if before else None
    if isinstance(last, Sentence):
        return *before[:-1], replace(last, body=_with_otherwise(last.body, body, place, depth))
    if not isinstance(last, IfElse):
        raise DeckError(
            Finding(
                "bad-rules",
                '"otherwise" has no "if" before it',
                place,
                'put it straight after a step that starts with "if"',
            )
        )
    return *before[:-1], replace(
        last, otherwise=_with_otherwise(last.otherwise, body, place, depth + 1) if last.otherwise else body
    )


def _heading(scope: Scope, node: Node) -> tuple[str, Any]:
    """What it binds is left in the scope."""
    scope.clause += 1
    if test := node.get("condition"):
        value = negated(scope.condition(test), node.has("until"))
        return "while" if node.has("while", "until") else "otherwise if" if node.has(
            "otherwise"
        ) else "if", value
    if node.has("otherwise"):
        return "otherwise", None
    if node.has("repeat", '"times"'):
        return "times", amounts.number(scope, node.need("amount")) if node.has("amount") else None
    if node.has("one"):
        return "up to one" if node.has("up to") else "one", None
    if node.has("FIELD"):
        each_value(scope, node.need("FIELD"))
        return "each", None
    if cards := node.get("described"):
        phrase = replace(described(scope, cards), quantity="all")
    else:
        who, *first = node.all("thing")
        if (phrase := thing(scope, who)).sort != "player":
            raise scope.misread(
                who, "is not a heading", 'use one like "each player:", "if …:", "repeat:" or "one of:"'
            )
        if first:
            phrase.source = Players(player(scope, first[0]))
    member = each_of(scope, phrase)
    if phrase.sort == "player":
        scope.you = scope.actor = member
    scope.clause += 1
    return "at once" if node.has("at once") else "each", None
