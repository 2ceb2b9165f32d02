"""What one seat has learnt of the others from the rounds that are over."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from deckforge.games.chairman.commitments import Accusation, Commitments, few_points
from deckforge.games.chairman.round_log import RoundLog
from deckforge.games.chairman.view import ChairmanView

# What each adds to suspicion.
_BROKEN_TO_ME, _SEEN_BROKEN, _FALSE_CHARGE, _HEARSAY, _KEPT = 1.0, 0.7, 0.4, 0.35, -0.1
_FADING = 0.85
_CREDIBLE = 0.5


@dataclass(frozen=True)
class Memory:
    """Each mapping is by seat."""

    points: Mapping[int, int]
    """Exact where every proposal is revealed, and else the best guess."""
    suspicion: Mapping[int, float]
    losses: Mapping[int, float]
    """Points lost to each, less points had from each. They fade."""
    friends: frozenset[int] = frozenset()
    """Those who kept their word when they last gave it."""
    cheats: frozenset[int] = frozenset()
    """Those seen to break it in the last round."""
    has_lied: bool = False


# A seat's round logs are its own objects, so they can stand for all that it had seen by then.
_remembered: WeakKeyDictionary[RoundLog, Memory] = WeakKeyDictionary()


def recall(view: ChairmanView) -> Memory:
    if view.past and (memory := _remembered.get(view.past[-1])):
        return memory
    seats = view.game.seats
    memory = Memory(
        dict.fromkeys(seats, view.game.settings.start), dict.fromkeys(seats, 0), dict.fromkeys(seats, 0)
    )
    for round_log in view.past:
        memory = _remembered[round_log] = _remembered.get(round_log) or _after(memory, round_log, view)
    return memory


def with_hearsay(
    suspicion: Mapping[int, float], accusations: Iterable[Accusation], me: int
) -> dict[int, float]:
    charges = {
        each.accused
        for each in accusations
        if each.fault == "lying" and each.by != me and suspicion[each.by] < _CREDIBLE
    }
    return {seat: value + _HEARSAY * (seat in charges and seat != me) for seat, value in suspicion.items()}


def _after(before: Memory, round_log: RoundLog, view: ChairmanView) -> Memory:
    game, me, motions = view.game, int(view.seat), round_log.motions or ()
    commitments = Commitments.of(round_log.talk, game.players, few_points(game.settings.start))
    blame: dict[int, float] = {}
    kept = set()
    for deed, to in commitments.pledges:
        if (was_kept := deed.was_kept(motions, me)) is False:
            blame[deed.doer] = max(blame.get(deed.doer, 0), _BROKEN_TO_ME if to == me else _SEEN_BROKEN)
        elif was_kept and to == me:
            kept.add(deed.doer)
    points = dict(before.points)
    for seat, amount in commitments.boasts:
        if seat == me or points[seat] in amount:
            continue
        if game.settings.report == "all":
            blame.setdefault(seat, _SEEN_BROKEN)
        elif before.suspicion[seat] < _CREDIBLE:
            points[seat] = min(max(points[seat], amount[0]), amount[-1])
    cheats = frozenset(blame) - {me}
    if not before.has_lied:
        for by, accused, fault in commitments.accusations:
            if (accused, fault) == (me, "lying"):
                blame.setdefault(by, _FALSE_CHARGE)
    suspicion = {
        seat: max(0, value * _FADING + blame.get(seat, _KEPT * (seat in kept))) if seat != me else 0
        for seat, value in with_hearsay(before.suspicion, commitments.accusations, me).items()
    }
    losses = {seat: value * _FADING for seat, value in before.losses.items()}
    for motion in motions:
        if motion.paid and motion.transfer:
            payer, payee = motion.transfer
            points[payer], points[payee] = max(0, points[payer] - motion.paid), points[payee] + motion.paid
            losses[payee] += motion.paid * (payer == me)
            losses[payer] -= motion.paid * (payee == me and motion.author != me)
    points |= {m.proposal.player: m.score for m in motions if m.proposal and m.score is not None}
    friends = (before.friends | kept) - cheats
    return Memory(points, suspicion, losses, friends, cheats, before.has_lied or me in blame)
