"""Gives the rulebook its worked examples, and the links between cards."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from deckforge.deck.model import Card
from deckforge.deck.parsing.values import to_json
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.engine.events import Event
from deckforge.engine.game import State
from deckforge.engine.ruleset import Guide
from deckforge.engine.scenarios import play_scenario
from deckforge.findings.finding import BadValue, Source
from deckforge.names import fold, suggest
from deckforge.rules.language import RulesLanguage
from deckforge.rules.running.engine import RulesEngine
from deckforge.rules.teaching.sample_games import SAMPLE_KEYS, part_of, sample_game
from deckforge.rules.teaching.telling import told
from deckforge.rules.tree.base import walk
from deckforge.rules.tree.steps import CreateCard
from deckforge.rules.tree.values import IsKind

_FORMS = 'write it like example("Title", scenario="Its name") or example("Title", part="start")'


class RulesGuide(Guide):
    theme = Path(__file__).with_name("theme")

    def __init__(self, engine: RulesEngine, scenarios: Source | None) -> None:
        self._engine, self._scenarios = engine, scenarios

    @property
    def values(self) -> Mapping[str, Any]:
        tree = self._engine.read.tree
        return {"fewest_players": tree.fewest, "most_players": tree.most}

    def needs(self, card: Card) -> Sequence[Sequence[Card]]:
        return ()

    def related(self, card: Card) -> Mapping[str, Sequence[Card]]:
        lists = {
            "It names": self._named.get(card.id, []),
            "It is named by": [each for each in self._engine.read.cards if card.id in self._ids_named(each)],
        }
        return {heading: cards for heading, cards in lists.items() if cards}

    def _ids_named(self, card: Card) -> list[str]:
        return [each.id for each in self._named[card.id]]

    @cached_property
    def _named(self) -> dict[str, list[Card]]:
        read, found = self._engine.read, {}
        for own, (card, kind) in enumerate(zip(read.cards, read.tree.cards, strict=True)):
            nodes = list(walk((kind.steps, kind.abilities)))
            kinds = {node.kind for node in nodes if isinstance(node, CreateCard)}
            tests = (node for node in nodes if isinstance(node, IsKind) and len(node.kinds) == 1)
            kinds |= {each for test in tests for each in test.kinds if read.cards[each].name in kind.text}
            found[card.id] = [read.cards[each] for each in sorted(kinds - {own})]
        return found

    def example(self, script: Mapping[str, Any]) -> Sequence[Event]:
        if set(script) == {"scenario"}:
            return self.story(play_scenario(self._engine, self._scenario(str(script["scenario"]))))
        if "moves" in script or "position" in script:
            raise BadValue(
                "an example with moves needs expect", 'add one, like expect={"asked": 2}', "bad-example"
            )
        if unknown := next((key for key in script if key not in SAMPLE_KEYS), None):
            hint = _FORMS if unknown == "scenario" else suggest(unknown, (*SAMPLE_KEYS, "scenario", "ending"))
            raise BadValue(f'this example cannot have "{unknown}"', hint, "bad-example")
        script = to_json(script)
        return part_of(self.story(sample_game(self._engine, script)), script.get("part", "all"))

    def _scenario(self, name: str) -> dict[str, Any]:
        document = to_json(read_yaml(self._scenarios, [])) if self._scenarios else []
        listed = document.get("scenarios") if isinstance(document, dict) else document
        named = {
            str(each["name"]): each
            for each in (listed if isinstance(listed, list) else ())
            if isinstance(each, dict) and "name" in each
        }
        for own, script in named.items():
            if fold(own) == fold(name):
                return {key: value for key, value in script.items() if key != "name"}
        hint = suggest(name, named) if named else "add it to scenarios.yaml, beside the rules"
        raise BadValue(f'there is no scenario called "{name}"', hint, "bad-example")

    def sample_sentences(self, unpublished: Collection[str] = ()) -> Mapping[str, Sequence[str]]:
        language = RulesLanguage(self._engine.read)
        return {"Keywords": language.keywords(), **language.samples(unpublished)}

    def story(self, state: State[Any]) -> Sequence[Event]:
        return told(state)
