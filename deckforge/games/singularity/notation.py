"""Moves and decks as a record writes them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from deckforge.deck.parsing.convert import describe, to_text, whole_between, wrong
from deckforge.engine.game import MalformedMove
from deckforge.engine.records import new_record
from deckforge.findings.finding import BadValue
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.history import Turn
from deckforge.games.singularity.rules import LEAVE, NO_TARGET, REDRAW, Move, Rules, SentenceAnswer
from deckforge.games.singularity.variants import WORLD
from deckforge.names import did_you_mean, suggest

_SHUFFLES = {"redraw": REDRAW, "leave": LEAVE}
_VERBS = {move: verb for verb, move in _SHUFFLES.items()}
_KEYS = ("seat", "play", "target", *_SHUFFLES, "move", "shuffles", "rolls")
_EXAMPLE = 'write it like {"seat": 1, "play": "A Card"}'


def write_record(game: SingularityGame, deck: Sequence[int], turns: Iterable[Turn]) -> dict[str, Any]:
    engine = game.engine
    head = new_record(
        engine.ruleset, engine.fingerprint, game.overrides, variant=game.variant, players=game.players
    )
    moves: list[dict[str, Any]] = []
    for turn in turns:
        if turn.seat != WORLD:
            moves.append({"seat": turn.seat, **write_move(game.rules, turn.move, turn.order)})
        # The luck of sentences goes with the last move before them, whoever's turn it was.
        for key, luck in turn.luck.items():
            moves[-1][key] = [*moves[-1].get(key, ()), *luck]
    return head | {"deck": [*map(game.rules.name_of, deck)], "moves": moves}


def write_move(rules: Rules, move: Move, order: Sequence[int] | None = None) -> dict[str, Any]:
    cards = rules.cards
    if isinstance(move, SentenceAnswer):
        return {"move": move.label}
    if move in _VERBS:
        return {_VERBS[move]: [cards[number].name for number in order or ()]}
    target = {} if move[1] == NO_TARGET else {"target": cards[move[1]].name}
    return {"play": cards[move[0]].name, **target}


def read_move(entry: Mapping[str, Any], game: SingularityGame) -> tuple[int, Move, list[int]]:
    """The seat, the move, and the deck that its shuffle gave. Raises MalformedMove."""
    verbs = [verb for verb in ("play", *_SHUFFLES) if entry.get(verb) is not None]
    if not verbs and game.script and entry.get("move") is not None:
        verbs = ["move"]
    if len(verbs) != 1 or entry.get("seat") is None:
        if unknown := next((key for key in entry if key not in _KEYS), None):
            raise MalformedMove(f"a move has no {describe(unknown)}", suggest(unknown, _KEYS), unknown)
        kinds = '"play", "redraw", "leave" and "move"' if game.script else '"play", "redraw" and "leave"'
        raise MalformedMove(f'a move has a "seat" and exactly one of {kinds}', _EXAMPLE)
    key = "seat"
    try:
        if (seat := whole_between(1, 10**6)(entry[key])) > game.players:
            raise wrong(seat, f"from 1 to {game.players}", 'mend it, or the record\'s "players"')
        if (key := verbs[0]) in _SHUFFLES:
            return seat, _SHUFFLES[key], read_cards(entry[key], game.rules)
        if key == "move":
            return seat, SentenceAnswer(" ".join(to_text(entry[key]).split())), []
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
