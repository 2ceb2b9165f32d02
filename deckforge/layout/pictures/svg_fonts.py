"""Gives an SVG's text the deck's fonts and the packaged ones, so that it is the same on every machine."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from xml.etree.ElementTree import Element

import uharfbuzz as hb

from deckforge.findings.finding import BadValue
from deckforge.layout.fonts.font import FontFile
from deckforge.layout.fonts.library import DEFAULT_FAMILY, PACKAGED_FAMILIES, FontLibrary

_ANY_SANS = ("sansserif", "sans", "systemui", "uisansserif")
_GENERIC = ("serif", "monospace", "cursive", "fantasy")
_MOST_FAMILIES = 50


def set_fonts(root: Element, fonts: FontLibrary) -> tuple[tuple[str, ...], list[BadValue]]:
    """Names each text's font as resvg will find it. Returns the font files, and a warning for each swap."""
    if not (texts := list(_texts(root, ""))):
        return (), []
    files = [*fonts.own_files(), *chain.from_iterable(map(fonts.family, PACKAGED_FAMILIES))]
    names = dict.fromkeys(name for _, families in texts for name in families)
    for name in list(names)[:_MOST_FAMILIES]:
        with suppress(BadValue):
            if _key(name) not in (*_ANY_SANS, *_GENERIC):
                files += (file for file in fonts.family(name.partition("-")[0]) if file.home == "package")
    _check_characters(root, files)
    by_family = {_key(file.family): file for file in reversed(files)}
    # Illustrator names one style of a family, like FiraSans-Bold.
    by_style = {_key(name): file for file in reversed(files) for name in _style_names(file)}
    swaps: dict[str, str] = {}
    for element, families in texts:
        keys = list(map(_key, families))
        found = next((key for key in keys if key in by_family or key in by_style), "")
        file = by_family.get(found) or by_style.get(found)
        element.set("font-family", f'"{(family := file.family if file else DEFAULT_FAMILY)}"')
        if file and found not in by_family:
            element.set("font-weight", str(int(round(file.nearest_weight(400), -2))))
            element.set("font-style", "italic" if file.italic else "normal")
        if keys and keys[0] not in _ANY_SANS and not keys[0].startswith(_key(family)):
            swaps[families[0]] = family
    return tuple(dict.fromkeys(str(file.path) for file in files)), [_swapped(*swap) for swap in swaps.items()]


def _texts(element: Element, families: str, *, in_text: bool = False) -> Iterator[tuple[Element, list[str]]]:
    """Each element that has words of its own, and the fonts that it asks for."""
    if element.get("display") == "none":
        return
    if (own := element.get("font-family", "inherit")) != "inherit":
        families = own
    in_text = in_text or element.tag == "text"
    if in_text and "".join((element.text or "", *(child.tail or "" for child in element))).strip():
        yield (
            element,
            [name for each in families.split(",")[:_MOST_FAMILIES] if (name := each.strip("'\" \t\n"))],
        )
    for child in element:
        yield from _texts(child, families, in_text=in_text)


def _key(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _style_names(file: FontFile) -> Iterator[str]:
    return filter(None, (*file.names, file.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME)))


def _check_characters(root: Element, files: list[FontFile]) -> None:
    words = "".join(chain.from_iterable(text.itertext() for text in root.iter("text")))
    for character in dict.fromkeys("".join(words.split())):
        if not any(file.has(character) for file in files):
            hint = (
                "turn its text into paths, or put a font that has the character in the deck's fonts/ folder"
            )
            raise BadValue(f'has text with "{character}", which no font has', hint, "missing-glyph")


def _swapped(wanted: str, used: str) -> BadValue:
    hint = "turn the text into paths in your drawing program, or "
    hint += "give it a font that is" if _key(wanted) in _GENERIC else "put the font's .ttf or .otf file"
    message = f'asks for the font "{wanted[:60]}", which the deck lacks, so that text prints in {used}'
    return BadValue(message, f"{hint} in the deck's fonts/ folder")
