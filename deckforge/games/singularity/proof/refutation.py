"""Arguments that no game meets a goal. Each gives None where it cannot be sure."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from deckforge.deck import markup
from deckforge.engine.verification import Impossible
from deckforge.games.singularity.effects.base import Effect, OneOffEffect
from deckforge.games.singularity.laws import (
    NO_POINTS,
    SINGULARITY,
    TRACKS,
    Laws,
    Moment,
    Totals,
    as_totals,
    plus,
)
from deckforge.games.singularity.proof.reach import Reach
from deckforge.games.singularity.proof.situations import Situation, TooMany, before_playing, while_in_force
from deckforge.games.singularity.requirements import Condition
from deckforge.games.singularity.rules import DealtCard, members
from deckforge.names import listing


def never_played(reach: Reach, card: DealtCard) -> Impossible | None:
    with suppress(TooMany):
        if not any(_chances(reach, card)):
            thresholds = [each.requirement for each in card.conditions if each.any_of is None]
            culprits = thresholds or [each.requirement for each in card.conditions]
            wanted = listing(markup.plain(each.phrase()) for each in culprits)
            reason = f"it needs {wanted}, and the game always ends before it gets there"
            hint = "lower the threshold, or raise the target" if thresholds else "ask for fewer cards at once"
            return Impossible(reason, hint, culprits[0].place if culprits else None)
    return None


def always_ends_game(reach: Reach, card: DealtCard) -> bool:
    with suppress(TooMany):
        situations = [
            each for each in before_playing(reach, card, card.conditions) if not _is_doomed(each, card)
        ]
        return all(_outcome(card, totals, laws)[0] for totals, laws in _going_on(situations))
    return False


def never_alone(reach: Reach, card: DealtCard, unmet: Condition) -> bool:
    """Whether the card's other conditions imply this one."""
    others = [each for each in card.conditions if each is not unmet]
    if unmet.any_of and any(each.any_of and not each.any_of & ~unmet.any_of for each in others):
        return True
    return all(unmet.holds(each.active, each.box[0]) for each in before_playing(reach, card, others))


def never_matters(reach: Reach, card: DealtCard, effect: Effect, plain: DealtCard) -> Impossible | None:
    """`plain` is the card without the effect."""
    about = f'its effect "{markup.plain(effect.sentence())}" never matters'
    if effect.lasting and not card.stays:
        reason = f"{about}: only Technologies and Events stay in play"
        return Impossible(reason, "move the effect to a Technology or an Event")
    if reach.with_sentences:
        return None
    with suppress(TooMany):
        if isinstance(effect, OneOffEffect):
            why = _why_idle_once(reach, card, effect, plain)
        else:
            why = _why_idle_for_good(reach, card, plain)
        if why:
            return Impossible(f"{about}: {why}", "remove the effect, or change it or what the card requires")
    return None


def never_ends_so(reach: Reach, ending: int, name: str) -> Impossible | None:
    rules, anywhere = reach.rules, Situation(reach, reach.playable)
    most, target = anywhere.box[1], rules.settings.target
    if reach.with_sentences:
        if ending != SINGULARITY or min(most := reach.most) >= target:
            return None
        if any(card.source.powers.moves_target for card in rules.cards):
            return None
    with suppress(TooMany):
        if ending == SINGULARITY:
            hint = "lower the target, or add cards for the tracks that fall short"
            if short := [
                f"{points} {track}" for track, points in rules.by_track(most).items() if points < target
            ]:
                reason = f"{name} takes {target} on every track, but the cards give at most {listing(short)}"
                return Impossible(reason, hint)
            if not any(
                laws.ending(totals) == ending for laws in anywhere.laws() for totals in anywhere.totals
            ):
                return Impossible(
                    f"whenever every track is at {target}, there is a Catastrophe instead", hint
                )
            return None
        track, triggers = ending.bit_length() - 1, _with_one_offs(reach)

        def can_happen(totals: Iterable[Totals]) -> bool:
            return any(
                ending & bits for laws in all_laws for each in totals for bits in _ends(each, laws, triggers)
            )

        all_laws = anywhere.laws()
        if not (can_happen([anywhere.corner(track)]) and can_happen(anywhere.totals)):
            label = rules.settings.tracks[track]
            reason = f"{name} cannot happen: {label} never catches up with the other two tracks together"
            return Impossible(reason, f"add cards with {label} points, or Bans of the other types")
    return None


def _why_idle_once(reach: Reach, card: DealtCard, effect: OneOffEffect, plain: DealtCard) -> str | None:
    situations = before_playing(reach, card, card.conditions)
    extremes = [
        Moment(each.corner(track), laws) for each in situations for laws in each.laws() for track in TRACKS
    ]
    for moment in extremes:
        effect.happen(moment)
    if not any(moment.catastrophes for moment in extremes):
        if card.bit & reach.fatal:
            return "playing the card always ends the game"
        if not any(moment.extra_turns for moment in extremes):
            shields = _earlier_cards(situations, card, lambda laws: None in laws.ratios)
            return "it cannot happen when the card is played" + (
                f", with {shields} in force" if shields else ""
            )
    if all(_outcome(card, *chance) == _outcome(plain, *chance) for chance in _going_on(situations)):
        return "whenever the card can be played, the game goes the same way without it"
    return None


