"""All that the site and the PDF are both made from, so that they cannot disagree."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from deckforge.deck.findings import BadValue
from deckforge.deck.model import Card
from deckforge.deck.names import default_id, suggest
from deckforge.engine.game import Engine, Event
from deckforge.engine.replay import replay
from deckforge.engine.ruleset import Guide
from deckforge.engine.verification import Verification, Witness
from deckforge.layout.renderer import Renderer
from deckforge.rulebook import graph
from deckforge.rulebook.catalog import Catalog
from deckforge.rulebook.chapters import INSERT, Chapters, Insert
from deckforge.rulebook.metering import Shared
from deckforge.rulebook.outline import Outline
from deckforge.rulebook.pictures import Pictures
from deckforge.rulebook.theme import Theme

UNTITLED = "Untitled game"
_STEPS_FOR_A_GAME = 5_000


class Book:
    def __init__(
        self,
        renderer: Renderer,
        guide: Guide | None = None,
        engine: Engine | None = None,
        verification: Verification | None = None,
    ) -> None:
        """Reads the chapters and plays their examples. Raises DeckError."""
        self.deck = deck = renderer.deck
        self.guide, self.engine = guide, engine
        self.verification = verification or Verification((), ())
        self._judgements = {each.subject.id: each for each in self.verification.cards}
        self.catalog = Catalog(deck, guide)
        self.pictures = Pictures(renderer, self.catalog.cards)
        self.theme = Theme(deck.folder, guide.theme if guide else None)
        self.families = graph.families(self.catalog.cards, self.catalog.needs)
        self.title = deck.title or UNTITLED
        self.values: dict[str, Any] = {
            "game": Shared(deck.game, title=self.title),
            "rules": Shared(deck.rules),
            "cards": list(self.catalog.values.values()),
            "card": lambda name: self.catalog.values[self.catalog.find(name).id],
            "ruleset": Shared(guide.values if guide else {}),
        }
        self._chapters = chapters = Chapters(deck.folder, len(deck.cards))
        chapters.globals |= self.values | self._chapter_functions()
        expanded = [chapters.expand(name) for name in chapters.names()]
        self.outline = Outline(expanded, chapters.inserts, self.catalog, self.pictures)

    def proof(self, card: Card) -> Shared | None:
        """What `verify` says of a card, with its witnesses as games."""
        if not (judgement := self._judgements.get(card.id)):
            return None
        games = [
            Shared(statement=each.statement, steps=self._steps(self._story(each)))
            for each in judgement.witnesses
        ]
        return Shared(verdict=judgement.verdict.value, reason=judgement.reason, games=games)

    def graph(self, families: Sequence[Sequence[Card]]) -> Shared:
        drawing = graph.lay_out(families, self.catalog.needs)
        for box in drawing["boxes"]:
            box["card"] = self.catalog.values[box["id"]]
        return Shared(drawing)

    def _chapter_functions(self) -> dict[str, Callable[..., Insert]]:
        def figure(name: str, **values: Any) -> Insert:
            self.theme.source(template := f"figures/{name!s}.html")
            if any(isinstance(value, str) and INSERT in value for value in values.values()):
                raise BadValue("a card cannot be part of a caption", "use its .name, or write [[Its Name]]")
            return Insert(template, values)

        def show(*cards: Any, caption: str = "") -> Insert:
            listed = [card for each in cards for card in (each if isinstance(each, list) else [each])]
            return figure("cards", cards=self.catalog.shown(map(self.catalog.find, listed)), caption=caption)

        def example(caption: str, **script: Any) -> Insert:
            self._chapters.meter.spend(_STEPS_FOR_A_GAME)
            if not self.guide:
                hint = "name one under game:, like ruleset: singularity"
                raise BadValue("only a deck with a ruleset can play examples", hint, "no-ruleset")
            events = (
                self._ending(script["ending"]) if set(script) == {"ending"} else self.guide.example(script)
            )
            return figure("example", caption=caption, steps=self._steps(events))

        def icon(name: str) -> Insert:
            self.pictures.icon(str(name))
            return Insert("icon", str(name))

        return {"figure": figure, "show": show, "example": example, "icon": icon}

    def _ending(self, name: str) -> list[Event]:
        endings = {each.subject.id: each for each in self.verification.endings}
        if not (judgement := endings.get(default_id(str(name)))):
            raise BadValue(f'there is no ending "{name}"', suggest(str(name), endings), "bad-example")
        if not judgement.witnesses:
            raise BadValue(
                f"this example no longer happens: {judgement.reason}", judgement.hint, "stale-example"
            )
        return self._story(judgement.witnesses[0])

    def _story(self, witness: Witness) -> list[Event]:
        assert self.engine
        seats: Mapping[Any, str] = {
            seat: f"Player {seat}" for seat in range(1, witness.record["players"] + 1)
        }
        return replay(self.engine, witness.record).story(names=seats)

    def _steps(self, events: Sequence[Event]) -> list[Shared]:
        steps: list[Shared] = []
        before: Mapping[str, int] = self.guide.values.get("opening", {}) if self.guide else {}
        for event in events:
            cards = self.catalog.shown(map(self.deck.card, event.cards))
            figures = [
                {"name": name, "value": value, "changed": value != before.get(name)}
                for name, value in event.figures.items()
            ]
            parts = _linked(event.text, cards)
            steps.append(Shared(parts=parts, cards=cards, figures=figures, is_ending=event.seat is None))
            before = event.figures
        return steps


def _linked(text: str, cards: Sequence[Mapping[str, Any]]) -> list[Any]:
    """A sentence in pieces, with each card in place of its name."""
    parts: list[Any] = []
    for card in cards:
        before, name, after = text.partition(card["name"])
        if name:
            parts, text = [*parts, before, card], after
    return [*parts, text]
