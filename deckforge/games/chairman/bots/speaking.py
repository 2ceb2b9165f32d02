"""What a computer player says: answers first, then warnings, deals and news."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from deckforge.games.chairman.bots.outlook import Outlook
from deckforge.games.chairman.commitments import ANY_AMOUNT, Deed, Offering
from deckforge.games.chairman.moves import AGAINST, FOR, GIVE, LOOK, PROPOSALS, READY, TAKE, Move, Say
from deckforge.games.chairman.vocabulary import Phrase, phrase

_ME, _YOU, _ANY, _FEW, _MANY = map(phrase, ("me", "you", "any", "few", "many"))
_BACK_YOU, BACK_ME = phrase("vote_for", _YOU), phrase("vote_for", _ME)
_SPARE_YOU, _SPARE_ME = (phrase("not", phrase("take", _ANY, player)) for player in (_YOU, _ME))
ALLIANCE = phrase("if", phrase("offer", _BACK_YOU), BACK_ME)
PEACE = phrase("if", phrase("offer", _SPARE_YOU), _SPARE_ME)
_WARY = 0.3
"""The suspicion at which it trades one vote, and not three."""
_CHATTINESS = 0.3


def speak(outlook: Outlook, rng: Random) -> Move:
    if not outlook.view.sentences_left:
        return READY
    allows = outlook.view.game.grammar(outlook.me).allows
    said = [Say(remark.said, remark.to) for remark in outlook.talk if remark.seat == outlook.me]
    openings = chain(
        _favours(outlook), _warnings(outlook, said), _deals(outlook, rng), _news(outlook, said, rng)
    )
    wishes = chain(_answers(outlook), (say for say in openings if say not in said))
    return next((say for say in wishes if not isinstance(say.said, str) and allows(say.said)), READY)


def _answers(outlook: Outlook) -> Iterator[Say]:
    offers: dict[int, list[Offering]] = {}
    for offer in outlook.commitments.offers:
        if offer.to == outlook.me:
            offers.setdefault(offer.deed.doer, []).append(offer)
    for seat, made in offers.items():
        deeds = {deed for offer in made for deed in (offer.deed, offer.condition) if deed}
        is_good = outlook.trusts(seat) and sum(map(outlook.worth, deeds)) >= 0
        own = {*outlook.prospects, *(deed for deed in deeds if deed.doer == outlook.me)}
        is_possible = not any(one.contradicts(other) for one in own for other in own)
        is_possible &= sum(deed.is_a_proposal for deed in own) < PROPOSALS
        yield Say(phrase("accept" if is_good and is_possible else "refuse", _YOU), seat)


def _favours(outlook: Outlook) -> Iterator[Say]:
    """It grants what costs nothing, and a generous one grants a friend a little more."""
    for deed, asker in outlook.commitments.requests:
        if deed.doer == outlook.me and deed not in outlook.duties and outlook.trusts(asker):
            is_friend = outlook.character.is_generous and asker in outlook.memory.friends
            if outlook.worth(deed) >= (-1 if is_friend else 0):
                yield Say(phrase("promise", in_words(deed, outlook, asker)), asker)


def _warnings(outlook: Outlook, said: list[Say]) -> Iterator[Say]:
    if len(said) > 1:  # They open its talk, and one pair is enough.
        return
    charged = {
        (each.accused, each.fault) for each in outlook.commitments.accusations if each.by != outlook.me
    }
    for seat in sorted(outlook.memory.cheats):
        yield Say(phrase("accuse", seat_called(seat), phrase("lying")))
        if (seat, "lying") not in charged and not outlook.trusts(seat):
            yield Say(phrase("request", phrase("vote_against", seat_called(seat))))
    for seat in sorted(outlook.threats):
        if (seat, "leading") not in charged and not outlook.would_back(seat):
            yield Say(phrase("accuse", seat_called(seat), phrase("leading")))
            yield Say(phrase("request", phrase("take", _MANY, seat_called(seat))))


def _deals(outlook: Outlook, rng: Random) -> Iterator[Say]:
    me, backers, victims = outlook.me, outlook.backers(), outlook.victims()
    for seat in sorted(backers):
        if victims != [seat] and Deed(me, TAKE, seat, is_done=False) not in outlook.prospects:
            yield Say(PEACE, seat)
    if len(backers) >= outlook.view.game.players // 2:
        return
    partners = [seat for seat in outlook.others if seat not in backers and victims != [seat]]
    partners.sort(key=lambda seat: outlook.appeal(seat) + rng.random())
    refused_by_me = {
        answer.to for answer in outlook.commitments.answers if answer.by == me and not answer.accepts
    }
    partners = [s for s in partners if s not in refused_by_me and outlook.would_do(Deed(me, FOR, s))]
    for seat in partners:
        yield Say(_one_for_one(me, seat) if outlook.suspicion[seat] > _WARY else ALLIANCE, seat)
    for seat in partners:
        if outlook.would_do(Deed(me, GIVE, seat)) and outlook.points > outlook.few:
            bribe = phrase("offer", phrase("give", _YOU, phrase("points", outlook.few)))
            yield Say(phrase("if", bribe, BACK_ME), seat)
    if not outlook.view.game.grammar(me).allows(ALLIANCE):
        for seat in partners[: outlook.view.game.players // 2 - sum(d.verb == FOR for d in outlook.duties)]:
            yield Say(phrase("promise", _BACK_YOU), seat)


def _news(outlook: Outlook, said: list[Say], rng: Random) -> Iterator[Say]:
    """At most one such remark in a round."""
    if any(isinstance(say.said, Phrase) and say.said.word in ("claim", "offer") for say in said):
        return
    if rng.random() > _CHATTINESS:
        return
    view, character, memory = outlook.view, outlook.character, outlook.memory
    is_hidden, is_poor = view.game.settings.report != "all", outlook.points <= outlook.few
    needy = [seat for seat in sorted(memory.friends) if not memory.points[seat]]
    confidant = outlook.others[view.round % len(outlook.others)]
    if character.is_generous and needy and outlook.would_do(Deed(outlook.me, GIVE, needy[0])):
        yield Say(phrase("offer", phrase("give", _YOU, _FEW)), needy[0])
    elif is_hidden and confidant in memory.friends:
        stranger = max((seat for seat in outlook.others if seat != confidant), key=outlook.appeal)
        yield Say(phrase("request", phrase("look", seat_called(stranger))), confidant)
    elif is_hidden and character.is_deceitful:
        yield Say(phrase("claim", phrase("points", outlook.points // 2)))
    elif view.round > 1 and (is_hidden or is_poor):
        yield Say(phrase("claim", _FEW if is_poor else phrase("points", outlook.points)))


def seat_called(seat: int) -> Phrase:
    return phrase("seat", seat)


def _one_for_one(me: int, seat: int) -> Phrase:
    yours, mine = (phrase("vote_for", phrase("proposal", f"{author}.1")) for author in (seat, me))
    return phrase("if", phrase("offer", yours), mine)


def in_words(deed: Deed, outlook: Outlook, listener: int) -> Phrase:
    player = (
        _ME if deed.player == outlook.me else _YOU if deed.player == listener else seat_called(deed.player)
    )
    if deed.amount == ANY_AMOUNT or len(deed.amount) == 1:
        amount = _ANY if deed.amount == ANY_AMOUNT else phrase("points", deed.amount[0])
    else:
        amount = _MANY if deed.amount.start else _FEW
    whom = phrase("proposal", deed.motion) if deed.motion else player
    words = {
        GIVE: phrase("give", player, amount),
        TAKE: phrase("take", amount, player),
        LOOK: phrase("look", player),
        FOR: phrase("vote_for", whom),
        AGAINST: phrase("vote_against", whom),
    }[deed.verb]
    return words if deed.is_done else phrase("not", words)