def _why_idle_for_good(reach: Reach, card: DealtCard, plain: DealtCard) -> str | None:
    rules, situations = reach.rules, while_in_force(reach, card)
    cases = [
        (each, card.amend(laws), plain.amend(laws)) for each in situations for laws in each.laws(card.bit)
    ]
    if not (cases := [case for case in cases if case[1] != case[2]]):
        if card.amend(rules.laws(0)) == plain.amend(rules.laws(0)):
            return f"{'the rest of the card says' if plain.lasting else 'the rules say'} as much without it"
        others = _earlier_cards(situations, card, lambda laws: card.amend(laws) == plain.amend(laws))
        return f"{others or 'another card'} is always in force by then, and makes it redundant"
    if card.bit & reach.fatal:
        if all(_outcome(card, *chance) == _outcome(plain, *chance) for chance in _chances(reach, card)):
            return "playing the card always ends the game, in the same way without it"
        return None
    if barred := {laws.barred ^ other.barred for _, laws, other in cases} - {0}:
        # Not only the playable Bans: this very effect may be what keeps one from ever being played.
        bans = (each for each in rules.cards if each.is_ban and reach.targets(each))
        return (
            None if any(ban.types in barred for ban in bans) else "no Ban of that type could be played anyway"
        )
    triggers = _with_one_offs(reach)
    for situation, laws, other in cases:
        corners = [(track, situation.corner(track)) for track in TRACKS]
        if any(
            bits >> track & 1
            for track, corner in corners
            if laws.ratios[track] != other.ratios[track]
            for bits in (*_ends(corner, laws, triggers), *_ends(corner, other, triggers))
        ) and any(_ends(each, laws, triggers) != _ends(each, other, triggers) for each in situation.totals):
            return None
    return "once the card is played, the points never get to where it would make a difference"


def _chances(reach: Reach, card: DealtCard) -> Iterator[tuple[Totals, Laws]]:
    """The totals and laws under which the card might be played."""
    return _going_on(before_playing(reach, card, card.conditions))


def _going_on(situations: list[Situation]) -> Iterator[tuple[Totals, Laws]]:
    for situation in situations:
        start = situation.reach.rules.settings.start
        opening = (start, start, start) if situation.may_be_opening else None
        if opening or not _is_doomed(situation):
            for laws in situation.laws():
                yield from (
                    (each, laws) for each in situation.totals if not laws.ending(each) or each == opening
                )


def _is_doomed(situation: Situation, card: DealtCard | None = None) -> bool:
    """Whether the game is over in all of it, or would be after this card. Works for a deck of any size."""
    if card and not card.stays:
        return False
    (least, most), gain = situation.box, card.points if card else NO_POINTS
    most = situation.short_of_singularity(least, most, gain)
    if any(least[track] > most[track] for track in TRACKS):
        return True
    behind = [as_totals(least[t] if t == track else most[t] for t in TRACKS) for track in TRACKS]

    def ends(laws: Laws, track: int) -> bool:
        if card is None:
            return bool(laws.ending(behind[track]) >> track & 1)
        bits = card.moment(behind[track], laws).catastrophes | card.amend(laws).ending(
            plus(behind[track], gain)
        )
        return bool(bits >> track & 1)

    return all(any(ends(laws, track) for track in TRACKS) for laws in situation.laws())


def _outcome(card: DealtCard, totals: Totals, laws: Laws) -> tuple[int, Totals, int]:
    """The ending, the totals and the extra turns. What a Ban or Unban does to its target is left out."""
    moment = card.moment(totals, laws)
    if moment.catastrophes:
        return moment.catastrophes, totals, 0
    totals = plus(totals, card.points)
    ending = card.amend(laws).ending(totals) if card.stays else 0
    return ending, totals, 0 if ending else moment.extra_turns


def _ends(totals: Totals, laws: Laws, triggers: list[DealtCard]) -> list[int]:
    """How the game ends at these totals: by itself, and by each of these cards."""
    return [laws.ending(totals), *(card.moment(totals, laws).catastrophes for card in triggers)]


def _with_one_offs(reach: Reach) -> list[DealtCard]:
    return [card for card in reach.rules.cards if card.one_offs and card.bit & reach.playable]


def _earlier_cards(situations: list[Situation], card: DealtCard, test: Callable[[Laws], bool]) -> str:
    """Names the cards played before this one whose own laws pass the test."""
    names: dict[str, None] = {}
    for situation in situations:
        rules = situation.reach.rules
        earlier = situation.played & rules.lasting & ~card.bit
        names |= dict.fromkeys(
            rules.cards[number].name for number in members(earlier) if test(rules.laws(1 << number))
        )
    return listing(names, "or")
