"""All that the site and the PDF are both made from, so that they cannot disagree."""

from collections.abc import Sequence
from typing import Any

from deckforge.deck.keywords import keyword_values
from deckforge.deck.model import Card
from deckforge.engine.ruleset import Guide
from deckforge.layout.renderer import Renderer
from deckforge.rulebook import graph
from deckforge.rulebook.catalog import Catalog
from deckforge.rulebook.chapters import GLOSSARY_CHAPTER, Chapters
from deckforge.rulebook.figures import figure_functions
from deckforge.rulebook.fonts import Fonts
from deckforge.rulebook.outline import Outline
from deckforge.rulebook.pictures import Illustrations
from deckforge.rulebook.played import PlayedGames
from deckforge.rulebook.published import PublishedFields
from deckforge.rulebook.theme import Theme
from deckforge.rulebook.transcripts import Transcript, transcript
from deckforge.templating.meter import Supplied
from deckforge.translations.editions import SHOWN_GAME_KEYS


class Book:
    def __init__(
        self, renderer: Renderer, published: PublishedFields, played: PlayedGames | None = None
    ) -> None:
        """Reads the chapters and plays their examples. Raises DeckError."""
        self.deck = deck = renderer.deck
        self.played = played
        self.guide = guide = played.guide if played else None
        self.catalog = Catalog(published, guide)
        self.pictures = Illustrations(renderer, self.catalog.cards)
        self._transcripts: dict[Card, Transcript] = {}
        self.theme = Theme(deck.folder, guide.theme if guide else None)
        self.families = graph.families(self.catalog.cards, self.catalog.needs)
        self.noun = (guide or Guide).noun
        self.title = deck.title or deck.edition.phrase("Untitled game")
        self.styles = renderer.tools.typesetter.styles
        self.fonts = Fonts(renderer.tools.pictures.fonts, self.theme.variables, self.styles.fonts)
        self.values: dict[str, Any] = {
            "game": self._game(),
            "noun": self.noun,
            "say": self.say,
            "say_counted": self.say_counted,
            "in_english": deck.edition.code.partition("-")[0] in ("", "en"),
            "rules": Supplied(deck.rules),
            "keywords": keyword_values(deck.keywords),
            "icon_sets": [each.credit for each in renderer.tools.pictures.icon_sets],
            "cards": list(self.catalog.values.values()),
            "card": lambda name: self.catalog.values[self.catalog.find(name).id],
            "ruleset": Supplied(guide.values if guide else {}),
        }
        chapters = Chapters(published, self.theme)
        chapters.sandbox.globals |= self.values | figure_functions(
            chapters, self.theme, self.catalog, self.pictures, played
        )
        expanded = [chapters.expand(name) for name in chapters.names()]
        has_glossary = any(insert.kind == "figures/glossary.html" for insert in chapters.inserts)
        if not has_glossary and any(keyword.reminder for keyword in deck.keywords):
            expanded.append(chapters.expand(GLOSSARY_CHAPTER))
        self.outline = Outline(expanded, chapters.inserts, self.catalog, self.pictures)
        self.has_chapters = bool(chapters.own_names() and self.outline.rules)
        """Whether the designer has written rules. Else there may still be examples or keywords."""
        self.values["has_chapters"] = self.has_chapters
        self.values["first_heading"] = self.outline.rules[0].title if self.outline.rules else ""

    def say(self, english: Any, **values: Any) -> str:
        """Words of the theme, in the book's language."""
        return self.deck.edition.phrase(str(english), **self._nouns | values)

    def say_counted(self, count: int, one: Any, many: Any) -> str:
        return self.deck.edition.counted(count, str(one), str(many), **self._nouns)

    @property
    def _nouns(self) -> dict[str, Any]:
        return {"noun": self.noun, "capital_noun": self.noun.capitalize()}

    def _game(self) -> Supplied:
        deck = self.deck
        shown = {key: deck.edition.say(deck.game[key]) for key in SHOWN_GAME_KEYS if key in deck.game}
        language = {"language": deck.language} if deck.edition.code else {}
        return Supplied(deck.game | shown | language, title=self.title)

    def transcript(self, card: Card) -> Transcript:
        if card not in self._transcripts:
            self._transcripts[card] = transcript(card, self.catalog, self.pictures.renderer)
        return self._transcripts[card]

    def description(self, card: Card) -> str:
        """The alt text of its picture."""
        return self.pictures.description(self.catalog.values[card.id])

    def graph(self, families: Sequence[Sequence[Card]]) -> Supplied:
        drawing = graph.lay_out(families, self.catalog.needs, self.deck.printed_name)
        for box in drawing["boxes"]:
            box["card"] = self.catalog.values[box["id"]]
        return Supplied(drawing, key=self._graph_key(families))

    def _graph_key(self, families: Sequence[Sequence[Card]]) -> list[dict[str, str]]:
        """The tags that colour its boxes: a card's later ones, or else its only one."""
        labels: dict[str, str] = {}
        for entry in (self.catalog.entry(card) for family in families for card in family):
            tags = list(zip(entry["tags"], entry["shown_tags"], strict=True))
            labels.update(tags[1:] or tags)
        return [{"name": name, "label": label} for name, label in sorted(labels.items())]
