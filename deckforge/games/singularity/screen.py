"""Lays out a seat's view for a person: the tracks, the table, and what each card in hand would do."""

from collections.abc import Iterator
from dataclasses import replace

from deckforge.deck import markup
from deckforge.engine.screen import Choice, Gauge, Screen, Zone
from deckforge.games.singularity.laws import ANY_CATASTROPHE, SINGULARITY, TRACKS
from deckforge.games.singularity.refusals import why_not
from deckforge.games.singularity.rules import LEAVE, REDRAW, DealtCard, Move, members
from deckforge.games.singularity.story import signed_points
from deckforge.games.singularity.view import SingularityView
from deckforge.names import counted, listing

_ALARMING_MARGIN = 3


def screen_of(view: SingularityView) -> Screen[Move]:
    cards = view.game.rules.cards
    choices = [_card_choice(view, cards[number]) for number in view.hand]
    if REDRAW in view.moves:
        detail = f"Shuffle your hand into the deck and draw {view.game.rules.settings.hand}."
        choices.append(Choice("Redraw", detail=detail, move=REDRAW, key="r"))
    if LEAVE in view.moves:
        warning = "You cannot come back, and cannot win."
        choices.append(Choice("Leave the game", move=LEAVE, warning=warning, key="l"))
    gauges = tuple(_gauge(view, track) for track in TRACKS)
    return Screen(f"Round {view.rounds}", gauges, tuple(_facts(view)), tuple(choices), zones=(*_zones(view),))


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
    progress = f"{settings.target - value} to go" if value < settings.target else "reached"
    alarming = margin is not None and margin <= _ALARMING_MARGIN
    color = looks.colors[track]
    return Gauge(settings.tracks[track], value, settings.target, progress, danger, alarming, color)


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
    if laws := [effect.sentence() for number in members(in_force) for effect in cards[number].lasting]:
        yield "In force", markup.plain(" ".join(laws))
    yield "Deck", counted(view.deck_size, "card") if view.deck_size else "empty"
    if (idle := view.rounds - 1 - view.last_busy_round) > 0:
        left = counted(settings.idle_rounds - idle, "round")
        yield "Stagnation", f"in {left}, unless a card is played"


def _card_choice(view: SingularityView, card: DealtCard) -> Choice[Move]:
    rules, source = view.game.rules, card.source
    kind = f"{'/'.join(source.types)} {source.kind.value.capitalize()}".strip()
    summary = signed_points(rules, card.points) or ("no points" if card.stays else kind)
    sentences = [markup.plain(effect.sentence()) for effect in source.effects]
    if text := source.card.fields.get("text"):
        sentences.append(f"{markup.plain(text)} (The engine does not run this.)")
    choice: Choice[Move] = Choice(card.name, summary, " ".join(sentences))
    if reason := why_not(view.board, card):
        return replace(choice, refusal=f"{reason[0].upper()}{reason[1:]}.")
    plays = view.board.plays((card.number,)) if view.moves else []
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
    game, ending, seat = view.game, view.board.after(play).ending, int(view.seat)
    won, choice = game.variant_rules.wins(seat, ending, seat), replace(choice, move=play)
    if ending == SINGULARITY:
        if won:
            return replace(choice, promise="This sets off the Singularity, and you win.")
        return replace(choice, warning="This sets off the Singularity, and you lose.")
    if ending & ANY_CATASTROPHE:
        outcome = " You would win." if won else ""
        return replace(choice, warning=f"This ends the world: {game.catastrophes_in(ending)}.{outcome}")
    return choice
