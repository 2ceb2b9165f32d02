"""Turns a file's bytes into text, whichever editor saved it."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

from deckforge.deck import limits
from deckforge.deck.findings import BadValue, DeckError, Finding, Place, Source, shown_path
from deckforge.deck.folder import read_bytes

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_UTF8_SEQUENCE = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")
_FOREIGN_WORD = re.compile(rb"[\x80-\xff]{4}")
_OTHER_FORMATS = {b"PK\x03\x04": "a spreadsheet or word-processor file", b"{\\rtf": "rich text"}


def read_source(path: Path) -> Source:
    try:
        return decode(path, read_bytes(path, limits.YAML_BYTES))
    except BadValue as fault:
        raise DeckError(fault.at(Place(Source(path, "")), shown_path(path))) from None


def decode(path: Path, data: bytes) -> Source:
    for start, what in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise BadValue(f"is {what}, not plain text", "save it as plain text (UTF-8)", "encoding")
    bom, encoding = next((pair for pair in _MARKS if data.startswith(pair[0])), (b"", _guess(data)))
    data = data[len(bom) :]
    try:
        return Source(path, data.decode(encoding), encoding, bom)
    except UnicodeDecodeError as error:
        offset = len(data[: error.start].decode(encoding))
    if not bom and encoding == "utf-8" and _is_western(data):
        try:
            return Source(path, data.decode("cp1252"), "cp1252")
        except UnicodeDecodeError:
            pass
    place = Place(Source(path, data.decode(encoding, "replace")), offset, offset + 1)
    hint = "save the file as UTF-8, and retype this character if it still looks wrong"
    raise DeckError(Finding("encoding", "this character is in an encoding that I cannot read", place, hint))


def encode(source: Source) -> bytes:
    """The bytes that `decode` would read as this, in the file's own encoding."""
    try:
        return source.bom + source.text.encode(source.encoding)
    except UnicodeEncodeError as error:
        message = f'{source.name} is saved as {source.encoding}, which has no "{source.text[error.start]}"'
        place = Place(Source(source.path, ""))
        raise DeckError(Finding("encoding", message, place, "save it as UTF-8, and try again")) from None


def refuse_if_changed(source: Source) -> None:
    """Before a file is written back. A text editor takes no turns, and may have saved it meanwhile."""
    with suppress(OSError):
        if source.path.read_bytes() == encode(source):
            return
    message = f"{source.name} changed while it was being checked, and was left alone"
    raise DeckError(Finding("file-changed", message, Place(Source(source.path, "")), "try again"))


def newline_of(source: Source) -> str:
    found = re.search(r"\r\n?|\n", source.text)
    return found[0] if found else "\n"


def _guess(data: bytes) -> str:
    if data[1:4:2] == b"\0\0":
        return "utf-16-le"
    return "utf-16-be" if data[0:3:2] == b"\0\0" else "utf-8"


def _is_western(data: bytes) -> bool:
    """Windows-1252 decodes nearly anything, so rule out damaged UTF-8 and other alphabets first."""
    well_formed = sum(map(len, _UTF8_SEQUENCE.findall(data)))
    return well_formed * 2 < len(_HIGH_BYTE.findall(data)) and not _FOREIGN_WORD.search(data)
