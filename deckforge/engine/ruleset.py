"""The interface between deckforge and one game's rules, and how rulesets are found."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from deckforge.deck.model import Card, Deck
from deckforge.findings.finding import BadValue, Finding
from deckforge.names import suggest

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

    from deckforge.deck.parsing.values import Table
    from deckforge.engine.engine import Engine
    from deckforge.engine.events import Event
    from deckforge.engine.game import State
    from deckforge.engine.hosting import Hosting
    from deckforge.engine.language import CardLanguage
    from deckforge.engine.scenarios import ScenarioResult
    from deckforge.engine.verification import Subject

ENTRY_POINT_GROUP = "deckforge.rulesets"


class Review(NamedTuple):
    findings: list[Finding]
    unfit: set[str]
    """The ids of cards on which the engine's verdict would only repeat one of the findings."""


class Guide(ABC):
    """What the rulebook can learn only from a ruleset, about one deck."""

    theme: ClassVar[Path]
    """Templates and assets that go between the deck's own and the built-in theme."""
    noun: ClassVar[str] = "card"
    """What the book calls one of the deck's cards. It takes an s in the plural."""
    takes_suggestions: ClassVar[bool] = True
    """Whether the game grows by new cards, and so its site has a form for them."""

    @property
    @abstractmethod
    def values(self) -> Mapping[str, Any]:
        """Plain data, which templates see as `ruleset`.

        It may hold `opening`, a game's figures before its first event, and `colors`, for figures and tags.
        """

    @abstractmethod
    def needs(self, card: Card) -> Sequence[Sequence[Card]]:
        """For each requirement that names cards, the cards of which any one meets it."""

    @abstractmethod
    def related(self, card: Card) -> Mapping[str, Sequence[Card]]:
        """Further lists for the card's page, by their headings."""

    @abstractmethod
    def example(self, script: Mapping[str, Any]) -> "Sequence[Event]":
        """Plays an `example` in the game's own shorthand. Raises BadValue if it does not go as it says.

        One that has `expect` is a scenario, which deckforge plays itself.
        """

    def sample_sentences(self, unpublished: Collection[str] = ()) -> Mapping[str, Sequence[str]]:
        """By topic, sentences that run, for the form for suggestions. It lets a fan change their numbers.

        They must give away neither the names of the `unpublished` fields nor their values.
        """
        return {}

    def story(self, state: "State[Any]") -> "Sequence[Event]":
        """A whole game, as the book tells it."""
        seats = range(1, len(state.result().scores) + 1)
        return state.story(names={seat: f"Player {seat}" for seat in seats})


class Ruleset(ABC):
    """Register a subclass under the `deckforge.rulesets` entry point, by the name that decks will use."""

    card_fields: ClassVar[Mapping[str, bool]]
    """Card fields, given or derived, and whether a layout that shows everything should show each."""
    columns: ClassVar[tuple[str, ...]]
    """The fields that `deckforge cards` lists."""
    checks: ClassVar[str | None] = None
    """The package that holds its checks, one a file, if it has any."""

    @abstractmethod
    def apply(self, deck: Deck) -> Deck:
        """The deck with its settings and derived fields filled in, and a finding for what cannot be read.

        A card that it can make out gets every one of `card_fields`.
        """

    @abstractmethod
    def starter(self) -> Mapping[str, Path]:
        """The files and folders that `deckforge new --from` copies, by their names in the new deck."""

    @abstractmethod
    def engine(self, deck: Deck) -> "Engine":
        """The deck, ready to play. It copes with any deck that loads, whatever `check` says of it."""

    @abstractmethod
    def subjects(self, deck: Deck) -> "Sequence[Subject]":
        """The dealt cards and the endings, each with the claims that `verify` must show of it."""

    def check(self, deck: Deck) -> Review:
        """Faults of meaning in a deck that `apply` returned."""
        return Review([], set())

    def schema(self) -> Mapping[str, Any] | None:
        """JSON Schemas for its card fields, under "card", and for its settings, under "rules"."""
        return None

    def guide(self, deck: Deck) -> Guide | None:
        """Its part of the rulebook. Without one, the book is that of a print-only deck."""
        return None

    def scenarios(self, deck: Deck) -> "Sequence[ScenarioResult]":
        """Plays those that the designer keeps with the deck, for `verify`."""
        return []

    def language(self, deck: Deck) -> "CardLanguage | None":
        """For `explain --card` and `phrases`, if its cards' sentences run."""
        return None

    def cards_from_rows(
        self, deck: Deck, rows: "Sequence[Table]", findings: list[Finding]
    ) -> "Sequence[Mapping[str, Any]]":
        """For `import --from`: a spreadsheet's rows as this game's cards. `deck` is its `starter`."""
        return rows

    def hosting(self, deck: Deck) -> "Hosting | None":
        """Its browser table, if it has one."""
        return None


@cache
def _entry_points() -> "EntryPoints":
    from importlib.metadata import entry_points  # Slow to import, and print-only decks never need it.

    return entry_points(group=ENTRY_POINT_GROUP)


def installed_rulesets() -> list[str]:
    return sorted(_entry_points().names)


@cache
def load_ruleset(name: str) -> Ruleset:
    if name not in installed_rulesets():
        hint = suggest(name, installed_rulesets())
        raise BadValue(f'there is no ruleset called "{name}"', hint, "unknown-ruleset")
    ruleset: Ruleset = _entry_points()[name].load()()
    return ruleset
