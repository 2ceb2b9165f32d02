"""Words what each piece is for, from the same settings that the game runs on."""

from deckforge.deck import markup
from deckforge.games.chairman.kit import Piece
from deckforge.games.chairman.phrasebook import sample_sentences, slot_fillers
from deckforge.games.chairman.settings import ChairmanSettings
from deckforge.games.chairman.vocabulary import Vocabulary
from deckforge.names import counted, listing


def rule_text(piece: Piece, value: int | list[int] | None, settings: ChairmanSettings) -> str:
    """In card markup. Pieces that differ only in their seat read alike."""
    limit = f", at most {settings.max_points}" if settings.max_points else ""
    match piece:
        case Piece.GIVE:
            return "You pay the named player the amount, or all that you hold if that is less."
        case Piece.TAKE:
            return "The named player pays you the amount, or all that they hold if that is less."
        case Piece.LOOK:
            return "You alone see the named player’s score, after the round’s transfers."
        case Piece.PLAYER:
            return "Names a player in your proposal. You hold three for each other seat."
        case Piece.AMOUNT:
            numbers = listing(map(str, value if isinstance(value, list) else []), "or")
            return f"Adds {numbers}: the number that is on top. An amount is at least 1{limit}."
        case Piece.SEAT:
            return "Holds your three proposals, face down, and gives each its number."
        case Piece.SCREEN:
            return "Hides your cards and your ballot. Lift it only when all votes are in."
        case Piece.BALLOT:
            return (
                "Put a vote on each proposal’s square, or leave it empty to abstain. "
                "If you abstain on a tie, you must then vote for or against it."
            )
        case Piece.VOTE:
            return "One side is for and the other against. A proposal passes with more for than against."
        case Piece.POINTS:
            worth = counted(value if isinstance(value, int) else 0, "point")
            return f"Worth {worth}. You start with {settings.start}, and the goal is {settings.goal}."
        case Piece.PURSE:
            return "Holds your points, in secret.\nOpen it only behind a screen."
        case Piece.COURIER:
            return "Carries a payment, so that only the payer and the payee know how much was paid."
        case Piece.CHAIRMAN:
            return (
                "Keeps time. Decides a proposal that is still tied, without seeing it. "
                "Picks the winner among equal scores."
            )
        case Piece.FIRST_SEAT:
            return (
                "Proposals take effect from this seat onwards. It starts at seat 1, and moves on each round."
            )
        case Piece.ROUND_TRACK:
            return f"After round {settings.round_limit} the game ends, and the highest score wins."
        case Piece.ROUND_MARKER:
            return "Shows the round on the track."
        case Piece.VOCABULARY:
            return _how_to_speak(settings.vocabulary)
        case Piece.REFERENCE:
            return ""


def _how_to_speak(vocabulary: Vocabulary) -> str:
    lines = ["Say one act at a time, to all or to one seat, with its slots filled."]
    for slot, fillers in slot_fillers(vocabulary).items():
        lines.append(f"***{slot}:*** {listing(fillers, 'or')}.")
    samples = sample_sentences(vocabulary)[:2]
    return "\n".join([*lines, *(f"“{markup.escape(sentence)}.”" for sentence in samples)])
