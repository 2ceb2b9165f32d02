"""Cuts marked-up text into the unbreakable chunks that lines are filled with."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from deckforge.deck import markup
from deckforge.deck.keyword_finder import KEYWORD
from deckforge.deck.model import Deck
from deckforge.deck.text_styles import PLAIN, InlineStyle
from deckforge.findings.finding import BadValue
from deckforge.layout.display.artwork import Artwork
from deckforge.layout.display.color import to_color
from deckforge.layout.display.glyphs import AS_THE_REST, Finish, Glyphs
from deckforge.layout.fonts import regions, segments
from deckforge.layout.fonts.library import DEFAULT_FAMILY, FontLibrary
from deckforge.layout.memo import Memo
from deckforge.layout.pictures.library import PictureLibrary
from deckforge.layout.text.badges import badge
from deckforge.layout.text.chunker import Chunker, Stretch
from deckforge.layout.text.chunks import Chunk, Paragraph, room_for
from deckforge.layout.text.emoji_data import emoji_in
from deckforge.layout.text.emoji_pictures import EmojiPictures
from deckforge.layout.text.hyphens import hyphenator
from deckforge.layout.text.inline_styles import InlineStyles
from deckforge.layout.text.shaping import Shaper, TextStyle

_LINE_BREAK = re.compile(r"\r\n|[\n\r\x85\u2028\u2029]")
_UNMARKED_ASCII = re.compile(r"[ -)+-Z^-z]*")
_ONE_CHUNK = re.compile(r"[!-,.0-~]+")  # ASCII with no hyphen or slash to break at
_CASES: dict[str, Callable[[str], str]] = {"upper": str.upper, "lower": str.lower}
_SCALES_AND_RISES = {"raised": (0.65, 0.36), "lowered": (0.65, -0.14)}
_IMITATED_SMALL_CAPS = 0.8
_AFTER_A_KEYWORDS_ICON = "\u202f"  # narrow, and no place to break


class TextOptions(NamedTuple):
    case: str = "none"
    direction: str = "auto"
    badges: bool = False
    """Whether a missing icon prints as a badge."""
    keywords: bool = False
    reminders: bool = False


_AS_TYPED = TextOptions()


class Typesetter:
    def __init__(self, deck: Deck, fonts: FontLibrary, pictures: PictureLibrary) -> None:
        self.deck, self.fonts, self.pictures = deck, fonts, pictures
        self.styles = InlineStyles(deck, pictures)
        self._shapers = Memo[TextStyle, Shaper](lambda style: Shaper(style, fonts))
        self._badges: dict[str, Artwork] = {}
        self._emoji = EmojiPictures(fonts, self.shaper)
        self._words = Memo[TextStyle, Memo[str, list[Chunk]]](
            lambda style: Memo(partial(self._word, self.shaper(style)))
        )

    def shaper(self, style: TextStyle) -> Shaper:
        """Raises BadValue if a font cannot be found."""
        return self._shapers[style]

    def badge(self, name: str) -> Artwork:
        if name not in self._badges:
            self._badges[name] = badge(name, self.shaper(TextStyle((DEFAULT_FAMILY,), weight=700)))
        return self._badges[name]

    def paragraphs(
        self,
        text: str,
        style: TextStyle,
        faults: list[tuple[BadValue, str]],
        options: TextOptions = _AS_TYPED,
    ) -> list[Paragraph]:
        """Each mark that cannot be resolved is added to `faults`, with its characters."""
        case, direction, badges, keywords, reminders = options
        if case == "none" and direction != "rtl" and not keywords and _UNMARKED_ASCII.fullmatch(text):
            return [self._word_by_word(text, style)]
        if not style.language and (language := regions.language_of(text)):
            style = style._replace(language=language)
        spans = markup.parse_styled(unicodedata.normalize("NFC", text).replace("\t", " "))
        if keywords:
            spans = self.deck.keyword_finder.marked(spans, reminders=reminders)
        lines: list[list[Stretch]] = [[]]
        for span in spans:
            for words, look, finish in self._stretches(span, style, faults, case, badges):
                first, *others = _LINE_BREAK.split(words)
                lines[-1].append(Stretch(first, look, finish))
                lines += [[Stretch(other, look, finish)] for other in others]
        return [self._paragraph(line, style, direction) for line in lines]

    def _stretches(
        self, span: markup.Span, style: TextStyle, faults: list[tuple[BadValue, str]], case: str, badges: bool
    ) -> list[Stretch]:
        inline, words = PLAIN, span.text
        try:
            inline = self.styles.of(span) if span.styles else PLAIN
        except BadValue as fault:
            faults.append((fault, next((f"{{{name}:" for name in span.styles if name in fault.message), "")))
        style, finish = _font_of(span, inline, style), _finish_of(inline)
        is_keywords = bool(span.styles) and span.styles[0].startswith(KEYWORD)
        try:
            if span.kind == "icon":
                icon = Stretch(segments.ICON, self.pictures.icon(words), finish)
                return [icon, Stretch(_AFTER_A_KEYWORDS_ICON, style, finish)] if is_keywords else [icon]
            if span.kind == "card":
                words = self.deck.printed_name(self.deck.card(words))
        except BadValue as fault:
            if is_keywords:  # It has been reported where the keyword is defined.
                return []
            words = f"{{{words}}}" if span.kind == "icon" else words
            faults.append((fault, words))
            if badges and span.kind == "icon":
                return [Stretch(segments.ICON, self.badge(span.text), finish)]
        words = _CASES.get(case, str)(words)
        if style.small_caps and not self.shaper(style).has_small_caps:
            return _imitating_small_caps(words, style._replace(small_caps=False), finish)
        return [Stretch(words, style, finish)]

    def _paragraph(self, stretches: list[Stretch], style: TextStyle, direction: str) -> Paragraph:
        if (
            len(stretches) != 1
            or stretches[0][1:] != (style, AS_THE_REST)
            or direction == "rtl"
            or not segments.is_simple(stretches[0].text)
        ):
            return self._chunked(stretches, style, direction)
        return self._word_by_word(stretches[0].text, style)

    def _word_by_word(self, text: str, style: TextStyle) -> Paragraph:
        """For text whose words do not affect each other, so that each is set only once in a deck."""
        known, chunks = self._words[style], []
        for word in text.rstrip(" ").split(" "):
            chunks += known[word]
        return Paragraph(chunks, False)

    def _word(self, shaper: Shaper, word: str) -> list[Chunk]:
        if shaper.style.hyphens or not (shaper.has_ascii and _ONE_CHUNK.fullmatch(word)):
            return self._chunked([Stretch(word + " ", shaper.style)], shaper.style, "ltr").chunks
        letters, space = shaper.ascii(word), shaper.space
        return [Chunk((letters,), (letters, space), letters.width, letters.width + space.width, True)]

    def _chunked(self, stretches: list[Stretch], style: TextStyle, direction: str) -> Paragraph:
        chunker = Chunker(stretches, direction, self.shaper(style).font, self._shape)
        return chunker.paragraph(hyphenator(style.hyphens) if style.hyphens else None)

    def _shape(self, style: TextStyle, text: str, start: int, end: int, level: int) -> Iterator[Glyphs]:
        shaper = self.shaper(style)
        for match in emoji_in(text, start, end):
            emoji = self._emoji.of(match[0], shaper)
            if emoji and (room := _room_for_emoji(match[0], emoji.picture, shaper)):
                if start < match.start():
                    yield from shaper.shape(text, start, match.start(), level)
                yield shaper.blank(match[0], emoji, room, level)
                start = match.end()
        if start < end:
            yield from shaper.shape(text, start, end, level)


def _room_for_emoji(emoji: str, picture: Artwork, shaper: Shaper) -> float | None:
    """None where a text font is to print it."""
    room, narrow = room_for(picture), shaper.style.narrow
    pieces = list(shaper.shape(emoji, 0, len(emoji), 0)) if narrow else []
    if not pieces or (width := sum(piece.width for piece in pieces)) >= room:
        return room
    if not any(piece.missing for piece in pieces):
        return None
    return max(width, 0.25) if narrow == 2 else room


def _font_of(span: markup.Span, inline: InlineStyle, style: TextStyle) -> TextStyle:
    if span.bold or span.kind == "card" or inline.bold:
        style = style._replace(weight=700 if style.weight < 600 else 900)
    elif inline.bold is False:
        style = style._replace(weight=min(style.weight, 400))
    # A reminder stays italic in an italic text, where emphasis would stand upright.
    if "reminder" in span.styles and inline.italic is not None:
        style = style._replace(italic=inline.italic != span.italic)
    elif span.italic or inline.italic:
        style = style._replace(italic=not style.italic)
    elif inline.italic is False:
        style = style._replace(italic=False)
    if inline.font:
        style = style._replace(families=(inline.font, *style.families))
    return style._replace(small_caps=True) if inline.small_caps else style


def _finish_of(inline: InlineStyle) -> Finish:
    if inline is PLAIN:
        return AS_THE_REST
    scale, rise = _SCALES_AND_RISES.get(inline.position or "", (1, 0))
    color = to_color(inline.color) if inline.color else None
    finish = Finish(color, scale * (inline.size or 1), rise, bool(inline.underline), bool(inline.strike))
    return AS_THE_REST if finish == AS_THE_REST else finish


def _imitating_small_caps(words: str, style: TextStyle, finish: Finish) -> list[Stretch]:
    small = finish._replace(scale=finish.scale * _IMITATED_SMALL_CAPS)
    runs = groupby(words, str.islower)
    return [Stretch("".join(run).upper(), style, small if is_small else finish) for is_small, run in runs]
