"""A PDF file in the making. The one place that leans on ReportLab's internals.

ReportLab's canvas cannot draw shaped glyphs, so content streams are written here and ReportLab's
object layer assembles the file. Nothing in it depends on the time, the folder or the machine.
"""

import re
import zlib
from collections.abc import Callable, Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc

from deckforge import limits
from deckforge.findings.finding import DeckError, Finding

Object = Any
"""Python data, or what `add` and `stream` return. A str is PDF source, such as "/Page"."""

_COMPRESSION = 3  # Twice as quick as zlib's default, for pages a sixth larger.
_CATEGORIES = {"F": "Font", "X": "XObject", "G": "ExtGState", "S": "Shading"}
_RESOURCE = re.compile(r"/([FXGS][0-9]+) ")


class Document:
    def __init__(self, title: str = "") -> None:
        self._pdf = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        info = self._pdf.info
        info.title, info.author, info.subject, info.creator = title, "", "", "deckforge"
        self._makers: dict[str, Callable[[], Object]] = {}
        self._references: dict[str, str] = {}
        self._unmade: list[tuple[Any, Callable[[], Object]]] = []
        self._bytes = self._drawing_bytes = 0

    def add(self, value: Object) -> Object:
        """A reference to `value` as an object of its own."""
        return self._pdf.Reference(_wrap(value))

    def stream(self, entries: Mapping[str, Object], data: bytes) -> Object:
        """Compressed, unless `entries` names the filter that `data` already has."""
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, zlib.compress(data, _COMPRESSION)
        self._bytes += len(data)
        if self._bytes > limits.OUTPUT_BYTES:
            raise _too_large(limits.OUTPUT_BYTES)
        self._pdf.updateSignature(str(zlib.crc32(data)))
        return pdfdoc.PDFStream(_wrap(entries), data)

    def count_drawing(self, content: str) -> None:
        self._drawing_bytes += len(content)
        if self._drawing_bytes > limits.DRAWING_BYTES:
            raise _too_large(limits.DRAWING_BYTES)

    def resource(self, prefix: str, make: Callable[[], Object]) -> str:
        """A name for content streams to use. `make` runs when the file is finished, and only if one did."""
        name = f"{prefix}{len(self._makers) + 1}"
        self._makers[name] = make
        return "/" + name

    def form(self, content: str, box: tuple[float, ...], **entries: Object) -> Object:
        entries |= {
            "Type": "/XObject",
            "Subtype": "/Form",
            "BBox": box,
            "Resources": self._resources(content),
        }
        return self.stream(entries, content.encode("ascii"))

    def add_page(self, width: float, height: float, content: str) -> None:
        page = pdfdoc.PDFPage()
        page.MediaBox = f"[0 0 {number(width, 4)} {number(height, 4)}]"
        page.Resources = self._resources(content)
        page.Contents = self.stream({}, content.encode("ascii"))
        self._pdf.addPage(page)

    def prefer(self, **preferences: str) -> None:
        self._pdf.Catalog.ViewerPreferences = _wrap(preferences)

    def finish(self) -> bytes:
        while self._unmade:  # Making a form may call for more resources.
            promise, make = self._unmade.pop(0)
            promise.value = _wrap(make())
        data: bytes = self._pdf.GetPDFData(None)
        return data

    def _resources(self, content: str) -> str:
        """As PDF source, since ReportLab is slow to write a dictionary, and every page has one."""
        entries: dict[str, list[str]] = {}
        for name in dict.fromkeys(_RESOURCE.findall(content)):
            if name not in self._references:
                self._unmade.append((promise := _ReservedObject(), self._makers[name]))
                self._references[name] = self._pdf.Reference(promise).format(self._pdf).decode()
            entries.setdefault(_CATEGORIES[name[0]], []).append(f"/{name} {self._references[name]}")
        categories = (f"/{category}<<{''.join(listed)}>>" for category, listed in entries.items())
        return f"<<{''.join(categories)}>>"


def _too_large(limit: int) -> DeckError:
    message = f"the PDF would be larger than the limit of {limit // limits.MEGABYTE:,} MB"
    return DeckError(
        Finding("limit", message, hint="print the deck in parts with --where, or use smaller pictures")
    )


def number(value: float, digits: int = 2) -> str:
    return f"{value:.{digits}f}".rstrip("0").rstrip(".")


class _ReservedObject(pdfdoc.PDFObject):  # type: ignore[misc]
    """Holds an object's number until its content is known."""

    value: Any = None

    def format(self, document: Any) -> bytes:
        formatted: bytes = self.value.format(document)
        return formatted


def _wrap(value: Object) -> Any:
    if isinstance(value, Mapping):
        return pdfdoc.PDFDictionary({key: _wrap(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return pdfdoc.PDFArray([_wrap(item) for item in value])
    if isinstance(value, bool):
        return "true" if value else "false"
    return number(value, 5) if isinstance(value, float) else value
