"""The smallest ruleset. Players use cards to take matches from a pile, and whoever empties it wins."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

import deckforge as df
from matchsticks.game import SETTINGS, Match, MatchEngine

HERE = Path(__file__).parent


class Matchsticks(df.Ruleset):
    card_fields = {"takes": True, "rule": True}
    columns = ("takes", "rule")

    def apply(self, deck: df.Deck) -> df.Deck:
        findings, cards = list(deck.findings), []
        rules = SETTINGS.read(deck, findings)
        for card in deck.cards:
            takes = _takes(card, findings)
            cards.append(card.with_fields(takes=takes, rule=f"Take {takes} from the pile."))
        return replace(deck, rules=rules, cards=tuple(cards), findings=tuple(findings))

    def starter(self) -> Mapping[str, Path]:
        return {"cards.yaml": HERE / "starter" / "cards.yaml"}

    def engine(self, deck: df.Deck) -> MatchEngine:
        return MatchEngine(deck)

    def subjects(self, deck: df.Deck) -> list[df.Subject]:
        engine = self.engine(deck)
        return [df.Subject(card.name, card.id, [IsUsed(engine, card)], card) for card in deck.cards]


@dataclass
class IsUsed(df.Claim):
    engine: MatchEngine
    card: df.Card
    key = "used"

    def __post_init__(self) -> None:
        self.statement, self.place = f"{self.card.name} is used", self.card.place_of("name")

    def candidates(self, effort: Any) -> Iterator[dict[str, Any]]:
        match = self.engine.game(df.Setup()).start(Random())
        if self.card.name not in match.legal_moves(1):
            raise df.Impossible("it takes more than the whole pile", "take fewer, or start with more")
        match.apply(1, self.card.name, Random())
        yield match.record()

    def is_shown_by(self, state: df.State[Any]) -> bool:
        return isinstance(state, Match) and self.card.name in state.used


def _takes(card: df.Card, findings: list[df.Finding]) -> int:
    """1 stands in for a bad value, so that lint can go on to the other cards."""
    if isinstance(takes := card.fields.get("takes"), int) and 1 <= takes <= 1000:
        return takes
    message = "takes must be a whole number from 1 to 1,000"
    findings.append(df.Finding("bad-value", message, card.place_of("takes"), "write it like takes: 3"))
    return 1
