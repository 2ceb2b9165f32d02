"""A computer player among people. It puts what it wants in many ways, and answers what it is asked."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from random import Random

from deckforge.games.chairman.bots import Player
from deckforge.games.chairman.bots.characters import Character
from deckforge.games.chairman.bots.outlook import Outlook
from deckforge.games.chairman.bots.speaking import ALLIANCE, BACK_ME, PEACE, in_words, seat_called, speak
from deckforge.games.chairman.commitments import Commitments, Deed
from deckforge.games.chairman.moves import GIVE, TAKE, TALK, Move, Say
from deckforge.games.chairman.view import ChairmanView
from deckforge.games.chairman.vocabulary import Phrase, phrase

_ME, _YOU, _ANY, _FEW, _MANY = map(phrase, ("me", "you", "any", "few", "many"))
_PLEAS_FOR_PEACE = (
    phrase("promise", phrase("not", phrase("take", _ANY, _YOU))),
    phrase("request", phrase("not", phrase("take", _ANY, _ME))),
    phrase(
        "if",
        phrase("offer", phrase("not", phrase("take", _MANY, _YOU))),
        phrase("not", phrase("take", _MANY, _ME)),
    ),
    phrase(
        "if",
        phrase("offer", phrase("not", phrase("take", _ANY, _YOU))),
        phrase("not", phrase("vote_against", _ME)),
    ),
)
# Chances.
_NAMES_THE_LISTENER, _ANSWERS_ALOUD, _OPENS_DIFFERENTLY, _MAKES_SMALL_TALK = 0.45, 0.3, 0.7, 0.1
_MOST_SMALL_TALK = 1


@dataclass(frozen=True)
class Chatter:
    character: Character

    def __call__(self, view: ChairmanView, rng: Random) -> Move:
        if view.stage != TALK or not view.sentences_left:
            return Player(self.character)(view, rng)
        outlook = Outlook(view, self.character)
        # So that it knows what it has said already, however it put that.
        outlook.talk = tuple(each._replace(said=_plainly(each.said, each.to)) for each in outlook.talk)
        allows, wish = view.game.grammar(outlook.me).allows, speak(outlook, rng)
        is_reply = isinstance(wish, Say) and _word_of(wish.said) in ("accept", "refuse", "promise")
        ways = chain(
            () if is_reply else _replies(outlook),
            () if is_reply else _small_talk(outlook, rng),
            _other_ways(outlook, wish, rng) if isinstance(wish, Say) else (),
        )

        def can_be_said(say: Say) -> bool:
            return isinstance(say.said, Phrase) and allows(say.said)

        move = next(filter(can_be_said, ways), wish)
        return named if isinstance(move, Say) and can_be_said(named := _naming(move, rng)) else move


def _word_of(said: Phrase | str) -> str:
    return said.word if isinstance(said, Phrase) else ""


def _replies(outlook: Outlook) -> Iterator[Say]:
    """To requests that it will not simply grant: it names a price, or says no."""
    game, me = outlook.view.game, outlook.me
    heard = outlook.view.now.talk if outlook.view.now else ()
    for index, remark in enumerate(heard):
        later = (each for each in heard[index:] if each.seat == me and each.to == remark.seat)
        if any(_word_of(each.said) in ("if", "refuse") for each in later):
            continue
        for deed, asker in Commitments.of([remark], game.players, outlook.few).requests:
            is_put_to_it = remark.to == me or deed.player == asker
            if deed.doer == me and is_put_to_it and deed not in outlook.duties:
                if outlook.trusts(asker) and outlook.would_do(deed):
                    price = phrase("give", _ME, _FEW) if asker in outlook.backers() else BACK_ME
                    yield Say(phrase("if", phrase("offer", in_words(deed, outlook, asker)), price), asker)
                yield Say(phrase("refuse", _YOU), asker)


def _small_talk(outlook: Outlook, rng: Random) -> Iterator[Say]:
    """All of it is true, or asks for what it wants."""
    said = [Say(each.said, each.to) for each in outlook.talk if each.seat == outlook.me]
    small = [each for each in said if _word_of(each.said) in ("claim", "request")]
    if len(small) >= _MOST_SMALL_TALK or rng.random() > _MAKES_SMALL_TALK:
        return
    rival = max(outlook.others, key=lambda seat: outlook.appeal(seat) + rng.random())
    listener = rng.choice([seat for seat in outlook.others if seat != rival])
    remarks = [
        phrase("request", phrase("take", _some(outlook, rng), seat_called(rival))),
        phrase("request", phrase("vote_for", phrase("proposal", f"{outlook.me}.{rng.randint(1, 3)}"))),
        phrase("request", phrase("not", phrase("vote_against", _ME))),
    ]
    if outlook.view.round > 1:
        remarks.append(phrase("claim", phrase("points", outlook.points)))
    if (say := Say(rng.choice(remarks), listener)) not in said:
        yield say


def _other_ways(outlook: Outlook, wish: Say, rng: Random) -> Iterator[Say]:
    me, seat = outlook.me, wish.to
    if seat is None or rng.random() > _OPENS_DIFFERENTLY:
        return
    if wish.said == PEACE:
        yield Say(rng.choice(_PLEAS_FOR_PEACE), seat)
    elif wish.said == ALLIANCE and not any(each.seat == me and each.to == seat for each in outlook.talk):
        ways = [phrase("request", BACK_ME)]
        if outlook.points > outlook.few and outlook.would_do(Deed(me, GIVE, seat)):
            gift = phrase("give", _YOU, phrase("points", rng.randint(1, outlook.few)))
            ways.append(phrase("if", phrase("offer", gift), BACK_ME))
        for victim in rng.sample(others := [*{*outlook.victims()} - {seat}], min(1, len(others))):
            if outlook.would_do(Deed(me, TAKE, victim)):
                robbery = phrase("take", _some(outlook, rng), seat_called(victim))
                ways.append(phrase("if", phrase("offer", robbery), BACK_ME))
        yield Say(rng.choice(ways), seat)


def _some(outlook: Outlook, rng: Random) -> Phrase:
    return rng.choice((_FEW, phrase("points", rng.randint(1, outlook.few))))


def _naming(say: Say, rng: Random) -> Say:
    """Now and then it says "seat 2" for "you", and answers an offer for all to hear."""
    if say.to is None or not isinstance(say.said, Phrase) or rng.random() > _NAMES_THE_LISTENER:
        return say
    is_aloud = say.said.word == "accept" and rng.random() < _ANSWERS_ALOUD
    return Say(_with(say.said, _YOU, seat_called(say.to)), None if is_aloud else say.to)


def _plainly(said: Phrase | str, to: int | None) -> Phrase | str:
    if to is None or not isinstance(said, Phrase):
        return said
    said = _with(said, seat_called(to), _YOU)
    return PEACE if said in _PLEAS_FOR_PEACE else said


def _with(said: Phrase, old: Phrase, new: Phrase) -> Phrase:
    if said == old:
        return new
    if said.word == "give":  # "Give seat 5 2 points" is hard to read.
        return said
    return Phrase(said.word, tuple(_with(p, old, new) if isinstance(p, Phrase) else p for p in said.parts))
