"""Tiny emoji fonts, one of each kind. Each emoji is a square: one colour above, and black below."""

import io
import struct

from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, newTable
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image

from tests.samples import saved

KINDS = ("COLRv0", "COLRv1", "CBDT", "sbix")
_PIXELS = 100


def color_font(kind, colors, damaged=False):
    """`colors` has a colour for each emoji. An sbix font comes as a collection, as Apple's does."""
    spelt = {emoji: [f"u{ord(c):X}" for c in emoji if c != "\ufe0f"] for emoji in colors}
    glyphs = {"_".join(parts): colors[emoji] for emoji, parts in spelt.items()}
    letters = sorted({part for parts in spelt.values() for part in parts})
    names = [".notdef", *glyphs, *(name for name in letters if name not in glyphs), "top", "bottom"]
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({int(name[1:], 16): name for name in letters})
    empty = dict.fromkeys(names, TTGlyphPen(None).glyph())
    builder.setupGlyf(empty | {"top": _band(300, 800), "bottom": _band(-200, 300)})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular"})
    builder.setupPost()
    font = builder.font
    if joined := [f"sub {' '.join(p)} by {'_'.join(p)};" for p in spelt.values() if len(p) > 1]:
        addOpenTypeFeaturesFromString(font, f"feature ccmp {{ {' '.join(joined)} }} ccmp;")
    if kind.startswith("COLR"):
        _add_layers(builder, glyphs, version=int(kind[-1]))
    else:
        pictures = {name: _png(color)[: 60 if damaged else None] for name, color in glyphs.items()}
        (_add_sbix if kind == "sbix" else _add_cbdt)(font, pictures)
    if kind == "sbix":
        font = TTCollection()
        font.fonts = [builder.font]
    font.save(file := io.BytesIO())
    return file.getvalue()


def _band(bottom, top):
    pen = TTGlyphPen(None)
    pen.moveTo((0, bottom))
    for point in ((0, top), (1000, top), (1000, bottom)):
        pen.lineTo(point)
    pen.closePath()
    return pen.glyph()


def _png(color):
    image = Image.new("RGBA", (_PIXELS, _PIXELS), "black")
    image.paste(color, (0, 0, _PIXELS, _PIXELS // 2))
    return saved(image)


def _add_layers(builder, glyphs, version):
    def layers(index):
        pairs = [("top", index), ("bottom", len(glyphs))]
        paints = [
            {"Format": 10, "Glyph": name, "Paint": {"Format": 2, "PaletteIndex": n, "Alpha": 1}}
            for name, n in pairs
        ]
        return {"Format": 1, "Layers": paints} if version else pairs

    builder.setupCOLR({name: layers(index) for index, name in enumerate(glyphs)}, version=version)
    palette = [(*(part / 255 for part in color), 1) for color in glyphs.values()]
    builder.setupCPAL([palette + [(0, 0, 0, 1)] * 300])  # As long as a real font's.


def _add_sbix(font, pictures):
    table = font["sbix"] = newTable("sbix")
    strike = table.strikes[_PIXELS] = Strike(ppem=_PIXELS)
    for name, png in pictures.items():
        strike.glyphs[name] = Glyph(glyphName=name, graphicType="png ", imageData=png, originOffsetY=-20)


def _add_cbdt(font, pictures):
    """One strike, whose glyphs are numbered from 1 (https://learn.microsoft.com/typography/opentype/spec/cblc)."""
    data, offsets = b"", [0]
    for png in pictures.values():
        data += struct.pack(">BBbbBI", _PIXELS, _PIXELS, 0, 80, _PIXELS, len(png)) + png
        offsets.append(len(data))
    index = struct.pack(f">HHIHHI{len(offsets)}I", 1, len(pictures), 8, 1, 17, 4, *offsets)
    strike = struct.pack(">4I24xHH4B", 56, len(index), 1, 0, 1, len(pictures), _PIXELS, _PIXELS, 32, 1)
    for tag, content in (("CBDT", data), ("CBLC", struct.pack(">I", 1) + strike + index)):
        font[tag] = DefaultTable(tag)
        font[tag].data = struct.pack(">HH", 3, 0) + content
    del font["glyf"], font["loca"]
    font.recalcBBoxes = False
