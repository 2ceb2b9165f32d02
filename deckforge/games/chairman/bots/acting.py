"""What a computer player proposes and how it votes, which is where it keeps its word or breaks it."""

from collections.abc import Iterator
from random import Random

from deckforge.games.chairman.bots.outlook import SUPPORT, Outlook
from deckforge.games.chairman.commitments import Deed
from deckforge.games.chairman.moves import (
    ABSTAIN,
    AGAINST,
    FOR,
    GIVE,
    LOOK,
    PROPOSALS,
    TAKE,
    VERBS,
    Pick,
    Proposal,
    Propose,
    Vote,
    author_of,
)


def propose(outlook: Outlook, rng: Random) -> Propose:
    game, character = outlook.view.game, outlook.character
    is_in_reach = game.settings.goal - outlook.points <= 2 * outlook.few
    betrays = rng.random() < (character.betrays_to_win if is_in_reach else character.betrays)
    proposals = list(dict.fromkeys(_owed(outlook)))[:PROPOSALS]
    if betrays and (allies := [seat for seat in sorted(outlook.backers()) if outlook.memory.points[seat]]):
        proposals = [each for each in proposals if each.verb != GIVE][: PROPOSALS - 1]
        amount = min(rng.randint(outlook.few + 1, 2 * outlook.few), game.most_points)
        proposals.append(Proposal(TAKE, max(allies, key=outlook.memory.points.__getitem__), amount))
    left = dict(outlook.memory.points)
    while len(proposals) < PROPOSALS:
        proposals.append(proposal := _free_choice(outlook, proposals, left, is_in_reach, rng))
        left[proposal.player] -= proposal.points
    return Propose(tuple(proposals))


def vote(outlook: Outlook) -> Vote:
    view, me = outlook.view, outlook.me
    own = [motion for motion in (view.now and view.now.motions) or () if motion.author == me]
    # Once a proposal has broken its word, it has no good name left to keep by its votes.
    is_bound = all(deed.was_kept(own, me) for deed in outlook.duties if deed.verb in VERBS)
    duties = outlook.duties if is_bound or not outlook.character.is_deceitful else []
    leanings = {seat: _leaning(outlook, seat) if duties or is_bound else AGAINST for seat in outlook.others}

    def vote_on(name: str) -> str:
        leaning = leanings.get(author_of(name), FOR)
        preferred = [
            each for each in dict.fromkeys((leaning, ABSTAIN, FOR, AGAINST)) if each in view.vote_options
        ]
        pledged = [deed for deed in duties if deed.covers(name) and deed.player != me]
        return next((v for v in preferred if all((v == d.verb) == d.is_done for d in pledged)), preferred[0])

    return Vote(tuple((name, vote_on(name)) for name in view.ballot))


def pick_winner(outlook: Outlook) -> Pick:
    return Pick(min(outlook.view.leaders, key=lambda seat: (seat != outlook.me, outlook.suspicion[seat])))


def _owed(outlook: Outlook) -> Iterator[Proposal]:
    for deed in outlook.duties:
        amount = 0 if deed.verb == LOOK else outlook.amount_of(deed)
        # An offer can be slipped in just ahead of its yes, so it never gives more than it would agree to.
        most = outlook.few if deed.verb == GIVE else outlook.view.game.most_points
        if deed.is_a_proposal and amount <= most:
            yield Proposal(deed.verb, deed.player, amount)


def _free_choice(
    outlook: Outlook, so_far: list[Proposal], left: dict[int, int], is_in_reach: bool, rng: Random
) -> Proposal:
    def may(verb: str, seat: int, points: int = 0) -> bool:
        deed = Deed(outlook.me, verb, seat, range(points, points + 1))
        return not any(deed.contradicts(duty) for duty in outlook.duties)

    amount = outlook.few if is_in_reach else rng.randint(1, outlook.few)
    victims = [seat for seat in outlook.others if left[seat] > 0 and may(TAKE, seat, amount)]
    wants_news = (
        outlook.view.game.settings.report != "all" and len(so_far) == PROPOSALS - 1 and rng.random() < 0.5
    )
    if victims and not wants_news:
        return Proposal(TAKE, max(victims, key=lambda seat: outlook.appeal(seat) + rng.random()), amount)
    if strangers := [seat for seat in outlook.others if may(LOOK, seat)]:
        return Proposal(LOOK, rng.choice(strangers))
    return Proposal(TAKE, max(outlook.others, key=lambda seat: may(TAKE, seat, 1)), 1)


def _leaning(outlook: Outlook, seat: int) -> str:
    """Its vote on a seat's proposals, where it has pledged none."""
    if not outlook.would_back(seat):
        return AGAINST
    goodwill = outlook.goodwill(seat)
    if goodwill >= SUPPORT and not outlook.character.is_deceitful:
        return FOR
    return ABSTAIN if goodwill > 0 and outlook.character.is_generous else AGAINST
