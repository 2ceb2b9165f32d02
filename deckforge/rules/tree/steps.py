"""What changes the game: steps, the game's own words, and the abilities that last."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from deckforge.rules.tree.base import TreeNode, remark, walk
from deckforge.rules.tree.parts import CardField, Citation, CounterKind, ZoneKind
from deckforge.rules.tree.values import Named, Pile, Value, all_of

NO_CITATION = Citation("", None)
ChosenBy = Literal["choice", "chance", "name"]
Period = Literal["", "turn", "round", "game", "start of turn", "end of turn", "used", "used or turn"]


class Instruction(TreeNode):
    pass


Steps = tuple[Instruction, ...]


class Particulars(TreeNode):
    """The names for who does a thing, by which card, to what, and how much."""

    actor: Named
    source: Named
    first: Named
    second: Named
    amount: Named
    origin: Named
    """Where `first` was before."""


@dataclass(eq=False)
class Word:
    """A verb that the game defines. Doing it is an event."""

    verb: str
    citation: Citation
    particulars: Particulars
    objects: int
    """How many of `first` and `second` it takes."""
    pattern: str
    """With {first}, {second} and {amount}, for wording it."""
    is_counted: bool = False
    """Like "draw a card", which "draw 3 cards" does three times."""
    has_unit: bool = False
    """Whether its number counts something, so that with none it does not happen."""
    body: Steps = ()
    result: Value | None = None
    """The group that "them" means after it."""


def with_words(steps: object) -> Iterator[TreeNode]:
    """Every node in the steps, and in the words that they use."""
    waiting, seen = [steps], set[Word]()
    while waiting:
        for node in walk(waiting.pop()):
            yield node
            if isinstance(node, Perform) and node.word not in seen:
                seen.add(node.word)
                waiting.append(node.word.body)


class Occasion(NamedTuple):
    """A kind of event."""

    name: Literal["word", "gain", "lose", "move", "affect", "start", "end"]
    of: Word | CounterKind | str | None = None
    """With "start" and "end": "turn", "round" or "game"."""


class Lately(Value):
    """For each matching event of this turn, its `first`, or else 1."""

    occasion: Occasion
    particulars: Particulars
    test: Value


class Possible(Value):
    steps: Steps


# ---------- Abilities


class Ability(TreeNode):
    pass


class Trigger(Ability):
    occasion: Occasion
    particulars: Particulars
    test: Value
    body: Steps
    is_before: bool = False
    """Whether it runs before the event, which it can then replace."""


class Modifier(Ability):
    field: CardField
    card: Named
    test: Value
    amount: Value
    is_set: bool = False


class Prohibition(Ability):
    occasion: Occasion
    particulars: Particulars
    test: Value


class Obligation(Ability):
    """Where `test` holds, a choice for the word is narrowed to those that are `wanted`, if there are any."""

    occasion: Occasion
    particulars: Particulars
    test: Value
    choice: Named
    wanted: Value


class PaidAbility(Ability):
    body: Steps


class StandingRule(Ability):
    """Done again and again, for as long as it does something."""

    body: Steps


class CardAbility(TreeNode):
    ability: Ability
    zones: tuple[ZoneKind, ...]
    """Where its card must be. With none, it works anywhere, but only on events of that very card."""
    citation: Citation = remark(NO_CITATION)


def only_while(test: Value, ability: Ability) -> Ability:
    if isinstance(ability, Trigger | Modifier | Prohibition | Obligation):
        return replace(ability, test=all_of(test, ability.test))
    assert isinstance(ability, PaidAbility | StandingRule)
    return replace(ability, body=(Require(test), *ability.body))


# ---------- Steps


class Sentence(Instruction):
    body: Steps
    citation: Citation = remark(NO_CITATION)


class Let(Instruction):
    name: Named
    value: Value


class IfElse(Instruction):
    test: Value
    body: Steps
    otherwise: Steps = ()


class ForEach(Instruction):
    member: Named
    group: Value
    body: Steps


class Repeat(Instruction):
    """It also stops after a pass that does nothing."""

    times: Value | None
    test: Value
    body: Steps


class Choose(Instruction):
    """Picks members one at a time, and does the body for each as it is picked."""

    chooser: Value
    member: Named
    group: Value
    least: Value
    most: Value | None
    picked: Named
    verb: str
    body: Steps
    by: ChosenBy = "choice"
    """By "name", the cards are all alike, and nobody is asked."""
    citation: Citation = remark(NO_CITATION)
    is_secret: bool = False


class Alternative(TreeNode):
    label: str
    body: Steps
    is_named: bool = False
    """Whether the designer gave the label."""


class ChooseOne(Instruction):
    chooser: Value
    alternatives: tuple[Alternative, ...]
    is_optional: bool = False
    citation: Citation = remark(NO_CITATION)
    is_secret: bool = False


class AtOnce(Instruction):
    """All choose in secret, and then the body is done for each."""

    member: Named
    group: Value
    body: Steps


class Unperformed(Instruction):
    """Not done now, though a choice must allow for it: it is done once all have chosen."""

    steps: Steps


class Attempt(Instruction):
    """`done` is whether the body could be done in full, and did something."""

    done: Named
    body: Steps


class Require(Instruction):
    test: Value
    citation: Citation = remark(NO_CITATION)


class Cost(Instruction):
    """Done in full or not at all. What follows it is done only if it was."""

    body: Steps
    citation: Citation = remark(NO_CITATION)


class Affect(Instruction):
    """A card's text comes to a player, who may be spared it."""

    player: Value
    body: Steps


class Perform(Instruction):
    word: Word
    actor: Value
    source: Value
    first: Value
    second: Value
    amount: Value
    results: Named
    """The word's result is added to this group."""
    is_free: bool = False


class DoText(Instruction):
    card: Value
    actor: Value


class UseAbility(Instruction):
    ability: Value
    actor: Value


class MoveCard(Instruction):
    card: Value
    to: Pile
    actor: Value
    is_under: bool = False


class CreateCard(Instruction):
    """Names a token that is not yet in the game."""

    name: Named
    kind: int


class ShufflePile(Instruction):
    pile: Pile


class Refill(Instruction):
    pile: Pile
    wanted: Value


class Arrange(Instruction):
    """Reorders cards among the places that they have. With no chooser, at random."""

    chooser: Value | None
    group: Value


class Show(Instruction):
    group: Value
    actor: Value
    to: Value | None
    """None for everyone."""


class ChangeCounter(Instruction):
    counter: CounterKind
    owner: Value | None
    how: Literal["gain", "lose", "set"]
    amount: Value


class Roll(Instruction):
    name: Named
    dice: int
    sides: int
    actor: Value


class Course(Instruction):
    """Changes who plays, or ends something."""

    what: Literal[
        "skip", "extra turn", "go next", "reverse", "win", "lose", "turn", "round", "deal", "game", "stop"
    ]
    player: Value


class Cancel(Instruction):
    pass


class SetAmount(Instruction):
    """Of the event that is about to happen."""

    amount: Value


class Spare(Instruction):
    card: Value
    player: Value


class Begin(Instruction):
    """Starts an ability that lasts. With no `until`, it is its card's own, and is never run as a step."""

    ability: Ability
    until: Period
    player: Value
    """Whose next turn is meant."""
    card: Value
    """It also ends when this leaves play."""
    citation: Citation = remark(NO_CITATION)


class Settle(Instruction):
    """The standing rules are applied."""
