"""What can be told about a deck by reading it, worked out once for all the checks.

Whatever could not be read, or names no card, is taken to be mended, so that one slip is one finding.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from deckforge.deck.model import Deck
from deckforge.engine.deck_reading import setting_place
from deckforge.findings.finding import Place
from deckforge.games.singularity.card_set import CardSet
from deckforge.games.singularity.cards import LASTING_KINDS, CardRules, Kind
from deckforge.games.singularity.requirements import AtLeast, InPlay, Prerequisite, Requirement


class Survey:
    def __init__(self, deck: Deck, card_set: CardSet) -> None:
        self.deck, self.settings, self.cards = deck, card_set.settings, card_set.cards
        self.by_name = {rules.card.name: rules for rules in reversed(self.cards)}
        self.dealt = [rules for rules in self.cards if rules.is_dealt]
        self.kindless = [card for card in deck.cards if card.name not in self.by_name]
        self.misread = {finding.card for finding in deck.findings if finding.severity == "error"}
        """The ids of cards that were not read in full, and None if something else was not."""
        self.unknown_points = {card.id for card in self.kindless} | self._with_misread_points()
        """The ids of cards whose points may not be what was meant."""
        self.most_points = dict.fromkeys(self.settings.tracks, self.settings.start)
        """With every card in play that can ever be."""
        for rules in self.dealt:
            if rules.powers.acts_unplayed:
                self._add(rules.powers.gain)
        self._is_open = any(rules.powers.puts_into_play for rules in self.dealt)
        """Whether a sentence can put a card into play, whatever it requires."""
        self._playable: set[str] = set()
        self.stuck = self._play_all()

    def _add(self, points: Iterable[int]) -> None:
        for track, more in zip(self.settings.tracks, points, strict=True):
            self.most_points[track] += more

    def _with_misread_points(self) -> set[str]:
        cards, ids = {rules.card.id: rules.card for rules in self.cards}, set()
        for finding in self.deck.findings:
            if finding.place and (card := cards.get(finding.card or "")):
                points = card.place_of("points")
                if "points" in card.entry and points.start <= finding.place.start <= points.end:
                    ids.add(card.id)
        return ids

    @property
    def has_unknown_points(self) -> bool:
        return bool(self.unknown_points) or None in self.misread

    def prerequisites(self, cards: Iterable[CardRules]) -> Iterator[tuple[CardRules, InPlay, Prerequisite]]:
        for rules in cards:
            for requirement in rules.requires:
                if isinstance(requirement, InPlay):
                    yield from ((rules, requirement, option) for option in requirement.options)

    def candidates(self, rules: CardRules, requirement: InPlay) -> list[Prerequisite]:
        """Those of its options that would meet it if they could be played."""

        def could_count(other: CardRules | None) -> bool:
            return other is None or (
                other is not rules and other.kind in LASTING_KINDS and other.card.copies > 0
            )

        return [option for option in requirement.options if could_count(self.by_name.get(option.name))]

    def all_points_but(self, left_out: CardRules | None) -> dict[str, int]:
        own = left_out.points if left_out else {}
        return {track: total - own.get(track, 0) for track, total in self._all_points.items()}

    @cached_property
    def _all_points(self) -> dict[str, int]:
        start, tracks = self.settings.start, self.settings.tracks
        return {
            track: start + sum(rules.points[track] + rules.powers.gain[index] for rules in self.dealt)
            for index, track in enumerate(tracks)
        }

    def setting_place(self, key: str) -> Place:
        return setting_place(self.deck, key)

    def _shortfall(self, threshold: AtLeast) -> int:
        return max((least - self.most_points[track] for track, least in threshold.points.items()), default=0)

    @cached_property
    def _biggest(self) -> int:
        """The benefit of the doubt that a card with unknown points gets."""
        return max((points for rules in self.dealt for points in rules.points.values()), default=0)

    def _met(self, rules: CardRules, requirement: Requirement) -> bool:
        if self._is_open:
            return True
        if isinstance(requirement, AtLeast):
            return self._shortfall(requirement) <= len(self.unknown_points - {rules.card.id}) * self._biggest
        names = (option.name for option in self.candidates(rules, requirement))
        return any(name in self._playable or name not in self.by_name for name in names)

    def _play_all(self) -> list[CardRules]:
        """Returns the cards that are left over."""
        waiting = self.dealt
        while True:
            left = []
            for rules in waiting:
                if all(self._met(rules, requirement) for requirement in rules.requires):
                    self._playable.add(rules.card.name)
                    self._add(rules.points.values())
                    if not rules.powers.acts_unplayed:
                        self._add(rules.powers.gain)
                else:
                    left.append(rules)
            if len(left) == len(waiting):
                return [rules for rules in self.dealt if rules.card.name not in self._playable]
            waiting = left[::-1]  # So that a chain written last link first takes two passes, not hundreds.

    @cached_property
    def short_of_points(self) -> set[CardRules]:
        """Stuck for want of points alone."""
        return {
            r
            for r in self.stuck
            if all(self._met(r, each) for each in r.requires if isinstance(each, InPlay))
        }

    @cached_property
    def waits_for(self) -> dict[CardRules, Prerequisite]:
        """For each card that is stuck because another is, that other card."""
        waits = {}
        for rules in self.stuck:
            unmet = (
                each for each in rules.requires if isinstance(each, InPlay) and not self._met(rules, each)
            )
            if options := [option for each in unmet for option in self.candidates(rules, each)]:
                waits[rules] = options[0]
        return waits

    @cached_property
    def circles(self) -> list[list[CardRules]]:
        """Each starts at its card that was written last, which is most likely the one that closed it."""
        order = {rules: index for index, rules in enumerate(self.cards)}
        circles, seen = [], set()
        for rules in self.waits_for:
            path = []
            while rules in self.waits_for and rules not in seen:
                seen.add(rules)
                path.append(rules)
                rules = self.by_name[self.waits_for[rules].name]
            if rules in path:
                circle = path[path.index(rules) :]
                first = circle.index(max(circle, key=order.__getitem__))
                circles.append(circle[first:] + circle[:first])
        return circles

    @cached_property
    def without_target(self) -> list[CardRules]:
        """Bans and Unbans that have nothing in the deck to go on."""
        if self.has_unknown_points:
            return []
        types = {track for rules in self.dealt if rules.kind is Kind.TECHNOLOGY for track in rules.types}
        bans = [rules for rules in self.dealt if rules.kind is Kind.BAN]
        is_any_ban = bans or any(rules.powers.bans for rules in self.dealt)
        unbans = [] if is_any_ban else [rules for rules in self.dealt if rules.kind is Kind.UNBAN]
        return [rules for rules in bans if len(rules.types) == 1 and rules.types[0] not in types] + unbans

    def unfit(self) -> set[str]:
        """The ids of cards on which the engine's verdict would only repeat what reading has found."""
        unfit = {rules for rules in self.dealt if rules.card.id in self.misread}
        unfit |= {*self.stuck, *self.without_target}
        sound: set[str] = set()
        waiting = [rules for rules in self.dealt if rules not in unfit]

        def rests_on_sound_cards(requirement: Requirement) -> bool:
            if self._is_open:
                return True
            if isinstance(requirement, AtLeast):
                return self._shortfall(requirement) <= 0
            return any(option.name in sound for option in requirement.options)

        while cleared := {r.card.name for r in waiting if all(map(rests_on_sound_cards, r.requires))}:
            sound |= cleared
            waiting = [rules for rules in waiting if rules.card.name not in cleared]
        return {rules.card.id for rules in (*unfit, *waiting)} | {card.id for card in self.kindless}
