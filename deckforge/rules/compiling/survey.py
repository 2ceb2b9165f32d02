"""What a game uses, so that no code is made for what it does not."""

from collections.abc import Collection, Iterator
from typing import Any

from deckforge.rules.tree.base import walk
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.steps import (
    Ability,
    Affect,
    Arrange,
    AtOnce,
    Begin,
    ChangeCounter,
    Choose,
    ChooseOne,
    Cost,
    DoText,
    Instruction,
    Lately,
    Let,
    Modifier,
    MoveCard,
    Obligation,
    Occasion,
    Perform,
    Prohibition,
    Require,
    Sentence,
    Settle,
    Spare,
    Steps,
    Trigger,
    UseAbility,
    Word,
)
from deckforge.rules.tree.values import ZERO, Value


def topic_of(ability: Ability) -> Any:
    """What it listens to."""
    match ability:
        case Trigger(occasion=occasion, is_before=is_before):
            return "before" if is_before else "after", occasion
        case Prohibition(occasion=occasion):
            return "forbid", occasion
        case Obligation(occasion=occasion, particulars=event, choice=choice):
            return "oblige", occasion, choice == event.second
        case Modifier(field=field):
            return "field", field
    return type(ability).__name__


class Usage:
    def __init__(self, tree: GameTree, hosted: Collection[Word] = ()) -> None:
        self.hosted = hosted
        nodes = list(walk(tree.everything))
        self.topics = {topic_of(node) for node in nodes if isinstance(node, Ability)}
        self.card_topics = {topic_of(node.ability) for node in nodes if isinstance(node, Begin)}
        self.card_topics |= {topic_of(each.ability) for card in tree.cards for each in card.abilities}
        self.remembered = {node.occasion for node in nodes if isinstance(node, Lately)}
        self.counters = {node.counter for node in nodes if isinstance(node, ChangeCounter)}
        self.changing = {
            field for field in tree.fields if field.bonus in self.counters or ("field", field) in self.topics
        }
        self.spares = any(isinstance(node, Spare) for node in nodes)
        self.has_texts = any(isinstance(node, DoText) for node in nodes)
        self.has_requirements = any(
            isinstance(step, Require | Cost) for card in tree.cards for step in leading(card.steps)
        )
        self.has_copies = any(card.copies > 1 or card.is_token for card in tree.cards)
        self.marks_cards = any("card" in each.holders for each in self.counters) or any(
            isinstance(node, Begin) and node.card != ZERO for node in nodes
        )
        self.settles = "StandingRule" in self.topics
        self._waits = dict.fromkeys(hosted, True)

    def is_watched(self, occasion: Occasion) -> bool:
        return occasion in self.remembered or any(
            (when, occasion) in self.topics for when in ("before", "after", "forbid")
        )

    def word_waits(self, word: Word) -> bool:
        if word not in self._waits:
            self._waits[word] = self.is_watched(Occasion("word", word)) or self.waits(
                word.body, settles=False
            )
        return self._waits[word]

    def waits(self, steps: object, settles: bool, is_raw: bool = False) -> bool:
        """Whether these steps can stop at a choice."""
        for node in _steps_in(steps):
            match node:
                case (
                    Choose(by="choice")
                    | ChooseOne()
                    | AtOnce()
                    | DoText()
                    | UseAbility()
                    | Arrange(chooser=Value())
                ):
                    return True
                case Perform(word=word) if self.word_waits(word):
                    return True
                case Sentence() | Settle() if settles and self.settles:
                    return True
                case MoveCard() if not is_raw and self.is_watched(Occasion("move")):
                    return True
                case ChangeCounter(counter, _, how) if how != "set" and not is_raw:
                    if self.is_watched(Occasion(how, counter)):
                        return True
                case Affect() if self.is_watched(Occasion("affect")):
                    return True
        return False


def _steps_in(steps: Any) -> Iterator[Instruction]:
    for step in steps if isinstance(steps, tuple) else (steps,):
        yield step
        if not isinstance(step, Begin):
            for part in ("body", "otherwise", "alternatives"):
                yield from _steps_in(getattr(step, part, ()))


def flat(steps: Steps) -> Steps:
    """With each sentence's steps in its place."""
    return tuple(
        part
        for step in steps
        for part in ((*flat(step.body), Settle()) if isinstance(step, Sentence) else (step,))
    )


def leading(steps: Steps) -> Steps:
    """The requirements and costs that they start with."""
    steps, end = flat(steps), 0
    for index, step in enumerate(steps):
        if not isinstance(step, Require | Cost | Let | Settle):
            break
        end = index + 1 if isinstance(step, Require | Cost) else end
    return steps[:end]
