"""Markdown as chapters use it: CommonMark with tables, the marks of card text and [[#rule]], and no HTML."""

import re

from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_inline import StateInline

from deckforge.deck import markup
from deckforge.rulebook.chapters import INSERT

_PATTERNS = {
    "rule": re.compile(r"\[\[#([\w-]+)\]\]"),
    "card": re.compile(r"\[\[((?:\\.|[^\[\]\\]){1,500})\]\]", re.DOTALL),
    "icon": re.compile(r"\{([\w-]+)\}"),
    "insert": re.compile(f"{INSERT}([0-9]{{1,9}}){INSERT}"),
}


def parser() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable("table")
    markdown.inline.ruler.before("link", "reference", _reference)
    markdown.inline.ruler.before("link", "style", _style)
    markdown.inline.ruler.before("emphasis", "star", _star)
    markdown.inline.ruler.at("text", _text)
    return markdown


def _reference(state: StateInline, silent: bool) -> bool:
    for kind, pattern in _PATTERNS.items():
        if match := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                token = state.push(kind, "", 0)
                token.content, token.markup = " ".join(unescapeAll(match[1]).split()), match[0]
            state.pos = match.end()
            return True
    return False


def _style(state: StateInline, silent: bool) -> bool:
    if not (found := markup.styled_at(state.src, state.pos, state.posMax)):
        return False
    name, start, end = found
    if not silent:
        outer_end = state.posMax
        state.push("style_open", "", 1).meta = {"name": name, "typed": state.src[state.pos : start]}
        state.pos, state.posMax = start, end
        state.md.inline.tokenize(state)
        state.push("style_close", "", -1).meta = {"name": name, "typed": "}"}
        state.posMax = outer_end
    state.pos = end + 1
    return True


def _star(state: StateInline, silent: bool) -> bool:
    """A star that a card would print, as in 2*3 and 4*5, is no emphasis here either."""
    if state.src[state.pos] != "*" or not markup.is_literal_star(state.src, state.pos):
        return False
    state.pending += "*" * (not silent)
    state.pos += 1
    return True


_PLAIN = re.compile(rf"[^\n!&*<\[\\\]_`{{{INSERT}]+")


def _text(state: StateInline, silent: bool) -> bool:
    """As markdown-it's own rule, but it also stops at an insert."""
    if not (match := _PLAIN.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.pending += match[0]
    state.pos = match.end()
    return True
