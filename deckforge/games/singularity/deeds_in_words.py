"""Words what a sentence did, for the story."""

from collections.abc import Mapping

from deckforge.engine.events import Seat
from deckforge.games.singularity import deeds
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.laws import Totals
from deckforge.games.singularity.rules import Rules
from deckforge.names import counted, listing

Names = Mapping[Seat | None, str]
_TURNS = {"skip": "will miss a turn", "extra turn": "gets another turn", "skipped": "misses this turn"}


def deed_in_words(deed: deeds.SentenceDeed, before: Board, called: Names) -> str:
    rules, who = before.rules, called.get(deed.seat, "")
    match deed:
        case deeds.CardsSent():
            return _move(deed, _cards(rules, deed), called)
        case deeds.CardsShown(origin=origin):
            verb = (
                "reveals" if deed.known_to is None else "looks at" if deed.seat in deed.known_to else "shows"
            )
            return f"{who} {verb} {_cards(rules, deed)} from {_place(origin, deed.seat, called)}."
        case deeds.CardsOrdered():
            order = "" if None in deed.cards else f", top first: {_cards(rules, deed)}"
            return f"{who} puts them in order{order}." if who else "They are put in a random order."
        case deeds.DeckShuffled():
            return "The deck is shuffled."
        case deeds.DiceRolled(total=total, sides=2) if total <= 2:
            return f"{who} flips a coin: {'heads' if total == 1 else 'tails'}."
        case deeds.DiceRolled(total=total):
            return f"{who} rolls {total}."
        case deeds.TracksMoved(change=change):
            return _tracks(rules, change, deed.source is not None, before)
        case deeds.TargetMoved():
            return f"The Singularity now needs {deed.board.laws.target} on each track."
        case deeds.BanChanged(target=target, change=change):
            verb = "bans" if deed.board.banned >> target & 1 else "lifts the Ban on"
            points = f" ({change_in_words(rules, change)})" if any(change) else ""
            return f"{who} {verb} {rules.name_of(target)}{points}."
        case deeds.TurnsChanged(what=what):
            return f"{who} {_TURNS[what]}."
        case deeds.RuleBegun(sentence=sentence):
            return f'A rule begins: "{sentence}"'
        case deeds.Answered(label=label):
            return _answer(who, label, called)
    raise TypeError(deed)


def change_in_words(rules: Rules, change: Totals) -> str:
    by_track = rules.by_track(change).items()
    return ", ".join(
        f"{'+' if points > 0 else '−'}{abs(points)} {track}" for track, points in by_track if points
    )


def _tracks(rules: Rules, change: Totals, is_direct: bool, before: Board) -> str:
    if min(before.totals) < 0:
        return "A track stops at 0."
    if not is_direct:
        return f"Bonuses change ({change_in_words(rules, change)})."
    by_track = rules.by_track(change).items()
    parts = [
        f"{'gains' if points > 0 else 'loses'} {abs(points)} {track}" for track, points in by_track if points
    ]
    return f"The world {listing(parts)}."


def _answer(who: str, label: str, called: Names) -> str:
    if not label:
        return f"{who} makes a choice."
    if label == "done":
        return f"{who} leaves it at that."
    start, _, seat = label.rpartition("seat ")
    if seat.isdecimal() and int(seat) in called:
        label = start + called[int(seat)]
    verb, _, rest = label.partition(" ")
    if verb == "top":
        return f"{who} puts {rest} next from the top."
    return f"{who} chooses {rest}." if verb == "choose" else f"{who} chooses to {label}."


def _cards(rules: Rules, deed: deeds.CardsDeed) -> str:
    if None in deed.cards:
        return "a card" if len(deed.cards) == 1 else counted(len(deed.cards), "card")
    return listing(rules.name_of(number) for number in deed.cards if number is not None)


def _place(place: deeds.Where, actor: Seat | None, called: Names) -> str:
    if isinstance(place, int):
        return "their hand" if place == actor else f"{called[place]}'s hand"
    return {"table": "play", "out": "outside the game"}.get(place, "the deck")


def _move(deed: deeds.CardsSent, cards: str, called: Names) -> str:
    origin, to, actor = deed.origin, deed.to, deed.seat
    if origin == "deck" and isinstance(to, int):
        return f"{called[to]} draws {cards}."
    if isinstance(origin, int) and to == "under the deck":
        return f"{called[origin]} discards {cards}."
    who, source = called.get(actor, "The world"), _place(origin, actor, called)
    if to == "out":
        return f"{who} takes {cards} from {source} out of the game."
    if to == actor:
        return f"{who} takes {cards} from {source}."
    if isinstance(to, int):
        is_own = origin == actor
        return f"{who} gives {cards}{'' if is_own else f' from {source}'} to {called[to]}."
    place = {"table": "into play", "deck": "on top of the deck"}.get(to, to)
    return f"{who} puts {cards} from {source} {place}."
