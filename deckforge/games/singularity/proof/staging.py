"""Stacks a deck so that a real game follows a plan.

Cards start face down, and get a face only when the game needs one. What this writes is only a proposal:
the ordinary replay has the last word.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from deckforge.engine.game import Setup
from deckforge.engine.verification import Effort
from deckforge.games.singularity import notation
from deckforge.games.singularity.engine import SingularityEngine
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.history import Turn
from deckforge.games.singularity.proof.plan import Finale, PlayOrder
from deckforge.games.singularity.rules import REDRAW, Move
from deckforge.games.singularity.variants import SOLO

_IMPROVISED_TRIES = 6


def stagings(
    engine: SingularityEngine, plan: PlayOrder, star: int | None, effort: Effort
) -> Iterator[dict[str, Any]]:
    """Records for the plan, at the smallest table first. A player, not the world, plays the `star` card."""
    most = len(engine.rules.deck) // engine.rules.settings.hand
    # At a full table the deck runs out at once, which keeps the world from interfering.
    tables = [*sorted({players for players in (2, 3, 4, 6, most - 1, most) if 2 <= players <= most}), 1]
    for attempt in range(_IMPROVISED_TRIES + 1):
        for players in tables:
            game = engine.game(Setup(SOLO.name if players == 1 else None, players))
            effort.spent += len(plan.plays) + len(engine.rules.deck) // 10 + 1
            if record := _Stage(game, plan, star, Random(attempt) if attempt else None).run():
                yield record


@dataclass(eq=False, slots=True)
class _Card:
    face: int | None = None


class _Stuck(Exception):
    pass


class _Stage:
    def __init__(self, game: SingularityGame, plan: PlayOrder, star: int | None, rng: Random | None) -> None:
        """With `rng`, players now and then pass or draw another card, which changes who gets what."""
        self.game, self.board, self.star, self.rng = game, game.opening, star, rng
        self.plays, self.finale, self.last_card = (
            list(plan.plays[::-1]),
            plan.closing.finale,
            plan.closing.card,
        )
        self.faces = Counter(game.rules.deck)
        """Those not yet given to a card."""
        self.blank = [_Card() for _ in game.rules.deck]
        self.known: list[_Card] = []
        """With `blank`, the part of the deck whose order is still open."""
        self.under: list[_Card] = []
        self.shuffles: list[list[_Card]] = [[]]
        """The outcome of each so far, top first."""
        self.hands = [self._deal() for _ in game.seats]
        self.moves: list[tuple[int, Move, list[_Card] | None]] = []
        self.busy = False

    @property
    def shuffled(self) -> list[_Card]:
        """What may come next from the deck. One blank card stands for them all."""
        return self.known + self.blank[-1:]

    def run(self) -> dict[str, Any] | None:
        try:
            self._play_rounds()
        except _Stuck:
            return None
        self.shuffles[-1] += self.known + self.blank
        spare = self.faces.elements()
        faces = {card: next(spare) if card.face is None else card.face for card in self.shuffles[0]}
        moves = [
            Turn(seat, move, None, 0, [faces[card] for card in order or ()])
            for seat, move, order in self.moves
        ]
        return notation.write_record(self.game, list(faces.values()), moves)

    def _play_rounds(self) -> None:
        idle = 0
        while idle < self.game.rules.settings.idle_rounds:
            self.busy = False
            for seat in self.game.seats:
                if self._players_turn(seat):
                    return
            if self._worlds_turn():
                return
            idle = 0 if self.busy else idle + 1
        raise _Stuck

    def _players_turn(self, seat: int) -> bool:
        """Returns whether the record is complete."""
        turns = 1
        while turns:
            turns -= 1
            hand = self.hands[seat - 1]
            hand += self._draw(1, hand)
            if not self.plays and self.finale is Finale.NOTHING:
                return True
            if not self.plays and self.finale is Finale.HOLD and self._find(self.last_card, hand):
                return True
            dawdling = self.rng and self.rng.random() < 0.25
            if self.plays and not dawdling and (card := self._find(self.plays[-1][0], hand)):
                turns += self._play(seat, card, self.plays.pop())
            elif self.plays or self.finale is not Finale.MOVE_AGAIN or not self._play_a_spare(seat):
                self._redraw(seat)
            if self.board.ending:
                return True
        if not self.plays and self.finale is Finale.MOVE_AGAIN:
            self.finale = Finale.NOTHING
        return False

    def _worlds_turn(self) -> bool:
        turns = 1
        while turns and (self.shuffled or self.under):
            turns -= 1
            card = self._take(self._worlds_card()) if self.shuffled else self.under.pop(0)
            assert card.face is not None
            play = self.board.worlds_play(card.face)
            if not self.plays and self.finale is Finale.TURN_UP and card.face == self.last_card:
                return True
            if play is None:
                self.under.append(card)
            elif not self.plays and self.finale is Finale.NOTHING:
                return True
            else:
                # An unplanned play may do no harm. If it does, a later play fails, or the replay tells.
                if self.plays and play == self.plays[-1]:
                    self.plays.pop()
                self.board, self.busy = self.board.after(play), True
                turns += self.board.extra_turns
                if self.board.ending:
                    return True
        return False

    def _worlds_card(self) -> _Card:
        """The plan's next card if the world would play it as planned, else one that it cannot play."""
        wanted = self.last_card if self.finale is Finale.TURN_UP else None
        if self.plays:
            play = self.plays[-1]
            left_to_player = (
                play[0] == self.star or len(self.plays) == 1 or (self.rng and self.rng.random() < 0.25)
            )
            wanted = play[0] if not left_to_player and self.board.worlds_play(play[0]) == play else None
        if wanted is not None and (card := self._find(wanted, self.shuffled)):
            return card
        known = [card.face for card in self.known if card.face is not None]
        faces = known + (self._spare_faces() if self.blank else [])
        reserved = [play[0] for play in self.plays] + [self.last_card] * (self.last_card >= 0)
        for harmless in (self._is_unplayable, self._ends_nothing, lambda face: True):
            for face in (*faces, *reserved):
                if harmless(face) and (card := self._find(face, self.shuffled)):
                    return card
        raise _Stuck

    def _is_unplayable(self, face: int) -> bool:
        return not self.board.plays((face,))

    def _ends_nothing(self, face: int) -> bool:
        play = self.board.worlds_play(face)
        return play is None or not self.board.after(play).ending

    def _spare_faces(self) -> list[int]:
        reserved = Counter([play[0] for play in self.plays] + [self.last_card])
        spare = [face for face, count in self.faces.items() if count > reserved.get(face, 0)]
        if self.rng:
            self.rng.shuffle(spare)
        if script := self.game.script:
            spare.sort(key=lambda face: script.speaking >> face & 1)  # It does not run sentences.
        return spare

    def _play(self, seat: int, card: _Card, play: Move) -> int:
        if play not in self.board.plays(play[:1]):
            raise _Stuck
        self.hands[seat - 1].remove(card)
        self.board, self.busy = self.board.after(play), True
        self.moves.append((seat, play, None))
        return self.board.extra_turns

    def _play_a_spare(self, seat: int) -> bool:
        for play in self.board.plays(self._spare_faces()):
            after = self.board.after(play)
            if not (after.ending or after.extra_turns) and (
                card := self._find(play[0], self.hands[seat - 1])
            ):
                self._play(seat, card, play)
                return True
        return False

    def _redraw(self, seat: int) -> None:
        self.shuffles[-1] += self.known + self.blank
        for card in self.under + self.hands[seat - 1]:
            (self.blank if card.face is None else self.known).append(card)
        self.under = []
        self.shuffles.append([])
        self.hands[seat - 1] = self._draw(self.game.rules.settings.hand, [])
        self.moves.append((seat, REDRAW, self.shuffles[-1]))

    def _deal(self) -> list[_Card]:
        return [self._take(self.blank[-1]) for _ in range(self.game.rules.settings.hand)]

    def _draw(self, count: int, hand: list[_Card]) -> list[_Card]:
        """The card that is needed next, if it is there to be had; otherwise one that is still face down."""
        wanted = self.plays[-1][0] if self.plays else self.last_card if self.finale is Finale.HOLD else -1
        drawn: list[_Card] = []
        while len(drawn) < count and (self.shuffled or self.under):
            if not self.shuffled:
                drawn.append(self.under.pop(0))
                continue
            choices = [card for card in self.known if card.face == wanted]
            if any(card.face == wanted for card in (*hand, *drawn)) or not choices:
                choices = self.blank[-1:] or self.known
            drawn.append(self._take(self.rng.choice(choices) if self.rng else choices[0]))
        return drawn

    def _take(self, card: _Card) -> _Card:
        if self.blank and card is self.blank[-1]:
            self.blank.pop()
        else:
            self.known.remove(card)
        self.shuffles[-1].append(card)
        return card

    def _find(self, face: int, cards: list[_Card]) -> _Card | None:
        """One of these cards that has this face, or can be given it."""
        if card := next((card for card in cards if card.face == face), None):
            return card
        if self.faces[face] > 0 and (card := next((card for card in cards if card.face is None), None)):
            card.face = face
            self.faces[face] -= 1
        return card
