"""Says which clauses, cards and endings can never work, and why."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deckforge.rules.compiling.survey import flat, leading
from deckforge.rules.proving.clauses import Clause, ClauseSteps, MarkedGame
from deckforge.rules.proving.reasoning import obstacles
from deckforge.rules.proving.reasoning.obstacles import Obstacle
from deckforge.rules.proving.reasoning.ranges import ANY_VALUE, bits_of, cards_of
from deckforge.rules.proving.reasoning.reach import GameReach, UnknownStep
from deckforge.rules.tree import steps, values
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.parts import CounterKind, GameSetting
from deckforge.rules.tree.steps import Occasion, Word, with_words

_ASKED_FIRST = (steps.Cost, steps.Attempt, steps.Possible, steps.StandingRule)
"""Within these, whether a counter can be changed, or was, decides something."""


class Reasoning:
    """It holds for every number of players, and under any settings but other numbers."""

    def __init__(self, marked: MarkedGame, numbers: Mapping[GameSetting, int]) -> None:
        self._marked, self._tree = marked, marked.tree
        try:
            self.reach: GameReach | None = GameReach(marked.tree, numbers)
        except UnknownStep:
            self.reach = None
        self._keywords = {number: field for (field, _), number in marked.keywords.items()}
        self._idle = self._idle_clauses(self.reach) if self.reach else {}
        self._ways_to_use = _ways_to_use(self._tree.words)

    def against_clause(self, clause: Clause) -> Obstacle | None:
        if not (reach := self.reach):
            return None
        if field := self._keywords.get(clause.number):
            if reach.facts.read("read", field).kinds & bits_of([clause.kind]):
                return None
            found = Obstacle("no rule that could apply to this card ever asks for it", "remove it", True)
        elif clause.number in reach.reached:
            return self._idle.get(clause.number)
        elif clause.number in reach.obstacles:
            found = reach.obstacles[clause.number]
        elif clause.form == "condition" and reach.facts.read("text", clause.kind):
            found = Obstacle("it is always met", "remove it, or make it stricter")
        else:
            found = obstacles.TEXT_NEVER_DONE
        return (self._against_card(reach, clause.kind) or found) if found.is_of_card else found

    def against_ending(self, name: str) -> Obstacle | None:
        if not self.reach or name in self.reach.reached or not self._tree.parts.keys() & {"turn", "round"}:
            return None
        return self.reach.obstacles.get(name, obstacles.NO_STEP_REACHED)

    def against_use(self, kind: int, words: Sequence[Word]) -> Obstacle | None:
        """Whether none of these words can ever be done to the card."""
        if not (reach := self.reach):
            return None
        if not any(_may_be_done(reach, word, kind) for word in words):
            return self._against_card(reach, kind) or obstacles.NO_STEP_REACHED
        do_text = all(any(isinstance(node, steps.DoText) for node in flat(word.body)) for word in words)
        met = reach.may_start(kind) if do_text else None
        return met if isinstance(met, Obstacle) else None

    def uses_of(self, kind: int) -> list[Word]:
        """The words by which a card is chiefly used, of those that the rules may try on it."""
        if not (reach := self.reach) or self._tree.cards[kind].is_token:
            return []
        offered = (
            [word for word in words if _may_be_tried(reach, word, kind)] for words in self._ways_to_use
        )
        return next(filter(None, offered), [])

    def may_be_seen(self, kind: int) -> bool:
        zones = (zone for zone in self._tree.zones[1:] if zone.seen_by != "nobody")
        return not self.reach or any(self.reach.value.zone(zone).kinds >> kind & 2 for zone in zones)

    def _against_card(self, reach: GameReach, kind: int) -> Obstacle | None:
        card = cards_of(bits_of([kind]))
        for word in (word for words in self._ways_to_use for word in words):
            if _may_be_tried(reach, word, kind) and not _may_be_done(reach, word, kind):
                met = reach.may_do(word, [ANY_VALUE, card, ANY_VALUE, ANY_VALUE])
                if isinstance(met, Obstacle) and any(
                    isinstance(each, steps.Cost) for each in leading(word.body)
                ):
                    return met._replace(is_attempted=False)
        if any(reach.value.zone(zone).kinds & card.kinds for zone in self._tree.zones[1:]):
            return None
        return Obstacle(
            "no rule or card ever brings it into the game",
            "put it in a pile in the setup, or give it copies: 0",
        )

    def _idle_clauses(self, reach: GameReach) -> dict[int, Obstacle]:
        """Those that do nothing but change a counter that nothing reads."""
        read = set(_counters_read(reach.nodes))
        heard = {node.occasion.of for node in reach.nodes if hasattr(node, "occasion")}
        deeds: dict[int, list[Any]] = defaultdict(list)
        for node in reach.nodes:
            if isinstance(node, ClauseSteps):
                deeds[node.clause] += node.body
        asked = (node for node in reach.nodes if isinstance(node, _ASKED_FIRST) or _is_open_loop(node))
        read |= {node.counter for node in with_words(tuple(asked)) if isinstance(node, steps.ChangeCounter)}
        return {
            clause: obstacles.never_read(body[0].counter)
            for clause, body in deeds.items()
            if all(isinstance(each, steps.ChangeCounter) and each.counter not in read for each in body)
            and not any(each.counter in heard for each in body)
        }


def _is_open_loop(node: object) -> bool:
    """It stops after a pass that does nothing."""
    return isinstance(node, steps.Repeat) and node.times is None


def _counters_read(nodes: Sequence[object]) -> Iterator[CounterKind]:
    for node in nodes:
        match node:
            case values.CounterValue():
                yield node.counter
            case values.FieldValue():
                yield node.field.bonus
            case steps.ChangeCounter() if node.how == "lose" or node.counter.use == "state":
                yield node.counter  # It is offered only where it can be done.


def _ways_to_use(words: Sequence[Word]) -> list[list[Word]]:
    """Playing a card comes before paying for it. Any word will do in a game that has neither."""
    on_cards = [word for word in words if word.objects and word.particulars.first.sort in ("card", "target")]
    playing = [
        word
        for word in on_cards
        if word.verb == "play" or any(isinstance(node, steps.DoText) for node in walk(word.body))
    ]
    paying = [word for word in on_cards if any(isinstance(each, steps.Cost) for each in leading(word.body))]
    return [playing, paying] if playing or paying else [on_cards]


def _may_be_tried(reach: GameReach, word: Word, kind: int) -> bool:
    return bool(reach.facts.read("tried", Occasion("word", word), 1).kinds >> kind & 2)


def _may_be_done(reach: GameReach, word: Word, kind: int) -> bool:
    return bool(reach.facts.read("event", Occasion("word", word), 1).kinds >> kind & 2)
