"""Moves and decks as a record writes them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from deckforge.deck.parsing.convert import describe, to_text, whole_between, wrong
from deckforge.engine.events import Seat
from deckforge.engine.game import MalformedMove
from deckforge.engine.records import new_record
from deckforge.findings.finding import BadValue
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.rules import LEAVE, NO_TARGET, REDRAW, Move, Rules
from deckforge.names import did_you_mean, suggest

RecordedMove = tuple[Seat, Move, Sequence[int] | None]
_SHUFFLES = {"redraw": REDRAW, "leave": LEAVE}
_VERBS = {move: verb for verb, move in _SHUFFLES.items()}
_KEYS = ("seat", "play", "target", *_SHUFFLES)
_EXAMPLE = 'write it like {"seat": 1, "play": "A Card"}'


def write_record(game: SingularityGame, deck: Sequence[int], moves: Iterable[RecordedMove]) -> dict[str, Any]:
    engine = game.engine
    head = new_record(
        engine.ruleset, engine.fingerprint, game.overrides, variant=game.variant, players=game.players
    )
    return head | {
        "deck": [*map(game.rules.name_of, deck)],
        "moves": [{"seat": seat, **write_move(game.rules, move, order)} for seat, move, order in moves],
    }


def write_move(rules: Rules, move: Move, order: Sequence[int] | None = None) -> dict[str, Any]:
    cards = rules.cards
    if move in _VERBS:
        return {_VERBS[move]: [cards[number].name for number in order or ()]}
    target = {} if move[1] == NO_TARGET else {"target": cards[move[1]].name}
    return {"play": cards[move[0]].name, **target}


def read_move(entry: Mapping[str, Any], game: SingularityGame) -> tuple[int, Move, list[int]]:
    """The seat, the move, and the deck that its shuffle gave. Raises MalformedMove."""
    verbs = [verb for verb in ("play", *_SHUFFLES) if entry.get(verb) is not None]
    if len(verbs) != 1 or entry.get("seat") is None:
        if unknown := next((key for key in entry if key not in _KEYS), None):
            raise MalformedMove(f"a move has no {describe(unknown)}", suggest(unknown, _KEYS), unknown)
        raise MalformedMove('a move has a "seat" and exactly one of "play", "redraw" and "leave"', _EXAMPLE)
    key = "seat"
    try:
        if (seat := whole_between(1, 10**6)(entry[key])) > game.players:
            raise wrong(seat, f"from 1 to {game.players}", 'mend it, or the record\'s "players"')
        if (key := verbs[0]) in _SHUFFLES:
            return seat, _SHUFFLES[key], read_cards(entry[key], game.rules)
        card = _read_card(entry[key], game.rules)
        key = "target"
        return seat, (card, NO_TARGET if entry.get(key) is None else _read_card(entry[key], game.rules)), []
    except BadValue as fault:
        raise MalformedMove(f"{key} {fault.message}", fault.hint, key) from None


def read_cards(value: Any, rules: Rules) -> list[int]:
    """Raises BadValue."""
    if not isinstance(value, list):
        raise wrong(value, "a list of cards", 'list the whole deck, top first: ["A Card", "Another", …]')
    numbers = rules.numbers
    return [numbers[n] if type(n) is str and n in numbers else _read_card(n, rules) for n in value]


def _read_card(value: Any, rules: Rules) -> int:
    if value is None or isinstance(value, Mapping | list):
        raise BadValue(
            f"holds {describe(value) if value else 'nothing'} where a card's name belongs", _EXAMPLE
        )
    if (number := rules.number_of(name := to_text(value))) is None:
        hint = did_you_mean(name, rules.numbers) or "check the spelling, and that this is the right deck"
        raise BadValue(f"names {describe(name)}, which is not among the cards that are dealt", hint)
    return number
