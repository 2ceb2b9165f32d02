"""Lays out a seat's view for a person: the tracks, the table, and what each card in hand would do."""

from collections.abc import Iterator
from dataclasses import replace

from deckforge.deck import markup
from deckforge.engine.events import Seat
from deckforge.engine.screen import Choice, Gauge, Screen, Zone
from deckforge.games.singularity.laws import ANY_CATASTROPHE, SINGULARITY, TRACKS
from deckforge.games.singularity.memory import Reply
from deckforge.games.singularity.refusals import ruled_out, why_not
from deckforge.games.singularity.rules import LEAVE, REDRAW, DealtCard, Move, Rules, members
from deckforge.games.singularity.story import signed_points
from deckforge.games.singularity.view import SingularityView
from deckforge.names import counted, listing

_ALARMING_MARGIN = 3


def screen_of(view: SingularityView) -> Screen[Move]:
    cards = view.game.rules.cards
    choices = [card_choice(view, cards[number]) for number in view.hand]
    question = ""
    if view.query and view.moves:
        choices = [_reply_choice(view, reply) for reply in view.query.replies]
        question = f"{cards[view.query.card].name}: {view.query.sentence}"
    if REDRAW in view.moves:
        detail = f"Shuffle your hand into the deck and draw {view.game.rules.settings.hand}."
        choices.append(Choice("Redraw", detail=detail, move=REDRAW, key="r"))
    if LEAVE in view.moves:
        warning = "You cannot come back, and cannot win."
        choices.append(Choice("Leave the game", move=LEAVE, warning=warning, key="l"))
    gauges = tuple(_gauge(view, track) for track in TRACKS)
    return Screen(f"Round {view.rounds}", gauges, (*_facts(view),), (*choices,), question, (*_zones(view),))


def _zones(view: SingularityView) -> Iterator[Zone]:
    board, name_of = view.board, view.game.rules.name_of
    yield Zone("Deck", view.deck_size)
    yield Zone("In play", len(board.played), tuple(map(name_of, board.played)))
    yield Zone("Bans", len(board.bans), tuple(name_of(ban) for ban, _ in board.bans))
    for seat, size in enumerate(view.hand_sizes, 1):
        yield Zone("Hand", size, tuple(map(name_of, view.hand)) if seat == view.seat else (), seat)


def _gauge(view: SingularityView, track: int) -> Gauge:
    settings, looks, value = view.game.rules.settings, view.game.looks, view.board.totals[track]
    margin, catastrophe = view.board.laws.margin(track, view.board.totals), looks.catastrophes[track]
    if margin is None:
        danger = f"safe from {catastrophe}"
    else:
        danger = f"{margin} from {catastrophe}" if margin > 0 else f"at {catastrophe}"
    target = view.board.laws.target
    progress = f"{target - value} to go" if value < target else "reached"
    alarming = margin is not None and margin <= _ALARMING_MARGIN
    color = looks.colors[track]
    return Gauge(settings.tracks[track], value, target, progress, danger, alarming, color)


def _facts(view: SingularityView) -> Iterator[tuple[str, str]]:
    game, board = view.game, view.board
    cards, settings = game.rules.cards, game.rules.settings
    if isinstance(view.seat, int):
        yield "Your aim", game.variant_rules.aim(view.seat, game.looks.catastrophes)
    if in_play := [cards[number].name for number in board.played if board.active >> number & 1]:
        yield "In play", " · ".join(in_play)
    if board.bans:
        yield "Banned", " · ".join(f"{cards[target].name} ({cards[ban].name})" for ban, target in board.bans)
    in_force = board.active | (board.banned if game.rules.keeps_banned_effects else 0)
    laws = [effect.sentence() for number in members(in_force) for effect in cards[number].lasting]
    if game.script and view.memory:
        laws += game.script.in_force(board, view.memory)
    if laws:
        yield "In force", markup.plain(" ".join(laws))
    if view.memory and view.memory.skips:
        yield "To miss a turn", listing(_called(view, seat) for seat in view.memory.skips)
    if view.query and view.moves:
        yield "Your hand", " · ".join(cards[number].name for number in view.hand) or "empty"
    yield "Deck", counted(view.deck_size, "card") if view.deck_size else "empty"
    if (idle := view.rounds - 1 - view.last_busy_round) > 0:
        left = counted(settings.idle_rounds - idle, "round")
        yield "Stagnation", f"in {left}, unless a card is played"


