"""Runs a chapter's Jinja, giving Markdown in which every line still knows where it was written."""

import re
from dataclasses import dataclass, field
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from deckforge.deck.edition import Said
from deckforge.findings.finding import BadValue, Place, Source
from deckforge.rulebook.published import PublishedFields
from deckforge.rulebook.templates import CardValues, RulebookTemplates
from deckforge.rulebook.theme import Theme, read_template
from deckforge.templating.meter import spend

FOLDER = "templates/rulebook"
USUAL_CHAPTER = "usual-chapter.md"
"""In a ruleset's theme, for a deck that has no chapter of its own."""
GLOSSARY_CHAPTER = "theme/glossary-chapter.md"
"""For a deck with keywords whose chapters have no glossary."""
_FROM_THE_THEME = f"theme/{USUAL_CHAPTER}"
PAGES = ("gallery", "graph", "suggest", "downloads", "kit")
"""Names that a chapter can link to besides its own rules."""
MOST_FIGURES = 2_000
# Unicode sets these noncharacters aside for a program's own use.
INSERT, _LINE, _NAME = "\ufdd0", "\ufdd1", "\ufdd2"
_RESERVED = re.compile("[\ufdd0-\ufdd2]")
_LINE_MARK = re.compile(f"{_LINE}([0-9]{{1,9}}):([0-9]{{1,9}}){_LINE}")
_RULE_NAME = re.compile(r"\{#(?=[\w-]+\}|[0-9A-Fa-f]{6}:)")
_LONE_TAG = re.compile(
    r"^[ \t]*(\{%(?![-+]?\s*(?:end)?raw)(?:(?!%\}|\{%).)*?)(-?%\})[ \t]*(\n)", re.MULTILINE | re.DOTALL
)
_ESCAPE = re.compile(r"&#(0000[0-9]{3});")
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


@dataclass(frozen=True)
class Insert:
    """A part of a chapter that each medium draws in its own way."""

    kind: str
    """"card", "icon", "markup", or a figure's template."""
    value: Any

    @property
    def is_figure(self) -> bool:
        return self.kind.endswith(".html")


@dataclass
class Expanded:
    lines: list[str] = field(default_factory=list)
    origins: list[tuple[Source, int]] = field(default_factory=list)
    """For each line, the file and the line that it came from."""

    def place(self, index: int, text: str = "") -> Place:
        source, number = self.origins[min(index, len(self.origins) - 1)]
        line = source.line(max(number, 1))
        offset = line.text.find(text) if text else -1
        start = line.start + offset
        return line if offset < 0 else Place(line.source, start, start + len(text))


