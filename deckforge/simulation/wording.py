"""Estimates as people read them."""

from collections.abc import Sequence

from deckforge.names import listing
from deckforge.simulation.estimates import Estimate
from deckforge.simulation.figures import CardFigures, Figures

_ENDERS = {"player": "A player", "nobody": "Nobody"}


def percent(share: float) -> str:
    """Never 0% or 100% for what is only nearly so."""
    text = f"{share:.1%}"
    if 0 < share < 1:
        return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)
    return text.replace(".0", "")


def signed(value: float, digits: int = 1) -> str:
    return f"{value:+.{digits}f}".replace("-", "−") if round(value, digits) else f"{0:.{digits}f}"


def as_rate(estimate: Estimate) -> tuple[str, str]:
    """Each of these gives the value, and its interval."""
    return percent(estimate.value), f"{estimate.low * 100:.1f}–{estimate.high * 100:.1f}"


def as_change(estimate: Estimate) -> tuple[str, str]:
    """In percentage points."""
    return signed(estimate.value * 100), f"{signed(estimate.low * 100)} to {signed(estimate.high * 100)}"


def as_amount(estimate: Estimate | None, digits: int = 2) -> tuple[str, str]:
    if estimate is None:
        return "–", ""
    return f"{estimate.value:.{digits}f}", f"{max(estimate.low, 0):.{digits}f}–{estimate.high:.{digits}f}"


def as_score(estimate: Estimate | None) -> tuple[str, str]:
    if estimate is None:
        return "–", ""
    return signed(estimate.value, 2), f"{signed(estimate.low, 2)} to {signed(estimate.high, 2)}"


def ender(who: str) -> str:
    return _ENDERS.get(who, f"The {who}")


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_interval(estimate: Estimate) -> str:
    return "{} ({})".format(*as_rate(estimate))


def about_manual_rules(names: Sequence[str]) -> str:
    rules, cards = ("rule in the text", "it") if len(names) == 1 else ("rules in the texts", "they")
    return f"The {rules} of {listing(names)} never ran. These figures are as if {cards} had no text."


def about_added_card(name: str, figures: Figures, effect: Estimate | None, is_clear: bool) -> str:
    """In a contest."""
    taken, played = (with_interval(figures.share(what, name)) for what in ("taken", "played"))
    text = f"{name} is taken in {taken} of games, and played in {played}."
    if effect is None:
        return f"{text} Too few seats got it by luck to show what it does to a chance of winning."
    points, interval = as_change(effect)
    text += " Getting it in place of another card changes a seat's chance of winning"
    return f"{text} by {points} points ({interval}){'' if is_clear else ', which may be luck'}."


def about_card(name: str, card: CardFigures) -> str:
    played, ended = with_interval(card.played), with_interval(card.ended_game)
    text = f"{name} is played in {played} of games, and ends {ended}."
    if card.dead_turns and card.dead_turns.value:
        text += " Once held, it is unplayable on {} turns a game ({}).".format(*as_amount(card.dead_turns, 1))
    return text
