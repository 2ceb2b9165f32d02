"""Reads what a game adds to the language: its settings, terms, words and keywords."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from deckforge import limits
from deckforge.deck.parsing.convert import list_of, one_of, to_bool, to_text, whole_between
from deckforge.deck.parsing.values import Table, spelling
from deckforge.engine.settings import Setting, Settings
from deckforge.findings.finding import BadValue, DeckError, Place
from deckforge.rules.meaning import amounts
from deckforge.rules.meaning.binding import group_of
from deckforge.rules.meaning.glossary import CardNoun, Keyword, Trait, WordForm
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.nouns import fits, thing
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.meaning.sentences import TextScope
from deckforge.rules.meaning.word_actions import NotYetDefined
from deckforge.rules.parsing.english import singulars
from deckforge.rules.parsing.parser import Node
from deckforge.rules.parsing.patterns import Heading, SlotText, grammar_rules, read_heading
from deckforge.rules.parsing.splitting import words_of
from deckforge.rules.reading.blocks import BlockReader, items_of
from deckforge.rules.reading.declarations import Declarations
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.parts import CardField, Citation, GameSetting
from deckforge.rules.tree.printed import printed_test
from deckforge.rules.tree.steps import CardAbility, PaidAbility, Perform, Require, Word
from deckforge.rules.tree.values import (
    THIS,
    TRUE,
    YOU,
    ZERO,
    Alone,
    Comparison,
    Constant,
    FieldValue,
    IsListed,
    Named,
    SettingValue,
    Value,
    all_of,
)

_to_number = whole_between(-limits.GAME_NUMBER, limits.GAME_NUMBER)
_SETTING_OPTIONS = {
    "default": lambda value: value,
    "min": _to_number,
    "max": _to_number,
    "one of": list_of(to_text, commas=True),
    "some of": to_text,
    "about": to_text,
}
_WITH_NUMBER = re.compile(r"(?i)(.*?) +(?:<number>|N|X)")


class _Written(NamedTuple):
    value: Any
    place: Place


class Definitions:
    """Names are all declared first, since the grammar needs them. Their sentences are read afterwards."""

    def __init__(self, declarations: Declarations) -> None:
        self.declarations, self.game, self.reader = declarations, declarations.game, declarations.reader
        self.document = declarations.document
        self.settings: dict[GameSetting, Setting] = {}
        self.words: dict[Word, tuple[list[SlotText], _Written]] = {}
        self._keywords: dict[Keyword, _Written] = {}
        self._headings: list[tuple[Heading, list[int]]] = []
        self._depths: dict[Word, int] = {}
        self.blocks: BlockReader

    def guarded(self, read: Callable[[], Any]) -> Any:
        try:
            return read()
        except DeckError as error:
            self.reader.findings.extend(error.findings)
            return None

    # ---------- Names

    def declare_keywords(self, cards: int) -> None:
        for names, value, table, key, place in self.declarations.named(self.document, "keywords", "keyword"):
            numbered = _WITH_NUMBER.fullmatch(names[0])
            names = [found[1] if (found := _WITH_NUMBER.fullmatch(name)) else name for name in names]
            keyword = Keyword(CardField(names[0], [0] * cards, is_keyword=True), bool(numbered))
            self.game.keywords.append(keyword)
            if isinstance(value, str) and value.rstrip().endswith(("…", "...")):
                keyword.opening = words_of(value)
            else:
                self._keywords[keyword] = _Written(value, table.place_of(key) if table else place)
            for name in names:
                self.game.lexicon.add(name, "KEYWORD", keyword)
                self.game.lexicon.add(name, "TRAIT", Trait(name, keyword.field))

    def declare_words(self) -> str:
        """Gives the rules that they add to the grammar."""
        for names, value, table, key, place in self.declarations.named(self.document, "words", "word"):
            try:
                headings = [read_heading(name) for name in names]
                self._declare_word(
                    headings, Citation(key, place), _Written(value, table.place_of(key) if table else place)
                )
            except BadValue as fault:
                self.declarations.fault(place, f'the word "{key[:60]}" {fault.message}', fault.hint)
        spellings = dict.fromkeys(word for heading, _ in self._headings for word in heading.words)
        terminals = {word: f"WORD{number}" for number, word in enumerate(spellings)}
        for word, terminal in terminals.items():
            self.game.lexicon.add(word, terminal, word)
        return grammar_rules(self._headings, terminals)

    def _declare_word(self, headings: list[Heading], citation: Citation, written: _Written) -> None:
        main, scope = headings[0], TextScope(self.game, "word")
        slots = [each for each in main.slots if not each.is_number]
        places = [_places(heading, slots) for heading in headings]
        if any(each.is_counted != main.is_counted or len(each.slots) != len(main.slots) for each in headings):
            raise BadValue("must take the same things in each of its spellings", "make it two words")
        event = replace(scope.particulars("target", "target"), actor=YOU, source=THIS)
        self.game.names_used = scope.names_used
        word = Word(
            main.verb,
            citation,
            event,
            len(slots),
            _pattern(main),
            main.is_counted,
            bool(main.unit) and not main.is_counted,
        )
        self.words[word] = (main.slots, written)
        for heading, at in zip(headings, places, strict=True):
            after = heading.pieces[:1]
            direct = (
                at[bool(heading.subject)]
                if after and isinstance(after[0], SlotText) and not after[0].is_number
                else None
            )
            self.game.forms.append(
                WordForm(word, heading.verb, at[0] if heading.subject else None, direct, heading.unit)
            )
            self._headings.append((heading, at))
            self.game.lexicon.add_verb(heading.verb)
            if word.has_unit:
                self.game.lexicon.add(heading.unit, "UNIT", word)
        for slot in main.slots:
            for name in _slot_names(slot):
                self.game.lexicon.add(name, "SLOT", name)

    # ---------- Settings

    def read_settings(self) -> Settings:
        for names, value, table, key, place in self.declarations.named(self.document, "settings", "setting"):
            options = (
                self.reader.settings(value, _SETTING_OPTIONS, f"the setting {key}")
                if isinstance(value, Table)
                else {"one of": tuple(map(spelling, value))}
                if isinstance(value, list)
                else {"default": value}
            )
            self.guarded(lambda: self._add_setting(names, options, table.place_of(key) if table else place))  # noqa: B023
        return Settings(self.settings.values())

    def _add_setting(self, names: list[str], options: dict[str, Any], place: Place) -> None:
        name, default, lexicon = names[0], options.get("default"), self.game.lexicon
        convert: Any
        if "some of" in options:
            setting = GameSetting(name, "cards", self._cards_meant(options["some of"], place))
            convert, usual = list_of(one_of(setting.choices), commas=True), setting.choices
            lexicon.add(
                name, "KIND", CardNoun(f"{name} card", member := Named(2, "card"), IsListed(member, setting))
            )
        elif options.get("one of"):
            setting = GameSetting(name, "choice", list(options["one of"]))
            convert, usual = one_of(setting.choices), setting.choices[:1][0]
            for number, choice in enumerate(setting.choices, 1):
                lexicon.add(choice, "CHOICE", Constant(number, setting))
        elif isinstance(default, bool) or spelling(default).casefold() in ("yes", "no", "on", "off"):
            setting, convert, usual = GameSetting(name, "switch"), to_bool, False
        else:
            setting, usual = GameSetting(name, "number"), ""
            convert = whole_between(options.get("min", 0), options.get("max", limits.GAME_NUMBER))
        value = self.reader.convert(
            usual if default is None else default, place, f"the setting {name}", convert
        )
        key = name.replace(" ", "_")
        self.settings[setting] = Setting(
            key, value, convert, options.get("about", ""), name.capitalize() * (setting.form != "cards")
        )
        for each in names if setting.form != "cards" else ():
            lexicon.add(each, "VALUE", SettingValue(setting))

    def _cards_meant(self, text: str, place: Place) -> list[str]:
        def read(scope: Scope, node: Node) -> list[str]:
            phrase = thing(scope, node)
            if phrase.source or phrase.known or not (fits_it := printed_test(phrase.test, phrase.member)):
                raise scope.misread(
                    node, "must describe cards as they are printed", 'say it like "Actions or Gardens"'
                )
            return tuple(name for kind, name in enumerate(self.game.cards) if fits_it(kind))  # type: ignore[return-value]

        return list(self.blocks.phrase(TextScope(self.game, "game"), text, place, "thing", read)[0])

    # ---------- Terms

    def read_terms(self) -> None:
        waiting = {
            tuple(names): _Written(spelling(value), table.place_of(key) if table else place)
            for names, value, table, key, place in self.declarations.named(self.document, "terms", "term")
        }
        while waiting:
            ready = [
                names
                for names in waiting
                if not any(other != names and _speaks_of(waiting[names].value, other) for other in waiting)
            ]
            for names in ready or list(waiting)[:1]:
                written = waiting.pop(names)
                found = self.guarded(
                    lambda: self.blocks.phrase(TextScope(self.game, "game"), *written, "term_text", _term)
                )  # noqa: B023
                for name in names if found else ():
                    terminal, sense = found[0]
                    self.game.lexicon.add(
                        name, terminal, CardNoun(names[0], *sense) if terminal == "KIND" else sense
                    )

    # ---------- Words and keywords

    def read_words(self) -> None:
        for word, (slots, _) in self.words.items():
            self.game.objects[word] = [self._slot(each, word) for each in slots if not each.is_number]
            first, second, *_ = [*(each.sort for each in self.game.objects[word]), "card", "card"]
            event = word.particulars
            word.particulars = replace(
                event,
                first=replace(event.first, sort=first, label=f"that {first}"),
                second=replace(event.second, sort=second),
            )
        for word in self.words:
            self._define(word)

    def _slot(self, slot: SlotText, word: Word) -> NounPhrase:
        def read(scope: Scope, node: Node) -> NounPhrase:
            phrase = thing(scope, node)
            if scope.bindings:
                raise scope.misread(node, "has a choice inside it", 'say it like "a card in play"')
            return phrase

        assert word.citation.place
        found = self.guarded(
            lambda: self.blocks.phrase(
                TextScope(self.game, "word"), slot.text, word.citation.place, "thing", read
            )
        )  # type: ignore[arg-type]
        return found[0] if found else NounPhrase("target", THIS, 0)

    def _define(self, word: Word) -> None:
        game, (slots, written) = self.game, self.words[word]
        if word in game.defined:
            return
        game.being_defined.append(word)
        while True:
            try:
                self.guarded(lambda: self._read_body(word, slots, written))
                break
            except NotYetDefined as needed:
                if len(game.being_defined) > limits.STEP_DEPTH:
                    break
                self._define(needed.word)
        game.being_defined.pop()
        game.defined.add(word)
        used = [self._depths.get(each.word, 0) for each in walk(word.body) if isinstance(each, Perform)]
        self._depths[word] = 1 + max(
            used, default=len(game.being_defined) * (len(game.being_defined) >= limits.STEP_DEPTH)
        )
        if self._depths[word] > limits.STEP_DEPTH:
            self.declarations.fault(
                written.place,
                f"words use words beyond the limit of {limits.STEP_DEPTH}",
                "spell some of them out",
                "limit",
            )

    def _read_body(self, word: Word, slots: list[SlotText], written: _Written) -> None:
        scope, event = TextScope(self.game, "word"), word.particulars
        scope.word, names, checks = word, iter((event.first, event.second)), []
        phrases = iter(self.game.objects[word])
        for slot in slots:
            name = event.amount if slot.is_number else next(names)
            scope.slots |= dict.fromkeys(_slot_names(slot), name)
            phrase = None if slot.is_number else next(phrases)
            scope.mention(name, name.sort, phrase.noun if phrase else "")
            if phrase and (test := fits(scope, replace(phrase, source=None), name)) != TRUE:
                checks.append(Require(test, word.citation))
        scope.clause += 1
        body, after = self.blocks.steps(scope, *written)
        word.body = (*checks, *body)
        last = after.latest(lambda each: each.sort == "card" and each.value != THIS)
        if last and not word.objects:
            word.result = last.value if last.is_group else Alone(last.value)

    def read_keywords(self) -> None:
        for keyword, written in self._keywords.items():
            scope, level = TextScope(self.game, "card"), FieldValue(keyword.field, THIS)
            scope.slots, scope.x = {"<number>": level}, level
            self.game.lexicon.add("<number>", "SLOT", "<number>")
            for heading, at, text, place in items_of(*written):
                text, place = (
                    (f"{heading}: {spelling(text)}", replace(at, end=place.end))
                    if heading
                    else (spelling(text), place)
                )
                if found := self.guarded(lambda: self.blocks.text(scope, text, place)):  # noqa: B023
                    keyword.steps += found[0].steps
                    keyword.abilities += tuple(_only_with(each, level) for each in found[0].abilities)


def _only_with(own: CardAbility, level: Value) -> CardAbility:
    has_it, ability = Comparison(">", level, ZERO), own.ability
    if isinstance(ability, PaidAbility):
        return replace(own, ability=PaidAbility((Require(has_it, own.citation), *ability.body)))
    return replace(own, ability=replace(ability, test=all_of(ability.test, has_it)))  # type: ignore


def _slot_names(slot: SlotText) -> list[str]:
    if slot.name:
        return [f"<{slot.name}>", f"the {slot.name}"]
    return (
        ["<number>", "the number"]
        if slot.is_number
        else [f"<{slot.text}>"] * bool(re.fullmatch(r"[\w ]{1,40}", slot.text))
    )


def _places(heading: Heading, slots: list[SlotText]) -> list[int]:
    """Where each of its objects stands among those of the word's first spelling."""
    own = [each for each in heading.slots if not each.is_number]
    by_name = [
        next(
            (
                at
                for at, slot in enumerate(slots)
                if each.text in (slot.name, slot.text) or (each.name and each.name == slot.name)
            ),
            None,
        )
        for each in own
    ]
    return (
        [at for at in by_name if at is not None]
        if None not in by_name and len(set(by_name)) == len(own)
        else list(range(len(own)))
    )


