"""Downloads a spreadsheet. This is the only place where deckforge reaches out to the network."""

import re
import ssl
import time
import urllib.error
import urllib.request
from email.message import Message
from email.utils import collapse_rfc2231_value
from http.client import HTTPException
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import SplitResult, parse_qs, quote, unquote, urlencode, urlsplit

from deckforge import limits
from deckforge.findings.finding import BadValue

GOOGLE = "https://docs.google.com"
_FILES_HOST = ".googleusercontent.com"  # to which a download is sent on
_SIGN_IN = "https://accounts.google.com"
_SHEET = re.compile(
    r"/(?:a/[\w.-]+/)?spreadsheets/(?:u/\d+/)?d/(?P<id>(?:e/)?[\w-]+)(?P<rest>/.*)?", re.ASCII
)
_FORMATS = ("xlsx", "ods", "csv", "tsv")
_SUFFIXES = (*(f".{each}" for each in _FORMATS), ".xls", ".json", ".jsonl", ".ndjson", ".yaml", ".yml")
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)
_PATIENCE = 30  # seconds without an answer
_LONGEST_DOWNLOAD = 300  # seconds
_BY_HAND = "or choose File, Download, Microsoft Excel, and import that file"
_SHARE = f'in Google Sheets, press Share and set General access to "Anyone with the link"; {_BY_HAND}'


class FetchedFile(NamedTuple):
    name: str
    """Fit for a file."""
    data: bytes


def is_google_sheet(address: str) -> bool:
    try:
        parts = _parts(address)
    except BadValue:
        return False
    return _origin(parts) == GOOGLE and bool(_SHEET.fullmatch(parts.path))


def export_address(address: str) -> str:
    """Where the file is, given any of a sheet's links. Raises BadValue."""
    parts = _parts(address)
    if not (sheet := _SHEET.fullmatch(parts.path)):
        if (parts.hostname or "").endswith(".google.com"):
            hint = "open the sheet, and copy the address that has /spreadsheets/d/ in it"
            raise BadValue("this is not the address of a Google sheet", hint, "cannot-fetch")
        path, query = (quote(part, safe="/%:@!$&'()*+,;=?") for part in (parts.path, parts.query))
        return parts._replace(path=path, query=query, fragment="").geturl()
    given = {name: values[0] for name, values in parse_qs(parts.query).items()}
    is_published = sheet["id"].startswith("e/")
    key, page, usual = ("output", "pub", "csv") if is_published else ("format", "export", "xlsx")
    wanted = {key: given[key] if given.get(key) in _FORMATS else usual}
    # An editor's address names whichever tab was open. A workbook has them all, for --sheet to choose from.
    if wanted[key] in ("csv", "tsv"):
        wanted |= {name: given[name] for name in ("gid", "single") if name in given}
    return f"{_origin(parts)}/spreadsheets/d/{sheet['id']}/{page}?{urlencode(wanted)}"


def download(address: str) -> FetchedFile:
    """Raises BadValue."""
    url = export_address(address)
    is_sheet = bool(_SHEET.fullmatch((parts := urlsplit(url)).path))
    opener = urllib.request.build_opener(_Redirects(is_google=_origin(parts) == GOOGLE))
    try:
        with opener.open(
            urllib.request.Request(url, headers={"User-Agent": "deckforge"}), None, _PATIENCE
        ) as answer:
            data, headers = _body(answer), answer.headers
    except urllib.error.HTTPError as error:
        error.close()
        raise _refused(error.code, is_sheet) from None
    except BadValue:
        raise
    except (OSError, HTTPException, ValueError) as error:
        raise _unreachable(parts.hostname or "", getattr(error, "reason", error)) from None
    if headers.get_content_type() == "text/html" or _WEB_PAGE.match(data):
        if is_sheet:
            raise _private()
        hint = "give the address of a Google sheet or of the file itself, or download it and import that"
        raise BadValue("the address gives a web page, not a spreadsheet", hint, "cannot-fetch")
    return FetchedFile(_file_name(headers, "" if is_sheet else unquote(parts.path), data), data)


