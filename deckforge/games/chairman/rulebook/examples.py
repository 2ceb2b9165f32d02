"""Plays a chapter's worked example, which is a game record, and holds it to its stated outcome."""

from collections.abc import Mapping
from typing import Any

from deckforge.deck.parsing.convert import list_of, to_text, whole_between
from deckforge.engine.events import Event
from deckforge.engine.records import Record
from deckforge.engine.scenarios import play_moves, stale
from deckforge.findings.finding import BadValue
from deckforge.games.chairman.engine import ChairmanEngine
from deckforge.games.chairman.game import ChairmanGame
from deckforge.games.chairman.grammar import grammar_for
from deckforge.games.chairman.moves import CHAIRMAN
from deckforge.games.chairman.phrasebook import can_say
from deckforge.games.chairman.settings import MOST_POINTS
from deckforge.games.chairman.vocabulary import WHOLE

_REQUIRED, _OPTIONAL = {"players", "moves", "points"}, {"rules", "chairman"}
_FORM = 'write it like example("Title", players=3, moves=[…as in a game record…], points=[12, 8, 10])'


def play_example(engine: ChairmanEngine, script: Mapping[str, Any]) -> list[Event]:
    """`points` are the seats' after the last move. Raises BadValue."""
    moves = script.get("moves")
    if not (_REQUIRED <= set(script) <= _REQUIRED | _OPTIONAL and isinstance(moves, list) and moves):
        raise BadValue(
            "an example has players, moves and points, or else only an ending", _FORM, "bad-example"
        )
    try:
        stated = list_of(whole_between(0, MOST_POINTS))(script["points"])
    except BadValue as fault:
        raise BadValue(f"points {fault.message}", _FORM, "bad-example") from None
    game = play_moves(engine, Record(script), chair := {CHAIRMAN: script.get(CHAIRMAN)}, []).game
    assert isinstance(game, ChairmanGame)
    state = play_moves(
        engine, Record(script), chair, [move for move in moves if not _is_unsayable(move, game)]
    )
    if (points := tuple(state.result().as_json()["points"])) != stated:
        raise stale(f"it says points={list(stated)}, but the seats end on {list(points)}")
    return state.story()


def _is_unsayable(move: Any, game: ChairmanGame) -> bool:
    """Talk changes no outcome, so a designer who drops a word loses only the sentences that use it."""
    if not isinstance(move, Mapping) or "say" not in move or move.get("seat") not in game.seats:
        return False
    if game.settings.talk != "vocabulary":
        return game.settings.talk == "none"
    try:
        said = grammar_for(WHOLE, move["seat"], game.players, game.total).read(to_text(move["say"]))
    except BadValue:
        return False  # It is in the deck's own wording, or else the replay will say what is wrong.
    return not can_say(game.settings.vocabulary, said)
