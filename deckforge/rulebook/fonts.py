"""The theme's fonts, from the packages that the cards use."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from deckforge.layout.text.font_library import FontLibrary
from deckforge.layout.text.fonts import FontFile

_ALWAYS = "".join(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100)))) + "‘’“”–—…−•→←"


class Face(NamedTuple):
    name: str
    family: str
    weight: int
    italic: bool = False

    def file(self, library: FontLibrary) -> FontFile:
        return min(library.family(self.family), key=lambda file: file.distance(self.weight, self.italic))


FACES = (
    Face("text", "Fira Sans", 400),
    Face("text-italic", "Fira Sans", 400, italic=True),
    Face("text-bold", "Fira Sans", 600),
    Face("display", "Chakra Petch", 700),
)


def font_rules(suffix: str, fallbacks: Sequence[str] = ()) -> str:
    """The families get names of their own, so that a font installed on the computer is never used instead."""
    rules = [
        f'@font-face{{font-family:"Book {face.name.partition("-")[0]}";font-weight:{face.weight};'
        f'font-style:{"italic" if face.italic else "normal"};src:url("{face.name}.{suffix}")}}\n'
        for face in FACES
    ]
    rules += (f'@font-face{{font-family:{name};src:url("{name}.{suffix}")}}\n' for name in fallbacks)
    return "".join(rules) + f":root{{--fallback:{','.join([*fallbacks, 'sans-serif'])}}}\n"


def own_fallbacks(library: FontLibrary, characters: set[str]) -> Iterator[bytes]:
    """Those of the deck's own fonts that have characters which the theme's lack."""
    text_font = FACES[0].file(library)
    missing = {character for character in characters if not text_font.has(character)}
    for file in sorted(library.own_files(), key=lambda file: file.distance(400, False)):
        if found := set(filter(file.has, missing)):
            missing -= found
            yield subset(file, found)


def subset(file: FontFile, characters: set[str]) -> bytes:
    """As TrueType, with Latin-1 and these characters."""
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters.union(_ALWAYS))))
    wanted.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
    wanted.flags = hb.SubsetFlags.NO_HINTING
    return bytes(hb.subset(file.face, wanted).blob.data)


def web_fonts(library: FontLibrary, characters: set[str]) -> Iterator[tuple[str, bytes]]:
    from fontTools.ttLib import TTFont

    for face in FACES:
        font = TTFont(
            io.BytesIO(subset(face.file(library), characters)), recalcTimestamp=False, recalcBBoxes=False
        )
        font.flavor = "woff"
        font.save(file := io.BytesIO())
        yield f"{face.name}.woff", file.getvalue()
    licences = dict.fromkeys(_licence(face.file(library).path) for face in FACES)
    yield "font-licences.txt", b"\n\n".join(path.read_bytes() for path in licences if path)


def _licence(font: Path) -> Path | None:
    return next(font.parents[1].glob("LICENSE*"), None)
