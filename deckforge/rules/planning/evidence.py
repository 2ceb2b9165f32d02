"""What a move gives away: a player who did not follow suit has none of that suit."""

from collections.abc import Collection, Iterable
from typing import Any

from deckforge.rules.compiling.numbering import BOX
from deckforge.rules.planning.playout import chosen_card
from deckforge.rules.running import course
from deckforge.rules.running.machine import Machine


class Inquiry:
    """Plays the move before again, with other cards in the hand of the seat that moves now.

    The hand's real cards are taken out first, so that the answer cannot depend on them.
    """

    def __init__(self, before: Machine, now: Machine, index: int, hand: int, unknown: Iterable[int]) -> None:
        """`before` has its answer, and has yet to go on. No luck may lie between it and `now`."""
        self._hand, self._move = hand, _move_of(now, index)
        assert now.question
        self._question, self._emptied = now.question[:2], before.copy()
        for card in unknown:
            if card != chosen_card(now, index) and before.locations[card] == hand:
                self._emptied.move(card, BOX)

    def ruled_out(self, cards: Collection[int]) -> list[int]:
        """Those with which in hand the move would not have been legal."""
        if self._is_legal_with(cards) or not self._is_legal_with(()):
            return []
        return [card for card in cards if self._is_legal_with([card]) is False]

    def _is_legal_with(self, cards: Iterable[int]) -> bool | None:
        """None if the question would not have been asked."""
        machine = self._emptied.copy()
        for card in cards:
            machine.move(card, self._hand)
        course.advance(machine)
        if not (question := machine.question) or question[:2] != self._question:
            return None
        return any(_move_of(machine, index) == self._move for index in range(len(question[2]) + question[3]))


def _move_of(machine: Machine, index: int) -> Any:
    """The same for copies of a card."""
    assert machine.question
    number, _, options, _ = machine.question
    if index == len(options):
        return None
    if card := chosen_card(machine, index):
        offer = options[index][0] if machine.program.questions[number].is_menu else 0
        return offer, "card", machine.numbering.kinds[card]
    return options[index]
