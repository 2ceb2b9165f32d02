"""Splits each card's text into clauses, and marks them in a copy of the game's tree."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import count, cycle
from typing import Any, Literal, NamedTuple

from deckforge.findings.finding import Place
from deckforge.rules.meaning.glossary import Keyword
from deckforge.rules.tree import steps, values
from deckforge.rules.tree.base import rewritten, walk
from deckforge.rules.tree.game import CardKind, GameTree
from deckforge.rules.tree.parts import CardField, Citation, GameSetting
from deckforge.rules.tree.steps import Ability, CardAbility, Instruction, Steps
from deckforge.rules.tree.values import Named, Value, names_in

_DEEDS = (
    steps.Perform,
    steps.DoText,
    steps.UseAbility,
    steps.MoveCard,
    steps.ShufflePile,
    steps.Arrange,
    steps.Show,
    steps.ChangeCounter,
    steps.Course,
    steps.Cancel,
    steps.SetAmount,
    steps.Spare,
)
_PLAIN_NAMES = {
    steps.DoText: "do its text",
    steps.UseAbility: "use",
    steps.ShufflePile: "shuffle",
    steps.Arrange: "order",
    steps.Cancel: "cancel",
    steps.SetAmount: "amount",
    steps.Spare: "spare",
    steps.Require: "only if",
    steps.Prohibition: "cannot",
    steps.Obligation: "must",
}
ENDINGS_BY_STEP = {"win": ("won",), "lose": ("last_left", "lost"), "game": ("ended",), "deal": ("ended",)}
Form = Literal["deed", "condition", "lasting", "keyword"]


@dataclass(frozen=True)
class Clause:
    """One thing that a card does. A choice, a roll or an "if" belongs to the clause that it leads to."""

    number: int
    """Its index among those of the whole game."""
    kind: int
    """Its card's index in the tree."""
    sentence: str
    part: str
    """Tells it from the sentence's other clauses, if there are any."""
    form: Form
    """A "condition" is a cost or a requirement, and a "lasting" one changes, forbids or obliges."""
    place: Place | None

    def __str__(self) -> str:
        return f'"{self.sentence}"' + (f" ({self.part})" if self.part else "")


class ClauseSteps(Instruction):
    clause: int
    body: Steps


class ClauseTest(Value):
    """True, unless the clause is switched off. The clause happens when this is looked at."""

    clause: int


class MarkedGame(NamedTuple):
    tree: GameTree
    clauses: tuple[Clause, ...]
    keywords: dict[tuple[CardField, int], int]
    """The clauses that are keywords, by field and kind of card. They have no mark in the tree."""


def mark_clauses(tree: GameTree, keywords: Collection[Keyword] = ()) -> MarkedGame:
    of_keywords = {id(ability) for keyword in keywords for ability in keyword.abilities}
    acting = {node.field for node in tree.nodes if isinstance(node, values.FieldValue)}
    marker, cards, numbers = _Marker(), [], {}
    for kind, card in enumerate(tree.cards):
        marker.kind = kind
        for field in (each.field for each in keywords if each.field in acting):
            if field.values[kind] and not card.is_manual:
                numbers[field, kind] = marker.new_clause(Citation(field.name, None), "", "keyword")
        cards.append(marker.card(card, of_keywords))
    return MarkedGame(replace(tree, cards=cards), tuple(_told_apart(marker.clauses)), numbers)


def without_clause(marked: MarkedGame, number: int) -> GameTree:
    """An ordinary tree, in which that clause is not done. Its choices are still made. Not for a keyword."""

    def change(node: Any) -> Any:
        if isinstance(node, ClauseSteps):
            body = rewritten(node.body, change)
            return steps.Repeat(values.ONE, values.FALSE if node.clause == number else values.TRUE, body)
        if isinstance(node, ClauseTest):
            return values.FALSE if node.clause == number else values.TRUE
        return None

    cards = [
        replace(card, steps=rewritten(card.steps, change), abilities=rewritten(card.abilities, change))
        for card in marked.tree.cards
    ]
    return replace(marked.tree, cards=cards)


