"""A number as a spreadsheet shows it under a format code, such as 0% or # ?/?.

xlfmt does the formatting. Here a code is checked, and respelled where xlfmt would misread it.
"""

import decimal
import re
from functools import lru_cache
from typing import NamedTuple

from deckforge.findings.finding import BadValue

LONGEST = 255  # A code, as in Excel, and what it gives.

_HINT = """use a spreadsheet's format code, such as '0%', '0.0', '# ?/?' or '0" gold"'"""
_TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|\.[0#?]*|.', re.I | re.S)
_ELAPSED = re.compile(r"\[(h+|m+|s+)\]", re.I)
_CONDITION = re.compile(r"\[[<>=]")
_FRACTION = re.compile(r"[0#?] */ *[0-9#?]")
_IN_PARTS = re.compile(r"[0#?]+/([1-9][0-9]*)")
# These pass through xlfmt: a slash that makes no fraction, and the end of optional decimals.
_SLASH, _TRIM = "\ue000", "\ue001"
_SPARE_ZEROS = re.compile(rf"\.?0*{_TRIM}")


class _Section(NamedTuple):
    """One of a code's parts: for positive numbers; negative ones; zero; text."""

    code: str
    seconds: int
    """The least time that it shows, or 0 if it shows no date or time."""


def shown(number: float, code: str, *, from_1904: bool = False) -> str:
    """Without the padding that lines up a column. Raises BadValue if the code cannot be used."""
    sections = _sections(code)
    if number < 0 and len(sections) > 1 and "@" not in sections[1].code and not _CONDITION.search(code):
        number, sections = -number, sections[1:2]
    code = ";".join(section.code for section in sections)
    try:
        if step := sections[0].seconds:
            # A clock does not round up: 10:30:45 is 10:30.
            number = number if step == 1 else round(number * 86400) // step * step / 86400
        elif parts := _IN_PARTS.fullmatch(code):
            number, code = number * int(parts[1]), f'0"{_SLASH}{parts[1]}"'
        text = _formatted(float(f"{number:.15g}"), code, from_1904)
    except (ArithmeticError, ValueError, LookupError):
        text = None
    if text is None or text == "########" or len(text) > LONGEST:
        raise BadValue("cannot show that number", _HINT)
    return " ".join(filter(None, text.split(" ")))


def shown_text(text: str, code: str) -> str:
    """A code may put words round a text too, as in "Cost: "@, or hide it."""
    sections = _sections(code)
    if len(sections) < 4 and "@" not in sections[-1].code:
        return text
    if sections[-1].code.count("@") > 1:
        raise BadValue("repeats the text", _HINT)
    return _formatted("\0", ";;;" + sections[-1].code, False).replace("\0", text)


def is_date(code: str) -> bool:
    """Or a time. Raises BadValue if the code cannot be used."""
    return bool(_sections(code)[0].seconds)


def _formatted(value: float | str, code: str, from_1904: bool) -> str:
    from xlfmt import format_value  # type: ignore[import-untyped,unused-ignore]

    with decimal.localcontext(prec=2 * LONGEST):
        return _SPARE_ZEROS.sub("", format_value(value, code or '""', from_1904)).replace(_SLASH, "/")


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[_Section, ...]:
    if len(code) > LONGEST:
        raise BadValue(f"is longer than the limit of {LONGEST} characters", _HINT, "limit")
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code or "General"):
        if token in ('"', "["):
            raise BadValue(f"has a {token} that is never closed", _HINT)
        if token == ";":
            sections.append([])
        elif token[0] not in "_*":
            sections[-1].append(token)
    if len(sections) > 4:
        raise BadValue("has more than four parts between semicolons", _HINT)
    return tuple(map(_section, sections))


def _section(tokens: list[str]) -> _Section:
    plain = [token.lower() for token in tokens if token[0] not in '"\\[']
    letters = {token for token in plain if len(token) == 1 and "a" <= token <= "z"}
    letters |= {match[1][0].lower() for token in tokens if (match := _ELAPSED.fullmatch(token))}
    seconds = 0
    if letters & set("ymdhseg"):
        if letters - set("ymdhsegtz") or {"0", "#", "?"} & set(plain) or not letters & set("ymdhs"):
            raise BadValue("has words that are not in double quotes", _HINT)
        seconds = 1 if "s" in letters else 3600 if "h" in letters and "m" not in letters else 60
    is_fraction = not seconds and bool(_FRACTION.search("".join(plain)))
    return _Section("".join(_respelled(token, bool(seconds), is_fraction) for token in tokens), seconds)


def _respelled(token: str, in_date: bool, in_fraction: bool) -> str:
    if token.startswith("[$"):  # A currency sign and a language, either of which may be missing.
        sign = token[2:-1].partition("-")[0].replace('"', "")
        return f'"{sign}"' if sign else ""
    if token[0] in '"\\':
        return " " if token[1:].removesuffix('"') == " " else token.replace("/", _SLASH)
    if in_date:
        return "\\." if token == "." else token
    if in_fraction or token[0] == "[":
        return token
    token = token.replace("?", "#")
    # With only optional decimals, and none to show, xlfmt would drop what follows them.
    return token.replace("#", "0") + _TRIM if token.startswith(".#") and "0" not in token else token