class _Redirects(urllib.request.HTTPRedirectHandler):
    """A deck may hold a Google address, so that one must not lead anywhere else."""

    def __init__(self, *, is_google: bool) -> None:
        self.is_google = is_google

    def redirect_request(self, *details: Any) -> urllib.request.Request | None:
        details[1].close()  # Its body is of no use, and may have no end.
        parts = _parts(details[-1])
        if _origin(parts) == _SIGN_IN:
            raise _private()
        is_googles = _origin(parts) == GOOGLE or (
            parts.scheme == "https" and parts.netloc.endswith(_FILES_HOST)
        )
        if self.is_google and not is_googles:
            message = f"the sheet's address leads on to {parts.netloc}, which is not Google's"
            raise BadValue(message, f"check that it is shared by link, {_BY_HAND}", "cannot-fetch")
        return super().redirect_request(*details)


def _parts(address: str) -> SplitResult:
    address = address.strip()
    try:
        parts = urlsplit(address if "://" in address else f"https://{address}")
        is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_usable = False
    if not is_usable or re.search(r"[^\w.:\[\]-]", parts.netloc):
        hint = (
            f"copy it from the browser, like {GOOGLE}/spreadsheets/d/…/edit, with no name or password in it"
        )
        raise BadValue("this is not a web address that can be fetched", hint, "cannot-fetch")
    return parts._replace(scheme="https") if parts.hostname == "docs.google.com" else parts


def _origin(parts: SplitResult) -> str:
    return f"{parts.scheme}://{parts.netloc.lower()}"


def _body(answer: Any) -> bytes:
    data, deadline = bytearray(), time.monotonic() + _LONGEST_DOWNLOAD
    while chunk := answer.read1(1 << 16):
        data += chunk
        if len(data) > limits.YAML_BYTES:
            message = f"the download is larger than the limit of {limits.YAML_BYTES // limits.MEGABYTE} MB"
            raise BadValue(
                message, "take the pictures or the unused tabs out of a copy, and import that", "limit"
            )
        if time.monotonic() > deadline:
            raise TimeoutError
    if answer.length:  # What was promised and has not come. Half a CSV file would pass for a whole one.
        raise ConnectionResetError
    return bytes(data)


def _file_name(headers: Message, path: str, data: bytes) -> str:
    """Google gives the name twice, and the second has its spaces and accents."""
    names = (value for key, value in headers.get_params([], "Content-Disposition") if key == "filename")
    given = PurePosixPath(
        [PurePosixPath(path).name, *map(collapse_rfc2231_value, names)][-1].replace("/", " ")
    )
    suffix = given.suffix.lower()
    if suffix not in _SUFFIXES:
        suffix = ".xlsx" if data.startswith(b"PK") else ".csv"
    stem = " ".join(re.sub(r"[^\w&()+,' -]", " ", given.stem).split())[:50].strip(" -")
    return f"{stem or 'cards'}{suffix}"


def _private() -> BadValue:
    return BadValue("this sheet is private, so it cannot be fetched", _SHARE, "private-sheet")


def _refused(status: int, is_sheet: bool) -> BadValue:
    if is_sheet and status in (401, 403):
        return _private()
    if status in (404, 410):
        hint = "check that the whole address was copied, and that the sheet has not been deleted"
        return BadValue("there is no spreadsheet at this address", hint, "cannot-fetch")
    hint = f"try again in a minute, {_BY_HAND}" if is_sheet else "download the file, and import that"
    return BadValue(f"the server did not give the spreadsheet (status {status})", hint, "cannot-fetch")


def _unreachable(host: str, reason: object) -> BadValue:
    if isinstance(reason, ssl.SSLCertVerificationError):
        why = "this computer does not trust its certificate"
    elif isinstance(reason, TimeoutError):
        why = "it took too long"
    else:
        why = "the connection failed"
    message = f"the spreadsheet could not be fetched from {host}: {why}"
    return BadValue(message, f"check that you are online and try again, {_BY_HAND}", "cannot-fetch")