class Chapters(RulebookTemplates):
    def __init__(self, published: PublishedFields, theme: Theme) -> None:
        options = {"rewrite": lambda tree: _LineMarks(len(self.sources) - 1).visit(tree)}
        super().__init__(self._read, published, macro_output=_Escaped, keep_trailing_newline=True, **options)
        self.folder, self._theme = published.deck.folder, theme
        self._edition = published.deck.edition
        self.inserts: list[Insert] = []
        self._figures = 0
        self.sandbox.filters["_markdown"] = _Escaped
        self.sandbox.filters["markup"] = lambda text: Insert(
            "markup", super(Chapters, self).text(self.said(text))
        )

    def own_names(self) -> list[str]:
        names = self.folder.names_in(FOLDER)
        return [name.removeprefix(f"{FOLDER}/") for name in names if name.lower().endswith(".md")]

    def names(self) -> list[str]:
        return self.own_names() or ([_FROM_THE_THEME] if self._theme.has(USUAL_CHAPTER) else [])

    def expand(self, name: str) -> Expanded:
        text = self.run(name, {})
        expanded, origin = Expanded(), (self.sources[name], 1)
        sources = {str(number): source for number, source in enumerate(self.sources.values())}
        for line in text.replace(_NAME, "#").split("\n"):
            for file, number in _LINE_MARK.findall(line):
                origin = (sources.get(file, origin[0]), int(number))
            expanded.origins.append(origin)
            expanded.lines.append(_LINE_MARK.sub("", line).replace(_LINE, ""))
        return expanded

    def prepared(self, source: str) -> str:
        # To Jinja, the {# of a rule's name would open a comment.
        source = _RULE_NAME.sub("{" + _NAME, _RESERVED.sub("", source))
        # A {% tag %} alone on its line leaves no blank line, which would end a list or a table.
        return _LONE_TAG.sub(r"\1\3\2", re.sub(r"\r\n?", "\n", source))

    def text(self, value: Any) -> str:
        """A value is never read as Markdown, so that a card's words stay words."""
        if isinstance(value, CardValues):
            value = Insert("card", value)
        if isinstance(value, list | tuple):
            return self._join(value, ", ", ", ")
        if not isinstance(value, Insert):
            return _Escaped.of(super().text(self.said(value)))
        spend(100)
        self._figures += value.is_figure
        if self._figures > MOST_FIGURES:
            raise self.limits.refusal(f"makes more than {MOST_FIGURES:,} figures")
        self.inserts.append(value)
        return _Escaped(f"{INSERT}{len(self.inserts) - 1}{INSERT}")

    def said(self, value: Any) -> Any:
        """A value that a chapter prints, in the book's language."""
        if isinstance(value, _Escaped) or not self._edition.translates:
            return value
        return self._edition.say(value, place=self.running_line(), kind="rulebook")

    def _join(self, items: Any, between: str, before_last: str) -> str:
        listed = list(items)
        if not any(isinstance(item, CardValues | Insert | _Escaped) for item in listed):
            # `a ~ b` comes here too. It may be a name to look up, so it is translated only as it prints.
            is_a_list = self._edition.translates and between != ""
            texts = [super(Chapters, self).text(self.said(item) if is_a_list else item) for item in listed]
            joined = self.joined(texts, str(between), str(before_last))
            return Said(joined) if is_a_list else joined
        texts = [self.text(item) for item in listed]
        return _Escaped(self.joined(texts, _Escaped.of(str(between)), _Escaped.of(str(before_last))))

    def _read(self, name: str) -> Source:
        if name == GLOSSARY_CHAPTER:
            return self._theme.source(name.removeprefix("theme/"))
        if name == _FROM_THE_THEME:
            return self._edition.chapter(self._theme.source(USUAL_CHAPTER), PAGES)
        if re.search(r"(^|[/\\])\.\.([/\\]|$)", name):
            raise BadValue(f'"{name}" is outside {FOLDER}/', "move it there", "outside-deck")
        source = read_template(self.folder.file(f"{FOLDER}/{name}", "unknown-template"))
        return self._edition.chapter(source, PAGES)


def as_code(text: str) -> str:
    """Markdown reads no escapes in code, so those of printed values are undone."""
    return _ESCAPE.sub(lambda escape: chr(int(escape[1])), text)


class _Escaped(str):
    """Markdown, which is not to be escaped again."""

    @classmethod
    def of(cls, text: str) -> "_Escaped":
        if isinstance(text, _Escaped):
            return text
        text = re.sub(r"[\r\n]+", " ", _RESERVED.sub("", text))
        return cls(_PUNCTUATION.sub(lambda mark: f"&#{ord(mark[0]):07};", text))


class _LineMarks(NodeTransformer):
    def __init__(self, file: int) -> None:
        self.file = file

    def visit_AssignBlock(self, node: nodes.AssignBlock) -> nodes.Node:
        self.generic_visit(node)
        node.filter = nodes.Filter(node.filter, "_markdown", [], [], None, None, lineno=node.lineno)
        return node

    def visit_TemplateData(self, node: nodes.TemplateData) -> nodes.Node:
        lines = node.data.split("\n")
        marked = (
            f"{_LINE}{self.file}:{node.lineno + index}{_LINE}{line}" for index, line in enumerate(lines)
        )
        return nodes.TemplateData("\n".join(marked), lineno=node.lineno)
