"""Writes the book as HTML. The site and the PDF differ in where links lead and how pictures get in."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from jinja2.bccache import Bucket, BytecodeCache
from markdown_it.common.utils import escapeHtml
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape

from deckforge.deck import markup
from deckforge.deck.keyword_finder import KEYWORD
from deckforge.deck.model import Card
from deckforge.deck.text_styles import PLAIN, InlineStyle
from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import Color
from deckforge.rulebook.book import Book
from deckforge.rulebook.markdown import parser
from deckforge.rulebook.outline import Rule
from deckforge.rulebook.pictures import Illustration
from deckforge.rulebook.styled_words import in_small_caps, on_dark, on_light, tags_for
from deckforge.rulebook.templates import RulebookTemplates
from deckforge.templating.meter import Supplied

_FALLBACK_COLORS = ("#8fd3ff", "#ffd166", "#ff9fb2", "#8be0b5", "#cdb4ff", "#ffb877")


class _CompiledTemplates(BytecodeCache):
    """The last version of each, in memory only. The site, the PDF and the booklet share many."""

    def __init__(self) -> None:
        self._by_name: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._by_name.get(bucket.key, b""))  # It refuses that of another text.

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._by_name[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _CompiledTemplates()


class Medium(ABC):
    def __init__(self, book: Book, name: str) -> None:
        self.book = book
        options = {"autoescape": True, "trim_blocks": True, "lstrip_blocks": True}
        self.templates = RulebookTemplates(
            book.theme.source, book.catalog.published, bytecode_cache=_COMPILED, **options
        )
        find = book.catalog.find
        self.templates.sandbox.globals |= book.values | {
            "medium": name,
            "address": lambda card: self.card_address(find(card)),
            "link": lambda card: self.card_link(find(card)),
            "picture": lambda card, size="small": self.card_picture(find(card), size),
            "fan": lambda: self.picture(book.pictures.fan, "fan", book.say("A hand of cards from the game")),
            "back": lambda card: self._back(find(card)),
            "drawing": self._spread,
            "is_wide": lambda card: book.pictures.is_wide(find(card)),
            "icon": self.icon,
            "field_name": lambda name: book.deck.edition.label(str(name)),
            "color": self.color,
            "entry": lambda card: book.catalog.entry(find(card)),
            "reminders": lambda card: self._reminders(find(card)),
            "page": lambda name: self.address(str(name)),
        }
        self.templates.sandbox.filters["markup"] = lambda text, keywords=True, ink="": self.card_text(
            self.templates.text(text), keywords=bool(keywords), ink=str(ink)
        )
        self.templates.sandbox.filters["css_text"] = _css_text

    @abstractmethod
    def address(self, name: str) -> str:
        """Of a rule, or of one of the chapters' PAGES. Empty if this medium lacks it."""

    @abstractmethod
    def card_address(self, card: Card) -> str: ...

    @abstractmethod
    def card_picture(self, card: Card, size: str) -> Markup: ...

    @abstractmethod
    def picture(self, drawn: Illustration, kind: str, description: str) -> Markup: ...

    def card_link(self, card: Card) -> Markup:
        return Markup('<a class="card-link" href="{}">{}</a>').format(
            self.card_address(card), self.book.deck.printed_name(card)
        )

    def icon(self, name: str, description: str = "") -> Markup:
        """Nothing if the deck has no such icon."""
        return self.colored_icon(str(name), description, None)

    def colored_icon(self, name: str, description: str, color: Color | None) -> Markup:
        with suppress(BadValue):
            if self.book.pictures.takes_color(name):
                return self.inked_icon(name, description, color or self.book.theme.color("text"))
            return self.picture(self.book.pictures.icon(name), "icon", description)
        return Markup()

    def inked_icon(self, name: str, description: str, color: Color) -> Markup:
        """One that is drawn in the colour of its text. Raises BadValue."""
        return self.picture(self.book.pictures.icon(name, color), "icon", description)

    def _back(self, card: Card) -> Markup:
        drawn = self.book.pictures.back(card)
        description = self.book.say("The back of {name}", name=self.book.deck.printed_name(card))
        return self.picture(drawn, "back", description) if drawn else Markup()

    def _reminders(self, card: Card) -> list[dict[str, str]]:
        uses = self.book.catalog.keywords(card)
        return [{"name": use.name, "reminder": use.reminder} for use in uses if use.reminder]

    def _spread(self, drawn: Illustration, description: str) -> Markup:
        if not isinstance(drawn, Illustration):
            raise BadValue("drawing takes the picture of a spread", "write drawing(spread.drawn, alt)")
        return self.picture(drawn, "drawing", str(description))

    def color(self, name: str) -> str:
        """A light colour for a track or a tag, on which dark text can be read."""
        colors = self.book.values["ruleset"].get("colors", {})
        return str(colors.get(name) or _FALLBACK_COLORS[sum(str(name).encode()) % len(_FALLBACK_COLORS)])

    def card_text(self, text: str, *, keywords: bool = True, ink: str = "") -> Markup:
        """On a dark ground, `ink` names the theme's colour of the words, which the PDF's icons need."""
        spans = markup.parse_styled(text)
        return self.spans(self.with_keywords(spans) if keywords else spans, ink)

    def with_keywords(self, spans: list[markup.Span]) -> list[markup.Span]:
        return self.book.deck.keyword_finder.marked(spans) if self.book.deck.keywords else spans

    def spans(self, spans: list[markup.Span], ink: str = "") -> Markup:
        parts, usual = [], self.book.theme.color(ink) if ink else None
        for span in spans:
            try:
                style = self.book.styles.of(span)
            except BadValue:  # It prints as typed, and lint reports it.
                parts.append(escape(markup.written([span])))
                continue
            html = in_small_caps(span.text) if style.small_caps else escape(span.text)
            html = html.replace("\n", Markup("<br>"))
            if span.kind == "icon" and span.styles:
                is_keywords = span.styles[0].startswith(KEYWORD)
                color = (on_dark if ink else on_light)(style.color) if style.color else usual
                html = self.colored_icon(span.text, "" if is_keywords else span.text, color)
                html += "\u202f" if html and is_keywords else ""
            elif span.kind == "icon":
                html = self.colored_icon(span.text, span.text, usual) or escape(f"{{{span.text}}}")
            elif span.kind == "card" or span.bold:
                named = [card for card in self.book.deck.cards_called(span.text) if card.copies]
                # A ruleset words a prerequisite in bold.
                if len(named) == 1 and (span.kind == "card" or self.book.guide):
                    html = self.card_link(named[0])
            html = Markup("<strong>{}</strong>").format(html) if span.bold else html
            html = Markup("<em>{}</em>").format(html) if span.italic else html
            parts.append(html.join(tags_for(style, self.book.fonts)) if span.styles else html)
        return Markup().join(parts)

    def sections(self) -> list[Supplied]:
        """The chapters, each with its rules."""
        writer = _HtmlWriter(self)
        chapters: list[Supplied] = []
        for rule in self.book.outline.rules:
            section = Supplied(
                vars(rule), heading=writer.heading(rule.heading), body=writer.html(rule.body), rules=[]
            )
            del section["place"]
            is_inner = rule.level > 1 and chapters and 0 < chapters[-1]["level"] < rule.level
            (chapters[-1]["rules"] if is_inner else chapters).append(section)
        return chapters


