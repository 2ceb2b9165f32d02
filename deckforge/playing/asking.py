"""Asks a person for a move."""

import sys
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from rich.console import Console

from deckforge.console import safe
from deckforge.deck import markup
from deckforge.deck.model import STANDARD_FIELDS, Deck
from deckforge.deck.parsing.values import spelling
from deckforge.engine.screen import Choice, Screen
from deckforge.findings.finding import BadValue
from deckforge.names import fold, listing, some
from deckforge.playing.screen import keys_of, print_choices

T = TypeVar("T")
HOW_TO_ANSWER = "Answer with a number, or the start of a name. To read any card, type ? and its name."
_QUIT = ("q", "quit", "exit")


class StopPlaying(Exception):
    """The player wants to stop for now."""


def ask(console: Console, prompt: str) -> str:
    """Raises StopPlaying."""
    console.print(safe(f"{prompt} ", "bold"), end="")
    try:
        answer = input()
    except EOFError:
        raise StopPlaying from None
    if not sys.stdin.isatty():
        console.print(safe(answer))  # A terminal would have echoed it.
    if fold(answer) in _QUIT:
        raise StopPlaying
    return answer.strip()


def choose(console: Console, screen: Screen[Any], deck: Deck) -> Any:
    """Asks until it has a move. Raises StopPlaying."""
    trail: list[Choice[Any]] = [Choice("", question=screen.question, more=lambda: screen.choices)]
    while True:
        asking = trail[-1]
        choices = asking.more() if asking.more else ()
        only = _only_key(asking, choices) if len(trail) == 1 else ""
        way_out = "Enter goes back" if len(trail) > 1 else "q saves and quits"
        if only:
            way_out = f"Enter takes the only choice, {way_out}"
        answer = ask(console, f"{asking.question or 'Your move'} ({way_out}):") or only
        if answer.startswith("?"):
            _print_card(console, deck, answer[1:])
            continue
        if not answer and len(trail) > 1:
            trail.pop()
        elif (choice := _answer(console, asking, choices, answer)) is None:
            continue
        elif choice.move is None:
            trail.append(choice)
        elif _is_confirmed(console, choice):
            return choice.move
        else:
            del trail[1:]
        if (more := trail[-1].more) and (len(trail) > 1 or screen.question):
            console.print()
            print_choices(console, more())


def _is_confirmed(console: Console, choice: Choice[Any]) -> bool:
    if not choice.warning:
        return True
    console.print(safe(f"⚠ {choice.warning}", "bold red"))
    return fold(ask(console, "Do it anyway? (y/N):")) in ("y", "yes")


def _answer(
    console: Console, asking: Choice[Any], choices: Sequence[Choice[Any]], text: str
) -> Choice[Any] | None:
    """A choice by its key or by as much of its name as tells it from the others; else what was typed."""
    keys, answer = keys_of(choices), fold(text)
    by_label = {fold(choice.label): choice for choice in choices}
    begun = [choice for label, choice in by_label.items() if len(answer) > 1 and label.startswith(answer)]
    choice = keys.get(answer) or by_label.get(answer) or (begun[0] if len(begun) == 1 else None)
    alike = [] if choice or asking.typed else _like(answer, by_label)
    choice = alike[0] if len(alike) == 1 else choice
    if choice and not choice.refusal:
        return choice
    if choice:
        complaint = f"{choice.label} cannot be played now. {choice.refusal}"
    elif alike:
        complaint = f"That could be {listing((each.label for each in alike), 'or')}."
    elif asking.typed:
        try:
            return asking.typed(text)
        except BadValue as fault:
            complaint = f"{fault.message[:1].upper()}{fault.message[1:]}: {fault.hint}."
    else:
        options = ", ".join(key for key, each in keys.items() if not each.refusal)
        complaint = f"Type one of {options}, or a choice's name, then press Enter."
    console.print(safe(complaint, "yellow"))
    return None


def _only_key(asking: Choice[Any], choices: Sequence[Choice[Any]]) -> str:
    keys = [key for key, each in keys_of(choices).items() if not each.refusal]
    return keys[0] if len(keys) == 1 and not asking.typed else ""


def _like(typed: str, by_name: Mapping[str, T]) -> list[T]:
    """Those with a word that starts with each word typed: "qu sp" finds "play Queen of Spades"."""
    if len(typed) < 2 or typed.isdecimal():
        return []
    whole = [each for name, each in by_name.items() if f" {name}".endswith(f" {typed}")]
    return whole or [
        each
        for name, each in by_name.items()
        if all(any(word.startswith(start) for word in name.split()) for start in typed.split())
    ]


def _print_card(console: Console, deck: Deck, name: str) -> None:
    cards = deck.cards_called(name) or _like(fold(name), {fold(card.name): card for card in deck.cards})
    if len(cards) != 1:
        problem = f"Which of {some([each.name for each in cards])}?" if cards else HOW_TO_ANSWER
        if name.strip() and not cards:
            problem = f'There is no card called "{name.strip()}".'
        console.print(safe(problem, "yellow"))
        return
    fields = cards[0].fields
    hidden = {*STANDARD_FIELDS, *deck.private_fields}
    own = (key for key in fields if key not in hidden and deck.ruleset_fields.get(key, True))
    facts = [f"{key} {text}" for key in own if (text := markup.plain(spelling(fields[key])))]
    console.print(safe(f"  {cards[0].name}  ", "bold") + safe(" · ".join(facts), "cyan"))
    for line in markup.plain(spelling(fields.get("text"))).splitlines():
        console.print(safe(f"  {line}"))
