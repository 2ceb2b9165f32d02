"""Takes the metadata out of a theme's pictures, which are published as files and never drawn here."""

import base64
import gzip
import io
import re
import warnings
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import reduce
from pathlib import PurePosixPath
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from PIL import Image, ImageOps, ImageSequence

from deckforge import limits
from deckforge.findings.finding import BadValue, DeckError, Finding
from deckforge.layout.pictures import bitmap, segments
from deckforge.layout.pictures.svg_tree import remove_children

_TEXTS = (".html", ".htm", ".css", ".js")
_SAVED_ANEW = (".avif", ".tif", ".tiff", ".ico")
_UNREADABLE = (OSError, ValueError, SyntaxError, KeyError, EOFError, TypeError, RuntimeError)
_EMBEDDED = re.compile(
    rb"(data:[\w/+.;= -]{0,200};\s?base64,)((?:[a-z0-9+/=]|%2[BF]|%3D|%0[AD]|\r?\n)++)", re.I
)
_EXIF_START = re.compile(rb"(?:Exif\0\0)?(?:II|MM).{6}", re.DOTALL)
_ENCODING = re.compile(rb"""<\?xml[^>]{0,99}encoding\s*=\s*["']([\w.-]+)""")
_AS_BROWSERS_READ = {"shift_jis": "cp932", "windows-31j": "cp932", "gb2312": "gb18030", "euc-kr": "cp949"}
_SVG = "{http://www.w3.org/2000/svg}"
_SHOWN = (_SVG, "{http://www.w3.org/1999/xhtml}")
_XLINK = "{http://www.w3.org/1999/xlink}href"
_EDITORS_OWN = ("data-name", "content")
_NOTES = ("metadata", "desc", "color-profile")


def without_any_metadata(site: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    for name, data in site:
        is_drawn_here = name.startswith("cards/") and name.endswith(".webp")
        yield name, data if is_drawn_here else without_metadata(name, data)


def without_metadata(name: str, data: bytes) -> bytes:
    """A picture, or a page or style sheet that holds some. Any other file comes back as it is."""
    suffix = PurePosixPath(name).suffix.lower()
    if stripped := _bare_bitmap(data):
        return stripped
    if suffix in _SAVED_ANEW:
        return _saved_anew(name, data)
    if suffix in (".svg", ".svgz"):
        return _bare_svgz(name, data) if data.startswith(b"\x1f\x8b") else _bare_text(name, _bare_svg(data))
    return _bare_text(name, data) if suffix in _TEXTS else data


def _bare_bitmap(data: bytes) -> bytes | None:
    """None unless it is a GIF, JPEG, PNG or WebP."""
    if data.startswith(segments.GIF_STARTS) or segments.is_animated(data):
        return segments.bare(data)
    if data.startswith((segments.JPEG_START, segments.PNG_START)) or data[:4] + data[8:12] == b"RIFFWEBP":
        with suppress(BadValue):
            return bitmap.plain_file(data)
        return segments.bare(data)
    return None


def _bare_text(name: str, text: bytes) -> bytes:
    def bare(match: re.Match[bytes]) -> bytes:
        with suppress(ValueError):
            data = base64.b64decode(unquote_to_bytes(match[2]) + b"==")
            # A browser tells a bitmap by its bytes, whatever type the address gives it.
            stripped = _bare_bitmap(data) or _saved_anew(name, data)
            if stripped is data and b"<svg" in data:
                stripped = _bare_text(name, _bare_svg(data))
            if stripped != data:
                return match[1] + base64.b64encode(stripped)
        return match[0]

    return _EMBEDDED.sub(bare, text)


def _saved_anew(name: str, data: bytes) -> bytes:
    """What cannot be read here cannot be shown by a browser either."""
    with suppress(*_UNREADABLE), warnings.catch_warnings(action="ignore"):
        try:
            image = Image.open(io.BytesIO(data), formats=["AVIF", "TIFF", "ICO"])
        except Image.DecompressionBombError:
            raise _too_large(name, f"{limits.PICTURE_PIXELS:,} pixels") from None
        kind, count = image.format, getattr(image, "n_frames", 1)
        if kind == "AVIF" and count > 1:
            notes = [note for key in ("exif", "xmp") if (note := image.info.get(key))]
            if all(note in data for note in notes):  # Pillow rewrites the EXIF of a turned picture.
                return reduce(lambda rest, note: rest.replace(note, _blank(note)), notes, data)
        if image.width * image.height * count > limits.PICTURE_PIXELS:
            raise _too_large(name, f"{limits.PICTURE_PIXELS:,} pixels")
        frames = [ImageOps.exif_transpose(frame) for frame in ImageSequence.Iterator(image)]
        options = {"sizes": sorted(image.info["sizes"])} if kind == "ICO" else {"save_all": True}
        for frame in frames:
            frame.info = {
                key: frame.info[key] for key in ("duration", "loop", "transparency") if key in frame.info
            }
        frames[0].save(file := io.BytesIO(), kind, append_images=frames[1:], **options)
        return file.getvalue()
    return data


def _blank(note: bytes) -> bytes:
    """Of the same length, so that nothing after it moves. A reader checks how EXIF starts."""
    start = _EXIF_START.match(note)
    return (start[0] if start else b"").ljust(len(note), b"\0")


def _too_large(name: str, limit: str) -> DeckError:
    message = f'the theme\'s "{name}" has more than the limit of {limit}, so its metadata cannot be taken out'
    return DeckError(Finding("limit", message, hint="make it smaller, or save it as PNG, JPEG, WebP or GIF"))


def _bare_svgz(name: str, data: bytes) -> bytes:
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.ASSET_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        return data
    if len(text) > limits.ASSET_BYTES:
        raise _too_large(name, f"{limits.ASSET_BYTES // limits.MEGABYTE} MB")
    return gzip.compress(_bare_text(name, _bare_svg(text)), mtime=0)


def _bare_svg(data: bytes) -> bytes:
    """The parser drops comments and processing instructions by itself."""
    try:
        root = ElementTree.fromstring(_decoded(data.lstrip()))
        for element in list(root.iter()):
            _keep_what_shows(element)
        root.set("xmlns", _SVG.strip("{}"))
        return ElementTree.tostring(root, encoding="unicode").encode()
    except (ElementTree.ParseError, LookupError, ValueError, RecursionError):
        return data


def _decoded(data: bytes) -> str | bytes:
    """The parser knows no encoding of several bytes a letter but Unicode's."""
    if not (declared := _ENCODING.match(data)):
        return data
    encoding = declared[1].decode().lower()
    return data.decode(_AS_BROWSERS_READ.get(encoding, encoding), "replace")


def _keep_what_shows(element: ElementTree.Element) -> None:
    element.tag = element.tag.removeprefix(_SVG)
    if _XLINK in element.attrib:
        element.attrib.setdefault("href", element.attrib[_XLINK])
    if (href := element.get("href", "").strip()).lower().startswith("data:"):
        kind, _, body = href.partition(",")
        if not kind.lower().endswith("base64"):
            kind, body = f"{kind};base64", base64.b64encode(unquote_to_bytes(body)).decode()
        element.set("href", "".join(f"{kind},{body}".split()))
    element.attrib = {
        name: value
        for name, value in element.attrib.items()
        if name not in _EDITORS_OWN and (name[0] != "{" or name.endswith("namespace}space"))
    }
    remove_children(element, _is_note)


def _is_note(element: ElementTree.Element) -> bool:
    is_foreign = element.tag[0] == "{" and not element.tag.startswith(_SHOWN)
    return is_foreign or element.tag.removeprefix(_SVG) in _NOTES
