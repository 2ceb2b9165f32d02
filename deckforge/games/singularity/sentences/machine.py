"""Runs the sentences that a play or a moment sets off, until they are done or a player must choose."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, Self

from deckforge import limits
from deckforge.engine.chance import Chance, shuffled
from deckforge.engine.events import Seat
from deckforge.games.singularity import deeds
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.memory import Query, Reply
from deckforge.games.singularity.rules import Move, SentenceAnswer
from deckforge.games.singularity.sentences import words
from deckforge.games.singularity.sentences.position import SentencePosition
from deckforge.rules.compiling.numbering import BOX
from deckforge.rules.running.helpers import announce
from deckforge.rules.running.luck import as_recorded
from deckforge.rules.running.moves import card_of, labels_of, options_of
from deckforge.rules.running.position import OverLimit
from deckforge.rules.tree.steps import Occasion

MOMENTS = {
    "start of turn": Occasion("start", "turn"),
    "end of turn": Occasion("end", "turn"),
    "start of round": Occasion("start", "round"),
    "end of round": Occasion("end", "round"),
}
_EXPIRING = {
    "start of turn": ("start of turn",),
    "end of turn": ("turn", "used or turn", "end of turn"),
    "start of round": (),
    "end of round": ("round", "turn", "used or turn"),
}
_MOST_QUESTIONS = 1_000
"""For one play, or a loop with a choice in it would never end."""


class SentenceMachine(SentencePosition):
    is_endless = has_answered_for_others = False
    _questions = 0
    _seen: tuple[tuple[int, int], ...] = ()
    """Each a card, and a player who has been shown it, or -1."""

    # ---------- What to run

    def follow_play(self, play: Move, before: Board) -> None:
        """The board already has the active seat's play."""
        dealt, spent, lifted = before.rules.cards[play[0]], self.zones[BOX], 0
        if dealt.stays:
            card = self.copy_in_play(play[0])
        elif dealt.is_ban:
            card = self.bans_on[play[1]]
        else:
            card, lifted = (
                spent[-1],
                self.compiled.decrees[-1] if before.decreed >> play[1] & 1 else spent[-2],
            )
            self.holders[card] = self.owners[card] = self.active
        self.target = before.laws.target
        origin = self.compiled.deck if self.active == self.world else self.compiled.hands + self.active
        self.stack.append((words.follow_play, (self.active, card, origin, play, before, lifted)))

    def follow_moment(self, moment: str) -> None:
        if moment == "draw":
            self.stack.append((self.program.parts["turn"], (0, self.active, 0)))
            return
        frames: list[words.Frame] = [(SentenceMachine._turn_over, (moment,))]
        if (topic := self.program.topics.get(("after", MOMENTS[moment]))) is not None:
            rules = (announce, (0, topic, (self.active, 0, self.active, 0, 0, 0)))
            frames = [*frames, rules] if moment.startswith("start") else [rules, *frames]
        self.stack += frames[::-1]

    def _turn_over(self, moment: str) -> None:
        self.expire(*_EXPIRING[moment])
        for first, last in self.program.resets.get("turn", ()) if moment == "start of turn" else ():
            self.counters[first:last] = self.numbering.first_values[first:last]
        self.recount()

    def forbidden(self, seat: Seat, plays: Iterable[Move]) -> dict[Move, str]:
        actor, kinds, found = self.number_of_seat(seat), self.numbering.kinds, {}
        held = self.zones[self.compiled.deck if actor == self.world else self.compiled.hands + actor]
        copies = {kinds[card]: card for card in held}
        for play in plays:
            self.fuel, self.refusal = limits.STEPS_PER_MOVE, -1
            try:
                if words.allows_play(self, actor, copies[play[0]], play):
                    continue
            except OverLimit:
                continue
            found[play] = self.program.citations[self.refusal].text
        return found

    # ---------- Running

    def run(self, chance: Chance) -> Query | None:
        """Raises WrongChance."""
        return self._query() if self._run_until(chance, lambda seat: seat in self.orders[0]) else None

    def hurry(self, chance: Chance, seat: int) -> list[int]:
        """For a forecast. It stops only where this seat's answer may move a track, and gives those to try."""

        def is_worth_asking(asked: int) -> bool:
            self.has_answered_for_others |= asked != seat and asked in self.orders[0]
            return asked == seat and len(self._unlike_options()) > 1

        return self._unlike_options() if self._run_until(chance, is_worth_asking) else []

    def _unlike_options(self) -> list[int]:
        """Which card of a hand is discarded or passed seldom matters to the tracks, so one stands for all."""
        assert self.question
        options = options_of(self)
        held = [
            index
            for index, (offer, value) in enumerate(options)
            if offer.label != "play" and self.zone_seats[self.locations[card_of(offer, value)]]
        ]
        return [index for index in range(len(options) + self.question[3]) if index not in held[1:]]

    def _run_until(self, chance: Chance, is_asked: Callable[[int], bool]) -> bool:
        """Whether it has stopped at a question. Whoever is not asked takes the first option."""
        self.chance, self.luck, self.fuel = chance, (), limits.STEPS_PER_MOVE
        try:
            while self._advance():
                assert self.question
                self._questions += 1
                if self._questions > _MOST_QUESTIONS:
                    raise OverLimit
                if is_asked(self.question[1]):
                    return True
                self.take(self._first_option())
        except words.StruckFirst:
            pass
        except (OverLimit, RecursionError):
            self.is_endless = True
        return False

    def _advance(self) -> bool:
        while self.stack:
            function, arguments = self.stack.pop()
            self.base = len(self.stack)
            if function(self, *arguments):
                return True
        return False

    def recorded_luck(self) -> dict[str, list[Any]]:
        return {key: each for key, each in as_recorded(self.numbering, self.luck).items() if each}

    def show(self, cards: Any, actor: int, to: int) -> None:
        super().show(cards, actor, to)
        self._seen += tuple((card, to) for card in cards)

    # ---------- Choices

    def distinct(self, options: Any) -> list[int]:
        """The first of each set of copies. Sorted, since their order could give away the deck's."""
        kinds = self.numbering.kinds
        if len({kinds[card] for card in options}) == len(options):
            return sorted(options)
        last_first = sorted(options, key=self._rank, reverse=True)
        return sorted({(self.likeness(card), self.target_of(card)): card for card in last_first}.values())

    def _rank(self, card: int) -> tuple[int, int]:
        """The first player, the top card, the oldest card."""
        zone = self.zones[self.locations[card]]
        if card not in zone:
            return 0, card
        return 1, -zone.index(card) if self.locations[card] == self.compiled.deck else zone.index(card)

    def _first_option(self) -> int:
        """For the world, or a player who has left."""
        options = options_of(self)
        firsts = [index for index, (offer, _) in enumerate(options) if offer is options[0][0]]
        return min(firsts, key=lambda index: self._rank(card_of(*options[index])))

    def _query(self) -> Query:
        assert self.question
        labels, kinds, replies = labels_of(self), self.numbering.kinds, []
        options = options_of(self)
        for (offer, value), label in zip(options, labels, strict=False):
            card = card_of(offer, value)
            if (target := self.target_of(card)) is not None:
                label = f"{offer.label} the Ban on {self.board.rules.name_of(target)}"
                replies.append(Reply(SentenceAnswer(label), target))
            elif card > self.world and kinds[card] < len(self.board.rules.cards):
                replies.append(Reply(SentenceAnswer(label), kinds[card]))
            else:
                replies.append(Reply(SentenceAnswer(label), seat=card if 0 < card < self.world else None))
        replies += (Reply(SentenceAnswer(label)) for label in labels[len(options) :])
        sentence, source = self.program.questions[self.question[0]].citation.text, self.source
        assert source is not None
        return Query(self.question[1], source, sentence, tuple(replies))

    def reply(self, index: int, label: str) -> None:
        assert self.question
        options = options_of(self)
        card = card_of(*options[index]) if index < len(options) else 0
        is_hidden = card > self.world and self.where(self.locations[card]) not in ("table", "out")
        is_secret = is_hidden or self.program.questions[self.question[0]].is_secret
        self.deeds.append(deeds.Answered(*self.about(self.question[1]), label, is_secret))
        self.take(index)

    def take(self, index: int) -> None:
        assert self.question
        options, self.question = self.question[2], None
        self.answer = options[index] if index < len(options) else None

    # ---------- Guessing

    def guessed(self, seat: int, rng: Random | None) -> Self:
        """A copy in which the cards that the seat has not seen lie at random, or else in a fixed order."""
        twin, deck = self.copy(), self.compiled.deck
        places = [deck, *(self.compiled.hands + other for other in range(1, self.world) if other != seat)]
        seen = {card for card, to in self._seen if to in (-1, seat)}
        offered = {card_of(*option) for option in options_of(self)} - seen

        def mixed(cards: Iterable[int]) -> list[int]:
            return shuffled(sorted(cards), rng) if rng else sorted(cards)

        unseen = mixed(card for at in places for card in self.zones[at] if card not in seen | offered)
        for at in places:
            zone = self.zones[at]
            loose = mixed([card if card in offered else unseen.pop() for card in zone if card not in seen])
            twin.zones[at] = [card if card in seen else loose.pop() for card in zone]
            for card in twin.zones[at]:
                twin.locations[card], twin.holders[card] = at, self.zone_seats[at]
                twin.owners[card] = self.zone_seats[at]
        # A card that another seat has set aside in secret gives way to a guess from the same hand.
        twin.sealed = tuple(
            (key, other, twin._guess_for(self, value, index))
            for index, (key, other, value) in enumerate(self.sealed)
        )
        twin._seen, twin.luck = tuple(each for each in self._seen if each[1] in (-1, seat)), ()
        return twin

    def _guess_for(self, real: SentencePosition, value: int, index: int) -> int:
        at = real.locations[value] if real.world < value < len(real.locations) else 0
        if not self.zone_seats[at] or real.zones[at] == self.zones[at]:
            return value
        earlier = sum(other in real.zones[at] for _, _, other in real.sealed[:index])
        return self.zones[at][earlier % len(self.zones[at])]
