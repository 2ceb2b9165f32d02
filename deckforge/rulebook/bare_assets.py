"""Takes the metadata out of a theme's pictures, which are published as files and never drawn here."""

import base64
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree

from PIL import Image, ImageOps, ImageSequence

from deckforge.deck import limits
from deckforge.deck.findings import BadValue, DeckError, Finding
from deckforge.layout.pictures import bitmap, segments

_TEXTS = (".html", ".htm", ".css", ".js")
_SAVED_ANEW = {".gif": "GIF", ".avif": "AVIF", ".tif": "TIFF", ".tiff": "TIFF", ".ico": "ICO"}
_UNREADABLE = (
    OSError,
    ValueError,
    SyntaxError,
    KeyError,
    EOFError,
    TypeError,
    RuntimeError,
    Image.DecompressionBombError,
)
_EMBEDDED = re.compile(rb"(data:image/([\w+.-]++);base64,)((?:[A-Za-z0-9+/=]|%2[BF]|%3D|\r?\n)++)")
_SVG = "{http://www.w3.org/2000/svg}"
_SHOWN = (_SVG, "{http://www.w3.org/1999/xhtml}")
_XLINK = "{http://www.w3.org/1999/xlink}href"
_EDITORS_OWN = ("data-name", "content")


def without_any_metadata(site: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    for name, data in site:
        is_drawn_here = name.startswith("cards/") and name.endswith(".webp")
        yield name, data if is_drawn_here else without_metadata(name, data)


def without_metadata(name: str, data: bytes) -> bytes:
    """A picture, or a page or style sheet that holds some. Any other file comes back as it is."""
    suffix = PurePosixPath(name).suffix.lower()
    if data.startswith((segments.JPEG_START, segments.PNG_START)) or data[:4] + data[8:12] == b"RIFFWEBP":
        with suppress(BadValue):
            return bitmap.plain_file(data)
        return segments.bare(data)
    if suffix in _SAVED_ANEW:
        return _saved_anew(data, _SAVED_ANEW[suffix])
    if suffix == ".svg":
        data = _bare_svg(data)
    return _EMBEDDED.sub(_bare_embedded, data) if suffix in (".svg", *_TEXTS) else data


def _bare_embedded(match: re.Match[bytes]) -> bytes:
    suffix = match[2].decode().removeprefix("x-").replace("icon", "ico").partition("+")[0]
    with suppress(ValueError):
        data = base64.b64decode(unquote_to_bytes(match[3]) + b"==")
        return match[1] + base64.b64encode(without_metadata(f"picture.{suffix}", data))
    return match[0]


def _saved_anew(data: bytes, kind: str) -> bytes:
    """What cannot be read here cannot be shown by a browser either."""
    with suppress(*_UNREADABLE), warnings.catch_warnings(action="ignore"):
        with Image.open(io.BytesIO(data), formats=[kind]) as image:
            if image.width * image.height * getattr(image, "n_frames", 1) > limits.PICTURE_PIXELS:
                message = (
                    f"a picture in the theme has more than the limit of {limits.PICTURE_PIXELS:,} pixels"
                )
                raise DeckError(Finding("limit", message, hint="make it smaller, or give it fewer frames"))
            frames = [ImageOps.exif_transpose(frame) for frame in ImageSequence.Iterator(image)]
        options = {"sizes": sorted(image.info["sizes"])} if kind == "ICO" else {"save_all": True}
        for frame in frames:
            frame.info = {
                key: frame.info[key] for key in ("duration", "loop", "transparency") if key in frame.info
            }
        frames[0].save(file := io.BytesIO(), kind, append_images=frames[1:], **options)
        return file.getvalue()
    return data


def _bare_svg(data: bytes) -> bytes:
    """The parser drops comments and processing instructions by itself."""
    try:
        root = ElementTree.fromstring(data.lstrip())
        for element in list(root.iter()):
            _keep_what_shows(element)
        root.set("xmlns", _SVG.strip("{}"))
        return ElementTree.tostring(root, encoding="unicode").encode()
    except (ElementTree.ParseError, LookupError, ValueError, RecursionError):
        return data


def _keep_what_shows(element: ElementTree.Element) -> None:
    element.tag = element.tag.removeprefix(_SVG)
    if _XLINK in element.attrib:
        element.attrib.setdefault("href", element.attrib[_XLINK])
    if (href := element.get("href", "")).startswith("data:") and ";base64," in href:
        element.set("href", "".join(href.split()))
    element.attrib = {
        name: value
        for name, value in element.attrib.items()
        if name not in _EDITORS_OWN and (name[0] != "{" or name.endswith("namespace}space"))
    }
    element[:] = [
        child
        for child in element
        if (child.tag[0] != "{" or child.tag.startswith(_SHOWN))
        and child.tag.removeprefix(_SVG) not in ("metadata", "desc")
    ]
