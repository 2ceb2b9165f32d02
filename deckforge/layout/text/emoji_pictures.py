"""Decides how an emoji prints: in colour, in a text font, or as a badge with its name."""

from collections.abc import Callable
from functools import cache
from itertools import chain

from deckforge.layout.badges import badge, name_badge
from deckforge.layout.pictures.model import Artwork
from deckforge.layout.text import emoji_data
from deckforge.layout.text.color_glyphs import as_one, color_picture
from deckforge.layout.text.font_library import DEFAULT_FAMILY, FontLibrary
from deckforge.layout.text.shaping import Emoji, Shaper, Voice


class EmojiPictures:
    """Each picture is made once, so that a PDF holds it once."""

    def __init__(self, fonts: FontLibrary, shaper: Callable[[Voice], Shaper]) -> None:
        self._fonts, self._shaper = fonts, shaper
        self._in_color = cache(color_picture)
        self._badge = cache(self._make_badge)
        self.of = cache(self._choose)

    def _choose(self, text: str, shaper: Shaper) -> Emoji | None:
        """None where a text font is to print it."""
        font = shaper.font_for(text)
        if font and emoji_data.is_text_by_default(text):
            return None
        if font and not as_one(font.harfbuzz, text):
            font = None
        # A deck that has brought a black and white emoji font of its own keeps that look on any computer.
        is_chosen = font and (font.file.home == "deck" or any(font.file in f for f in shaper.families))
        homes = ("deck",) if is_chosen and len(text) == 1 else ("deck", "system")
        name = self._name(text, shaper.voice.language)
        for file in chain(shaper.color_files, *map(self._fonts.color_files, homes)):
            for spelling in dict.fromkeys((text, emoji_data.without_selectors(text))):
                if picture := self._in_color(file, spelling):
                    return Emoji(name, picture, file)
        return None if font else Emoji(name, self._badge(name, shaper.voice.narrow_badges), None)

    @property
    def _lettering(self) -> Shaper:
        return self._shaper(Voice((DEFAULT_FAMILY,), weight=500))

    def _name(self, text: str, language: str) -> str:
        name = emoji_data.short_name(text, language.partition("-")[0].lower())
        return name if self._lettering.font.file.has(name) else emoji_data.short_name(text)

    def _make_badge(self, name: str, is_narrow: bool) -> Artwork:
        if is_narrow:
            return badge(name, self._shaper(Voice((DEFAULT_FAMILY,), weight=700)))
        return name_badge(name, self._lettering)
