"""Decides how an SVG will be printed: as vectors where that is exact, and else rasterised."""

from itertools import chain
from xml.etree import ElementTree

from deckforge.deck.findings import BadValue
from deckforge.layout.pictures.model import Drawing, Painting
from deckforge.layout.pictures.svg_document import NAMESPACE, SvgDocument
from deckforge.layout.pictures.svg_geometry import NeedsRasterising
from deckforge.layout.pictures.svg_vectors import VectorReader
from deckforge.layout.text.font_library import PACKAGED_FAMILIES, FontLibrary


def svg_artwork(
    document: SvgDocument, name: str, takes_color: bool, fonts: FontLibrary
) -> Drawing | Painting:
    root, view = document.root, document.view
    try:
        return Drawing(name, view.width, view.height, view, VectorReader(document).read(), takes_color)
    except NeedsRasterising:
        pass
    if root.find(".//foreignObject") is not None and root.find(".//switch") is None:
        raise BadValue("holds HTML (a foreignObject), which cannot be drawn", "export it as PNG", "bad-art")
    root.attrib |= {"xmlns": NAMESPACE, "viewBox": " ".join(map(str, view))}
    root.attrib |= {"width": str(view.width), "height": str(view.height)}
    svg = ElementTree.tostring(root, encoding="unicode")
    return Painting(name, view.width, view.height, svg, _font_files(document, fonts), takes_color)


def _font_files(document: SvgDocument, fonts: FontLibrary) -> tuple[str, ...]:
    """Only the deck's and the packaged fonts, so that the picture is the same on every machine."""
    words = "".join(chain.from_iterable(text.itertext() for text in document.root.iter("text")))
    if not words.strip():
        return ()
    files = [*fonts.own_files(), *chain.from_iterable(map(fonts.family, PACKAGED_FAMILIES))]
    for character in dict.fromkeys("".join(words.split())):
        if not any(file.has(character) for file in files):
            hint = (
                "turn its text into paths, or put a font that has the character in the deck's fonts/ folder"
            )
            raise BadValue(f'has text with "{character}", which no font has', hint, "missing-glyph")
    return tuple(dict.fromkeys(str(file.path) for file in files))
