"""Says why a card is out of reach: which requirement, and what to do about it."""

from deckforge.deck import markup
from deckforge.engine.verification import Impossible
from deckforge.games.singularity.engine import SingularityEngine
from deckforge.games.singularity.proof.reach import Reach
from deckforge.games.singularity.requirements import AtLeast, InPlay
from deckforge.games.singularity.rules import DealtCard, members
from deckforge.names import did_you_mean, listing


def why_out_of_reach(engine: SingularityEngine, reach: Reach, card: DealtCard) -> Impossible:
    """For a card that is neither `playable` nor `dead` in `reach`."""
    unmet = next((each.requirement for each in card.conditions if not reach.allows(each)), None)
    if isinstance(unmet, InPlay):
        faults = [_fault(engine, reach, card, option.name) for option in unmet.options]
        needs = "it needs " if len(faults) == 1 else "it needs one of: "
        return Impossible(needs + "; or ".join(fault for fault, _ in faults), faults[0][1], unmet.place)
    if isinstance(unmet, AtLeast):
        most = reach.rules.by_track(reach.most)
        short = listing(
            f"{most[track]} {track}" for track, least in unmet.points.items() if most[track] < least
        )
        reason = f"it needs {markup.plain(unmet.phrase())}, but no game goes on with more than {short}"
        return Impossible(reason, "lower the threshold, or add cards with those points", unmet.place)
    if card.is_ban:
        track = listing(card.source.types)
        reason = f"it never has a target: no Technology of type {track} can be in play while the game goes on"
        return Impossible(reason, f"add a Technology with most of its points in {track}, or change the type")
    return Impossible("it never has a target, as no Ban can be played", "add a Ban, or remove this card")


def _fault(engine: SingularityEngine, reach: Reach, card: DealtCard, name: str) -> tuple[str, str]:
    rules = reach.rules
    if not engine.deck.cards_called(name):
        hint = did_you_mean(name, rules.numbers) or "name a card in the deck, or add this one"
        return f"{name}, and no card is called that", hint
    if name not in rules.numbers:
        hint = "name another card, or make that one a Technology or Event with copies: 1"
        return f"{name}, which is never dealt", hint
    other = rules.cards[rules.numbers[name]]
    if not other.stays:
        return f"{name}, but only Technologies and Events count as prerequisites", "name one of those"
    if other is card:
        return "itself", "remove this requirement"
    if other.bit & reach.playable:
        hint = f"give {name} fewer points or a milder effect, or require another card"
        return f"{name}, and playing {name} always ends the game", hint
    if loop := _way_back(reach, other, card):
        path = ", which needs ".join(rules.cards[number].name for number in loop)
        return (
            f"{path}: a loop with no way in",
            "remove one of these requirements, or offer another with any:",
        )
    return f"{name}, which can never be played", f"mend {name} first"


def _way_back(reach: Reach, start: DealtCard, goal: DealtCard) -> list[int] | None:
    """The shortest chain of unmet requirements from one card to another."""
    paths, queue = {start.number: [start.number]}, [start.number]
    for number in queue:
        for condition in reach.rules.cards[number].conditions:
            for option in () if reach.allows(condition) else members(condition.any_of or 0):
                if option not in paths:
                    paths[option] = [*paths[number], option]
                    queue.append(option)
    return paths.get(goal.number)
