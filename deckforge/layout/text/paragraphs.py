"""Cuts marked-up text into the unbreakable chunks that lines are filled with."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from typing import NamedTuple

from deckforge.deck import markup
from deckforge.deck.model import Deck
from deckforge.findings.finding import BadValue
from deckforge.layout.display.artwork import Artwork
from deckforge.layout.display.glyphs import Glyphs
from deckforge.layout.fonts import regions, segments
from deckforge.layout.fonts.library import DEFAULT_FAMILY, FontLibrary
from deckforge.layout.memo import Memo
from deckforge.layout.pictures.library import PictureLibrary
from deckforge.layout.text.badges import badge
from deckforge.layout.text.emoji_data import emoji_in
from deckforge.layout.text.emoji_pictures import EmojiPictures
from deckforge.layout.text.shaping import Shaper, TextStyle

ICON_HEIGHT = 1.05
ICON_MARGIN = 0.04
_LINE_BREAK = re.compile(r"\r\n|[\n\r\x85\u2028\u2029]")
_UNMARKED_ASCII = re.compile(r"[ -)+-Z^-z]*")
_ONE_CHUNK = re.compile(r"[!-,.0-~]+")  # ASCII with no hyphen or slash to break at
_CASES: dict[str, Callable[[str], str]] = {"upper": str.upper, "lower": str.lower}


class Icon(NamedTuple):
    artwork: Artwork
    width: float
    level: int


Piece = Glyphs | Icon


@dataclass(slots=True, eq=False)
class Chunk:
    """Measures are shares of the font size."""

    pieces: tuple[Piece, ...]
    with_space: tuple[Piece, ...]
    """The same and the spaces after it, which are dropped at the end of a line."""
    width: float
    advance: float
    plain: bool
    """All in the main font, left to right and no taller than Latin letters: most text, and quick to set."""


@dataclass(slots=True)
class Paragraph:
    chunks: list[Chunk]
    right_to_left: bool


class Typesetter:
    def __init__(self, deck: Deck, fonts: FontLibrary, pictures: PictureLibrary) -> None:
        self.deck, self.fonts, self.pictures = deck, fonts, pictures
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
        case: str = "none",
        direction: str = "auto",
        badges: bool = False,
    ) -> list[Paragraph]:
        """Each mark that cannot be resolved is added to `faults`, with its characters."""
        if case == "none" and direction != "rtl" and _UNMARKED_ASCII.fullmatch(text):
            return [self._word_by_word(text, style)]
        if not style.language and (language := regions.language_of(text)):
            style = style._replace(language=language)
        lines: list[list[tuple[str, TextStyle | Artwork]]] = [[]]
        for span in markup.parse(unicodedata.normalize("NFC", text).replace("\t", " ")):
            words, look = self._resolve(span, style, faults)
            if badges and span.kind == "icon" and isinstance(look, TextStyle):
                words, look = segments.ICON, self.badge(span.text)
            first, *others = _LINE_BREAK.split(_CASES.get(case, str)(words))
            lines[-1].append((first, look))
            lines += [[(other, look)] for other in others]
        return [self._paragraph(line, style, direction) for line in lines]

    def _resolve(
        self, span: markup.Span, style: TextStyle, faults: list[tuple[BadValue, str]]
    ) -> tuple[str, TextStyle | Artwork]:
        if span.bold or span.kind == "card":
            style = style._replace(weight=700 if style.weight < 600 else 900)
        if span.italic:
            style = style._replace(italic=not style.italic)
        try:
            match span.kind:
                case "icon":
                    return segments.ICON, self.pictures.icon(span.text)
                case "card":
                    return self.deck.card(span.text).name, style
                case "extension":
                    hint = f"to print it as it is, put a backslash before it: \\{span.text}"
                    raise BadValue(
                        f"{span.text} is a mark that is kept for later use", hint, "unknown-markup"
                    )
        except BadValue as fault:
            faults.append((fault, f"{{{span.text}}}" if span.kind == "icon" else span.text))
        return f"{{{span.text}}}" if span.kind == "icon" else span.text, style

    def _paragraph(
        self, spans: list[tuple[str, TextStyle | Artwork]], style: TextStyle, direction: str
    ) -> Paragraph:
        if (
            len(spans) != 1
            or spans[0][1] != style
            or direction == "rtl"
            or not segments.is_simple(spans[0][0])
        ):
            return self._chunked(spans, style, direction)
        return self._word_by_word(spans[0][0], style)

    def _word_by_word(self, text: str, style: TextStyle) -> Paragraph:
        """For text whose words do not affect each other, so that each is set only once in a deck."""
        known, chunks = self._words[style], []
        for word in text.rstrip(" ").split(" "):
            chunks += known[word]
        return Paragraph(chunks, False)

    def _word(self, shaper: Shaper, word: str) -> list[Chunk]:
        if not (shaper.has_ascii and _ONE_CHUNK.fullmatch(word)):
            return self._chunked([(word + " ", shaper.style)], shaper.style, "ltr").chunks
        letters, space = shaper.ascii(word), shaper.space
        return [Chunk((letters,), (letters, space), letters.width, letters.width + space.width, True)]

    def _chunked(
        self, spans: list[tuple[str, TextStyle | Artwork]], style: TextStyle, direction: str
    ) -> Paragraph:
        text = "".join(words for words, _ in spans)
        looks = [look for words, look in spans for _ in words]
        base, levels = segments.embedding_levels(text, direction)
        main_font = self.shaper(style).font

        def pieces(start: int, end: int) -> tuple[Piece, ...]:
            found: list[Piece] = []
            for (look, level), run in groupby(zip(looks[start:end], levels[start:end], strict=True)):
                length = len(list(run))
                if isinstance(look, TextStyle):
                    found += self._shape(self.shaper(look), text, start, start + length, level)
                else:
                    found += [Icon(look, _room_for(look), level)] * length
                start += length
            return tuple(found)

        chunks, start = [], 0
        for end in segments.break_offsets(text):
            visible = start + len(text[start:end].rstrip(" "))
            word, space = pieces(start, visible), pieces(visible, end)
            width = sum(piece.width for piece in word)
            plain = all(
                isinstance(p, Glyphs)
                and p.font is main_font
                and not (p.level or p.above or p.missing or p.emoji)
                for p in word + space
            )
            chunks.append(Chunk(word, word + space, width, width + sum(p.width for p in space), plain))
            start = end
        return Paragraph(chunks, bool(base))

    def _shape(self, shaper: Shaper, text: str, start: int, end: int, level: int) -> Iterator[Glyphs]:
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
    room, narrow = _room_for(picture), shaper.style.narrow
    pieces = list(shaper.shape(emoji, 0, len(emoji), 0)) if narrow else []
    if not pieces or (width := sum(piece.width for piece in pieces)) >= room:
        return room
    if not any(piece.missing for piece in pieces):
        return None
    return max(width, 0.25) if narrow == 2 else room


def _room_for(picture: Artwork) -> float:
    return ICON_HEIGHT * picture.aspect + 2 * ICON_MARGIN
