"""Looks for a real game that shows a claim where sentences have a part, by trying one after another.

Each try leads up to the card and goes on after it, with a taste for some sort of card, since a sentence
usually waits for many of one sort: Bans, Events, the points of one track, or a card that it names.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, takewhile
from random import Random
from typing import Any

from deckforge.engine.chance import shuffled
from deckforge.engine.game import Setup
from deckforge.engine.verification import Effort
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.engine import SingularityEngine
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.laws import TRACKS
from deckforge.games.singularity.proof.goals import Goal
from deckforge.games.singularity.proof.rehearsal import Cue, Take, quiet_card
from deckforge.games.singularity.rules import NO_TARGET, REDRAW, Move, members
from deckforge.games.singularity.state import SingularityState
from deckforge.games.singularity.variants import SOLO, WORLD

Taste = Callable[[Board, Move], float]
"""The higher the better."""
_POSITIONS_A_TURN = 20
"""A real turn, with its twin, is charged as this many positions of the plain search."""
_TRIES_A_TURN = 6
_OPTIONS_A_TURN = 60
_MOST_TURNS = 120
_FULL_TABLE = 10
_FUSSY_TRIES = 30
"""In these, a game that goes on is held out for, as it makes the better example."""


@dataclass
class Scene:
    """What is to be shown."""

    goal: Goal
    shows: Callable[[SingularityState], bool]
    twin: Callable[[SingularityGame], SingularityGame] | None = None
    """If it is given, what is to be shown is any difference from that game."""
    is_once: bool = False
    """Whether it happens as the card is played, so that what comes before matters more than what follows."""


class Director:
    def __init__(self, engine: SingularityEngine, scene: Scene, effort: Effort) -> None:
        assert engine.script
        self.engine, self.rules, self.scene, self.effort = engine, engine.rules, scene, effort
        self.star = scene.goal.card.number if scene.goal.card else None
        self.speaking = engine.script.speaking
        self.spoken_of = engine.script.spoken_of(self.star) if self.star is not None else []
        self.named = self.rules.ancestors(sum({cards for cards in self.spoken_of if cards.bit_count() == 1}))
        self._tries = 0
        self._games: dict[int, SingularityGame] = {}

    def following(self, plays: Sequence[Move]) -> Iterator[dict[str, Any]]:
        """An order of plays that would do if there were no sentences."""
        for attempt in range(2):
            yield from self._try(Random(attempt), plays, players=2, before=0, after=2)

    def board_after(self, plays: Sequence[Move]) -> Board | None:
        """With their sentences run. None if the game does not go on after them."""
        rng, way = Random(0), list(plays)
        take: Take | None = self._opening(rng, plays, 2)
        while take and way and len(take.cues) < _MOST_TURNS:
            take = self._first_that_goes_on(take, self._towards_goal(take, way, rng))
            way = _without_first(way, take.cues[-1].play) if take else way
        return take.real.board if take and not way else None

    def improvising(self, plays: Sequence[Move]) -> Iterator[dict[str, Any]]:
        """Until the effort is used up. `plays` is a way to the card, if one is known."""
        for attempt in count():
            if self.effort.used_up:
                return
            rng, scale = Random(attempt), min(attempt // 4, 16)
            players = rng.choice((2, 2, 2, 3, 4)) if attempt > 8 else 2
            before, after = rng.randint(0, 2 * scale) * rng.randint(0, 1), rng.randint(2, 3 + 3 * scale)
            if self.scene.is_once and attempt > 1:
                before, after = rng.randint(4, 10 + 2 * scale), players + 1
            if attempt % 20 == 19:
                # At a full table the deck runs out at once, and then the hands do.
                players, before = _FULL_TABLE, rng.randint(0, _MOST_TURNS // 2)
            yield from self._try(rng, plays if attempt % 4 < 3 else (), players, before, after)

    def _try(
        self, rng: Random, plays: Sequence[Move], players: int, before: int, after: int
    ) -> Iterator[dict[str, Any]]:
        """`before` and `after` are turns to spend around the card."""
        opening = self._opening(rng, plays, players)
        take: Take | None = opening
        way, taste = list(takewhile(lambda play: play[0] != self.star, plays)), self._taste(rng)
        later = list(plays[len(way) + 1 :])
        is_out = False
        self._tries += 1
        self.effort.spent += _POSITIONS_A_TURN
        while take and take.real.due and len(take.cues) < _MOST_TURNS and not self.effort.used_up:
            if is_out and later and not way:
                way, later = later, []
            if not way and (is_out or before):
                cues = self._by_taste(take, taste, rng, is_out)
                if not is_out and (probe := self._probe(take, rng)):
                    cues = [probe]
                before, after = max(0, before - 1), after - is_out
            else:
                cues = self._towards_goal(take, way, rng)
            take = self._first_that_goes_on(take, cues)
            if take and take.is_shown:
                if take.ends_needlessly and self._tries <= _FUSSY_TRIES:
                    return
                yield self._shortened(opening, take).finished().record()
                yield take.finished().record()
                return
            last = take.cues[-1].play if take else REDRAW
            way = _without_first(way, last)
            if take and last[0] == self.star and not is_out:
                is_out, taste = True, taste if rng.random() < 0.3 else self._taste(rng)
            if is_out and after <= 0:
                return

    def _probe(self, take: Take, rng: Random) -> Cue | None:
        """The card's play, if that would show what is wanted right now."""
        if self.star is None or take.real.due == WORLD or not self.scene.is_once:
            return None
        for play in take.real.board.plays((self.star,))[:1]:
            self.effort.spent += _POSITIONS_A_TURN
            following = take.after(cue := Cue(play, rng.getrandbits(16)))
            if following and following.is_shown and not following.ends_needlessly:
                return cue
        return None

    def _opening(self, rng: Random, plays: Sequence[Move], players: int) -> Take:
        """The hands get cards that the try can do without."""
        rules = self.rules
        players = min(players, len(rules.deck) // rules.settings.hand)
        if players not in self._games:
            self._games[players] = self.engine.game(Setup(SOLO.name if players == 1 else None, players))
        game, needed = self._games[players], {self.star, *members(self.named), *(play[0] for play in plays)}
        keeps_points = rng.random() < 0.5

        def worth(number: int) -> int:
            card = rules.cards[number]
            return 2 if number in needed and card.copies == 1 else keeps_points and card.stays

        deck = sorted(shuffled(rules.deck, rng), key=worth)
        for number in {each for each in deck if each in needed}:
            deck.append(deck.pop(deck.index(number)))
        return Take(game, self.scene.twin and self.scene.twin(game), deck, self.scene.shows)

    def _first_that_goes_on(self, take: Take, cues: Sequence[Cue]) -> Take | None:
        for cue in (*cues[:_TRIES_A_TURN], Cue(REDRAW)):
            self.effort.spent += _POSITIONS_A_TURN
            following = take.after(cue)
            if (
                following
                and not following.real.is_endless
                and (following.is_shown or not following.real.ending)
            ):
                return following
        return None

    def _options(self, take: Take, rng: Random) -> list[Move]:
        real = take.real
        held = real.hands[real.due - 1] if isinstance(real.due, int) else []
        numbers = shuffled({*(real.untouched() or real.deck[-1:]), *held}, rng)
        if real.due == WORLD:
            return [play for number in numbers if (play := real.board.worlds_play(number))]
        return real.board.plays(numbers)

    def _towards_goal(self, take: Take, way: Sequence[Move], rng: Random) -> list[Cue]:
        real, goal, options = take.real, self.scene.goal, self._options(take, rng)
        board, seed = real.board, rng.getrandbits(16)
        own = [play for play in options if play[0] == self.star]
        sure = [play for play in way[:1] if play in options] or own
        if real.due == WORLD and (way or own) and (not sure or sure is own) and rng.random() < 0.9:
            # A player makes the better example, and has a hand.
            kept = [self.star or 0, *members(self.named), *(play[0] for play in way)]
            return [Cue((quiet_card(real, kept), NO_TARGET), seed)]
        if self.star is not None and not own and not way and real.due != WORLD:
            sure = [(self.star, NO_TARGET)]  # To hold it may be all that is wanted.
        helpful, boldness = {*goal.next_cards(board)}, rng.choice((0, 4, 1_000))

        def distance(play: Move) -> float:
            after = board.after(play)
            hope = boldness * (self.speaking >> play[0] & 1) + 5 * (play[0] in helpful)
            return goal.distance(after) + 3 * rng.random() - hope

        others = [play for play in options if play[0] != self.star]
        others = sorted(others, key=lambda play: play[0] not in helpful)[:_OPTIONS_A_TURN]
        is_enough = sure and sure[0] in options and not board.after(sure[0]).ending
        return [Cue(play, seed) for play in (*sure, *(others if is_enough else sorted(others, key=distance)))]

    def _by_taste(self, take: Take, taste: Taste, rng: Random, is_out: bool) -> list[Cue]:
        board, seed = take.real.board, rng.getrandbits(16)
        options = [play for play in self._options(take, rng) if is_out or play[0] != self.star]
        if rng.random() < 0.85:
            options.sort(key=lambda play: -taste(board, play))
        # An ending may be the very thing that differs, so one is tried. The rest should let the game go on.
        fatal = {play for play in options[:_OPTIONS_A_TURN] if board.after(play).ending}
        tried = [play for index, play in enumerate(options) if play not in fatal or (is_out and index < 2)]
        return [Cue(play, seed) for play in tried[:_TRIES_A_TURN]]

    def _taste(self, rng: Random) -> Taste:
        cards, track, star = self.rules.cards, rng.choice(TRACKS), self.star

        def is_technology(play: Move) -> bool:
            return cards[play[0]].stays and bool(cards[play[0]].types)

        tastes: list[Taste] = [
            lambda board, play: 2 * cards[play[0]].is_ban + is_technology(play),
            lambda board, play: 2 * (play[1] == star) + is_technology(play),
            lambda board, play: 2 * (play[1] != NO_TARGET) + is_technology(play) - cards[play[0]].is_ban / 2,
            lambda board, play: cards[play[0]].stays and not is_technology(play),
            lambda board, play: is_technology(play),
            lambda board, play: cards[play[0]].types >> track & 1,
            lambda board, play: cards[play[0]].points[track] + cards[play[0]].stays,
            lambda board, play: cards[play[0]].stays - cards[play[0]].points[track],
            lambda board, play: (
                sum(cards[play[0]].points) + cards[play[0]].points[board.totals.index(min(board.totals))]
            ),
            lambda board, play: self.speaking >> play[0] & 1,
        ]
        taste = rng.choice(tastes)
        if self.spoken_of and rng.random() < 0.5:
            # Technologies come next, as a Ban needs one.
            return lambda board, play: (
                2 * sum(each >> play[0] & 1 for each in self.spoken_of) + is_technology(play)
            )
        if self.named and rng.random() < 0.7:
            return lambda board, play: taste(board, play) + 100 * (self.named >> play[0] & 1)
        return taste

    def _shortened(self, opening: Take, take: Take) -> Take:
        """Without the turns that it can do without. Dropping a round's worth keeps who plays what."""
        for size in (opening.real.game.players + 1, 2, 1):
            for start in reversed(range(len(take.cues))):
                if start + size < len(take.cues):
                    shorter = _repeated(opening, take.cues[:start] + take.cues[start + size :])
                    if shorter and shorter.ends_needlessly <= take.ends_needlessly:
                        take = shorter
        return take


def _repeated(take: Take, cues: Sequence[Cue]) -> Take | None:
    """As far as the first cue that shows what is wanted."""
    for cue in cues:
        following = take.after(cue) if take.real.due else None
        if following is None or following.real.is_endless:
            return None
        if (take := following).is_shown:
            return take
    return None


def _without_first(plays: list[Move], play: Move) -> list[Move]:
    at = plays.index(play) if play in plays else len(plays)
    return plays[:at] + plays[at + 1 :]