def _called(view: SingularityView, seat: Seat) -> str:
    return "you" if seat == view.seat else f"seat {seat}" if isinstance(seat, int) else "the world"


def _reply_choice(view: SingularityView, reply: Reply) -> Choice[Move]:
    rules, label = view.game.rules, reply.move.label
    if label.startswith("top "):
        label = f"next from the top: {label.removeprefix('top ')}"
    choice: Choice[Move] = Choice(label[0].upper() + label[1:])
    if reply.seat:
        cards = counted(view.hand_sizes[reply.seat - 1], "card")
        choice = replace(choice, summary="yourself" if reply.seat == view.seat else f"holds {cards}")
    if reply.card is not None:
        card = rules.cards[reply.card]
        choice = replace(choice, summary=_summary(rules, card), detail=" ".join(_rules_on(card)))
    return _with_move(choice, view, reply.move)


def _summary(rules: Rules, card: DealtCard) -> str:
    kind = f"{'/'.join(card.source.types)} {card.source.kind.value.capitalize()}".strip()
    return signed_points(rules, card.points) or ("no points" if card.stays else kind)


def _rules_on(card: DealtCard) -> list[str]:
    sentences = [markup.plain(effect.sentence()) for effect in card.source.effects]
    if text := card.source.card.fields.get("text"):
        sentences.append(f"{markup.plain(text)} (The engine does not run this.)")
    return sentences


def card_choice(view: SingularityView, card: DealtCard) -> Choice[Move]:
    rules, sentences = view.game.rules, _rules_on(card)
    choice: Choice[Move] = Choice(card.name, _summary(rules, card), " ".join(sentences))
    plays = [play for play in view.plays if play[0] == card.number]
    forbidding = [sentence for play, sentence in view.forbidden.items() if play[0] == card.number]
    if reason := ruled_out(forbidding[0]) if forbidding and not plays else why_not(view.board, card):
        return replace(choice, refusal=f"{reason[0].upper()}{reason[1:]}.")
    if card.stays:
        return _with_move(choice, view, plays[0]) if plays else choice
    targets = []
    for play in plays:
        target = rules.cards[play[1]]
        change = signed_points(rules, target.points, "−" if card.is_ban else "+")
        targets.append(_with_move(Choice(target.name, change or "no points"), view, play))
    verb = "Ban" if card.is_ban else "Unban"
    detail = " ".join([f"{verb} {listing((target.label for target in targets), 'or')}.", *sentences])
    return replace(choice, detail=detail, question=f"{verb} which Technology?", more=lambda: tuple(targets))


def _with_move(choice: Choice[Move], view: SingularityView, play: Move) -> Choice[Move]:
    game, seat, (board, is_sure) = view.game, int(view.seat), view.forecast(play)
    ending, choice = board.ending, replace(choice, move=play)
    won = game.variant_rules.wins(seat, ending, view.pause.cause if view.pause else seat)
    if ending == SINGULARITY:
        start = (
            "This sets off the Singularity, and you"
            if is_sure
            else "This may set off the Singularity, and then you"
        )
        if won:
            return replace(choice, promise=f"{start} win.")
        return replace(choice, warning=f"{start} {'do not win' if view.pause else 'lose'}.")
    if ending & ANY_CATASTROPHE:
        verb, outcome = "ends" if is_sure else "may end", " You would win." if won else ""
        return replace(choice, warning=f"This {verb} the world: {game.catastrophes_in(ending)}.{outcome}")
    return choice
