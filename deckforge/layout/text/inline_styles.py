"""Works out how a span of a deck's text looks, from its styles and its keyword."""

from collections.abc import Iterator
from dataclasses import replace

from deckforge.deck import markup
from deckforge.deck.keyword_finder import KEYWORD
from deckforge.deck.keywords import DeckKeyword
from deckforge.deck.model import Deck
from deckforge.deck.text_styles import BUILT_IN_STYLES, PLAIN, InlineStyle
from deckforge.findings.finding import BadValue, Finding, Place
from deckforge.layout.display.color import parsed_color, to_color
from deckforge.layout.pictures.library import PictureLibrary
from deckforge.names import closest, fold_key


class InlineStyles:
    def __init__(self, deck: Deck, pictures: PictureLibrary) -> None:
        self._deck, self._pictures = deck, pictures
        self.findings: list[Finding] = []
        """Faults in `styles:` and `keywords:`. What is at fault is left out."""
        self._named = dict(BUILT_IN_STYLES)
        for name, style in deck.styles.items():
            name = markup.style_name(name)
            self._named[name] = self._checked(style).over(BUILT_IN_STYLES.get(name, PLAIN))
        for keyword in deck.keywords:
            self._named[KEYWORD + keyword.word] = self._of_keyword(keyword)
            faults = self.faults_in(keyword.reminder, keyword.entry.place_of("reminder"))
            self.findings += (replace(each, severity="warning") for each in faults)

    @property
    def fonts(self) -> list[str]:
        return list(dict.fromkeys(style.font for style in self._named.values() if style.font))

    def named(self, name: str) -> InlineStyle:
        """Raises BadValue if it is neither a style nor a colour."""
        if name not in self._named:
            if not parsed_color(name):
                raise BadValue(f'there is no style or colour "{name}"', self._hint(name), "unknown-markup")
            self._named[name] = InlineStyle(color=name)
        return self._named[name]

    def of(self, span: markup.Span) -> InlineStyle:
        """Raises BadValue."""
        style = PLAIN
        for name in span.styles:
            style = self.named(name).over(style)
        return style

    def faults_in(self, text: str, place: Place) -> Iterator[Finding]:
        """For a text that may be on no card."""
        for span in markup.parse_styled(text):
            try:
                self.of(span)
                if span.kind == "icon":
                    self._pictures.icon(span.text)
                elif span.kind == "card":
                    self._deck.card(span.text)
            except BadValue as fault:
                yield fault.at(place)

    def _hint(self, name: str) -> str:
        from PIL import ImageColor

        literal = f"to print it as it is, write \\{{{name}:"
        if self._pictures.has_icon_set(name):
            return f"for an icon of that set, write a hyphen in place of the colon: {{{name}-…}}"
        if meant := closest(name, [*self._named, *ImageColor.colormap]):
            return f"did you mean {{{meant}:…}}? Or, {literal}"
        return f"define it under styles: in cards.yaml; or, {literal}"

    def _checked(self, style: InlineStyle) -> InlineStyle:
        try:
            to_color(style.color or "black")
        except BadValue as fault:
            self.findings.append(fault.at(style.place_of("color"), "color"))
            style = replace(style, color=None)
        try:
            if style.font:
                self._pictures.fonts.family(style.font)
        except BadValue as fault:
            self.findings.append(fault.at(style.place_of("font")))
            style = replace(style, font=None)
        return style

    def _of_keyword(self, keyword: DeckKeyword) -> InlineStyle:
        style = self._named["keyword"]
        try:
            if keyword.style:
                style = self.named(markup.style_name(fold_key(keyword.style))).over(style)
        except BadValue as fault:
            hint = "define it under styles:, or delete this"
            self.findings.append(
                Finding("unknown-style", fault.message, keyword.entry.place_of("style"), hint)
            )
        try:
            if keyword.icon:
                self._pictures.icon(keyword.icon)
        except BadValue as fault:
            self.findings.append(replace(fault.at(keyword.entry.place_of("icon")), severity="warning"))
        return self._checked(InlineStyle(color=keyword.color or None, written=keyword.entry)).over(style)
