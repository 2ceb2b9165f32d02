"""The settings under `rules:`."""

from dataclasses import dataclass
from typing import Any

from deckforge.deck.model import Deck
from deckforge.deck.parsing.convert import one_of, takes, whole_between, wrong
from deckforge.deck.parsing.keys import Key, table_of
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import spelling
from deckforge.engine.settings import Setting, Settings, setting
from deckforge.findings.finding import Finding
from deckforge.games.chairman.vocabulary import STANDARD, WHOLE, Vocabulary, read_vocabulary

FEWEST_PLAYERS, MOST_PLAYERS = 3, 8
MOST_POINTS = 1_000_000_000
"""In one proposal."""
_TALK = {"vocabulary": "Vocabulary", "free": "Free: no bots", "none": "None"}


@takes(type="integer", minimum=FEWEST_PLAYERS, maximum=MOST_PLAYERS)
def _to_players(value: Any) -> int:
    if not FEWEST_PLAYERS <= (players := whole_between(0, MOST_POINTS)(value)) <= MOST_PLAYERS:
        raise wrong(value, f"from {FEWEST_PLAYERS} to {MOST_PLAYERS}", "choose a number in that range")
    return players


def _to_max_points(value: Any) -> int | None:
    return None if spelling(value).lower() in ("", "none") else whole_between(1, MOST_POINTS)(value)


@dataclass(frozen=True)
class ChairmanSettings:
    players: int = setting(6, _to_players, "The most players that the kit serves.")
    fewest_players: int = setting(FEWEST_PLAYERS, _to_players, "The fewest that the game is meant for.")
    start: int = setting(
        10, whole_between(1, 10_000), "The points that each player starts with.", "Points to start"
    )
    goal: int = setting(
        20,
        whole_between(1, 1_000_000),
        "The points that end the game: more than start, and at most players times start.",
        "Goal",
    )
    round_limit: int = setting(
        20, whole_between(1, 1_000), "The round after which the game ends anyway.", "Most rounds"
    )
    max_points: int | None = setting(
        None, _to_max_points, "The most points that one proposal may name, or none.", "Largest proposal"
    )
    report: str = setting("all", one_of(("all", "involved")), "Who is shown a proposal after the vote.")
    talk: str = setting("vocabulary", one_of(_TALK), "What may be said.", "Talk", _TALK)
    max_sentences: int = setting(
        20, whole_between(1, 100), "How many sentences each player may say in a round."
    )
    vocabulary: Vocabulary = WHOLE

    def as_data(self) -> dict[str, Any]:
        return vars(self) | {"vocabulary": self.vocabulary.as_data()}


_GROUPS = {
    group: table_of({word: {"default": wording} for word, wording in words.items()})
    for group, words in STANDARD.items()
}
_VOCABULARY = Key("The words that may be said, each with its wording.", **table_of(_GROUPS))
SETTINGS = Settings([*Settings.of(ChairmanSettings), Setting("vocabulary", None, _VOCABULARY)])
GAME_SETTINGS = [each for each in SETTINGS if each.name not in ("players", "fewest_players", "vocabulary")]


def read_settings(deck: Deck, findings: list[Finding]) -> ChairmanSettings:
    values, rules, reader = SETTINGS.read(deck, findings), SETTINGS.given(deck, []), Reader(findings)
    if (fewest := values["fewest_players"]) > values["players"]:
        message = f"fewest_players is {fewest}, but the kit is for {values['players']} at most"
        hint = "lower it, or raise players"
        reader.report(Finding("bad-value", message, rules.place_of("fewest_players"), hint))
    values["vocabulary"] = read_vocabulary(rules, reader)
    return ChairmanSettings(**values)
