"""Parses an SVG file, refuses what reaches outside the deck, and makes the rest self-contained."""

import base64
import posixpath
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from deckforge import limits
from deckforge.deck.parsing.convert import MM_PER_UNIT
from deckforge.files.folder import Folder, read_bytes
from deckforge.findings.finding import BadValue
from deckforge.layout.display.artwork import Bitmap
from deckforge.layout.display.geometry import Box
from deckforge.layout.pictures import bitmap
from deckforge.layout.pictures.svg_style import Unread, apply_styles
from deckforge.layout.pictures.svg_tree import remove_children

NAMESPACE = "http://www.w3.org/2000/svg"
NUMBER = re.compile(r"[-+]?(?:[0-9]++\.?[0-9]*+|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_LENGTH = re.compile(rf"\s*({NUMBER.pattern})(px|mm|cm|in|pt)?\s*")
_KEPT_ATTRIBUTES = {
    "{http://www.w3.org/1999/xlink}href": "href",
    "{http://www.w3.org/XML/1998/namespace}space": "xml:space",
}
_OUTSIDE_URL = re.compile(r"""url\(\s*+['"]?+(?!#|data:)[^)]*+\)?|@import[^;]*""", re.IGNORECASE)
_LOCAL_URL = re.compile(r"""url\(\s*['"]?#([^)'"\s]+)""")
_NOT_DRAWN = ("title", "desc", "metadata", "script", "color-profile")
_LONGEST_TITLE = 500
_EXPORT_AGAIN = "export it again from your drawing program, as plain SVG or as PNG"


@dataclass(frozen=True)
class SvgDocument:
    root: Element
    """With no namespaces, nothing from any but SVG's, and its CSS turned into attributes."""
    view: Box
    by_id: dict[str, Element]
    bitmaps: tuple[Bitmap, ...]
    title: str
    unread: Unread

    @property
    def has_links(self) -> bool:
        return any(isinstance(each.source, Path) for each in self.bitmaps)


def parse_svg(data: bytes, name: str, folder: Folder) -> SvgDocument:
    if len(data) > limits.SVG_BYTES:
        raise _too_large()
    if data.count(b"<") > 2 * limits.SVG_ELEMENTS:
        raise _too_many_elements()
    try:
        _limit_entities(data := data.lstrip())
        root = ElementTree.fromstring(data)  # Expat reads no external entities.
    except BadValue:
        raise
    except (ElementTree.ParseError, expat.ExpatError, LookupError, ValueError) as error:
        raise BadValue(f"is not a valid SVG file ({error})", _EXPORT_AGAIN, "bad-art") from None
    if _local_name(root) != "svg":
        raise BadValue("is not an SVG file", _EXPORT_AGAIN, "bad-art")
    title = next((each.text or "" for each in root.iter() if _local_name(each) == "title"), "")
    _strip_namespaces(root, 0)
    size, pixels, bitmaps = len(data), 0.0, list[Bitmap]()
    for element in root.iter():
        if not (picture := _contain(element, name, folder)):
            continue
        element.set("href", f"bitmap:{len(bitmaps)}")
        bitmaps.append(picture)
        size += picture.source.stat().st_size if isinstance(picture.source, Path) else 0
        if size > limits.ASSET_BYTES:
            raise _too_much(f"links to more than the limit of {limits.ASSET_BYTES // limits.MEGABYTE} MB")
        if (pixels := pixels + picture.width * picture.height) > limits.PICTURE_PIXELS:
            raise _too_much(f"holds pictures of more than the limit of {limits.PICTURE_PIXELS:,} pixels")
    view = _view(root)
    try:
        unread = apply_styles(root)
    except RecursionError:
        raise _too_deep() from None
    if background := root.attrib.pop("background-color", None):
        box = dict(zip(view._fields, map(str, view), strict=True))
        root.insert(0, Element("rect", box, fill=background, stroke="none"))
    by_id = {
        element.attrib["id"]: element for element in reversed(list(root.iter())) if "id" in element.attrib
    }
    _expanded_size(root, by_id, {}, 0)
    return SvgDocument(root, view, by_id, tuple(bitmaps), " ".join(title.split())[:_LONGEST_TITLE], unread)


def length(text: str) -> float | None:
    """In CSS pixels. None for a length that depends on something else, such as a percentage."""
    if not (match := _LENGTH.fullmatch(text)):
        return None
    return float(match[1]) * (MM_PER_UNIT[match[2]] * 96 / 25.4 if match[2] in MM_PER_UNIT else 1)


def _limit_entities(data: bytes) -> None:
    """Illustrator uses them for short texts. Expat would let them make a file a hundred times as large."""

    def check(_name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        if value and ("<" in value or "&" in value or len(value) * uses > limits.SVG_BYTES):
            raise _too_much("has entities that hold elements or other entities, or make it too large")

    if b"<!ENTITY" in data.replace(b"\0", b""):
        uses, parser = data.count(b"&"), expat.ParserCreate()
        parser.EntityDeclHandler = check
        parser.Parse(data, True)


def _local_name(element: Element) -> str | None:
    name = element.tag.removeprefix(f"{{{NAMESPACE}}}")
    return None if name.startswith("{") else name


def _strip_namespaces(element: Element, depth: int) -> None:
    if depth > limits.SVG_DEPTH:
        raise _too_deep()
    element.tag = _local_name(element) or ""
    attributes = ((_KEPT_ATTRIBUTES.get(key, key), value) for key, value in element.attrib.items())
    element.attrib = {key: value for key, value in attributes if not key.startswith("{")}
    remove_children(element, lambda child: _local_name(child) in (None, *_NOT_DRAWN))
    for child in element:
        _strip_namespaces(child, depth + 1)


def _contain(element: Element, name: str, folder: Folder) -> Bitmap | None:
    """Refuses a link that leads outside. Returns any picture that the element holds or links to."""
    href = element.attrib.pop("href", "").strip()
    for text in (*element.attrib.values(), element.text or "" if element.tag == "style" else ""):
        if outside := _OUTSIDE_URL.search(text):
            raise _refers_outside(outside[0])
    if not href or element.tag == "a":
        return None
    if href.startswith("#") and element.tag != "image":
        element.set("href", href)
        return None
    if element.tag not in ("image", "feImage"):
        raise _refers_outside(href)
    try:
        if href.startswith("data:"):
            data = base64.b64decode(unquote(href.partition(",")[2]).encode() + b"==")
            return Bitmap(name, *bitmap.examined(data), data)
        link = unquote(href) if ":" in href else posixpath.join(posixpath.dirname(name), unquote(href))
        path = folder.file(link, "missing-art")
        return Bitmap(link, *bitmap.examined(read_bytes(path, limits.SVG_BYTES)), path)
    except BadValue as fault:
        raise BadValue(
            f"holds a picture that cannot be used: {fault.message}", fault.hint, fault.code
        ) from None
    except ValueError:
        raise BadValue("holds a damaged picture", _EXPORT_AGAIN, "bad-art") from None


def _expanded_size(element: Element, by_id: dict[str, Element], known: dict[Element, int], depth: int) -> int:
    if element not in known:
        if depth > limits.SVG_DEPTH:  # Also where an element refers to itself.
            raise _too_deep()
        ids = [element.get("href", "#")[1:]] if element.tag != "image" else []
        ids += (
            found
            for value in element.attrib.values()
            if "url(" in value
            for found in _LOCAL_URL.findall(value)
        )
        parts = [*element, *(by_id[name] for name in ids if name in by_id)]
        own = 1 + (len(element.get("d", "")) + len(element.get("points", ""))) // 100
        known[element] = own + sum(_expanded_size(part, by_id, known, depth + 1) for part in parts)
        if known[element] > limits.SVG_ELEMENTS:
            raise _too_many_elements()
    return known[element]


def _view(root: Element) -> Box:
    numbers = [float(number) for number in NUMBER.findall(root.get("viewBox", ""))]
    if len(numbers) != 4:
        numbers = [0, 0, length(root.get("width", "")) or 0, length(root.get("height", "")) or 0]
    if not all(1e-3 < side < 1e7 for side in numbers[2:]) or not all(abs(n) < 1e7 for n in numbers):
        raise BadValue(
            "does not say how large it is", 'give its <svg> a viewBox="0 0 width height"', "bad-art"
        )
    return Box(*numbers)


def _refers_outside(what: str) -> BadValue:
    hint = "export it again with pictures embedded and text turned into paths"
    return BadValue(f"refers to something outside itself: {what[:80]}", hint, "outside-deck")


def _too_much(message: str) -> BadValue:
    return BadValue(message, "export it as PNG instead", "limit")


def _too_large() -> BadValue:
    return _too_much(f"is larger than the limit of {limits.SVG_BYTES // limits.MEGABYTE} MB for an SVG")


def _too_many_elements() -> BadValue:
    return _too_much(f"has more than the limit of {limits.SVG_ELEMENTS:,} elements")


def _too_deep() -> BadValue:
    return _too_much(f"contains itself, or is nested deeper than the limit of {limits.SVG_DEPTH} levels")
