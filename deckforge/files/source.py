"""Turns a file's bytes into text, whichever editor saved it."""

import codecs
import json
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from deckforge import limits
from deckforge.files.folder import read_bytes
from deckforge.findings.finding import BadValue, DeckError, Finding, Place, Source, reported_at, shown_path

# Short files in the other single-byte encodings cannot be told from these, nor from each other.
_DETECTED = ("ascii", "utf-8", "cp1252")
_ASCII = re.compile(rb"[\x00-\x7f]+")
# A file is written back in its own byte order, and a plain one must have room for any letter.
_WRITTEN_AS = {
    "ascii": "utf-8",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
}
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,20}[^\x00-\x7f](?:[A-Za-z]|[^\x00-\x7f]){0,20}")
_OTHER_FORMATS = {b"PK\x03\x04": "a spreadsheet or word-processor file", b"{\\rtf": "rich text"}
SAVE_AS_UTF8 = "save the file as UTF-8"


def read_source(path: Path, encoding: str | None = None) -> Source:
    with reported_at(Place(Source(path, "")), shown_path(path)):
        return decode(path, read_bytes(path, limits.YAML_BYTES), encoding)


def to_encoding(value: object) -> str:
    try:
        "a".encode(name := codecs.lookup(str(value)).name)
    except (LookupError, ValueError):
        hint = "use a name like utf-8, cp1252, cp1250, cp1251, mac_roman, shift_jis or gbk"
        raise BadValue(f'cannot be "{value}"', hint) from None
    return name


def decode(path: Path, data: bytes, encoding: str | None = None, remedy: str = SAVE_AS_UTF8) -> Source:
    for start, what in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise BadValue(f"is {what}, not plain text", "save it as plain text (UTF-8)", "encoding")
    encoding = to_encoding(encoding or _detected(data))
    try:
        text = data.decode(encoding)
    except UnicodeError as error:
        offset = len(data[: getattr(error, "start", 0)].decode(encoding, "ignore"))
        place = Place(
            Source(path, data.decode("utf-8" if not offset else encoding, "replace")), offset, offset + 1
        )
        message, hint = "this character is in an encoding that I cannot read", f"{remedy}, and retype it"
        raise DeckError(Finding("encoding", message, place, f"{hint} if it still looks wrong")) from None
    mark = data[: len("".encode(encoding))]
    bom = mark if mark in _WRITTEN_AS else b""
    return Source(path, text, _WRITTEN_AS.get(bom or encoding, encoding), bom)


def _detected(data: bytes) -> str:
    """Given a whole file, chardet can swap the bytes of UTF-16, or take "BMW,Café" for a picture."""
    if (unicode := json.detect_encoding(data)) != "utf-8" or data.isascii():
        return unicode
    import chardet

    letters = _ASCII.sub(b" ", data + b" ")
    return chardet.detect(letters, max_bytes=len(letters), include_encodings=_DETECTED)["encoding"] or "utf-8"


def encoding_doubts(source: Source, remedy: str = SAVE_AS_UTF8) -> list[Finding]:
    """Nearly any bytes can be read as Windows-1252, so only the designer can tell if that was right."""
    words = [*islice(_ACCENTED_WORD.finditer(source.text), 100)] if source.encoding == "cp1252" else []
    if not words:
        return []
    word = max(words, key=lambda word: min(sum(c.isalpha() and not c.isascii() for c in word[0]), 2))
    message = (
        f'{source.name} is not Unicode, so it was read as Windows-1252 (cp1252), which gives "{word[0]}"'
    )
    hint = f"if those letters are wrong, {remedy}"
    return [Finding("guessed-encoding", message, Place(source, *word.span()), hint, "warning")]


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