def _pattern(heading: Heading) -> str:
    objects = iter(("{first}", "{second}"))
    subject = [next(objects)] if heading.subject else []
    pieces = [
        each if isinstance(each, str) else "{amount}" if each.is_number else next(objects)
        for each in heading.pieces
    ]
    return " ".join([*subject, "{verb}", *pieces, *(["a", heading.unit] if heading.is_counted else [])])


def _speaks_of(text: str, names: tuple[str, ...]) -> bool:
    words = [singulars(word.text) for word in words_of(text)]
    for name in ([singulars(word.text) for word in words_of(each)] for each in names):
        if any(
            all(map(frozenset.intersection, name, words[at:])) for at in range(len(words) - len(name) + 1)
        ):
            return True
    return False


def _term(scope: Scope, node: Node) -> tuple[str, Any]:
    if test := node.get("condition"):
        scope.test_depth += 1
        return "CONDITION", scope.condition(test)
    if amount := node.get("amount"):
        scope.doubt += 1
        result: tuple[str, Any] = ("VALUE", amounts.amount(scope, amount))
    else:
        result = _noun_term(scope, thing(scope, node.need("thing")))
    if scope.bindings:
        raise scope.misread(node, "has a choice inside it, which a term cannot make", 'say "any" or "the"')
    return result


def _noun_term(scope: Scope, phrase: NounPhrase) -> tuple[str, Any]:
    if (
        phrase.sort != "card"
        or phrase.known is not None
        or (phrase.quantity == "the" and not phrase.is_plural)
    ):
        return "ROLE", phrase
    if phrase.best or phrase.order:
        return "KIND", (phrase.member, TRUE, group_of(scope, phrase))
    return "KIND", (phrase.member, phrase.test, phrase.source)
