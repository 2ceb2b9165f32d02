"""A seat's view as plain text and numbers, for a terminal or a page to lay out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

MoveT = TypeVar("MoveT")


@dataclass(frozen=True)
class Gauge:
    label: str
    value: int
    goal: int
    progress: str
    """How far the goal is."""
    danger: str
    """How far disaster is."""
    alarming: bool = False
    color: str | None = None
    """As #rrggbb."""


@dataclass(frozen=True)
class Choice(Generic[MoveT]):
    """A move, a question with further choices, or something that cannot be done and why."""

    label: str
    summary: str = ""
    detail: str = ""
    move: MoveT | None = None
    question: str = ""
    more: Callable[[], tuple[Choice[MoveT], ...]] | None = None
    """The answers to its question. They are made on demand, as a move may take many choices."""
    typed: Callable[[str], Choice[MoveT]] | None = None
    """Reads an answer that is none of those, such as a number. Raises BadValue."""
    refusal: str = ""
    warning: str = ""
    """To be confirmed before the move is made."""
    promise: str = ""
    """Good news about the move."""
    key: str = ""
    """A letter or a number that always picks it. Other choices are numbered."""


@dataclass(frozen=True)
class Zone:
    """A place for cards, as one seat sees it."""

    label: str
    size: int
    cards: tuple[str, ...] = ()
    """The names of those that the seat knows. The rest of its `size` lie face down."""
    seat: int | None = None
    """Whose it is; None if it is shared."""


@dataclass(frozen=True)
class Screen(Generic[MoveT]):
    heading: str
    gauges: tuple[Gauge, ...]
    facts: tuple[tuple[str, str], ...]
    """Each a label and its text."""
    choices: tuple[Choice[MoveT], ...]
    question: str = ""
    """What the choices answer, where that is not simply which move to make."""
    zones: tuple[Zone, ...] = ()
    """For a page that draws the cards. A terminal shows `facts` in their place."""
