"""Says why a card cannot be played. The board decides that; this only words it."""

from deckforge.games.singularity.board import Board
from deckforge.games.singularity.memory import Query
from deckforge.games.singularity.requirements import NOT_IN_PLAY
from deckforge.games.singularity.rules import NO_TARGET, DealtCard, Move, Rules, members
from deckforge.names import listing, some

_MOST_NAMED = 8


def why_not(board: Board, card: DealtCard) -> str:
    """Reads on from the card's name. Empty if there is a way to play it."""
    rules = board.rules
    if board.plays((card.number,)):
        return ""
    if card.bit & (board.active | board.banned):
        return "has been played already, and happens only once"
    points = rules.by_track(board.totals)
    if lacks := [
        condition.requirement.lack(lambda name: _standing(board, name), points)
        for condition in card.conditions
        if not condition.holds(board.active, board.totals)
    ]:
        return f"needs {'; and also '.join(lacks)}"
    if not card.is_ban:
        return "has no Ban to lift"
    track = listing(card.source.types)
    if card.types & board.laws.barred:
        barring = [
            rules.cards[number].name
            for number in members(board.active | board.banned)
            if rules.laws(board.active & 1 << number, board.banned & 1 << number).barred & card.types
        ]
        return f"is ruled out by {listing(barring)}: no more {track} Bans can be played"
    return f"has no {track} Technology to ban"


def refusal(board: Board, play: Move) -> str:
    """A whole sentence, for a play that is not among the board's."""
    card = board.rules.cards[play[0]]
    if play[1] == NO_TARGET or card.stays:
        reason = "takes no target" if card.stays else "needs a Technology as its target"
        return f"{card.name} {why_not(board, card) or reason}"
    target = board.rules.cards[play[1]]
    unmet = not all(condition.holds(board.active, board.totals) for condition in card.conditions)
    if unmet or card.types & board.laws.barred:
        return f"{card.name} {why_not(board, card)}"
    if not card.is_ban:
        return f"{card.name} cannot lift a Ban from {target.name}, which is not banned"
    if not (target.stays and target.types):
        reason = "is not a Technology"
    elif not target.types & card.types:
        reason = f"is of type {listing(target.source.types)}, not {listing(card.source.types)}"
    else:
        reason = "is banned already" if target.bit & board.banned else "is not in play"
    return f"{card.name} cannot go on {target.name}, which {reason}"


def ruled_out(sentence: str) -> str:
    """Reads on from the card's name."""
    return f'is ruled out by "{sentence.rstrip(".")}"'


def unanswered(rules: Rules, query: Query) -> str:
    labels = some([f'"{reply.move}"' for reply in query.replies], _MOST_NAMED)
    asked = f'seat {query.seat} must first answer {rules.name_of(query.card)} ("{query.sentence}")'
    return f"{asked}: the choices are {labels}" if query.replies else asked


def _standing(board: Board, name: str) -> str:
    if (number := board.rules.numbers.get(name)) is None:
        return "is not among the cards that are dealt"
    if not board.rules.cards[number].stays:
        return "is not a Technology or an Event"
    return "is banned" if board.banned >> number & 1 else NOT_IN_PLAY
