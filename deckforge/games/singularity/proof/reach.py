"""Which cards could ever be played if nothing else ended the game, and how deep each lies."""

from statistics import median_high

from deckforge.games.singularity.laws import Totals, plus
from deckforge.games.singularity.requirements import Condition
from deckforge.games.singularity.rules import DealtCard, Rules, members

_ALL_TYPES = 0b111


class Reach:
    """Errs only on the hopeful side: a card that is not `playable` is played in no game."""

    def __init__(self, rules: Rules, fatal: int = 0, dead: int = 0, *, with_sentences: bool = False) -> None:
        """`fatal` cards are known to end the game whenever they are played, and `dead` ones never to be."""
        self.rules, self.fatal, self.dead, self.with_sentences = rules, fatal, dead, with_sentences
        self.is_open = False
        """Whether a sentence can put any card into play, so that nothing can be ruled out."""
        self.playable = 0
        self.survivable = 0
        """The playable cards after which the game might go on."""
        self.ban_types = 0
        start = rules.settings.start
        self.most: Totals = (start, start, start)
        """No game goes on with more points than these."""
        self.depth: dict[int, float] = {}
        """About how many plays it takes to get a card out."""
        self.stride = median_high([sum(card.points) for card in rules.cards if any(card.points)] or [1])
        """The points of a typical card."""
        waiting = [card for card in rules.cards if not card.bit & dead]
        for card in waiting:
            if card.source.powers.acts_unplayed:
                self._allow_for_sentences(card)
        while ready := [card for card in waiting if self._is_ready(card)]:
            self.depth |= {card.number: self._depth(card) for card in ready}
            for card in ready:
                self._admit(card)
            waiting = [card for card in waiting if not card.bit & self.playable]

    def before(self, card: DealtCard) -> "Reach":
        """What can be reached while this card is still to be played."""
        return (
            Reach(self.rules, self.fatal, self.dead | card.bit, with_sentences=self.with_sentences)
            if card.stays
            else self
        )

    def allows(self, condition: Condition) -> bool:
        return condition.holds(self.survivable, self.most)

    def targets(self, card: DealtCard) -> int:
        """The Technologies that this Ban or Unban might go on."""
        types, found = card.types if card.is_ban else self.ban_types, 0
        for track, technologies in self.rules.bannable.items():
            found |= technologies if track & types else 0
        return found & self.survivable

    def _is_ready(self, card: DealtCard) -> bool:
        if self.is_open:
            return True
        return all(map(self.allows, card.conditions)) and (card.stays or bool(self.targets(card)))

    def _depth(self, card: DealtCard) -> float:
        depth = 1.0
        for condition in card.conditions:
            if condition.any_of:
                options = members(condition.any_of & self.survivable)
                depth += min((self.depth[option] for option in options), default=0)
            else:
                depth += (
                    sum(max(0, least - self.rules.settings.start) for least in condition.floor) / self.stride
                )
        return depth

    def _admit(self, card: DealtCard) -> None:
        self.playable |= card.bit
        self.ban_types |= card.types if card.is_ban else 0
        if not card.bit & self.fatal:
            self.survivable |= card.bit
            self.most = plus(self.most, card.points)
        if not card.source.powers.acts_unplayed:
            self._allow_for_sentences(card)

    def _allow_for_sentences(self, card: DealtCard) -> None:
        if self.with_sentences:
            powers = card.source.powers
            self.most = plus(self.most, powers.gain)
            self.ban_types |= _ALL_TYPES if powers.bans else 0
            self.is_open |= powers.puts_into_play
