"""Tells a game in plain sentences."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from deckforge.engine.events import Event, Seat
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.history import Turn
from deckforge.games.singularity.laws import TRACKS, Totals
from deckforge.games.singularity.refusals import why_not
from deckforge.games.singularity.rules import LEAVE, NO_TARGET, REDRAW, Rules
from deckforge.games.singularity.variants import WORLD, SingularityResult
from deckforge.names import counted, listing

if TYPE_CHECKING:
    from deckforge.games.singularity.engine import SingularityGame


def tell(
    game: SingularityGame, turns: Sequence[Turn], result: SingularityResult, names: Mapping[Seat, str]
) -> list[Event]:
    rules, board, moves = game.rules, game.opening, 0
    called: dict[Seat, str] = {WORLD: "The world", **{seat: f"Seat {seat}" for seat in game.seats}, **names}
    events = []
    for turn in turns:
        text = " ".join(_sentences(game, turn, board, called[turn.seat]))
        board = turn.board or board
        moves += turn.seat != WORLD
        cards = tuple(rules.cards[number].name for number in turn.move if number >= 0)
        number = None if turn.seat == WORLD else moves
        events.append(Event(text, turn.seat, turn.round, number, rules.by_track(board.totals), cards))
    if result.ending:
        events.append(Event(_ending(game, board, result, called), None, result.rounds, None, result.points))
    return events


def signed_points(rules: Rules, points: Totals, sign: str = "+") -> str:
    return ", ".join(f"{sign}{amount} {track}" for track, amount in rules.by_track(points).items() if amount)


def _sentences(game: SingularityGame, turn: Turn, before: Board, who: str) -> list[str]:
    rules, after = game.rules, turn.board
    if turn.move == LEAVE:
        return [f"{who} shuffles their hand into the deck and leaves the game."]
    if turn.move == REDRAW:
        drawn = min(rules.settings.hand, len(turn.order or ()))
        return [f"{who} shuffles their hand into the deck and draws {counted(drawn, 'card')}."]
    card = rules.cards[turn.move[0]]
    if after is None:
        return [f"{who} turns up {card.name}, which {why_not(before, card)}.", "It goes under the deck."]
    changed = card if turn.move[1] == NO_TARGET else rules.cards[turn.move[1]]
    action = f"{who} plays {card.name}"
    if changed is not card:
        action += f" to ban {changed.name}" if card.is_ban else f" to lift the Ban on {changed.name}"
    if after.triggered:
        return [f"{action}.", "Its effect strikes before any points change."]
    points = signed_points(rules, changed.points, "−" if card.is_ban else "+")
    sentences = [f"{action} ({points})." if points else f"{action}.", *_new_laws(game, before, after)]
    if after.extra_turns:
        turns = "another turn" if after.extra_turns == 1 else f"{after.extra_turns} more turns"
        sentences.append(f"{who} takes {turns}.")
    return sentences


def _new_laws(game: SingularityGame, before: Board, after: Board) -> list[str]:
    sentences = []
    for track, name in zip(TRACKS, game.rules.settings.tracks, strict=True):
        if (ratio := after.laws.ratios[track]) != before.laws.ratios[track]:
            share = "as much as" if ratio == 1 else f"{ratio} of"
            law = "cannot happen" if ratio is None else f"takes {share} the other two tracks together"
            sentences.append(f"Now {game.engine.catastrophes[track]} {law}.")
        if (after.laws.barred ^ before.laws.barred) >> track & 1:
            barred = after.laws.barred >> track & 1
            sentences.append(f"Now {name} Bans {'cannot be played' if barred else 'can be played again'}.")
    return sentences


def _ending(game: SingularityGame, board: Board, result: SingularityResult, called: dict[Seat, str]) -> str:
    settings = game.rules.settings
    if result.ending == "stagnation":
        return (
            f"Stagnation: no card has been played for {counted(settings.idle_rounds, 'round')}. Nobody wins."
        )
    winners = listing(called[seat] for seat in result.winners)
    verdict = f"{winners} {'wins' if len(result.winners) == 1 else 'win'}."
    if result.ending == "catastrophe":
        return (
            f"Catastrophe: {game.catastrophes_in(board.ending)}! {verdict if winners else 'Everyone loses.'}"
        )
    if not winners:
        verdict = "The world got there by itself." if any(result.scores) else "The villains lose."
    return f"The Singularity! Every track has reached {settings.target}. {verdict}"
