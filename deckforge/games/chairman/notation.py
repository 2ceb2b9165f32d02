"""Moves as a record writes them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from deckforge.deck.parsing.convert import describe, one_of, to_text, whole_between, wrong
from deckforge.engine.events import Seat
from deckforge.engine.game import MalformedMove
from deckforge.engine.records import new_record
from deckforge.findings.finding import BadValue
from deckforge.games.chairman import moves
from deckforge.games.chairman.game import ChairmanGame
from deckforge.games.chairman.moves import CHAIRMAN, LOOK, READY, Move, Pick, Proposal, Propose, Say, Vote
from deckforge.games.chairman.refusals import LONGEST_REMARK
from deckforge.games.chairman.settings import MOST_POINTS
from deckforge.games.chairman.vocabulary import WHOLE, Phrase
from deckforge.names import fold_key, listing, suggest

_CHOICES = ("say", "propose", "vote", "winner")
_PROPOSAL = 'write it like {"give": 2, "points": 3}, {"take": 2, "points": 3} or {"look": 2}'
_JOINERS = "\u200c\u200d"  # Unprintable, but Persian and emoji need them.
_to_vote = one_of(moves.VOTES)
_to_points = whole_between(-MOST_POINTS, MOST_POINTS)


def write_record(game: ChairmanGame, log: Iterable[tuple[Seat, Move | None]]) -> dict[str, Any]:
    engine, chair = game.engine, {} if game.chairman == CHAIRMAN else {CHAIRMAN: game.chairman}
    return new_record(engine.ruleset, engine.fingerprint, game.overrides, players=game.players, **chair) | {
        "moves": [{"seat": seat, **(write_move(move) if move else {"timeout": True})} for seat, move in log],
    }


def write_move(move: Move) -> dict[str, Any]:
    match move:
        case Say(said, to):
            return {"say": said if isinstance(said, str) else WHOLE.write(said)} | ({"to": to} if to else {})
        case Propose(proposals):
            return {"propose": [write_proposal(proposal) for proposal in proposals]}
        case Vote(votes):
            return {"vote": dict(votes)}
        case Pick(winner):
            return {"winner": winner}
    return {"ready": True}


def write_proposal(proposal: Proposal | None) -> dict[str, int] | None:
    if proposal is None:
        return None
    return {proposal.verb: proposal.player} | ({} if proposal.verb == LOOK else {"points": proposal.points})


def read_entry(entry: Mapping[str, Any], game: ChairmanGame) -> tuple[Seat, Move | None]:
    """A record's move; None for a timeout. Raises MalformedMove."""
    key = _only_one_of(entry, (*_CHOICES, "timeout"))
    if (given := entry.get("seat")) is None:
        raise MalformedMove('a move has a "seat"', 'add "seat": 1, or "seat": "chairman"')
    try:
        seat = CHAIRMAN if isinstance(given, str) and fold_key(given) == CHAIRMAN else _to_seat(given, game)
    except BadValue as fault:
        raise MalformedMove(f"seat {fault.message}", fault.hint, "seat") from None
    if key != "timeout":
        return seat, _read(entry, key, seat, game, recorded=True)
    if entry[key] is not True or seat != CHAIRMAN:
        hint = 'write it like {"seat": "chairman", "timeout": true}'
        raise MalformedMove("only the Chairman calls a timeout, and its value is true", hint, key)
    return seat, None


def read_choice(entry: Mapping[str, Any], seat: Seat, game: ChairmanGame) -> Move:
    """A move made at a table, which may also be {"ready": true}. Raises MalformedMove."""
    return _read(entry, _only_one_of(entry, (*_CHOICES, "ready")), seat, game, recorded=False)


def _only_one_of(entry: Mapping[str, Any], kinds: tuple[str, ...]) -> str:
    known = ("seat", *kinds, "to")
    given = [key for key in kinds if entry.get(key) is not None]
    # A misspelt "to" would make a whisper public, so talk takes no stray key.
    if (len(given) != 1 or given == ["say"]) and (
        unknown := next((k for k in entry if k not in known), None)
    ):
        raise MalformedMove(f"a move has no {describe(unknown)}", suggest(unknown, known), unknown)
    if len(given) != 1:
        options = listing(f'"{kind}"' for kind in kinds)
        raise MalformedMove(f"a move has exactly one of {options}", "give each its own move")
    return given[0]


def _read(entry: Mapping[str, Any], key: str, seat: Seat, game: ChairmanGame, recorded: bool) -> Move:
    value = entry[key]
    try:
        if key == "propose":
            if not isinstance(value, list):
                raise wrong(value, "a list of three proposals", f"for each, {_PROPOSAL}")
            return Propose(tuple(_to_proposal(each, game) for each in value))
        if key == "vote":
            return _to_votes(value)
        if key == "winner":
            return Pick(_to_seat(value, game))
        if key == "ready":
            if value is not True:
                raise wrong(value, "true", 'write it like {"ready": true}')
            return READY
        said, key = read_sentence(value, seat, game, recorded), "to"
        return Say(said, None if entry.get(key) in (None, "all") else _to_seat(entry[key], game))
    except BadValue as fault:
        raise MalformedMove(f"{key} {fault.message}", fault.hint, key) from None


def _to_seat(value: Any, game: ChairmanGame) -> int:
    hint = f"use a seat's number, from 1 to {game.players}"
    with suppress(BadValue):
        return whole_between(1, game.players)(value)
    raise wrong(value, "one of the seats", hint)


def read_sentence(value: Any, seat: Seat, game: ChairmanGame, recorded: bool = False) -> Phrase | str:
    """Raises BadValue."""
    if len(text := to_text(value)) > LONGEST_REMARK:
        raise BadValue(f"is over the limit of {LONGEST_REMARK} characters", "say it in two moves")
    if game.settings.talk != "vocabulary" or not isinstance(seat, int):
        if text := " ".join("".join(c if c.isprintable() or c in _JOINERS else " " for c in text).split()):
            return text
        raise BadValue("is empty", "say something")
    own, standard = game.grammar(seat), game.grammar(seat, standard=True)
    for grammar in (standard, own) if recorded else (own, standard):
        with suppress(BadValue):
            return grammar.read(text)
    return own.read(text)


def _to_proposal(value: Any, game: ChairmanGame) -> Proposal | None:
    if value is None:
        return None
    if not isinstance(value, Mapping):
        raise BadValue(f"holds {describe(value)} where a proposal belongs", _PROPOSAL)
    verb = next((verb for verb in moves.VERBS if verb in value), None)
    if verb is None or value.keys() != ({verb} if verb == LOOK else {verb, "points"}):
        keys = listing(describe(key) for key in list(value)[:5]) or "nothing in it"
        raise BadValue(f"holds a proposal with {keys}", _PROPOSAL)
    key = verb
    try:
        player, key = _to_seat(value[verb], game), "points"
        return Proposal(verb, player, 0 if verb == LOOK else _to_points(value[key]))
    except BadValue as fault:
        raise BadValue(f'holds a proposal whose "{key}" {fault.message}', fault.hint) from None


def _to_votes(value: Any) -> Vote:
    if not isinstance(value, Mapping):
        raise wrong(value, "a set of keys and values", 'write it like {"1.1": "for", "1.2": "abstain", …}')
    votes = []
    for name, vote in value.items():
        try:
            votes.append((str(name)[:20].strip(), _to_vote(vote)))
        except BadValue as fault:
            raise BadValue(f"on {describe(name)} {fault.message}", fault.hint) from None
    return Vote(tuple(votes))
