"""Decides how an emoji prints: in colour, in a text font, or as a badge with its name."""

from collections.abc import Callable
from functools import cache
from itertools import chain

from deckforge.layout.display.glyphs import Emoji
from deckforge.layout.fonts.font import FontFile
from deckforge.layout.fonts.library import DEFAULT_FAMILY, FontLibrary
from deckforge.layout.text import emoji_data
from deckforge.layout.text.badges import name_badge
from deckforge.layout.text.color_glyphs import as_one, color_picture
from deckforge.layout.text.shaping import Shaper, TextStyle


class EmojiPictures:
    """Each picture is made once, so that a PDF holds it once."""

    def __init__(self, fonts: FontLibrary, shaper: Callable[[TextStyle], Shaper]) -> None:
        self._fonts, self._shaper = fonts, shaper
        self._in_color = cache(color_picture)
        self._badge = cache(name_badge)
        self.of = cache(self._choose)

    def _choose(self, text: str, shaper: Shaper) -> Emoji | None:
        """None where a text font is to print it."""
        font = shaper.font_for(text)
        if font and emoji_data.is_text_by_default(text):
            return None
        if font and not as_one(font.harfbuzz, text):
            font = None
        homes = ("deck",) if font and _is_chosen(font.file, text, shaper) else ("deck", "system")
        name = self._name(text, shaper.style.language)
        for file in chain(shaper.color_files, *map(self._fonts.color_files, homes)):
            for spelling in dict.fromkeys((text, emoji_data.without_selectors(text))):
                if picture := self._in_color(file, spelling):
                    return Emoji(name, picture, file)
        if font:
            return None
        return Emoji(name, self._badge(name, self._lettering, shaper.style.narrow > 0), None)

    @property
    def _lettering(self) -> Shaper:
        return self._shaper(TextStyle((DEFAULT_FAMILY,), weight=500))

    def _name(self, text: str, language: str) -> str:
        name = emoji_data.short_name(text, language.partition("-")[0].lower())
        return name if self._lettering.font.file.has(name) else emoji_data.short_name(text)


def _is_chosen(file: FontFile, text: str, shaper: Shaper) -> bool:
    """A deck with a black and white emoji font keeps that look on any computer."""
    is_own = file.home == "deck" or any(file in family for family in shaper.families)
    return is_own and (emoji_data.AS_PICTURE not in text or file.has("😀"))
