"""Reads the verbs that a game defines under `words:`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile

from deckforge import limits
from deckforge.findings.finding import BadValue
from deckforge.rules.meaning.binding import takes_cards_in_play
from deckforge.rules.meaning.glossary import Glossary, Trait, WordForm
from deckforge.rules.meaning.noun_phrase import NounPhrase
from deckforge.rules.meaning.properties import fits
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.meaning.sentences import TextScope
from deckforge.rules.meaning.word_actions import NotYetDefined
from deckforge.rules.parsing.english import VERB_SYNONYMS, past, presents, singular, with_article
from deckforge.rules.parsing.parser import Node
from deckforge.rules.parsing.patterns import Heading, SlotText, grammar_rules, read_heading
from deckforge.rules.reading.blocks import BlockReader
from deckforge.rules.reading.document import Declared, RulesDocument
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.parts import Citation, CounterKind
from deckforge.rules.tree.steps import ChangeCounter, Perform, Require, Word
from deckforge.rules.tree.values import THIS, TRUE, YOU, Alone


class WordReader:
    """Their headings are read first, since the grammar needs them. What they do is read afterwards."""

    def __init__(self, game: Glossary, document: RulesDocument) -> None:
        self.game, self.document = game, document
        self.words: dict[Word, tuple[list[SlotText], Declared]] = {}
        self._headings: list[tuple[Heading, list[int]]] = []
        self._depths: dict[Word, int] = {}

    def declare(self) -> str:
        """Gives the rules that they add to the grammar."""
        entries = list(self.document.declared("words", "word"))
        for entry in entries:
            try:
                headings = [read_heading(name) for name in entry.names]
                self._declare(entry, [*headings, *_as_destroying(headings[0], entries)])
            except BadValue as fault:
                self.document.fault(entry.place, f'the word "{entry.key[:60]}" {fault.message}', fault.hint)
        spellings = dict.fromkeys(word for heading, _ in self._headings for word in heading.words)
        terminals = {word: f"WORD{number}" for number, word in enumerate(spellings)}
        self._add_verbs(terminals)
        self._add_verbs_of_states(terminals)
        return grammar_rules(self._headings, terminals)

    def read(self, blocks: BlockReader) -> None:
        for word, (slots, entry) in self.words.items():
            self.game.objects[word] = objects = [
                self._slot(blocks, each, entry) for each in slots if not each.is_number
            ]
            event = word.particulars
            first, second = (objects[at].sort if objects[at:] else "card" for at in (0, 1))
            named = replace(event.first, sort=first, label=f"that {first}")
            word.particulars = replace(event, first=named, second=replace(event.second, sort=second))
        for word in self.words:
            self._define(blocks, word)
        self._add_past_adjectives()

    def _declare(self, entry: Declared, headings: list[Heading]) -> None:
        main, scope = headings[0], TextScope(self.game, "word")
        if any(each.is_counted != main.is_counted or len(each.slots) != len(main.slots) for each in headings):
            raise BadValue("must take the same things in each of its spellings", "make it two words")
        objects = [each for each in main.slots if not each.is_number]
        event = replace(scope.particulars("target", "target"), actor=YOU, source=THIS)
        self.game.names_used = scope.names_used
        citation, has_unit = Citation(entry.key, entry.place), bool(main.unit) and not main.is_counted
        word = Word(main.verb, citation, event, len(objects), _pattern(main), main.is_counted, has_unit)
        self.words[word] = (main.slots, entry)
        for heading in headings:
            self._headings.append((heading, places := _places(heading, objects)))
            self.game.forms.append(_form(word, heading, places))
            if has_unit:
                self.game.lexicon.add(heading.unit, "UNIT", word)
        for name in (name for slot in main.slots for name in _slot_names(slot)):
            self.game.lexicon.add(name, "SLOT", name)

    def _add_verbs(self, terminals: Mapping[str, str]) -> None:
        lexicon = self.game.lexicon
        for word, terminal in terminals.items():
            lexicon.add(word, terminal, word)
        for verb in dict.fromkeys(form.verb for form in self.game.forms):
            for said in (verb, *(each for each in VERB_SYNONYMS.get(verb, ()) if each not in terminals)):
                lexicon.add(said, terminals[verb], verb, is_listed=False)
                lexicon.add(said, "VERB", verb, is_listed=False)
                lexicon.add_verb(said, verb)

    def _add_verbs_of_states(self, terminals: Mapping[str, str]) -> None:
        """The state "exhausted" gives the verb "exhaust", unless a word has it."""
        lexicon = self.game.lexicon
        for adjective in [name for name, terminal in lexicon.spellings.items() if terminal == "TRAIT"]:
            trait: Trait = lexicon.senses_of(adjective)["TRAIT"][0]
            verbs = presents(adjective.casefold()) or {adjective.casefold()}
            if isinstance(trait.of, CounterKind) and not verbs & terminals.keys():
                for verb in sorted(verbs):
                    lexicon.add(verb, "MAKE", trait, is_listed=False)

    def _add_past_adjectives(self) -> None:
        """A card with wounds is "wounded", and "damaged" too if damage is what gives them."""
        lexicon = self.game.lexicon
        nouns = {
            each.name: each for each in self.game.counters if each.use == "counter" and "card" in each.holders
        }
        for form in self.game.forms:
            changes = [each for each in walk(form.word.body) if isinstance(each, ChangeCounter)]
            marks = {each.counter for each in changes if each.how == "gain"} & {*nouns.values()}
            if form.word.has_unit and len(marks) == 1:
                nouns.setdefault(form.unit, marks.pop())
        for noun, counter in nouns.items():
            if "TRAIT" not in lexicon.senses_of(adjective := past(singular(noun))):
                lexicon.add(adjective, "TRAIT", Trait(adjective, counter), is_listed=False)
                lexicon.add(
                    f"un{adjective}", "TRAIT", Trait(f"un{adjective}", counter, False), is_listed=False
                )

    def _slot(self, blocks: BlockReader, slot: SlotText, entry: Declared) -> NounPhrase:
        def read(scope: Scope, node: Node) -> NounPhrase:
            phrase = scope.thing(node)
            if scope.bindings:
                raise scope.misread(node, "has a choice inside it", 'say it like "a card in play"')
            return phrase

        phrase = NounPhrase("target", THIS, 0)
        with self.document.going_on_after_faults():
            phrase, _ = blocks.phrase(TextScope(self.game, "word"), slot.text, entry.place, "thing", read)
        return phrase

    def _define(self, blocks: BlockReader, word: Word) -> None:
        """It starts again whenever it meets a word that must be defined first."""
        game = self.game
        if word in game.defined:
            return
        game.being_defined.append(word)
        is_too_deep = len(game.being_defined) > limits.STEP_DEPTH
        while not is_too_deep:
            try:
                with self.document.going_on_after_faults():
                    self._read_body(blocks, word)
                break
            except NotYetDefined as needed:
                self._define(blocks, needed.word)
        game.being_defined.pop()
        game.defined.add(word)
        used = [self._depths[each.word] for each in walk(word.body) if isinstance(each, Perform)]
        self._depths[word] = 1 + max(used, default=0)
        if is_too_deep or self._depths[word] == limits.STEP_DEPTH + 1:
            message = f"words use words beyond the limit of {limits.STEP_DEPTH}"
            self.document.fault(self.words[word][1].value_place, message, "spell some of them out", "limit")

    def _read_body(self, blocks: BlockReader, word: Word) -> None:
        scope, event, (slots, entry) = TextScope(self.game, "word"), word.particulars, self.words[word]
        scope.word, checks = word, []
        objects = zip((event.first, event.second), self.game.objects[word], strict=False)
        for slot in slots:
            name, phrase = (event.amount, None) if slot.is_number else next(objects)
            scope.slots |= dict.fromkeys(_slot_names(slot), name)
            scope.mention(name, name.sort, phrase.noun if phrase else "")
            if phrase and takes_cards_in_play(scope, phrase):
                scope.thought_in_play |= {name}
            if phrase and (test := fits(scope, replace(phrase, source=None), name)) != TRUE:
                checks.append(Require(test, word.citation))
        scope.clause += 1
        body, after = blocks.steps(scope, entry.value, entry.value_place)
        word.body = (*checks, *body)
        last = after.latest(lambda each: each.sort == "card" and each.value != THIS)
        if last and not word.objects:
            word.result = last.value if last.is_group else Alone(last.value)


def _as_destroying(heading: Heading, entries: list[Declared]) -> list[Heading]:
    """Where a card dies, it can be destroyed, unless the game has its own meaning for that."""
    is_taken = any(re.search(r"(?i)\b(destroy|kill)", each.key) for each in entries)
    if heading.verb != "die" or not heading.subject or heading.pieces or is_taken:
        return []
    return [Heading((heading.subject,), "destroy", None, "", False)]


def _form(word: Word, heading: Heading, places: list[int]) -> WordForm:
    opening = [str(each) for each in takewhile(lambda piece: isinstance(piece, str), heading.pieces)]
    after = heading.pieces[len(opening) : len(opening) + 1]
    is_direct = any(isinstance(each, SlotText) and not each.is_number for each in after)
    subject = places[0] if heading.subject else None
    direct = places[bool(heading.subject)] if is_direct else None
    return WordForm(word, heading.verb, subject, direct, heading.unit, " ".join([heading.verb, *opening]))


def _slot_names(slot: SlotText) -> list[str]:
    if slot.name:
        return [f"<{slot.name}>", f"the {slot.name}"]
    if slot.is_number:
        return ["<number>", "the number"]
    return [f"<{slot.text}>"] if re.fullmatch(r"[\w ]{1,40}", slot.text) else []


def _places(heading: Heading, objects: list[SlotText]) -> list[int]:
    """Where its objects stand among those of the word's first spelling: by name, or else in order."""
    own = [each for each in heading.slots if not each.is_number]
    by_name = [at for each in own for at, other in enumerate(objects) if (each.name or each.text) in other]
    return by_name if len(by_name) == len(set(by_name)) == len(own) else list(range(len(own)))


def _pattern(heading: Heading) -> str:
    objects = iter(("{first}", "{second}"))
    parts = [next(objects), "{verb}"] if heading.subject else ["{verb}"]
    for piece in heading.pieces:
        if isinstance(piece, str):
            parts.append(piece)
        else:
            parts.append("{amount}" if piece.is_number else next(objects))
    return " ".join([*parts, with_article(heading.unit)] if heading.is_counted else parts)
