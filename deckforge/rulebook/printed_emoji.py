"""Puts the cards' emoji in the rulebook PDF. WeasyPrint alone draws a COLR font's as blanks, or boxes."""

import re
from functools import cache
from html import escape

from deckforge.layout.display.artwork import Bitmap
from deckforge.layout.fonts.library import FontLibrary
from deckforge.layout.text.emoji_data import emoji_in
from deckforge.layout.text.emoji_pictures import EmojiPictures
from deckforge.layout.text.shaping import Shaper, TextStyle

# An element that cannot hold a picture, a tag, or the text up to the next tag.
_PART = re.compile(r"<(svg|title)\b.*?</\1>|(<style\b.*?</style>|<[^>]*>)|[^<]+", re.DOTALL)
_PICTURE = "display:inline;width:auto;height:1.1em;margin:0 .04em;vertical-align:-.2em"
_BADGE = (
    "display:inline-block;line-height:1.2;margin:0 .06em;padding:0 .25em;border:.06em solid;"
    "border-radius:.3em;font-size:.85em"
)


class PrintedEmoji:
    def __init__(self, library: FontLibrary, family: str) -> None:
        shapers = cache(lambda style: Shaper(style, library))
        self._pictures, self._shaper = EmojiPictures(library, shapers), shapers(TextStyle((family,)))
        self.files: dict[str, bytes] = {}
        """The pictures that the page names."""

    def drawn_in(self, html: str) -> str:
        return _PART.sub(lambda part: part[2] or self._replaced(part[0], as_words=bool(part[1])), html)

    def _replaced(self, text: str, *, as_words: bool) -> str:
        parts, start = list[str](), 0
        for match in emoji_in(text, 0, len(text)):
            if not (emoji := self._pictures.of(match[0], self._shaper)):
                continue
            name = escape(emoji.name)
            if as_words:
                shown = f"({name})"
            elif isinstance(emoji.picture, Bitmap):
                file = f"emoji-{match[0].encode().hex()}.png"
                self.files[file] = emoji.picture.read()
                shown = f'<img src="{file}" alt="{name}" style="{_PICTURE}">'
            else:
                shown = f'<span style="{_BADGE}">{name}</span>'
            parts += text[start : match.start()], shown
            start = match.end()
        return "".join([*parts, text[start:]])
