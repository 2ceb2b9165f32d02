"""A rule as lines of plain words, for the site's search."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from markdown_it.token import Token

from deckforge.rulebook.chapters import Insert
from deckforge.rulebook.icon_words import readable, with_icons_marked, with_icons_named
from deckforge.rulebook.outline import Outline, Rule

_STOPS = tuple(".!?:;,…。！？：؟।")
_QUOTES = "\"'”’“»«)"


def run_on(parts: Iterable[str]) -> str:
    """A dot stands between two parts, such as a table's cells, unless the first ends a sentence."""
    line: list[str] = []
    for part in filter(None, (" ".join(part.split()) for part in parts)):
        line += [part] if not line or line[-1].rstrip(_QUOTES).endswith(_STOPS) else ["·", part]
    return " ".join(line)


def rule_words(rule: Rule, outline: Outline) -> str:
    return run_on(part for block in rule.body for part in _parts(block, outline))


def bold_words(rule: Rule, outline: Outline) -> str:
    """A rulebook sets a term in bold where it says what the term means."""
    is_bold, words = False, []
    for token in (token for block in rule.body for token in block.children or ()):
        is_bold = token.type == "strong_open" or (is_bold and token.type != "strong_close")
        words += [outline.words([token])] if is_bold else []
    return run_on(words)


def example_words(rule: Rule, outline: Outline) -> str:
    """What is told in the games that a rule shows."""
    tokens = (token for block in rule.body for token in block.children or [block] if token.type == "insert")
    figures = (insert.value for insert in map(outline.insert, tokens) if insert.is_figure)
    steps = (step for figure in figures for step in _each(figure.get("steps"), Mapping))
    told = (_each(step.get("parts"), str | Mapping) for step in steps)
    return run_on(
        "".join(p if isinstance(p, str) else str(p.get("name", "")) for p in parts) for parts in told
    )


def _parts(block: Token, outline: Outline) -> Iterator[str]:
    line = ""
    for token in block.children or [block]:
        insert = outline.insert(token) if token.type == "insert" else Insert(token.type, token.content)
        if insert.is_figure:
            yield with_icons_named(line)
            yield from map(readable, _texts_in(insert.value))
            line = ""
        elif insert.kind == "icon":  # Its name is not translated.
            line += (
                "" if outline.catalog.deck.edition.translates else with_icons_marked(f"{{{insert.value}}}")
            )
        elif insert.kind == "markup":
            line += with_icons_marked(insert.value)
        else:
            line += " " if token.type.endswith("break") else _words(token, outline)
    yield with_icons_named(line)


def _words(token: Token, outline: Outline) -> str:
    return token.content if token.type == "text" else outline.words([token])


def _texts_in(figure: Mapping[str, Any]) -> Iterator[str]:
    """A deck's own figure may hold anything under these names."""
    for keyword in _each(figure.get("keywords"), Mapping):
        if keyword.get("reminder"):
            yield f"{keyword.get('name', '')}: {keyword['reminder']}"
    for step in _each(figure.get("steps"), list | tuple):
        yield ": ".join(_each(step, str))
    for spread in _each([figure.get("spread")], Mapping):
        yield from (str(each.get("text", "")) for each in _each(spread.get("callouts"), Mapping))
    yield str(figure.get("caption", ""))


def _each(items: Any, kind: Any) -> list[Any]:
    return [item for item in items if isinstance(item, kind)] if isinstance(items, list | tuple) else []
