"""The cards on the table, and what playing one more does. Play, replay and search all go through here."""

from __future__ import annotations

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace

from deckforge.games.singularity.laws import Laws, Totals, minus, plus
from deckforge.games.singularity.rules import Move, Rules

blank = object.__new__
"""Filling in a blank object takes two thirds of the time of calling its class, which tells at every move."""


@dataclass(slots=True, eq=False)
class Board:
    """Never changed once made, so states and searches share it freely. (Freezing it would slow it.)"""

    rules: Rules
    totals: Totals
    laws: Laws
    active: int = 0
    """The Technologies and Events that are in play and not banned."""
    banned: int = 0
    played: tuple[int, ...] = ()
    """Technologies and Events, oldest first."""
    bans: tuple[Move, ...] = ()
    """The Bans in force with their targets, oldest first."""
    ending: int = 0
    extra_turns: int = 0
    """Granted by the last card."""
    triggered: bool = False
    """Whether the last card's effect ended the game before its points."""
    spent: tuple[int, ...] = ()
    """The Bans and Unbans that have left the game, and any card that a sentence has removed from it."""
    decreed: int = 0
    """The Technologies that a sentence has banned. In `bans`, each is with the card that has the sentence."""

    @classmethod
    def opening(cls, rules: Rules) -> Board:
        start = rules.settings.start
        return cls(rules, (start, start, start), rules.laws(0))

    def under(self, rules: Rules) -> Board:
        return replace(self, rules=rules, laws=rules.laws(self.active, self.banned))

    def plays(self, numbers: Iterable[int]) -> list[Move]:
        """Every legal way to play these cards, once each."""
        cards, active, found = self.rules.cards, self.active, []
        seen: tuple[int, ...] = ()
        for number in numbers:
            card = cards[number]
            if card.conditions:
                if card.needs & active != card.needs:
                    continue
                if card.other_conditions and not card.meets_other_conditions(active, self.totals):
                    continue
            if card.copies > 1:
                if number in seen:
                    continue
                seen += (number,)
            if card.stays:
                if not card.bit & (active | self.banned):
                    found.append(card.play)
            elif card.is_ban:
                targets = self.rules.bannable[card.types] & active
                if targets and not card.types & self.laws.barred:
                    while targets:
                        target = targets.bit_length() - 1
                        found.append((number, target))
                        targets ^= 1 << target
            elif self.bans:
                for _, target in self.bans:
                    found.append((number, target))
        return found

    def worlds_play(self, number: int, forbidden: Container[Move] = ()) -> Move | None:
        """Its Ban hits the newest Technology that it can, and its Unban lifts the oldest Ban."""
        plays = self.plays((number,))
        if forbidden:
            plays = [play for play in plays if play not in forbidden]
        if len(plays) > 1 and self.rules.cards[number].is_ban:
            return max(plays, key=lambda play: self.played.index(play[1]))
        return plays[0] if plays else None

    def after(self, play: Move) -> Board:
        """The board after one of `plays`."""
        rules, totals, laws = self.rules, self.totals, self.laws
        active, banned, played, bans = self.active, self.banned, self.played, self.bans
        number, target = play
        card, extra_turns, spent, decreed = rules.cards[number], 0, self.spent, self.decreed
        if card.one_offs:
            moment = card.moment(totals, laws)
            if moment.catastrophes:
                ending = moment.catastrophes
                return Board(
                    rules, totals, laws, active, banned, played, bans, ending, 0, True, spent, decreed
                )
            extra_turns = moment.extra_turns
        changed = card if card.stays else rules.cards[target]
        first, second, third = changed.points
        active ^= changed.bit
        if card.is_ban:
            totals = (totals[0] - first, totals[1] - second, totals[2] - third)
            banned |= changed.bit
            bans += (play,)
        else:
            totals = (totals[0] + first, totals[1] + second, totals[2] + third)
            if card.stays:
                played += (number,)
            else:
                banned ^= changed.bit
                bans = ()
                for ban in self.bans:
                    if ban[1] == target:
                        spent += (number,) if decreed & changed.bit else (ban[0], number)
                    else:
                        bans += (ban,)
                decreed &= ~changed.bit
        if changed.lasting:
            laws = rules.laws(active, banned)
        ending = laws.ending(totals)
        board = blank(Board)
        board.rules, board.totals, board.laws = rules, totals, laws
        board.active, board.banned, board.ending = active, banned, ending
        board.played, board.bans, board.spent, board.decreed = played, bans, spent, decreed
        board.extra_turns, board.triggered = 0 if ending else extra_turns, False
        return board

    # ---------- What a sentence does without playing a card

    @property
    def ban_cards(self) -> list[int]:
        """Those that lie on Technologies."""
        return [ban for ban, target in self.bans if not self.decreed >> target & 1]

    def banning(self, source: int, target: int) -> Board:
        bit = 1 << target
        bans = (*self.bans, (source, target))
        return replace(self, banned=self.banned | bit, bans=bans, decreed=self.decreed | bit)._counting(bit)

    def lifting(self, target: int) -> Board:
        """What becomes of the Ban's card is left open."""
        bit, bans = 1 << target, tuple(ban for ban in self.bans if ban[1] != target)
        return replace(self, banned=self.banned ^ bit, bans=bans, decreed=self.decreed & ~bit)._counting(bit)

    def adding(self, number: int) -> Board:
        return replace(self, played=(*self.played, number))._counting(1 << number)

    def removing(self, number: int) -> Board:
        """For a card that is not banned."""
        return replace(self, played=tuple(n for n in self.played if n != number))._counting(1 << number)

    def spending(self, spent: tuple[int, ...]) -> Board:
        return self if spent == self.spent else replace(self, spent=spent)

    def showing(self, totals: Totals, target: int) -> Board:
        """With the tracks and the target that the sentences have made."""
        laws = self.laws if target == self.laws.target else replace(self.laws, target=target)
        if totals == self.totals and laws is self.laws and laws.ending(totals) == self.ending:
            return self
        return replace(self, totals=totals, laws=laws, ending=laws.ending(totals))

    def _counting(self, bit: int) -> Board:
        """With this card counting if it did not, and the other way round."""
        active, points = self.active ^ bit, self.rules.cards[bit.bit_length() - 1].points
        totals = (plus if active & bit else minus)(self.totals, points)
        laws = self.rules.laws(active, self.banned)
        return replace(self, active=active, totals=totals, laws=laws, ending=laws.ending(totals))
