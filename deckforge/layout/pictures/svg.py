"""Decides how an SVG will be printed: as vectors where that is exact, and else rasterised."""

from xml.etree import ElementTree

from deckforge.findings.finding import BadValue
from deckforge.layout.display.artwork import Painting
from deckforge.layout.display.items import Drawing
from deckforge.layout.fonts.library import FontLibrary
from deckforge.layout.pictures.svg_document import NAMESPACE, SvgDocument
from deckforge.layout.pictures.svg_fonts import set_fonts
from deckforge.layout.pictures.svg_geometry import NeedsRasterising
from deckforge.layout.pictures.svg_losses import losses
from deckforge.layout.pictures.svg_vectors import VectorReader


def svg_artwork(
    document: SvgDocument, name: str, takes_color: bool, fonts: FontLibrary
) -> Drawing | Painting:
    root, view, lost = document.root, document.view, tuple(losses(document))
    try:
        items = VectorReader(document).read()
        return Drawing(
            name, view.width, view.height, view, items, takes_color, title=document.title, losses=lost
        )
    except NeedsRasterising:
        pass
    if root.find(".//foreignObject") is not None and root.find(".//switch") is None:
        raise BadValue("holds HTML (a foreignObject), which cannot be drawn", "export it as PNG", "bad-art")
    font_files, swaps = set_fonts(root, fonts)
    root.attrib |= {"xmlns": NAMESPACE, "viewBox": " ".join(map(str, view))}
    root.attrib |= {"x": "0", "y": "0", "width": str(view.width), "height": str(view.height)}
    root.set("overflow", "visible")  # It is drawn inside another <svg>, and a clip there can upset resvg.
    svg = ElementTree.tostring(root, encoding="unicode")
    return Painting(
        name,
        view.width,
        view.height,
        svg,
        font_files,
        takes_color,
        document.bitmaps,
        title=document.title,
        losses=(*lost, *swaps),
    )
