"""What a game uses, so that no code is made for what it does not."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any, TypeVar

from deckforge.rules.tree.base import TreeNode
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
    Course,
    DoText,
    Instruction,
    Lately,
    Let,
    Modifier,
    MoveCard,
    Obligation,
    Occasion,
    PaidAbility,
    Perform,
    Prohibition,
    Require,
    Sentence,
    Settle,
    Spare,
    StandingRule,
    Steps,
    Trigger,
    UseAbility,
    Word,
)
from deckforge.rules.tree.values import ZERO, Named, Owner, Value

NodeT = TypeVar("NodeT", bound=TreeNode)
EXITS = ("stop", "turn", "round")
"""The changes of course that leave out the steps after them."""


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
        self._nodes: dict[type, list[Any]] = defaultdict(list)
        for node in nodes_in(tree.everything):
            self._nodes[type(node)].append(node)
        self.hosted = hosted
        forms = (Trigger, Modifier, Prohibition, Obligation, PaidAbility, StandingRule)
        self.topics = {topic_of(each) for form in forms for each in self._nodes[form]}
        self.card_topics = {topic_of(each.ability) for each in self._all(Begin)}
        self.card_topics |= {topic_of(each.ability) for card in tree.cards for each in card.abilities}
        self.remembered = {each.occasion for each in self._all(Lately)}
        counters = {each.counter for each in self._all(ChangeCounter)}
        self.changing = [
            field for field in tree.fields if field.bonus in counters or ("field", field) in self.topics
        ]
        self.spares, self.settles = bool(self._all(Spare)), bool(self._all(StandingRule))
        self.obliges = bool(self._all(Obligation))
        self.has_owners = bool(self._all(Owner))
        self.has_requirements = any(leading(card.steps) for card in tree.cards)
        self.has_copies = any(card.copies > 1 or card.is_token for card in tree.cards)
        self.marks_cards = any("card" in each.holders for each in (*counters, *tree.counters)) or any(
            each.card != ZERO for each in self._all(Begin)
        )
        self.copies_differ = self.marks_cards or any(each.holds == "card" for each in tree.counters)
        """Whether two copies in one zone can be different options."""
        courses = {each.what for each in self._all(Course)}
        self.eliminates = "lose" in courses
        self.cuts_short = bool(courses & {"turn", "round", "lose"})
        self._waits = dict.fromkeys(hosted, True)
        self._is_private: dict[Word, bool] = {}
        self._has_private = any(each.is_private for each in tree.counters)

    def _all(self, form: type[NodeT]) -> list[NodeT]:
        return self._nodes[form]

    def is_watched(self, occasion: Occasion) -> bool:
        return occasion in self.remembered or any(
            (when, occasion) in self.topics for when in ("before", "after", "forbid")
        )

    def word_waits(self, word: Word) -> bool:
        if word not in self._waits:
            self._waits[word] = self.is_watched(Occasion("word", word)) or self.waits(word.body, False)
        return self._waits[word]

    def waits(self, steps: Steps, settles: bool, is_raw: bool = False) -> bool:
        """Whether these steps can stop at a choice, or jump. `is_raw` steps announce no counter's change."""
        return any(self._step_waits(step, settles, is_raw) for step in steps_in(steps))

    def _step_waits(self, step: Instruction, settles: bool, is_raw: bool) -> bool:
        match step:
            case Sentence() | Settle():
                return settles and self.settles
            case Perform(word=word):
                return self.word_waits(word)
            case ChangeCounter(counter, _, how):
                return how != "set" and not is_raw and self.is_watched(Occasion(how, counter))
            case Choose(by="choice") | ChooseOne() | AtOnce() | DoText() | UseAbility():
                return True
            case Arrange(chooser=Value()):
                return True
            case Course(what):
                return what in EXITS
            case MoveCard():
                return self.is_watched(Occasion("move"))
            case Affect():
                return self.is_watched(Occasion("affect"))
        return False

    def is_private(self, steps: Steps) -> bool:
        """Whether they change a private counter, so that a number chosen for them is a secret."""
        for step in steps_in(steps) if self._has_private else ():
            if isinstance(step, ChangeCounter) and step.counter.is_private:
                return True
            if isinstance(step, Perform):
                if step.word not in self._is_private:
                    self._is_private[step.word] = self.is_private(step.word.body)
                if self._is_private[step.word]:
                    return True
        return False


def nodes_in(tree: object) -> list[Any]:
    """As `walk` gives them, but sooner, and level by level."""
    parts, nodes = [tree], []
    for part in parts:
        if type(part) is tuple:
            parts += part
        elif isinstance(part, TreeNode):
            nodes.append(part)
            if type(part) is not Named:
                parts += vars(part).values()
    return nodes


def steps_in(steps: tuple[Any, ...]) -> Iterator[Instruction]:
    """With those inside them, but not those of an ability that they start."""
    for step in steps:
        yield step
        parts = vars(step)
        for part in ("body", "otherwise", "alternatives"):
            if part in parts:
                yield from steps_in(parts[part])


def flat(steps: Steps) -> Steps:
    """With each sentence's steps in its place."""
    found: list[Instruction] = []
    for step in steps:
        found += (*flat(step.body), Settle()) if isinstance(step, Sentence) else (step,)
    return tuple(found)


def leading(steps: Steps) -> Steps:
    """The requirements and costs that they start with."""
    steps, end = flat(steps), 0
    for index, step in enumerate(steps):
        if isinstance(step, Require | Cost):
            end = index + 1
        elif not isinstance(step, Let | Settle):
            break
    return steps[:end]


def split_opening(steps: Steps) -> tuple[Steps, Steps]:
    """The leading steps, and the rest."""
    opening = leading(steps)
    return opening, flat(steps)[len(opening) :] if opening else steps


def paid(opening: Steps) -> Steps:
    """What is left to do of requirements and costs that are known to be met."""
    found: list[Instruction] = []
    for step in opening:
        if isinstance(step, Cost):
            found += step.body
        elif not isinstance(step, Require):
            found.append(step)
    return tuple(found)
