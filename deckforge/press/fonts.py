"""Embeds the glyphs that are used, with the text that each stands for (PDF 32000-1, 9.7 and 9.10)."""

import hashlib
import re
from functools import cache, partial
from itertools import groupby

import uharfbuzz as hb

from deckforge.findings.finding import DeckError, Finding
from deckforge.layout.display.glyphs import Glyph, Glyphs
from deckforge.layout.fonts.font import EM, Font
from deckforge.layout.memo import Memo
from deckforge.press.document import Document, Object, number

_SUBSET_FLAGS = (
    hb.SubsetFlags.RETAIN_GIDS  # So that a glyph's number can be written before the subset is known.
    | hb.SubsetFlags.CFF_IDENTITY_CHARSET
    | hb.SubsetFlags.DOWNGRADE_CFF2
    | hb.SubsetFlags.NO_HINTING
    | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    | hb.SubsetFlags.NOTDEF_OUTLINE
)
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end
"""
_NO_TEXT = "\u2060"  # A word joiner. Readers skip it, and would take an empty text for a missing one.
_LAST_CODE = 0xFFFF


class EmbeddedFont:
    def __init__(self, font: Font, document: Document) -> None:
        self.font, self.document = font, document
        self.name = document.resource("F", self._embed)
        self._widths: dict[int, int] = {}
        self._texts: dict[int, str] = {}
        """By code. A glyph's first code is its own number."""
        self._more_codes: dict[tuple[int, str], int] = {}
        self.left_out: dict[Glyphs, set[int]] = {}
        """The places of glyphs that `show` leaves to be drawn as shapes, such as Arabic letters' dots.

        They stand for no text and take no room, and as text they would break their word for a search.
        """
        self._by_size = Memo[float, Memo[Glyphs, str]](lambda size: Memo(partial(self._encode, size)))
        self._letter = cache(lambda glyph, character: self._cluster([(glyph, character)], 0, 0))

    def show(self, parts: list[Glyphs], size: float) -> str:
        """The operators that draw these glyphs."""
        shown = "".join(map(self._by_size[size].__getitem__, parts))
        return f"[{shown}]TJ".replace("><", "").replace("[]TJ", "")

    def _encode(self, size: float, part: Glyphs) -> str:
        if part.emoji:  # By name, since PDFium drops most emoji from such a text.
            return _spelt_out(
                "".join(self._glyph(blank, " ", size) for blank in part.glyphs), f" {part.emoji.name} "
            )
        if [-1 if glyph.y_offset else glyph.cluster for glyph in part.glyphs] == [*range(len(part.text))]:
            # Most words: a glyph for each letter, all on the baseline.
            return "".join(map(self._letter, part.glyphs, part.text)).replace("><", "")
        starts = sorted({glyph.cluster for glyph in part.glyphs})
        ends = dict(zip(starts, [*starts[1:], len(part.text)], strict=False))
        clusters = []
        for start, group in groupby(enumerate(part.glyphs), lambda placed: placed[1].cluster):
            glyphs, text = dict(group), part.text[start : ends[start]]
            marks = [place for place, glyph in glyphs.items() if not glyph.advance]
            for place in marks[: max(len(glyphs) - len(text), 0)]:
                self.left_out.setdefault(part, set()).add(place)
                del glyphs[place]
            shares = zip(glyphs.values(), _shared_out(text, len(glyphs), part.level), strict=False)
            clusters.append(self._cluster(list(shares), part.level, size))
        return "".join(clusters)

    def _cluster(self, shares: list[tuple[Glyph, str]], level: int, size: float) -> str:
        shown = "".join(self._glyph(glyph, text or _NO_TEXT, size) for glyph, text in shares)
        is_exact = all(text and self._texts[self._code(glyph.id, text)] == text for glyph, text in shares)
        # pdf.js puts right-to-left text in order only between one ActualText and the next.
        if is_exact and (len(shares) == 1 or level % 2):
            return shown
        return _spelt_out(shown, "".join(text for _, text in shares))

    def _code(self, glyph: int, text: str) -> int:
        """A glyph gets a code for each text that it stands for: ب, ت and ث may differ only in their dots."""
        if self._texts.setdefault(glyph, text) == text:
            return glyph
        face = self.font.file.face
        spare = face.glyph_count + len(self._more_codes)
        # PDF gives more codes than one only to TrueType outlines.
        if (glyph, text) not in self._more_codes and spare <= _LAST_CODE and "glyf" in face.table_tags:
            self._more_codes[glyph, text], self._texts[spare] = spare, text
        return self._more_codes.get((glyph, text), glyph)

    def _glyph(self, glyph: Glyph, text: str, size: float) -> str:
        width = self._widths.setdefault(glyph.id, self.font.harfbuzz.get_glyph_h_advance(glyph.id))
        code, after = self._code(glyph.id, text), width + glyph.x_offset - glyph.advance
        shown = f"{f' {-glyph.x_offset}' if glyph.x_offset else ''}<{code:04X}>{after or ''}"
        return f"]TJ {number(glyph.y_offset * size / EM)} Ts[{shown}]TJ 0 Ts[" if glyph.y_offset else shown

    def _embed(self) -> Object:
        add, stream = self.document.add, self.document.stream
        face, used = self._subset(), {glyph: glyph for glyph in sorted(self._widths)}
        used |= {code: glyph for (glyph, _), code in self._more_codes.items()}
        data = bytes(face.blob.data)
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(data).digest()[:6])
        postscript_name = self.font.file.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        name = f"/{tag}+{re.sub(r'[^A-Za-z0-9-]', '', postscript_name)}"
        extents = self.font.harfbuzz.get_font_extents("ltr")
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": [-EM, -EM, 3 * EM, 2 * EM],
            "ItalicAngle": -12 if self.font.file.italic else 0,
            "Ascent": extents.ascender,
            "Descent": extents.descender,
            "CapHeight": round(self.font.cap_height * EM),
            "StemV": 80,
        }
        glyphs = {
            "Type": "/Font",
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            "W": f"[{' '.join(f'{code}[{self._widths[glyph]}]' for code, glyph in used.items())}]",
        }
        if "glyf" in face.table_tags:
            descriptor["FontFile2"] = stream({"Length1": len(data)}, data)
            glyphs |= {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
            if self._more_codes:
                by_code = b"".join(used.get(code, 0).to_bytes(2) for code in range(max(used) + 1))
                glyphs["CIDToGIDMap"] = stream({}, by_code)
        else:
            descriptor["FontFile3"] = stream({"Subtype": "/CIDFontType0C"}, face.reference_table("CFF ").data)
            glyphs["Subtype"] = "/CIDFontType0"
        return {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [add(glyphs | {"FontDescriptor": add(descriptor)})],
            "ToUnicode": stream({}, self._to_unicode().encode()),
        }

    def _subset(self) -> Object:
        face, request = self.font.file.face, hb.SubsetInput()
        request.flags = _SUBSET_FLAGS
        request.glyph_set.update(self._widths)
        request.drop_table_tag_set.update(int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF"))
        for axis in face.axis_infos:
            request.pin_axis_location(face, axis.tag, self.font.variations.get(axis.tag, axis.default_value))
        try:
            return hb.Face(hb.subset(face, request).blob)
        except (hb.HarfBuzzError, RuntimeError):
            message = f"the font {self.font.file.path.name} is damaged, and cannot be embedded"
            raise DeckError(
                Finding("unknown-font", message, hint="get a fresh copy, or use another")
            ) from None

    def _to_unicode(self) -> str:
        pairs = [f"<{glyph:04X}><{_utf16(text)}>\n" for glyph, text in sorted(self._texts.items())]
        blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
        return _CMAP.format(
            "".join(f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks)
        )


def _shared_out(text: str, glyphs: int, level: int) -> list[str]:
    """A cluster's characters for each of its glyphs, from left to right, since pdf.js ignores ActualText."""
    shares = [*(text[at : at + 1] for at in range(glyphs - 1)), text[glyphs - 1 :]]
    # Readers reverse right-to-left text a character at a time, those of a ligature too.
    return [share[::-1] for share in reversed(shares)] if level % 2 else shares


def _spelt_out(shown: str, text: str) -> str:
    """For searching, where no glyph stands for the text on its own."""
    return f"]TJ/Span<</ActualText<FEFF{_utf16(text)}>>>BDC[{shown}]TJ EMC["


def _utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()
