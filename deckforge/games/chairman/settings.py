"""The settings under `rules:`."""

from dataclasses import dataclass
from typing import Any

from deckforge.deck.model import Deck
from deckforge.deck.parsing.convert import Converter, one_of, whole_between, wrong
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import spelling
from deckforge.findings.finding import Finding
from deckforge.games.chairman.vocabulary import WHOLE, Vocabulary, read_vocabulary

FEWEST_PLAYERS, MOST_PLAYERS = 3, 8
MOST_POINTS = 1_000_000_000
"""In one proposal."""


@dataclass(frozen=True)
class ChairmanSettings:
    players: int = 6
    """The most that the printed kit serves."""
    fewest_players: int = FEWEST_PLAYERS
    start: int = 10
    goal: int = 20
    round_limit: int = 20
    max_points: int | None = None
    report: str = "all"
    talk: str = "vocabulary"
    max_sentences: int = 20
    """For each player in each round."""
    vocabulary: Vocabulary = WHOLE

    def as_data(self) -> dict[str, Any]:
        return vars(self) | {"vocabulary": self.vocabulary.as_data()}


def _to_players(value: Any) -> int:
    if not FEWEST_PLAYERS <= (players := whole_between(0, MOST_POINTS)(value)) <= MOST_PLAYERS:
        raise wrong(value, f"from {FEWEST_PLAYERS} to {MOST_PLAYERS}", "choose a number in that range")
    return players


def _to_max_points(value: Any) -> int | None:
    return None if spelling(value).lower() in ("", "none") else whole_between(1, MOST_POINTS)(value)


GAME_SETTINGS: dict[str, Converter[Any]] = {
    "start": whole_between(1, 10_000),
    "goal": whole_between(1, 1_000_000),
    "round_limit": whole_between(1, 1_000),
    "max_points": _to_max_points,
    "report": one_of(("all", "involved")),
    "talk": one_of(("vocabulary", "free", "none")),
    "max_sentences": whole_between(1, 100),
}
"""Those that one game may override."""
KIT_SETTINGS: dict[str, Converter[Any]] = {"players": _to_players, "fewest_players": _to_players}


def read_settings(deck: Deck, findings: list[Finding]) -> ChairmanSettings:
    """Reads what the designer wrote, so it gives the same before and after the ruleset is applied."""
    reader, converters = Reader(findings), KIT_SETTINGS | GAME_SETTINGS
    # The loader has already reported a `rules` of the wrong shape.
    rules = reader.known_keys(
        Reader([]).table(deck.document, "rules", ""), [*converters, "vocabulary"], "rules"
    )
    values = {
        key: reader.get(rules, key, convert, getattr(ChairmanSettings, key))
        for key, convert in converters.items()
    }
    if values["fewest_players"] > values["players"]:
        message = (
            f"fewest_players is {values['fewest_players']}, but the kit is for {values['players']} at most"
        )
        reader.report(
            Finding("bad-value", message, rules.place_of("fewest_players"), "lower it, or raise players")
        )
    return ChairmanSettings(**values, vocabulary=read_vocabulary(rules, reader))