def goals_in(tree: object) -> set[int | str]:
    """The numbers of its clauses, and the names of the endings that it brings about."""
    goals: set[int | str] = set()
    for node in walk(tree):
        if isinstance(node, ClauseSteps | ClauseTest):
            goals.add(node.clause)
        elif isinstance(node, steps.Course):
            goals.update(ENDINGS_BY_STEP.get(node.what, ()))
    return goals


@dataclass
class _Context:
    citation: Citation
    is_cost: bool = False
    card: Named | None = None
    """All that is done to this card, once it is picked, is one clause: "Gain a Silver onto your deck"."""
    clause: int | None = None


class _Marker:
    def __init__(self) -> None:
        self.clauses: list[Clause] = []
        self.kind = 0
        self._given: list[int] = []
        self._to_give_again: Iterator[int] = iter(())

    def new_clause(self, citation: Citation, part: str, form: Form) -> int:
        number = len(self.clauses)
        self.clauses.append(Clause(number, self.kind, citation.text, part, form, _narrowed(citation)))
        return number

    def card(self, card: CardKind, left_alone: Collection[int]) -> CardKind:
        body = self._steps(card.steps, _Context(steps.NO_CITATION))
        abilities = tuple(own if id(own) in left_alone else self._own(own) for own in card.abilities)
        return replace(card, steps=body, abilities=abilities)

    def _own(self, own: CardAbility) -> CardAbility:
        return replace(own, ability=self._ability(own.ability, _Context(own.citation)))

    def _ability(self, ability: Ability, context: _Context) -> Ability:
        match ability:
            case steps.Modifier() | steps.Prohibition() | steps.Obligation():
                mark = ClauseTest(self._clause_for(ability, context, "lasting"))
                return replace(ability, test=values.all_of(ability.test, mark))
            case steps.Trigger() | steps.PaidAbility() | steps.StandingRule():
                return replace(ability, body=self._steps(ability.body, _Context(context.citation)))
        return ability

    def _steps(self, body: Steps, context: _Context) -> Steps:
        marked: list[Instruction] = []
        for step in body:
            if not _is_deed(step):
                marked.append(self._inside(step, context))
                continue
            deed = [step]
            # Cards that are revealed are also named by it, for what follows.
            while isinstance(step, steps.Show) and marked and _names_any(marked[-1], names_in(tuple(deed))):
                deed.insert(0, marked.pop())
            form: Form = "condition" if context.is_cost else "deed"
            marked.append(ClauseSteps(self._clause_for(step, context, form), tuple(deed)))
        return tuple(marked)

    def _inside(self, step: Any, context: _Context) -> Any:
        apart = _Context(context.citation, context.is_cost)
        match step:
            case steps.Sentence():
                cited = _Context(step.citation if step.citation.text else context.citation, context.is_cost)
                return replace(step, body=self._steps(step.body, cited))
            case steps.Cost():
                citation = context.citation if context.citation.text else step.citation
                return replace(step, body=self._steps(step.body, _Context(citation, is_cost=True)))
            case steps.Require() if not _is_limit(step):
                cited = _Context(step.citation if step.citation.text else context.citation)
                mark = ClauseTest(self._clause_for(step, cited, "condition"))
                return replace(step, test=values.AnyOf((step.test, values.Negation(mark))))
            case steps.IfElse() if _is_one_of_several(step):
                return self._cases(step, apart)
            case steps.IfElse():
                body = self._steps(step.body, apart)
                return replace(step, body=body, otherwise=self._steps(step.otherwise, apart))
            case steps.ChooseOne():
                options = (replace(each, body=self._steps(each.body, apart)) for each in step.alternatives)
                return replace(step, alternatives=tuple(options))
            case steps.Begin():
                return replace(step, ability=self._ability(step.ability, context))
            case steps.ForEach() | steps.Choose() if step.member.sort in ("card", "target"):
                is_same = context.card in names_in(step.group)
                inner = replace(context, card=step.member, clause=context.clause if is_same else None)
                return replace(step, body=self._steps(step.body, inner))
        return replace(step, body=self._steps(step.body, context)) if hasattr(step, "body") else step

    def _cases(self, step: steps.IfElse, context: _Context) -> steps.IfElse:
        """The same words are spelt out for each counter that they may mean, and are the same clauses."""
        start, before = len(self._given), len(self.clauses)
        body = self._steps(step.body, context)
        outer, end = self._to_give_again, len(self._given)
        self.clauses[before:] = [replace(each, part="part") for each in self.clauses[before:]]
        self._to_give_again = cycle(self._given[start:])
        otherwise = self._steps(step.otherwise, context)
        self._to_give_again = outer
        del self._given[end:]
        return replace(step, body=body, otherwise=otherwise)

    def _clause_for(self, node: object, context: _Context, form: Form) -> int:
        number = next(self._to_give_again, None)
        self._given.append(self._own_clause(node, context, form) if number is None else number)
        return self._given[-1]

    def _own_clause(self, node: object, context: _Context, form: Form) -> int:
        last = self.clauses[-1] if self.clauses else None
        if last and (last.kind, last.sentence) == (self.kind, context.citation.text):
            is_instead = isinstance(node, steps.Cancel) and "instead" in last.sentence.casefold()
            is_shuffled_in = (
                isinstance(node, steps.ShufflePile) and last.part == f"to the {node.pile.zone.name}"
            )
            if is_instead or is_shuffled_in:
                return last.number
        if context.card not in names_in(node):
            return self.new_clause(context.citation, _name_of(node), form)
        if context.clause is None:
            context.clause = self.new_clause(context.citation, _name_of(node), form)
        return context.clause


