"""How many of each piece a table needs, beside how many the kit has."""

from collections.abc import Iterator
from typing import NamedTuple

from deckforge.deck.model import Card, Deck
from deckforge.games.chairman.kit import Piece, cards_of
from deckforge.games.chairman.moves import PROPOSALS
from deckforge.games.chairman.settings import ChairmanSettings

_FOR_EACH_PLAYER = {
    Piece.GIVE: (PROPOSALS, "give card"),
    Piece.TAKE: (PROPOSALS, "take card"),
    Piece.LOOK: (PROPOSALS, "look card"),
    Piece.SCREEN: (1, "screen"),
    Piece.BALLOT: (1, "ballot"),
    Piece.PURSE: (1, "purse"),
}
_FOR_THE_TABLE = {
    Piece.COURIER: "courier",
    Piece.CHAIRMAN: "Chairman card",
    Piece.FIRST_SEAT: "first-seat marker",
    Piece.ROUND_TRACK: "round track",
    Piece.ROUND_MARKER: "round marker",
}


class Need(NamedTuple):
    piece: Piece
    cards: list[Card]
    """Those that count towards it."""
    wanted: int
    noun: str
    which: str = ""
    """Reads on from the noun: " for seat 2"."""
    value: str = ""
    """What a new card of this kind would be given."""

    @property
    def held(self) -> int:
        is_worth = self.piece is Piece.POINTS
        return sum(card.copies * (card.fields["value"] if is_worth else 1) for card in self.cards)


def is_kit(deck: Deck) -> bool:
    """A deck with no pieces holds only settings, for play on a computer."""
    return any(cards_of(deck, piece) for piece in Piece if piece is not Piece.REFERENCE)


def needs(deck: Deck, settings: ChairmanSettings) -> Iterator[Need]:
    """Enough for any legal round, such as one in which everyone names the same player three times."""
    players = settings.players
    for piece, (each, noun) in _FOR_EACH_PLAYER.items():
        yield Need(piece, cards_of(deck, piece), each * players, noun)
    for piece, wanted in ((Piece.PLAYER, PROPOSALS * (players - 1)), (Piece.SEAT, 1)):
        for seat in range(1, players + 1):
            cards = [card for card in cards_of(deck, piece) if card.fields["value"] == seat]
            yield Need(piece, cards, wanted, f"{piece} card", f" for seat {seat}", str(seat))
    for edges, cards in (amount_cards(deck) or {(0, 1, 2, 3): []}).items():
        value = str(list(edges))
        yield Need(Piece.AMOUNT, cards, PROPOSALS * players, "amount card", f" of {value}", value)
    yield Need(Piece.VOTE, cards_of(deck, Piece.VOTE), PROPOSALS * players * players, "vote")
    yield Need(Piece.POINTS, cards_of(deck, Piece.POINTS), players * settings.start, "point", value="1")
    for piece, noun in _FOR_THE_TABLE.items():
        yield Need(piece, cards_of(deck, piece), 1, noun)
    if settings.talk == "vocabulary":
        yield Need(Piece.VOCABULARY, cards_of(deck, Piece.VOCABULARY), 1, "vocabulary card")


def amount_cards(deck: Deck) -> dict[tuple[int, ...], list[Card]]:
    """By the numbers on their edges. Every proposal holds one of each kind, so that all piles look alike."""
    kinds: dict[tuple[int, ...], list[Card]] = {}
    for card in cards_of(deck, Piece.AMOUNT):
        kinds.setdefault(tuple(sorted(card.fields["value"])), []).append(card)
    return kinds


def largest_useful_amount(settings: ChairmanSettings) -> int:
    """Nobody can pay more than all the points there are."""
    total = settings.players * settings.start
    return min(total, settings.max_points or total)


def first_missing_amount(deck: Deck, settings: ChairmanSettings) -> int | None:
    """The least useful amount that one edge of each kind of amount card cannot add up to."""
    largest = largest_useful_amount(settings)
    sums, useful = 1, (1 << largest + 1) - 1  # Bit n is set if n can be made.
    for edges in amount_cards(deck):
        before, sums = sums, 0
        for number in edges:
            sums |= (before << number) & useful if number <= largest else 0
    missing = useful & ~sums & ~1
    return (missing & -missing).bit_length() - 1 if missing else None
