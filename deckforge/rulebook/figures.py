"""The functions with which a chapter asks for pictures and examples."""

from collections.abc import Callable
from typing import Any

from deckforge.deck.keywords import keyword_values
from deckforge.findings.finding import BadValue
from deckforge.rulebook.catalog import Catalog
from deckforge.rulebook.chapters import INSERT, Chapters, Insert
from deckforge.rulebook.pictures import Illustrations
from deckforge.rulebook.played import PlayedGames
from deckforge.rulebook.spreads import Spread
from deckforge.rulebook.theme import Theme
from deckforge.templating.meter import spend

_STEPS_FOR_A_GAME = 5_000
_STEPS_FOR_A_SPREAD, _STEPS_FOR_A_PIECE = 30_000, 500
_SPREAD_FORM = 'write it like {% call spread("A caption") %} {{ put("A Card", 0, 0) }} {% endcall %}'


def figure_functions(
    chapters: Chapters, theme: Theme, catalog: Catalog, pictures: Illustrations, played: PlayedGames | None
) -> dict[str, Callable[..., Insert | str]]:
    spreads: list[Spread] = []  # Those that are being laid out.

    def figure(name: str, **values: Any) -> Insert:
        theme.source(template := f"figures/{name!s}.html")
        if any(isinstance(value, str) and INSERT in value for value in values.values()):
            raise BadValue("a card cannot be part of a caption", "use its .name, or write [[Its Name]]")
        wordy = ("caption", "alt", "steps") if name == "steps" else ("caption", "alt")
        for key in (key for key in wordy if key in values):
            values[key] = chapters.said(values[key])
        return Insert(template, values)

    def show(*cards: Any, caption: str = "") -> Insert:
        listed = [card for each in cards for card in (each if isinstance(each, list) else [each])]
        return figure("cards", cards=catalog.shown(map(catalog.find, listed)), caption=caption)

    def example(caption: str, **script: Any) -> Insert:
        spend(_STEPS_FOR_A_GAME)
        if not played:
            hint = "name one under game:, like ruleset: singularity"
            raise BadValue("only a deck with a ruleset can play examples", hint, "no-ruleset")
        return figure("example", caption=caption, steps=played.example(script, catalog))

    def icon(name: str) -> Insert:
        pictures.icon(str(name))
        return Insert("icon", str(name))

    def spread(caption: str, alt: str = "", caller: Callable[[], str] | None = None) -> str:
        if not callable(caller):
            raise BadValue("a spread needs a call block for its cards", _SPREAD_FORM, "expression")
        spend(_STEPS_FOR_A_SPREAD)
        spreads.append(Spread(catalog, pictures, theme.night))
        caller()
        # Jinja prints a call block's result as it is, and its last tag has taken the line's end.
        return (
            chapters.text(figure("spread", caption=caption, alt=alt, spread=spreads.pop().finished())) + "\n"
        )

    def open_spread() -> Spread:
        if not spreads:
            raise BadValue("put, label, arrow and callout belong inside a spread", _SPREAD_FORM, "expression")
        spend(_STEPS_FOR_A_PIECE)
        return spreads[-1]

    def put(card: Any, x: Any, y: Any, back: Any = False, turn: Any = 0) -> str:
        open_spread().put(card, x, y, back, turn)
        return ""

    def label(text: Any, x: Any, y: Any) -> str:
        open_spread().label(chapters.said(text), x, y)
        return ""

    def arrow(x: Any, y: Any, to_x: Any, to_y: Any, bend: Any = 0, color: Any = None) -> str:
        open_spread().arrow((x, y), (to_x, to_y), bend, color)
        return ""

    def callout(text: Any, x: Any, y: Any, to_x: Any, to_y: Any, width: Any = 45) -> str:
        open_spread().callout(chapters.said(text), (x, y), (to_x, to_y), width)
        return ""

    def glossary() -> Insert:
        return figure("glossary", keywords=keyword_values(catalog.deck.keywords))

    functions = (figure, show, example, icon, glossary, spread, put, label, arrow, callout)
    return {each.__name__: each for each in functions}
