"""Tells a game in plain sentences."""

from collections.abc import Mapping, Sequence

from deckforge.engine.events import Event, Fact, GameEnded, Seat
from deckforge.games.singularity.board import Board
from deckforge.games.singularity.deeds import Answered, BanChanged, CardsSent, SentenceDeed
from deckforge.games.singularity.deeds_in_words import deed_in_words
from deckforge.games.singularity.facts import BoardChanged, PutUnder, Redrew
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.laws import TRACKS, Totals
from deckforge.games.singularity.refusals import ruled_out, why_not
from deckforge.games.singularity.rules import NO_TARGET, Rules
from deckforge.games.singularity.variants import WORLD, SingularityResult
from deckforge.names import counted, listing

_ENDLESS = "Stagnation: the cards' rules would go on for ever. Nobody wins."


def tell(
    game: SingularityGame,
    facts: Sequence[Fact],
    result: SingularityResult,
    names: Mapping[Seat, str],
    is_endless: bool = False,
) -> list[Event]:
    rules, board, moves = game.rules, game.opening, 0
    called: dict[Seat | None, str] = {WORLD: "The world", **{seat: f"Seat {seat}" for seat in game.seats}}
    called.update(names.items())
    events: list[Event] = []
    for fact in facts:
        who, cards, is_move = called.get(fact.seat, ""), [], isinstance(fact.seat, int)
        match fact:
            case BoardChanged():
                text, board = " ".join(_sentences(game, fact, who)), fact.after
                cards = [rules.name_of(number) for number in fact.move if number >= 0]
                is_move &= not fact.is_by_sentence
            case SentenceDeed(source=source):
                is_move, cards = isinstance(fact, Answered), [] if source is None else [rules.name_of(source)]
                said = [] if _is_said_again(fact) else [deed_in_words(fact, board, called)]
                text, board = " ".join([*(f"{name}:" for name in cards), *said]), fact.board
            case PutUnder(number=number, forbidden_by=sentence):
                cards = [rules.name_of(number)]
                reason = ruled_out(sentence) if sentence else why_not(board, rules.cards[number])
                text = f"{who} turns up {cards[0]}, which {reason}. It goes under the deck."
            case Redrew():
                text = f"{who} shuffles their hand into the deck and draws {counted(fact.cards, 'card')}."
            case GameEnded():
                text = _ENDLESS if is_endless else _ending(game, board, result, called)
            case _:
                text = f"{who} shuffles their hand into the deck and leaves the game."
        for deed in fact.then if isinstance(fact, BoardChanged | SentenceDeed) else ():
            text, board = f"{text} {deed_in_words(deed, board, called)}", deed.board
        moves += is_move
        figures = rules.by_track(board.totals)
        events.append(
            Event(text, fact.seat, fact.round, moves if is_move else None, figures, (*cards,), fact)
        )
    return events


def _is_said_again(deed: SentenceDeed) -> bool:
    """After "discard Internet" is chosen, the discard is all that needs telling."""
    if not isinstance(deed, Answered) or not deed.then:
        return False
    return isinstance(deed.then[0], CardsSent | BanChanged) and deed.then[0].seat == deed.seat


def signed_points(rules: Rules, points: Totals, sign: str = "+") -> str:
    return ", ".join(f"{sign}{amount} {track}" for track, amount in rules.by_track(points).items() if amount)


def _sentences(game: SingularityGame, play: BoardChanged, who: str) -> list[str]:
    rules, before, after = game.rules, play.before, play.after
    card = rules.cards[play.move[0]]
    changed = card if play.move[1] == NO_TARGET else rules.cards[play.move[1]]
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
            sentences.append(f"Now {game.looks.catastrophes[track]} {law}.")
        if (after.laws.barred ^ before.laws.barred) >> track & 1:
            barred = after.laws.barred >> track & 1
            sentences.append(f"Now {name} Bans {'cannot be played' if barred else 'can be played again'}.")
    return sentences


def _ending(
    game: SingularityGame, board: Board, result: SingularityResult, called: dict[Seat | None, str]
) -> str:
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
    return f"The Singularity! Every track has reached {board.laws.target}. {verdict}"