def _css_text(text: object) -> Markup:
    """A CSS string, with every character escaped, so that none can end it or its <style>."""
    return Markup('"{}"').format("".join(f"\\{ord(character):06x}" for character in str(text)))


class _HtmlWriter(RendererHTML):
    """markdown-it calls the method that is named for each kind of token."""

    def __init__(self, medium: Medium) -> None:
        super().__init__()
        self._medium, self._book, self._options = medium, medium.book, parser().options
        self._links: list[bool] = []
        self._styles: list[str] = []

    def html(self, tokens: Sequence[Token]) -> Markup:
        for opening, inline, closing in zip(tokens, tokens[1:], tokens[2:], strict=False):
            if opening.type == "paragraph_open" and self._is_all_figures(inline):
                opening.hidden = closing.hidden = True
        return Markup(self.render(tokens, self._options, {}))

    def heading(self, tokens: Sequence[Token]) -> Markup:
        """It has a look of its own, which its keywords keep."""
        self._styles.append("plain")
        html = self.html(tokens)
        self._styles.pop()
        return html

    def _is_all_figures(self, inline: Token) -> bool:
        parts = [token for token in inline.children or () if token.type != "softbreak"]
        return all(token.type == "insert" and self._book.outline.insert(token).is_figure for token in parts)

    def card(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        return str(self._medium.card_link(self._book.catalog.find(tokens[index].content)))

    def icon(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        name, color = tokens[index].content, self._style.color
        return str(self._medium.colored_icon(name, name, on_light(color) if color else None))

    def text(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        words, is_plain = tokens[index].content, self._links or "plain" in self._styles
        if self._style.small_caps:
            return str(in_small_caps(words))
        if is_plain or not self._book.deck.keywords:
            return escapeHtml(words)
        return str(self._medium.spans(self._medium.with_keywords([markup.Span("text", words)])))

    def style_open(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        self._styles.append(tokens[index].meta["name"])
        return self._style_tags(tokens[index])[0]

    def style_close(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        self._styles.pop()
        return self._style_tags(tokens[index])[1]

    @property
    def _style(self) -> InlineStyle:
        style = PLAIN
        for name in self._styles:
            with suppress(BadValue):
                style = self._book.styles.named(name).over(style)
        return style

    def _style_tags(self, token: Token) -> tuple[str, str]:
        """What names no style prints as typed, as in any other Markdown."""
        try:
            opening, closing = tags_for(self._book.styles.named(token.meta["name"]), self._book.fonts)
        except BadValue:
            opening = closing = escape(token.meta["typed"])
        return str(opening), str(closing)

    def rule(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        rule: Rule = self._book.outline.named[tokens[index].content]
        say, address = self._book.say, self._medium.address(rule.name)
        noun = say("chapter") if rule.level == 1 else say("rule")
        link = Markup('<a class="reference" href="{}" title="{}">{}&nbsp;{}</a>')
        return str(link.format(address, rule.title, noun, rule.number))

    def insert(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        insert = self._book.outline.insert(tokens[index])
        if insert.is_figure:
            return self._medium.templates.run(insert.kind, insert.value, tokens[index].meta.get("place"))
        if insert.kind == "card":
            return str(self._medium.card_link(self._book.catalog.find(insert.value)))
        draw = self._medium.icon if insert.kind == "icon" else self._medium.card_text
        return str(draw(insert.value))

    def link_open(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        address = str(tokens[index].attrGet("href"))
        inner = address.startswith("#")
        address = self._medium.address(unquote(address[1:])) if inner else address
        self._links.append(bool(address))
        kind = "reference" if inner else "external"
        return str(Markup('<a class="{}" href="{}">').format(kind, address)) if address else ""

    def link_close(self, *_: Any) -> str:
        return "</a>" if self._links.pop() else ""

    def image(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        path, pictures = unquote(str(tokens[index].attrGet("src"))), self._book.pictures
        return str(
            self._medium.picture(pictures.art(path), "art", tokens[index].content or pictures.title(path))
        )

    def table_open(self, *_: Any) -> str:
        return '<div class="table" tabindex="0"><table>'

    def table_close(self, *_: Any) -> str:
        return "</table></div>"
