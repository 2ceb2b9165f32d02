"""How the game looks to one computer player now: whom to trust, whom to fear, and what a deed is worth."""

import math

from deckforge.games.chairman.bots.characters import Character
from deckforge.games.chairman.bots.memory import recall, with_hearsay
from deckforge.games.chairman.commitments import Commitments, Deed, few_points
from deckforge.games.chairman.moves import AGAINST, FOR, GIVE, LOOK, PROPOSALS, TAKE
from deckforge.games.chairman.view import ChairmanView

NEVER = -math.inf
SUPPORT = 3.0
"""What one seat's votes are worth, in the units of `worth`: a few points are worth as much."""


class Outlook:
    def __init__(self, view: ChairmanView, character: Character) -> None:
        game, self.view, self.character = view.game, view, character
        self.me, self.points, self.memory = int(view.seat), view.points or 0, recall(view)
        self.others, self.few = game.others(self.me), min(few_points(game.settings.start), game.most_points)
        self.talk = view.now.talk if view.now else ()
        self.commitments = commitments = Commitments.of(
            self.talk, game.players, few_points(game.settings.start)
        )
        self.suspicion = with_hearsay(self.memory.suspicion, commitments.accusations, self.me)
        self.duties = [deed for deed, _ in commitments.pledges if deed.doer == self.me]
        self.prospects = self.duties + [
            offer.deed for offer in commitments.offers if offer.deed.doer == self.me
        ]
        """Its duties, and those that it has offered to take on."""
        self.threats = self._threats()

    def trusts(self, seat: int) -> bool:
        return self.suspicion[seat] < self.character.tolerance

    def would_back(self, seat: int) -> bool:
        stands_by = self.character.is_generous and seat in self.memory.friends
        return self.trusts(seat) and (seat not in self.threats or stands_by)

    def appeal(self, seat: int) -> float:
        """As a victim."""
        held, memory = self.memory.points[seat], self.memory
        if not held:
            return -PROPOSALS
        spite = self.character.grudge * memory.losses[seat] / self.few + 2 * self.suspicion[seat]
        return min(held / self.few, PROPOSALS) + spite + 3 * (seat in self.threats)

    def victims(self) -> list[int]:
        """Those with points whom it has not offered to spare."""
        spared = {deed.player for deed in self.prospects if deed.verb == TAKE and not deed.is_done}
        return [seat for seat in self.others if seat not in spared and self.memory.points[seat]]

    def backers(self) -> set[int]:
        """Those who have pledged it their votes, or have yet to answer an offer for them."""
        deeds = [pledge.deed for pledge in self.commitments.pledges] + [
            o.condition for o in self.commitments.offers
        ]
        wanted = (FOR, self.me, True)
        return {d.doer for d in deeds if d and (d.verb, d.player, d.is_done) == wanted} - {self.me}

    def goodwill(self, seat: int) -> float:
        """The worth of what the seat has pledged in this round."""
        return sum(
            self.worth(deed) for deed in {p.deed for p in self.commitments.pledges if p.deed.doer == seat}
        )

    def worth(self, deed: Deed) -> float:
        return self._worth_of_doing(deed) if deed.doer == self.me else self._worth_of_getting(deed)

    def would_do(self, deed: Deed) -> bool:
        """At some price."""
        return self.worth(deed) > NEVER

    def amount_of(self, deed: Deed) -> int:
        """The least that would honour it."""
        return max(1, deed.amount.start)

    def _worth_of_getting(self, deed: Deed) -> float:
        if deed.verb == LOOK:
            return 0
        helps = (deed.verb in (GIVE, FOR)) == deed.is_done
        if deed.player != self.me:
            is_rival = deed.player in self.threats or not self.trusts(deed.player)
            return (-1 if helps else 1) * is_rival * deed.is_done
        if not deed.is_done:
            return 1 if helps else -1
        if deed.verb in (FOR, AGAINST):
            size = SUPPORT / (PROPOSALS if deed.motion else 1)
        else:
            size = (
                SUPPORT
                * min(self.amount_of(deed), self.memory.points[deed.doer] if helps else self.points)
                / self.few
            )
        return size if helps else -size

    def _worth_of_doing(self, deed: Deed) -> float:
        if deed in self.duties:
            return 0
        if any(deed.contradicts(duty) for duty in self.prospects):
            return NEVER
        if deed.verb in (FOR, AGAINST):
            return self._worth_of_voting(deed)
        if not deed.is_done:
            return (
                NEVER if deed.verb == TAKE and self.victims() == [deed.player] else -0.8 * (deed.verb == TAKE)
            )
        taken = {duty for duty in self.prospects if duty.is_a_proposal} - {deed}
        if (
            len(taken) >= PROPOSALS - 1
            or self.amount_of(deed) not in deed.amount[: self.view.game.most_points + 1]
        ):
            return NEVER
        if deed.verb == GIVE:
            return NEVER if self.amount_of(deed) > self.few else -SUPPORT * self.amount_of(deed) / self.few
        return 0 if deed.verb == TAKE else -0.3

    def _worth_of_voting(self, deed: Deed) -> float:
        helps = (deed.verb == FOR) == deed.is_done
        if deed.player == self.me:
            return 0 if helps else NEVER
        if not helps:
            return 0 if not self.would_back(deed.player) else -1
        if not self.would_back(deed.player):
            return NEVER
        return (-2 if deed.is_done else -1) / (PROPOSALS if deed.motion else 1)

    def _threats(self) -> set[int]:
        """Those who could win with one modest proposal, or are said to be ahead where that cannot be seen."""
        settings, points = self.view.game.settings, self.memory.points
        threats = {
            s
            for s in self.others
            if self.points <= points[s] >= max(settings.goal - self.few, settings.start + 1)
        }
        if settings.report != "all":
            charges = (each for each in self.commitments.accusations if each.fault == "leading")
            threats |= {each.accused for each in charges if self.trusts(each.by)} - {self.me}
        return threats