def _is_deed(step: Instruction) -> bool:
    is_stop = isinstance(step, steps.Course) and step.what == "stop"
    return isinstance(step, _DEEDS) and not is_stop and not _is_limit(step)


def _is_limit(step: Instruction) -> bool:
    """Whether it keeps count for a "once per turn"."""
    counted = (node for node in walk(step) if isinstance(node, steps.ChangeCounter | values.CounterValue))
    return any(node.counter.use == "limit" for node in counted)


def _is_one_of_several(step: steps.IfElse) -> bool:
    """Whether it starts a chain such as is made for "a track of your choice"."""
    match step.test, step.otherwise:
        case values.Comparison("==", Named() as index), (steps.IfElse(values.Comparison("==", other)),):
            return index == other and isinstance(index.sort, GameSetting)
    return False


def _names_any(step: Instruction, names: set[Named]) -> bool:
    return isinstance(step, steps.Let) and step.name in names


def _name_of(node: object) -> str:
    match node:
        case steps.Perform():
            return node.word.verb
        case steps.MoveCard():
            return f"to the {node.to.zone.name}"
        case steps.ChangeCounter():
            return node.counter.name
        case steps.Modifier():
            return node.field.name
        case steps.Course():
            return node.what
        case steps.Show():
            return "look" if node.to else "reveal"
    return _PLAIN_NAMES[type(node)]


def _told_apart(clauses: list[Clause]) -> Iterator[Clause]:
    in_sentence = Counter((each.kind, each.sentence) for each in clauses)
    alike = Counter((each.kind, each.sentence, each.part) for each in clauses)
    numbers = {key: count(1) for key in alike}
    for each in clauses:
        key = (each.kind, each.sentence, each.part)
        if in_sentence[each.kind, each.sentence] == 1:
            yield replace(each, part="")
        elif alike[key] > 1:
            yield replace(each, part=f"{each.part} {next(numbers[key])} of {alike[key]}".lstrip())
        else:
            yield each


def _narrowed(citation: Citation) -> Place | None:
    """The sentence itself, where the file has it word for word."""
    place = citation.place
    if place is None or place.cell or not citation.text or (at := place.text.find(citation.text)) < 0:
        return place
    return replace(place, start=place.start + at, end=place.start + at + len(citation.text))
