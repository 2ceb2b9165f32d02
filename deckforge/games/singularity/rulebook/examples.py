"""Plays a chapter's worked example as a real two-player game, and holds it to its stated outcome."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from deckforge.deck.parsing.convert import one_of, to_text
from deckforge.engine.events import Event
from deckforge.engine.game import BadSetup, IllegalMove, Setup
from deckforge.engine.scenarios import stale
from deckforge.findings.finding import BadValue
from deckforge.games.singularity import notation
from deckforge.games.singularity.engine import SingularityEngine
from deckforge.games.singularity.facts import BoardChanged, PutUnder
from deckforge.games.singularity.history import NO_MOVE, Turn
from deckforge.games.singularity.refusals import refusal
from deckforge.games.singularity.rules import NO_TARGET, Move, Rules
from deckforge.games.singularity.state import SingularityState
from deckforge.names import did_you_mean, listing

_PLAYERS = 2
_FORM = 'write it like example("Title", turns=["A Card", {"play": "A Ban", "on": "A Card"}], ends="nothing")'
_MEND = "change the example's cards, or what it says will happen"
_stale = partial(stale, hint=_MEND)


class _Step(NamedTuple):
    move: Move
    blocked: bool
    """Whether the world turns the card up and cannot play it."""


def play_example(engine: SingularityEngine, script: Mapping[str, Any]) -> list[Event]:
    """`turns` are player 1's, player 2's, the world's, and so on round. Raises BadValue."""
    rules = engine.rules
    if set(script) != {"turns", "ends"} or not isinstance(script["turns"], list) or not script["turns"]:
        raise BadValue("an example has turns and ends, or else only an ending", _FORM, "bad-example")
    steps = [_read_step(entry, rules) for entry in script["turns"]]
    catastrophes = [f"{track} catastrophe" for track in rules.settings.tracks]
    try:
        stated = one_of(("nothing", "singularity", *catastrophes))(script["ends"])
    except BadValue as fault:
        raise BadValue(f"ends {fault.message}", fault.hint, "bad-example") from None
    state = _stacked(engine, steps)
    while state.to_move and (done := len(_turns(state))) < len(steps):
        try:
            state.apply_recorded({"seat": state.to_move[0], **notation.write_move(rules, steps[done].move)})
        except IllegalMove as reason:
            raise _stale(f"on turn {done + 1}, {reason}") from None
        _check_turns(state, steps)
    # The world may have taken a turn after the last of the example, which is no part of it.
    if len(turns := _turns(state)) < len(steps):
        raise _stale(f"the game is over after turn {len(turns)}")
    result, ended = state.result(), len(turns) == len(steps) and not state.to_move
    happened = (
        [f"{track} catastrophe" for track in result.catastrophes] or [str(result.ending)]
        if ended
        else ["nothing"]
    )
    events = state.story(names={seat: f"Player {seat}" for seat in state.game.seats})
    starts = [index for index, event in enumerate(events) if _starts_a_turn(event)]
    events = events if len(turns) == len(steps) else events[: starts[len(steps)]]
    if happened != [stated]:
        points = listing(f"{value} {track}" for track, value in events[-1].figures.items())
        raise _stale(f'it says ends="{stated}", but at {points} the ending is {listing(happened)}')
    return events


def _turns(state: SingularityState) -> list[Turn]:
    """Without what sentences did."""
    return [turn for turn in state.turns() if turn.move != NO_MOVE]


def _starts_a_turn(event: Event) -> bool:
    fact = event.fact
    return not fact.is_by_sentence if isinstance(fact, BoardChanged) else isinstance(fact, PutUnder)


def _read_step(entry: Any, rules: Rules) -> _Step:
    entry = entry if isinstance(entry, Mapping) and "name" not in entry else {"play": entry}
    if set(entry) not in ({"play"}, {"play", "on"}, {"blocked"}):
        raise BadValue('a turn is a card, {"play": …, "on": …} or {"blocked": …}', _FORM, "bad-example")
    card = _number(entry.get("play", entry.get("blocked")), rules)
    return _Step((card, _number(entry["on"], rules) if "on" in entry else NO_TARGET), "blocked" in entry)


def _number(card: Any, rules: Rules) -> int:
    name = to_text(card["name"] if isinstance(card, Mapping) and "name" in card else card)
    if (number := rules.number_of(name)) is None:
        hint = did_you_mean(name, rules.numbers) or "use another card in this example"
        raise BadValue(
            f'this example needs "{name}", which is not among the cards that are dealt', hint, "unknown-card"
        )
    return number


def _stacked(engine: SingularityEngine, steps: list[_Step]) -> SingularityState:
    """Every turn starts by taking the top card, so the example's cards go straight under the hands."""
    try:
        game = engine.game(Setup(players=_PLAYERS))
        state = game.start_at({"top": [engine.rules.name_of(step.move[0]) for step in steps]})
    except BadSetup as fault:
        raise _stale(fault.message) from None
    assert isinstance(state, SingularityState)
    return state


def _check_turns(state: SingularityState, steps: list[_Step]) -> None:
    board, cards = state.game.opening, state.game.rules.cards
    turn: Turn
    for number, (turn, step) in enumerate(zip(_turns(state), steps, strict=False), 1):
        name = cards[step.move[0]].name
        if step.blocked and turn.board:
            raise _stale(f"on turn {number}, {name} is not blocked: it is played")
        if not step.blocked and not turn.board:
            raise _stale(f"on turn {number}, {refusal(board, step.move)}")
        if turn.move != step.move:
            raise _stale(f"on turn {number}, the world plays {name} on {cards[turn.move[1]].name}")
        board = turn.board or board
