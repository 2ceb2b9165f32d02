"""Compares a game with its twin: the same deal, luck and moves, under rules that lack one thing."""

from typing import NamedTuple

from deckforge.engine.game import IllegalMove, MalformedMove
from deckforge.games.singularity.deeds import CardsShown
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.history import NO_MOVE
from deckforge.games.singularity.laws import Totals
from deckforge.games.singularity.rules import Move
from deckforge.games.singularity.state import SingularityState
from deckforge.names import listing


class Outward(NamedTuple):
    """What the players can tell."""

    ending: object
    totals: Totals
    table: object
    turn: object
    hands: object
    legal: set[Move]
    sights: object


def outward(state: SingularityState) -> Outward:
    board, legal = state.board, set[Move]()
    if state.pause:
        legal = {reply.move for reply in state.pause.query.replies}
    elif state.to_move:
        hand = state.hands[state.to_move[0] - 1]
        legal = {*board.plays(hand)} - {*state.forbidden(state.to_move[0], hand)}
    return Outward(
        (state.ending, state.by),
        board.totals,
        (board.played, board.bans),
        (state.to_move, state.rounds),
        [sorted(hand) for hand in state.hands],
        legal,
        _latest_sights(state),
    )


def _latest_sights(state: SingularityState) -> list[object]:
    """Since the last move. A card that its viewer holds, or that lies face up, is no news."""
    sights: list[object] = []
    history = state.history
    while history and not isinstance(history[1], int):
        for deed in history[6] if history[2] == NO_MOVE else ():
            if isinstance(deed, CardsShown) and deed.origin != "table" and deed.known_to != (deed.origin,):
                sights.append((deed.cards, deed.known_to))
        history = history[0]
    return sights


def difference(state: SingularityState, twin: SingularityState) -> str:
    """What would be so in the twin."""
    ours, theirs, rules = outward(state), outward(twin), state.game.rules
    if ours == theirs:
        return ""
    if ours.totals != theirs.totals:
        pairs = zip(rules.settings.tracks, ours.totals, theirs.totals, strict=True)
        return listing(f"{track} would be {other}, not {own}" for track, own, other in pairs if own != other)
    if ours.ending != theirs.ending:
        return "the game would end otherwise" if twin.ending else "the game would go on"
    if ours.table != theirs.table:
        return "other cards would be in play"
    if ours.turn != theirs.turn:
        return "the turns would come in another order"
    if ours.hands != theirs.hands:
        return "the players would hold other cards"
    if more := sorted(move for move in theirs.legal - ours.legal if move[0] >= 0):
        return (
            f"seat {state.to_move[0]} could play {' on '.join(rules.name_of(n) for n in more[0] if n >= 0)}"
        )
    return (
        "other moves would be legal" if ours.legal != theirs.legal else "a player would not see those cards"
    )


def first_difference(state: SingularityState, other: SingularityGame) -> str:
    """Replays the game under both sets of rules. Empty if nobody could tell them apart."""
    ours, twin = SingularityState(state.game, state.opening_deck), SingularityState(other, state.opening_deck)
    for entry in state.record()["moves"]:
        if found := difference(ours, twin):
            return found
        ours.apply_recorded(entry)
        try:
            twin.apply_recorded(entry)
        except (IllegalMove, MalformedMove):
            return "the same moves could not be made"
    return difference(ours, twin)
