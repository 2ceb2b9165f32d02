"""Games that the engine has played, as the book shows them: worked examples, and the proofs of cards."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from deckforge.deck.model import Card
from deckforge.engine.engine import Engine
from deckforge.engine.events import Event, GameEnded
from deckforge.engine.replay import replay
from deckforge.engine.ruleset import Guide
from deckforge.engine.scenarios import play_scenario, stale
from deckforge.engine.verification import Verification, Witness
from deckforge.findings.finding import BadValue
from deckforge.names import default_id, suggest
from deckforge.rulebook.catalog import Catalog
from deckforge.templating.meter import Supplied

_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z])")
_WITHOUT = re.compile(r"^Without it,")
_SEAT = re.compile(r"\bseat (?=[0-9])")
"""The book calls the seats players."""


class PlayedGames:
    def __init__(self, guide: Guide, engine: Engine, verification: Verification) -> None:
        self.guide, self._engine = guide, engine
        self._cards = {each.subject.id: each for each in verification.cards}
        self._endings = {each.subject.id: each for each in verification.endings}

    def proof(self, card: Card, catalog: Catalog) -> Supplied | None:
        """What `verify` says of a card, with its witnesses as games."""
        if not (judgement := self._cards.get(card.id)):
            return None
        games = [
            Supplied(statement=each.statement, steps=self._shown(each, card, catalog))
            for each in judgement.witnesses
        ]
        return Supplied(verdict=judgement.verdict.value, reason=judgement.reason, games=games)

    def _shown(self, witness: Witness, card: Card, catalog: Catalog) -> list[Supplied]:
        """The last step says what the game shows, where its moves alone would not."""
        events = self._story(witness)
        steps = self._steps(events, catalog)
        if not witness.evidence:
            return steps
        text = _WITHOUT.sub(lambda _: f"Without this rule of {card.name},", witness.evidence)
        last = events[-1].figures if events else self.guide.values.get("opening", {})
        figures = [
            {"name": name, "label": name, "value": value, "changed": False} for name, value in last.items()
        ]
        parts = _linked(_SEAT.sub("Player ", text), {card.name: catalog.values[card.id]})
        return [*steps, Supplied(parts=parts, figures=figures, is_ending=True)]

    def example(self, script: Mapping[str, Any], catalog: Catalog) -> list[Supplied]:
        """Raises BadValue."""
        events, edition = self._example(script), catalog.deck.edition
        if edition.translates:  # A sentence at a time, since games repeat them.
            said = (edition.say(_SENTENCE_END.split(each.text), kind="example") for each in events)
            events = [replace(each, text=" ".join(text)) for each, text in zip(events, said, strict=True)]
        return self._steps(events, catalog, edition.label)

    def _example(self, script: Mapping[str, Any]) -> Sequence[Event]:
        if set(script) == {"ending"}:
            return self._ending(script["ending"])
        if "expect" in script:
            return self.guide.story(play_scenario(self._engine, script))
        return self.guide.example(script)

    def _ending(self, name: str) -> Sequence[Event]:
        if not (judgement := self._endings.get(default_id(str(name)))):
            raise BadValue(f'there is no ending "{name}"', suggest(str(name), self._endings), "bad-example")
        if not judgement.witnesses:
            raise stale(judgement.reason, judgement.hint)
        return self._story(judgement.witnesses[0])

    def _story(self, witness: Witness) -> Sequence[Event]:
        return self.guide.story(replay(self._engine, witness.record))

    def _steps(
        self, events: Sequence[Event], catalog: Catalog, label: Callable[[str], str] = str
    ) -> list[Supplied]:
        steps: list[Supplied] = []
        before: Mapping[str, int] = self.guide.values.get("opening", {})
        for event in events:
            named = [card for card in map(catalog.deck.card, event.cards) if card.copies]
            cards = {
                name: catalog.values[card.id]
                for card in named
                for name in (catalog.deck.printed_name(card), card.name)
            }
            figures = [
                {"name": name, "label": label(name), "value": value, "changed": value != before.get(name)}
                for name, value in event.figures.items()
            ]
            is_ending = (
                event.seat is None and event is events[-1] and isinstance(event.fact, GameEnded | None)
            )
            steps.append(Supplied(parts=_linked(event.text, cards), figures=figures, is_ending=is_ending))
            before = event.figures
        return steps


def _linked(text: str, cards: Mapping[str, Any]) -> list[Any]:
    """A text in pieces, with each card in place of its name, and its printed name where that comes again.

    A card called "4" could be any number.
    """
    waiting = {name: card for name, card in cards.items() if not name.isdecimal()}
    if not waiting:
        return [text]
    names = "|".join(map(re.escape, sorted(waiting, key=len, reverse=True)))
    pieces = re.split(f"(?<![A-Za-zÀ-ÿ])({names})(?![A-Za-zÀ-ÿ])", text)
    return [waiting.pop(piece, cards[piece]["name"]) if at % 2 else piece for at, piece in enumerate(pieces)]
