"""The theme's fonts, which its CSS names and which are found as a card's are."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import uharfbuzz as hb

from deckforge.findings.finding import BadValue, reported_at
from deckforge.layout.fonts.font import FontFile
from deckforge.layout.fonts.library import FontLibrary
from deckforge.rulebook.printed_emoji import PrintedEmoji
from deckforge.rulebook.styles import Variable

_ALWAYS = "".join(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x100)))) + "‘’“”–—…−•→←"


class FontFace(NamedTuple):
    name: str
    role: str
    weight: int
    italic: bool = False


FACES = (
    FontFace("text", "text", 400),
    FontFace("text-italic", "text", 400, italic=True),
    FontFace("text-bold", "text", 600),
    FontFace("display", "display", 700),
)


class Fonts:
    def __init__(
        self, library: FontLibrary, variables: Mapping[str, Variable], others: Sequence[str]
    ) -> None:
        """`others` are the families of the deck's inline styles. Raises DeckError."""
        self._library = library
        self._files = {face: self._find(face, variables[f"--{face.role}-font"]) for face in FACES}
        self._roles: dict[str, str] = {}
        for family in others:
            if (file := _nearest(library.family(family), 400, False)).home != "system" and not file.is_color:
                self._roles[family] = role = f"style-{len(self._roles)}"
                self._files[FontFace(role, role, 400)] = file
        self.emoji = PrintedEmoji(library, variables["--text-font"].value)

    def served_as(self, family: str) -> str:
        """Empty for a font of this computer's, which is not ours to publish."""
        return f"Book {self._roles[family]}" if family in self._roles else ""

    def for_print(self, characters: set[str]) -> tuple[str, dict[str, bytes]]:
        """CSS and the files that it names. The deck's own fonts supply what the theme's lack."""
        faces = {face.name: subset(file, characters, face.weight) for face, file in self._files.items()}
        own = {f"own-{number}": data for number, data in enumerate(self._own_fallbacks(characters))}
        files = {f"{name}.ttf": data for name, data in (faces | own).items()}
        return _rules(self._files, "ttf", list(own)), files | self.emoji.files

    def for_web(self, characters: set[str]) -> tuple[str, dict[str, bytes]]:
        """CSS, and the files that it names with their licences."""
        files = {
            f"{face.name}.woff": _as_woff(subset(file, characters, face.weight))
            for face, file in self._files.items()
        }
        licences = dict.fromkeys(filter(None, map(_licence, self._files.values())))
        return _rules(self._files, "woff"), files | {
            "font-licences.txt": b"\n\n".join(map(Path.read_bytes, licences))
        }

    def _find(self, face: FontFace, family: Variable) -> FontFile:
        with reported_at(family.place):
            files = self._library.family(family.value)
            if files[0].is_color:
                hint = "name a text font; emoji are taken from this one all the same"
                raise BadValue(f'the font "{family.value}" is for emoji', hint, "unknown-font")
            if files[0].home == "system":  # The site would publish a copy of it.
                message = f'the font "{family.value}" comes from this computer, not from the deck'
                hint = "if its licence lets you share it, copy its files into the deck's fonts/ folder"
                raise BadValue(message, hint, "unknown-font")
        return _nearest(files, face.weight, face.italic)

    def _own_fallbacks(self, characters: set[str]) -> Iterator[bytes]:
        missing = {character for character in characters if not self._files[FACES[0]].has(character)}
        for file in sorted(self._library.own_files(), key=lambda file: file.distance(400, False)):
            if found := set(filter(file.has, missing)):
                missing -= found
                yield subset(file, found, 400)


def _rules(faces: Iterable[FontFace], suffix: str, fallbacks: Sequence[str] = ()) -> str:
    """The families get names of their own, so that a font installed on the computer is never used instead."""
    rules = [
        f'@font-face{{font-family:"Book {face.role}";font-weight:{face.weight};'
        f'font-style:{"italic" if face.italic else "normal"};src:url("{face.name}.{suffix}")}}\n'
        for face in faces
    ]
    rules += (f'@font-face{{font-family:{name};src:url("{name}.{suffix}")}}\n' for name in fallbacks)
    return "".join(rules) + f":root{{--fallback:{','.join([*fallbacks, 'sans-serif'])}}}\n"


def family_subset(library: FontLibrary, family: str, weight: int) -> bytes:
    """As TrueType, with Latin-1. Raises BadValue."""
    return subset(_nearest(library.family(family), weight, False), set(), weight)


def _nearest(files: Sequence[FontFile], weight: int, italic: bool) -> FontFile:
    return min(files, key=lambda file: file.distance(weight, italic))


def subset(file: FontFile, characters: set[str], weight: int) -> bytes:
    """As TrueType, with Latin-1 and these characters. A variable font is fixed at one weight."""
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters.union(_ALWAYS))))
    wanted.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
    wanted.flags = hb.SubsetFlags.NO_HINTING
    for axis in file.face.axis_infos:
        place = file.nearest_weight(weight) if axis.tag == "wght" else axis.default_value
        wanted.pin_axis_location(file.face, axis.tag, place)
    return bytes(hb.subset(file.face, wanted).blob.data)


def _as_woff(data: bytes) -> bytes:
    from fontTools.ttLib import TTFont

    font = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False)
    font.flavor = "woff"
    font.save(file := io.BytesIO())
    return file.getvalue()


def _licence(font: FontFile) -> Path | None:
    return next(font.path.parents[1].glob("LICENSE*"), None) if font.home == "package" else None
