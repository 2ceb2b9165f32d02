"""Playing, banning and lifting, for a sentence. The board says what is legal and what happens."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from deckforge.games.singularity.board import Board
from deckforge.games.singularity.facts import BoardChanged
from deckforge.games.singularity.rules import NO_TARGET, Move
from deckforge.games.singularity.sentences.position import Compiled, SentencePosition
from deckforge.games.singularity.sentences.terms import GOAL, Terms
from deckforge.names import fold
from deckforge.rules.compiling.compiler import compile_game
from deckforge.rules.compiling.numbering import BOX
from deckforge.rules.compiling.program import HostedWord, Offer, Question
from deckforge.rules.running.helpers import HELPERS, announce, do_text
from deckforge.rules.tree.base import substituted
from deckforge.rules.tree.game import CardKind, GameTree
from deckforge.rules.tree.parts import Citation
from deckforge.rules.tree.steps import Occasion, Word
from deckforge.rules.tree.values import ONE, GameFigure, HowMany, Players

Frame = tuple[Any, tuple[Any, ...]]
Happening = tuple[Occasion, tuple[int, ...]]
"""With the actor, the card that does it, the card that it is done to, two blanks, and where that card was."""
_MOVE = Occasion("move")


class StruckFirst(Exception):
    """A card's Catastrophe has come before its points, and nothing more happens."""


def compile_sentences(
    tree: GameTree, terms: Terms, dealt: int, decrees: int, players: int, keeps_banned_effects: bool
) -> Compiled:
    def fitted(card: CardKind) -> CardKind:
        # The world has a seat in the machine, but is not one of "the players".
        steps, abilities = substituted(
            (card.steps, card.abilities), {GameFigure("players"): HowMany(Players(ONE))}
        )
        also = (terms.banned,) if keeps_banned_effects else ()
        abilities = tuple(
            replace(a, zones=a.zones + also) if terms.table in a.zones else a for a in abilities
        )
        return replace(card, steps=steps, abilities=abilities)

    cards = [fitted(card) for card in tree.cards]
    cards[dealt].copies = decrees + 1
    hosted = {
        terms.play: HostedWord(_can_play, _play),
        terms.ban: HostedWord(_can_ban, _ban),
        terms.lift: HostedWord(_can_lift, _lift),
        terms.unban: HostedWord(_can_unban, _unban),
    }
    program = compile_game(replace(tree, cards=cards), players + 1, {}, HELPERS, hosted)
    numbering = program.numbering
    first_copies = [numbering.kinds.index(kind) for kind in range(dealt + 1)]
    offers = (Offer("ban", "card"), Offer("unban", "card"))
    program.questions.append(Question(offers, Citation("Choose its target.", None), is_menu=True))
    return Compiled(
        program,
        terms,
        first_copies,
        range(first_copies[dealt], first_copies[dealt] + decrees + 1),
        next(card for card in numbering.cards if fold(numbering.names[card]) == fold(GOAL)),
        numbering.location(terms.deck, 0),
        numbering.location(terms.table, 0),
        numbering.location(terms.banned, 0),
        numbering.location(terms.hand, 0),
        [numbering.counter(track) for track in terms.tracks],
        len(program.questions) - 1,
        bool(program.fields) or ("before", Occasion("word", terms.need)) in program.topics,
    )


# ---------- What is allowed


def allows_play(machine: SentencePosition, actor: int, card: int, play: Move) -> bool:
    """As far as sentences go. If not, the machine's `refusal` cites the one that forbids it."""
    terms, dealt = machine.compiled.terms, machine.board.rules.cards[play[0]]
    if not _allows(machine, terms.play, actor, 0, card):
        return False
    if (needs := machine.program.needs[play[0]]) and not needs(machine, actor, card):
        return False
    if dealt.stays:
        return True
    if dealt.is_ban:
        return _can_ban(machine, actor, card, machine.copy_in_play(play[1]))
    return _can_lift(machine, actor, card, machine.bans_on[play[1]])


def _allows(machine: SentencePosition, word: Word, actor: int, source: int, card: int) -> bool:
    topic = machine.program.topics.get(("forbid", Occasion("word", word)))
    return topic is None or machine.allows(topic, (actor, source, card, 0, 0, machine.locations[card]))


def _plays(machine: SentencePosition, actor: int, card: int) -> list[Move]:
    if machine.where(machine.locations[card]) in ("table", "out"):
        return []
    plays = machine.board.plays((machine.numbering.kinds[card],))
    return [play for play in plays if allows_play(machine, actor, card, play)]


def _can_play(machine: SentencePosition, actor: int, source: int, card: int, *_: int) -> bool:
    return bool(_plays(machine, actor, card))


def _can_ban(machine: SentencePosition, actor: int, source: int, card: int, *_: int) -> bool:
    if machine.locations[card] != machine.compiled.table or machine.target_of(card) is not None:
        return False
    is_technology = machine.board.rules.cards[machine.numbering.kinds[card]].types
    return bool(is_technology) and _allows(machine, machine.compiled.terms.ban, actor, source, card)


def _can_lift(machine: SentencePosition, actor: int, source: int, ban: int, *_: int) -> bool:
    terms, target = machine.compiled.terms, machine.target_of(ban)
    if target is None or not _allows(machine, terms.lift, actor, source, ban):
        return False
    return _allows(machine, terms.unban, actor, source, machine.copy_in_play(target))


def _can_unban(machine: SentencePosition, actor: int, source: int, card: int, *_: int) -> bool:
    ban = machine.bans_on.get(machine.numbering.kinds[card])
    return ban is not None and _can_lift(machine, actor, source, ban)


# ---------- Doing it. Each gives True if it has stopped at a choice.


