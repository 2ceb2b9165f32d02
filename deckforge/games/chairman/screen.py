"""Lays out a seat's view for a person, with each move built up one choice at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from deckforge.deck.parsing.convert import whole_between
from deckforge.engine.screen import Choice, Gauge, Screen
from deckforge.findings.finding import BadValue
from deckforge.games.chairman import moves
from deckforge.games.chairman.moves import LOOK, READY, Move, Pick, Proposal, Propose, Say, Vote, author_of
from deckforge.games.chairman.notation import read_sentence
from deckforge.games.chairman.sentence_menu import sentence_choices
from deckforge.games.chairman.story import in_words
from deckforge.games.chairman.view import ChairmanView
from deckforge.names import counted, listing

Choices = tuple[Choice[Move], ...]
_HEADINGS = {
    moves.TALK: "talk",
    moves.PROPOSE: "propose",
    moves.VOTE: "vote",
    moves.FORCED_VOTE: "pick a side on the ties",
    moves.TIE_BREAK: "break the ties, as Chairman",
    moves.WINNER: "pick the winner, as Chairman",
    moves.OVER: "the game is over",
}


def screen_of(view: ChairmanView) -> Screen[Move]:
    settings, points = view.game.settings, view.points
    gauges: tuple[Gauge, ...] = ()
    if points is not None:
        progress = f"{settings.goal - points} to go" if points < settings.goal else "reached"
        gauges = (Gauge("Your points", points, settings.goal, progress, ""),)
    question, choices = _first_choices(view) if view.may_move else ("", ())
    heading = f"Round {view.round} of {settings.round_limit}: {_HEADINGS[view.stage]}"
    return Screen(heading, gauges, tuple(_facts(view)), choices, question)


def _facts(view: ChairmanView) -> Iterator[tuple[str, str]]:
    game = view.game
    if view.points is not None:
        yield "You", f"seat {view.seat}" + ", and Chairman" * (view.seat == game.chairman)
    yield "First seat", str(game.order_in(view.round)[0])
    if view.stage == moves.TALK:
        yield "You may say", f"{counted(view.sentences_left, 'more sentence')}"
    for motion in sorted((view.now and view.now.motions) or ()):
        if motion.proposal:
            yield f"Your {motion.name}", in_words(motion.proposal, f"seat {motion.proposal.player}")


def _first_choices(view: ChairmanView) -> tuple[str, Choices]:
    if view.stage == moves.TALK:
        return "", _talk(view)
    if view.stage == moves.PROPOSE:
        return _proposal_question(()), _verbs(view, ())
    if view.stage == moves.WINNER:
        return "Who wins?", tuple(
            Choice(f"Seat {seat}", move=Pick(seat), key=str(seat)) for seat in view.leaders
        )
    return _vote_question(view, ()), _votes(view, ())


def _talk(view: ChairmanView) -> Choices:
    done: Choice[Move] = Choice("Done", detail="You are asked again if you hear more.", move=READY, key="d")
    if not view.sentences_left:
        return (done,)
    game, seat = view.game, int(view.seat)

    def speaking(label: str, key: str, to: int | None) -> Choice[Move]:
        def said(sentence: Any) -> Choice[Move]:
            return Choice(game.wording(sentence), move=Say(sentence, to))

        def typed(text: str) -> Choice[Move]:
            return said(read_sentence(text, seat, game))

        if game.settings.talk == "free":
            return Choice(label, key=key, question="Say what?", typed=typed)
        menu = partial(sentence_choices, game.grammar(seat), said)
        return Choice(label, key=key, question="Pick a beginning, or type a sentence", more=menu, typed=typed)

    whispers = (speaking(f"Whisper to seat {to}", str(to), to) for to in game.others(seat))
    return (done, speaking("Speak to all", "a", None), *whispers)


def _proposal_question(made: tuple[Proposal, ...]) -> str:
    return f"Proposal {len(made) + 1} of {moves.PROPOSALS}?"


def _verbs(view: ChairmanView, made: tuple[Proposal, ...]) -> Choices:
    labels = {moves.GIVE: "Give points", moves.TAKE: "Take points", LOOK: "Look at a score"}
    questions = {moves.GIVE: "To which seat?", moves.TAKE: "From which seat?", LOOK: "At which seat?"}
    return tuple(
        Choice(label, key=verb[0], question=questions[verb], more=partial(_players, view, made, verb))
        for verb, label in labels.items()
    )


def _players(view: ChairmanView, made: tuple[Proposal, ...], verb: str) -> Choices:
    def after(player: int, points: int) -> Choice[Move]:
        now, label, key = (*made, Proposal(verb, player, points)), f"Seat {player}", str(player)
        if len(now) == moves.PROPOSALS:
            return Choice(label, key=key, move=Propose(now))
        return Choice(label, key=key, question=_proposal_question(now), more=partial(_verbs, view, now))

    def with_amount(player: int, text: str) -> Choice[Move]:
        try:
            return after(player, whole_between(1, most)(text))
        except BadValue:
            raise BadValue("that is no amount", f"type a whole number from 1 to {most:,}") from None

    def asking_amount(player: int) -> Choice[Move]:
        typed: Callable[[str], Choice[Move]] = partial(with_amount, player)
        return Choice(f"Seat {player}", key=str(player), question="How many points?", typed=typed)

    most = view.game.most_points
    return tuple(after(p, 0) if verb == LOOK else asking_amount(p) for p in view.game.others(int(view.seat)))


def _next_names(view: ChairmanView, cast: tuple[tuple[str, str], ...]) -> list[str]:
    """The proposals of the next author on the ballot."""
    left = view.ballot[len(cast) :]
    return [name for name in left if author_of(name) == author_of(left[0])]


def _vote_question(view: ChairmanView, cast: tuple[tuple[str, str], ...], singly: bool = False) -> str:
    names = _next_names(view, cast)[: 1 if singly else None]
    whose = "your own" if author_of(names[0]) == view.seat else f"seat {author_of(names[0])}'s"
    return f"Your vote on {whose} {listing(names)}?"


def _votes(view: ChairmanView, cast: tuple[tuple[str, str], ...], singly: bool = False) -> Choices:
    waiting = _next_names(view, cast)
    names = waiting[: 1 if singly else None]

    def choice(vote: str) -> Choice[Move]:
        now = (*cast, *((name, vote) for name in names))
        label, key, goes_on = (
            vote.capitalize(),
            "n" if vote == moves.ABSTAIN else vote[0],
            len(waiting) > len(names),
        )
        if len(now) == len(view.ballot):
            return Choice(label, key=key, move=Vote(now))
        return Choice(
            label,
            key=key,
            question=_vote_question(view, now, goes_on),
            more=partial(_votes, view, now, goes_on),
        )

    choices = tuple(map(choice, view.vote_options))
    if len(names) == 1:
        return choices
    question, more = _vote_question(view, cast, True), partial(_votes, view, cast, True)
    return (*choices, Choice("One by one", key="o", question=question, more=more))
