"""What a round's talk means: who is bound to do what, and whether they did it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from deckforge.games.chairman.moves import AGAINST, FOR, GIVE, LOOK, TAKE, VERBS, author_of
from deckforge.games.chairman.round_log import Motion, Remark
from deckforge.games.chairman.settings import MOST_POINTS
from deckforge.games.chairman.vocabulary import Phrase

ANY_AMOUNT = range(MOST_POINTS + 1)
_SIDES = {"vote_for": FOR, "vote_against": AGAINST}


class Deed(NamedTuple):
    doer: int
    verb: str
    """A proposal's verb, or a side in a vote."""
    player: int
    amount: range = ANY_AMOUNT
    motion: str | None = None
    """The one proposal voted on; None for all of the player's."""
    is_done: bool = True
    """False for a deed that is to be left undone."""

    @property
    def is_a_proposal(self) -> bool:
        """Whether it uses up one of the doer's three."""
        return self.verb in VERBS and self.is_done

    def covers(self, name: str) -> bool:
        return self.verb not in VERBS and (
            self.motion == name if self.motion else self.player == author_of(name)
        )

    def contradicts(self, other: Deed) -> bool:
        if (self.doer, self.player) != (other.doer, other.player):
            return False
        if self.verb in VERBS or other.verb in VERBS:
            overlap = max(self.amount.start, other.amount.start) < min(self.amount.stop, other.amount.stop)
            return self.verb == other.verb and overlap and self.is_done != other.is_done
        if self.motion and other.motion and self.motion != other.motion:
            return False
        return self.is_done != other.is_done if self.verb == other.verb else self.is_done and other.is_done

    def was_kept(self, motions: Sequence[Motion], witness: int) -> bool | None:
        """None where the witness cannot tell."""
        if self.verb not in VERBS:
            cast = [m.final_votes[self.doer - 1] == self.verb for m in motions if self.covers(m.name)]
            return (all(cast) if self.is_done else not any(cast)) if cast else None
        made = [motion.proposal for motion in motions if motion.author == self.doer]
        if any(
            p and (p.verb, p.player) == (self.verb, self.player) and p.points in self.amount for p in made
        ):
            return self.is_done
        return None if None in made and witness != self.player else not self.is_done


class Pledge(NamedTuple):
    deed: Deed
    to: int


class Offering(NamedTuple):
    deed: Deed
    to: int
    condition: Deed | None


class Request(NamedTuple):
    deed: Deed
    by: int


class Accusation(NamedTuple):
    by: int
    accused: int
    fault: str


class Boast(NamedTuple):
    seat: int
    amount: range


class Answer(NamedTuple):
    by: int
    to: int
    accepts: bool


Meaning = Pledge | Offering | Request | Accusation | Boast | Answer


@dataclass
class Commitments:
    """A promise binds at once. An answer settles all of that player's offers so far; a yes binds both."""

    pledges: list[Pledge] = field(default_factory=list)
    offers: list[Offering] = field(default_factory=list)
    """Those not yet answered."""
    requests: list[Request] = field(default_factory=list)
    accusations: list[Accusation] = field(default_factory=list)
    boasts: list[Boast] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)

    @classmethod
    def of(cls, talk: Iterable[Remark], players: int, few: int) -> Commitments:
        commitments = cls()
        lists = {
            Pledge: commitments.pledges,
            Offering: commitments.offers,
            Request: commitments.requests,
            Accusation: commitments.accusations,
            Boast: commitments.boasts,
        }
        for remark in talk:
            for meaning in _meanings(remark, players, few):
                if isinstance(meaning, Answer):
                    commitments._settle(meaning)
                else:
                    lists[type(meaning)].append(meaning)  # type: ignore[attr-defined]
        return commitments

    def _settle(self, answer: Answer) -> None:
        self.answers.append(answer)
        for offer in [each for each in self.offers if (each.deed.doer, each.to) == (answer.to, answer.by)]:
            self.offers.remove(offer)
            if answer.accepts:
                self.pledges.append(Pledge(offer.deed, answer.by))
                self.pledges += [Pledge(offer.condition, answer.to)] if offer.condition else []


def few_points(start: int) -> int:
    """The most that "a few" means."""
    return max(1, start * 3 // 10)


@lru_cache(maxsize=20_000)
def _meanings(remark: Remark, players: int, few: int) -> tuple[Meaning, ...]:
    """Said to all, "you" is each listener in turn."""
    if isinstance(remark.said, str):
        return ()
    listeners = [remark.to] if remark.to else [seat for seat in range(1, players + 1) if seat != remark.seat]
    meanings = (_Hearing(remark.seat, listener, few).sentence(remark.said) for listener in listeners)
    return tuple(dict.fromkeys(filter(None, meanings)))


class _Hearing(NamedTuple):
    me: int
    you: int
    few: int

    def sentence(self, said: Phrase) -> Meaning | None:
        """None for what the listener cannot do, such as take from themself."""
        first = said.parts[0]
        match said.word:
            case "promise":
                return Pledge(self.deed(self.me, first), self.you)
            case "offer":
                return Offering(self.deed(self.me, first), self.you, None)
            case "if" | "request":
                wanted = self.deed(self.you, said.parts[-1])
                if wanted.verb in VERBS and wanted.player == self.you:
                    return None
                if said.word == "request":
                    return Request(wanted, self.me)
                return Offering(self.deed(self.me, first.parts[0]), self.you, wanted)
            case "accuse":
                return Accusation(self.me, self.player(first), said.parts[1].word)
            case "claim":
                return Boast(self.me, self.amount(first))
        return Answer(self.me, self.player(first), said.word == "accept")

    def deed(self, doer: int, said: Phrase) -> Deed:
        word, (first, *others) = said
        if word == "not":
            return self.deed(doer, first)._replace(is_done=False)
        if word == GIVE:
            return Deed(doer, GIVE, self.player(first), self.amount(others[0]))
        if word == TAKE:
            return Deed(doer, TAKE, self.player(others[0]), self.amount(first))
        if word == LOOK:
            return Deed(doer, LOOK, self.player(first))
        if first.word == "proposal":
            return Deed(doer, _SIDES[word], author_of(first.parts[0]), motion=first.parts[0])
        return Deed(doer, _SIDES[word], self.player(first))

    def player(self, said: Phrase) -> int:
        return int(said.parts[0]) if said.word == "seat" else self.me if said.word == "me" else self.you

    def amount(self, said: Phrase) -> range:
        if said.word == "points":
            return range(said.parts[0], said.parts[0] + 1)
        return {"few": ANY_AMOUNT[: self.few + 1], "many": ANY_AMOUNT[self.few + 1 :]}.get(
            said.word, ANY_AMOUNT
        )
