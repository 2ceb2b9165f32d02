"""Numbers the rules of the chapters, and checks every reference in them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from urllib.parse import unquote

from markdown_it.token import Token

from deckforge.deck import markup
from deckforge.findings.finding import BadValue, DeckError, Finding, Note, Place
from deckforge.names import default_id, suggest
from deckforge.rulebook.catalog import Catalog
from deckforge.rulebook.chapters import PAGES, Expanded, Insert, as_code
from deckforge.rulebook.markdown import parser
from deckforge.rulebook.pictures import Illustrations

_NAME = re.compile(r"\s*\{#([\w-]+)\}\s*$")
_WEB_ADDRESS = re.compile(r"https?://|mailto:", re.IGNORECASE)
_MOST_FINDINGS = 50


@dataclass(eq=False)
class Rule:
    """A heading, and what follows it up to the next. What precedes a first heading has level 0."""

    level: int
    number: str
    name: str
    title: str
    place: Place
    heading: list[Token] = field(default_factory=list)
    body: list[Token] = field(default_factory=list)


class Outline:
    def __init__(
        self, chapters: Sequence[Expanded], inserts: list[Insert], catalog: Catalog, pictures: Illustrations
    ) -> None:
        """Raises DeckError with every broken reference."""
        self.inserts, self.catalog, self.pictures = inserts, catalog, pictures
        self.rules: list[Rule] = []
        self.named: dict[str, Rule] = {}
        self._open: list[tuple[int, int]] = []
        """The headings that the next may come under: each one's count of #, and its number."""
        self._findings: list[Finding] = []
        references = [reference for chapter in chapters for reference in self._read(chapter)]
        for token, place in references:
            try:
                self._check(token)
            except BadValue as fault:
                self._findings.append(fault.at(place))
            if len(self._findings) >= _MOST_FINDINGS:
                break
        if self._findings:
            raise DeckError(*dict.fromkeys(self._findings[:_MOST_FINDINGS]))

    def words(self, tokens: Sequence[Token]) -> str:
        return " ".join("".join(map(self._words_of, tokens)).split())

    def insert(self, token: Token) -> Insert:
        return self.inserts[int(token.content)]

    def _words_of(self, token: Token) -> str:
        if token.type == "insert" and int(token.content) < len(self.inserts):
            insert = self.insert(token)
            if insert.is_figure:
                return f" {insert.value.get('caption', '')} "
            if insert.kind == "card":
                return str(insert.value["name"])
            return markup.plain(insert.value) if insert.kind == "markup" else ""
        if token.type == "rule":
            return self.named[token.content].number if token.content in self.named else ""
        if token.children:
            return "".join(map(self._words_of, token.children))
        if token.block or token.type.endswith("break"):
            return f" {token.content}"
        if token.type == "card" and len(cards := self.catalog.deck.cards_called(token.content)) == 1:
            return self.catalog.deck.translated_names.get(cards[0].id, token.content)
        return "" if token.type == "icon" else token.content

    def _read(self, chapter: Expanded) -> Iterator[tuple[Token, Place]]:
        """Adds the chapter's rules, and gives each inline token that refers to something."""
        markdown = parser()
        blocks, line = markdown.parse("\n".join(chapter.lines)), 0
        if blocks and blocks[0].type != "heading_open":
            self.rules.append(Rule(0, "", "", "", chapter.place(0)))
        for index, block in enumerate(blocks):
            line = block.map[0] if block.map else line
            opening = blocks[index - 1]
            if block.type == "inline" and opening.type == "heading_open" and opening.level == 0:
                name = _NAME.search(block.content)
                block.children = markdown.parseInline(_NAME.sub("", block.content))[0].children
                self._add_rule(int(opening.tag[1]), name and name[1], block, chapter.place(line))
            elif not (block.type.startswith("heading_") and block.level == 0):
                self.rules[-1].body.append(block)
            for code in (block, *(block.children or ())):
                if code.type in ("fence", "code_block", "code_inline", "image"):
                    code.content = as_code(code.content)
            breaks = 0
            for token in block.children or ():
                breaks += token.type.endswith("break")
                if token.type in ("card", "rule", "icon", "insert", "link_open", "image"):
                    written = token.markup or unquote(str(token.attrGet("href") or token.attrGet("src")))
                    token.meta["place"] = place = chapter.place(line + breaks, written)
                    yield token, place
                    breaks += token.markup.count("\n")

    def _add_rule(self, hashes: int, given: str | None, heading: Token, place: Place) -> None:
        count = 0
        while self._open and self._open[-1][0] >= hashes:
            _, count = self._open.pop()
        self._open.append((hashes, count + 1))
        level, number = len(self._open), ".".join(str(count) for _, count in self._open)
        title = self.words([heading])
        name = given or default_id(title) or "rule"
        if given is None and (name in self.named or name in PAGES):
            name = f"{name}-{number.replace('.', '-')}"
        rule = Rule(level, number, name, title, place, [heading])
        if name in self.named or name in PAGES:
            notes = (Note("first used here", self.named[name].place),) if name in self.named else ()
            message, hint = f'the name "{name}" is taken', "give this rule another"
            self._findings.append(Finding("duplicate-rule", message, place, hint, notes=notes))
        self.named.setdefault(name, rule)
        self.rules.append(rule)

    def _check(self, token: Token) -> None:
        match token.type:
            case "card":
                self.catalog.find(token.content)
            case "icon":
                self.pictures.icon(token.content)
            case "insert" if int(token.content) >= len(self.inserts):
                raise BadValue("a filter has damaged a card or a figure here", "remove the filter")
            case "rule":
                self._check_name(token.content, ())
            case "link_open":
                address = unquote(str(token.attrGet("href")))
                if address.startswith("#"):
                    self._check_name(address[1:], PAGES)
                elif not _WEB_ADDRESS.match(address):
                    hint = "link to a rule as (#its-name), or to a page that starts with https://"
                    raise BadValue(f'the link "{address}" leads nowhere', hint, "broken-link")
            case "image":
                path = unquote(str(token.attrGet("src")))
                self.pictures.art(path)
                if not (token.content.strip() or self.pictures.title(path)):
                    hint = f"say what it shows, like ![A red dragon]({path})"
                    raise BadValue("this picture has no description", hint, "missing-alt")

    def _check_name(self, name: str, others: tuple[str, ...]) -> None:
        if name not in self.named and name not in others:
            hint = suggest(name, [*self.named, *others]) or f"end a heading with {{#{name}}}"
            raise BadValue(f'no rule is called "{name}"', hint, "unknown-rule")