def _ban(machine: SentencePosition, _: int, actor: int, source: int, card: int, *__: int) -> bool:
    if not _can_ban(machine, actor, source, card):
        return False
    machine.ban(card, actor, source or machine.running[-1][0])
    machine.recount()
    return in_order(machine, _answers(machine, _banning(machine, actor, source, card), 0))


def _lift(machine: SentencePosition, _: int, actor: int, source: int, ban: int, *__: int) -> bool:
    if (target := machine.target_of(ban)) is None or not _can_lift(machine, actor, source, ban):
        return False
    machine.lift(ban, actor)
    machine.recount()
    return in_order(machine, _answers(machine, _lifting(machine, actor, source, ban, target), 0))


def _unban(machine: SentencePosition, _: int, actor: int, source: int, card: int, *__: int) -> bool:
    return _lift(machine, 0, actor, source, machine.bans_on.get(machine.numbering.kinds[card], 0))


def _play(machine: SentencePosition, _: int, actor: int, source: int, card: int, *__: int) -> bool:
    if not (plays := _plays(machine, actor, card)):
        return False
    number, board = plays[0][0], machine.board
    if plays[0][1] == NO_TARGET:
        return _lay(machine, actor, card, plays[0])
    if actor == machine.world:
        forbidden = {*board.plays((number,))} - {*plays}
        return _lay(machine, actor, card, board.worlds_play(number, forbidden) or plays[0])
    offer = 0 if board.rules.cards[number].is_ban else 1
    options = [(offer, machine.copy_in_play(target)) for _, target in plays]
    machine.question = (machine.compiled.target_question, actor, options, False)
    machine.stack.insert(machine.base, (_lay_on_answer, (actor, card)))
    return True


def _lay_on_answer(machine: SentencePosition, actor: int, card: int) -> bool:
    kinds = machine.numbering.kinds
    return _lay(machine, actor, card, (kinds[card], kinds[machine.answer[1]]))


def _lay(machine: SentencePosition, actor: int, card: int, play: Move) -> bool:
    before, dealt, seat = machine.board, machine.board.rules.cards[play[0]], machine.seat_of(actor)
    origin, lifted = machine.locations[card], machine.bans_on.get(play[1], 0)
    machine.board, machine.has_played = before.after(play), True
    machine.deeds.append(BoardChanged(seat, machine.round, dealt.name, play, before, machine.board, True))
    if machine.board.triggered:
        machine.relocate(card, BOX)
        raise StruckFirst
    machine.memory = machine.memory.after(seat, dealt, play)
    if dealt.stays:
        machine.relocate(card, machine.compiled.table, actor)
    elif dealt.is_ban:
        machine.put_ban(card, play[1], actor)
    else:
        machine.take_ban(play[1])
        machine.relocate(card, BOX, actor)
    return follow_play(machine, actor, card, origin, play, before, lifted)


def follow_play(
    machine: SentencePosition, actor: int, card: int, origin: int, play: Move, before: Board, lifted: int
) -> bool:
    """Once the card has come into play or acted: its own sentences, then the rules that it sets off."""
    dealt, memory = before.rules.cards[play[0]], machine.memory
    extra_turns = dealt.moment(before.totals, before.laws).extra_turns
    machine.memory = memory._replace(owed=memory.owed + (machine.seat_of(actor),) * extra_turns)
    machine.recount()
    event = (actor, 0, card, 0, 0, origin)
    happenings: list[Happening] = [(Occasion("word", machine.compiled.terms.play), event), (_MOVE, event)]
    if dealt.is_ban:
        happenings += _banning(machine, actor, card, machine.copy_in_play(play[1]))
    elif not dealt.stays:
        happenings += _lifting(machine, actor, card, lifted, play[1])
    text = (do_text, (0, machine.program.texts[play[0]], actor, card))
    return in_order(machine, (text, *_answers(machine, happenings, card)))


def _banning(machine: SentencePosition, actor: int, source: int, card: int) -> list[Happening]:
    event = (actor, source, card, 0, 0, machine.compiled.table)
    return [(Occasion("word", machine.compiled.terms.ban), event), (_MOVE, event)]


def _lifting(machine: SentencePosition, actor: int, source: int, ban: int, target: int) -> list[Happening]:
    compiled = machine.compiled
    of_ban = (actor, source, ban, 0, 0, compiled.table)
    of_target = (actor, source, machine.copy_in_play(target), 0, 0, compiled.banned)
    lift, unban = Occasion("word", compiled.terms.lift), Occasion("word", compiled.terms.unban)
    return [(lift, of_ban), (_MOVE, of_ban), (unban, of_target), (_MOVE, of_target)]


def _answers(machine: SentencePosition, happenings: Sequence[Happening], played: int) -> tuple[Frame, ...]:
    """The played card's "When this…" rules, then its target's, then other cards' rules, oldest first."""
    ranked = []
    for occasion, event in happenings:
        if (topic := machine.program.topics.get(("after", occasion))) is None:
            continue
        machine.remember(topic, event)
        for listener in machine.listeners(topic, {event[1], event[2]}):
            code, _, card, _, lasting = listener
            is_about_itself = not code.zones and not lasting
            if is_about_itself or card != played:
                rank = (not is_about_itself, card != played, machine.age_of(card))
                ranked.append((rank, (announce, (0, topic, event, False, [listener]))))
    return tuple(frame for _, frame in sorted(ranked, key=lambda each: each[0]))


def in_order(machine: SentencePosition, frames: Sequence[Frame]) -> bool:
    for done, (function, arguments) in enumerate(frames, 1):
        if function(machine, *arguments):
            machine.stack.insert(machine.base, (in_order, (frames[done:],)))
            return True
    return False
