"""What `verify` must show of Chairman's pieces and endings, and the games that show it.

Nothing is dealt, so each game is scripted and none is searched for.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from deckforge.engine.deck_reading import setting_place
from deckforge.engine.game import Setup
from deckforge.engine.verification import Claim, Effort, Impossible, Subject
from deckforge.findings.finding import Place
from deckforge.games.chairman import moves
from deckforge.games.chairman.engine import ChairmanEngine
from deckforge.games.chairman.kit import cards_of
from deckforge.games.chairman.moves import ABSTAIN, AGAINST, FOR, GIVE, LOOK, PROPOSALS, TAKE, Proposal
from deckforge.games.chairman.round_log import Motion
from deckforge.games.chairman.state import GOAL, ROUND_LIMIT, ChairmanState
from deckforge.names import counted

Script = Callable[[ChairmanEngine], ChairmanState]
Test = Callable[[ChairmanState], bool]


@dataclass
class Scripted(Claim):
    engine: ChairmanEngine
    place: Place | None
    key: str
    statement: str
    script: Script
    test: Test

    def candidates(self, effort: Effort) -> Iterator[dict[str, Any]]:
        yield self.script(self.engine).record()

    def is_shown_by(self, state: Any) -> bool:
        return self.test(state)


def subjects(engine: ChairmanEngine) -> list[Subject]:
    deck, found = engine.deck, []
    for piece, claims in _PIECES.items():
        for card in cards_of(deck, piece):
            scripted = [Scripted(engine, card.place_of("name"), *claim) for claim in claims]
            found.append(Subject(card.name, card.id, scripted, card))
    for ending, (name, statement, script) in _ENDINGS.items():
        test, place = partial(_ends_by, ending), setting_place(deck, ending)
        claim = Scripted(engine, place, "reached", statement, script, test)
        found.append(Subject(name, ending.replace("_", "-"), [claim]))
    return found


def _play_round(
    state: ChairmanState, wanted: Mapping[int, Sequence[Proposal]], votes: Mapping[int, str] | None = None
) -> ChairmanState:
    """The wanted proposals get these `votes`, or else every vote. The rest are looks, and get none."""
    game, names = state.game, {f"{s}.{n}" for s, made in wanted.items() for n in range(1, len(made) + 1)}
    if state.stage == moves.TALK:
        for seat in game.seats:
            state.apply(seat, moves.READY)
    for seat in game.seats:
        proposals = [*wanted.get(seat, ()), *[Proposal(LOOK, game.others(seat)[0])] * PROPOSALS]
        state.apply(seat, moves.Propose(tuple(proposals[:PROPOSALS])))
    while state.stage in (moves.VOTE, moves.FORCED_VOTE, moves.TIE_BREAK):
        voter = state.to_move[0]
        vote = votes.get(int(voter), ABSTAIN) if votes and state.stage == moves.VOTE else FOR
        state.apply(
            voter, moves.Vote(tuple((n, vote if n in names else AGAINST) for n in state.ballot(voter)))
        )
    if state.stage == moves.WINNER:
        state.apply(game.chairman, moves.Pick(state.leaders[-1]))
    return state


def _start(engine: ChairmanEngine, players: int | None = None) -> ChairmanState:
    return ChairmanState(engine.game(Setup(players=players)))


def _passing(verb: str, engine: ChairmanEngine) -> ChairmanState:
    return _play_round(_start(engine), {1: [Proposal(verb, 2, int(verb != LOOK))]})


def _forcing(engine: ChairmanEngine) -> ChairmanState:
    return _play_round(_start(engine), {1: [Proposal(TAKE, 2, 1)]}, {1: FOR, 2: AGAINST})


def _deadlocking(engine: ChairmanEngine) -> ChairmanState:
    # Once all have picked a side, only an even number can be level.
    players = engine.analyst.usual_players + engine.analyst.usual_players % 2
    votes = {seat: FOR if seat % 2 else AGAINST for seat in range(1, players + 1)}
    return _play_round(_start(engine, players), {1: [Proposal(TAKE, 2, 1)]}, votes)


def _idling(engine: ChairmanEngine) -> ChairmanState:
    state = _start(engine)
    while state.to_move:
        _play_round(state, {})
    return state


def _outlasting(engine: ChairmanEngine) -> ChairmanState:
    if engine.settings.goal <= engine.settings.start:
        raise Impossible("someone always holds the goal when the first round ends", "raise goal above start")
    return _idling(engine)


def _enriching(engine: ChairmanEngine) -> ChairmanState:
    """Everyone helps seat 1, at the largest table, which holds the most points."""
    settings, state = engine.settings, _start(engine, engine.settings.players)
    game, most = state.game, state.game.most_points
    reach = min(game.total, settings.start + settings.round_limit * game.players * PROPOSALS * most)
    if reach < settings.goal:
        reason = f"nobody can hold more than {counted(reach, 'point')}, even with {game.players} players"
        raise Impossible(reason, f"lower goal to {reach:,} or less")
    while state.to_move:
        left = {seat: state.points[seat - 1] - PROPOSALS * most for seat in game.others(1)}
        wanted = {seat: [Proposal(GIVE, 1, most)] * PROPOSALS for seat in left}
        wanted[1] = []
        for _ in range(PROPOSALS):
            left[richest := max(left, key=left.__getitem__)] -= most
            wanted[1].append(Proposal(TAKE, richest, most))
        _play_round(state, wanted)
    return state


def _motions(state: ChairmanState) -> list[Motion]:
    return [motion for round_log in state.past for motion in round_log.motions or ()]


def _moves_points(verb: str, state: ChairmanState) -> bool:
    paid = [m for m in _motions(state) if m.paid and m.proposal and m.proposal.verb == verb]
    return any(m.transfer and state.points[m.transfer[1] - 1] > state.game.settings.start for m in paid)


def _shows_a_score(state: ChairmanState) -> bool:
    def scores_seen(seat: int) -> list[Motion]:
        return [
            m for round_log in state.view(seat).past for m in round_log.motions or () if m.score is not None
        ]

    looks = [motion for motion in _motions(state) if motion.score is not None]
    return bool(looks) and all(
        scores_seen(s) == [m for m in looks if m.author == s] for s in state.game.seats
    )


def _forces_a_vote(state: ChairmanState) -> bool:
    return any(motion.votes != motion.final_votes and motion.lead for motion in _motions(state))


def _breaks_a_tie(state: ChairmanState) -> bool:
    return any(motion.ruling == FOR and motion.passed for motion in _motions(state))


def _picks_a_winner(state: ChairmanState) -> bool:
    return state.winner is not None and len(state.leaders) > 1


def _ends_by(ending: str, state: ChairmanState) -> bool:
    return state.result().ending == ending


_PIECES: Mapping[str, Sequence[tuple[str, str, Script, Test]]] = {
    **{
        verb: [
            (
                "passed",
                f"a proposal to {verb} passes, and the points change hands",
                partial(_passing, verb),
                partial(_moves_points, verb),
            )
        ]
        for verb in (GIVE, TAKE)
    },
    LOOK: [("passed", "a look shows a score to its author alone", partial(_passing, LOOK), _shows_a_score)],
    "ballot": [("forced-vote", "a tie makes those who abstained pick a side", _forcing, _forces_a_vote)],
    "chairman": [
        ("picks-winner", "the Chairman picks the winner from among equals", _idling, _picks_a_winner),
        ("tie-break", "the Chairman breaks a tie", _deadlocking, _breaks_a_tie),
    ],
}
_ENDINGS: Mapping[str, tuple[str, str, Script]] = {
    GOAL: ("The goal", "a player reaches the goal", _enriching),
    ROUND_LIMIT: ("The round limit", "the last round ends with nobody at the goal", _outlasting),
}
