"""Builds a sentence from menus, so that a person need not know the vocabulary."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from deckforge.engine.screen import Choice
from deckforge.findings.finding import BadValue
from deckforge.games.chairman.grammar import SENTENCE, Form, Grammar, GrammarSlot
from deckforge.games.chairman.moves import Move
from deckforge.games.chairman.vocabulary import PLURAL, Phrase

Draft = tuple[str | tuple[GrammarSlot, Form | None], ...]
"""Words, and slots that are still to fill, each with the form that it is in."""
Finish = Callable[[Phrase], Choice[Move]]


def sentence_choices(grammar: Grammar, finish: Finish) -> tuple[Choice[Move], ...]:
    return _Menu(grammar, finish).forms(((GrammarSlot(SENTENCE, SENTENCE), None),), 0, SENTENCE)


class _Menu:
    def __init__(self, grammar: Grammar, finish: Finish) -> None:
        self.grammar, self.finish = grammar, finish

    def forms(self, draft: Draft, at: int, rule: str) -> tuple[Choice[Move], ...]:
        return tuple(self._choice(draft, at, _opened(form)) for form in self.grammar.rules[rule])

    def _choice(self, draft: Draft, at: int, filling: Draft) -> Choice[Move]:
        draft, label = (*draft[:at], *filling, *draft[at + 1 :]), _shown(filling)
        end = at + len(filling)
        for at, piece in enumerate(draft):
            if isinstance(piece, str):
                continue
            within = at < end
            (slot, form), question = piece, f"“{_shown(draft)}”"
            if slot.rule is None and form:
                return Choice(
                    label, question=f"{question} Which number?", typed=partial(self._number, draft, at, form)
                )
            if len(options := self.grammar.rules[str(slot.rule)]) == 1:
                only = self._choice(draft, at, _opened(options[0]))
                return replace(
                    only, label=label.replace("…", _shown(_opened(options[0])), 1) if within else label
                )
            return Choice(label, question=question, more=partial(self.forms, draft, at, str(slot.rule)))
        return Choice(label, move=self.finish(self.grammar.read(_shown(draft))).move)

    def _number(self, draft: Draft, at: int, form: Form, text: str) -> Choice[Move]:
        if form.number(text) is None:
            raise BadValue("that does not fit here", f"type {form.numbers_in_words}")
        return self._choice(draft, at, (text,))


def _opened(form: Form) -> Draft:
    return tuple(
        PLURAL.sub(r"\1", piece) if isinstance(piece, str) else (piece, form) for piece in form.pieces
    )


def _shown(draft: Draft) -> str:
    return " ".join(piece if isinstance(piece, str) else "…" for piece in draft)
