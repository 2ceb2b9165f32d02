"""What the pages of one document share, each stored once."""

from collections.abc import Callable, Hashable

from deckforge.layout.fonts.font import Font
from deckforge.press.document import Document, Object
from deckforge.press.fonts import EmbeddedFont
from deckforge.press.picture_needs import PictureNeeds

_EVERYWHERE = (-20000, -20000, 20000, 20000)


class Resources:
    def __init__(self, document: Document, dpi: float) -> None:
        self.document = document
        self._names: dict[Hashable, str] = {}
        self._fonts: dict[Font, EmbeddedFont] = {}
        self.needs = PictureNeeds(dpi)

    def named(self, prefix: str, key: Hashable, make: Callable[[], Object]) -> str:
        if (prefix, key) not in self._names:
            self._names[prefix, key] = self.document.resource(prefix, make)
        return self._names[prefix, key]

    def font(self, font: Font) -> EmbeddedFont:
        if font not in self._fonts:
            self._fonts[font] = EmbeddedFont(font, self.document)
        return self._fonts[font]

    def alpha(self, key: str, alpha: float) -> str:
        """`key` is "ca" for fills and "CA" for strokes."""
        return (
            "" if alpha >= 1 else f"{self.named('G', (key, alpha), lambda: {key: float(max(alpha, 0))})} gs "
        )

    def form(self, content: str, box: tuple[float, ...] = _EVERYWHERE, *, isolated: bool = False) -> str:
        entries = {"Group": {"S": "/Transparency", "I": True, "CS": "/DeviceRGB"}} if isolated else {}
        return self.named("X", (content, box, isolated), lambda: self.document.form(content, box, **entries))
