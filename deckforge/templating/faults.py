"""Says in a designer's words why an expression failed, where Python would name its own types."""

import re

from jinja2 import TemplateError, UndefinedError

_KINDS = {
    "text": ("str", "Markup", "_Escaped"),
    "a number": ("int", "float", "SpelledInt", "SpelledFloat"),
    "true or false": ("bool",),
    "a list": ("list", "tuple", "range", "Items"),
    "a set of keys and values": ("dict", "Table", "Supplied"),
    "a card": ("CardValues",),
    "nothing": ("NoneType", "Absent", "Missing", "Unknown"),
}
_REASONS = (
    (r"not supported between instances of '(?P<a>\w+)' and '(?P<b>\w+)'", "it compares {a} with {b}"),
    (
        r"operand type\(s\) for (?P<sign>[^\s:]+).*: '(?P<a>\w+)' and '(?P<b>\w+)'",
        "it uses {sign} on {a} and {b}",
    ),
    (r'can only concatenate (?P<a>\w+) \(not "(?P<b>\w+)"\)', "it uses + on {a} and {b}"),
    (r"can't multiply sequence by non-int of type '(?P<a>\w+)'", "it multiplies text or a list by {a}"),
    (r"bad operand type for .*: '(?P<a>\w+)'", "it needs a number, and is given {a}"),
    (r"type (?P<a>\w+) doesn't define __round__", "it needs a number, and is given {a}"),
    (r"'(?P<a>\w+)' object cannot be interpreted as an integer", "it needs a whole number"),
    (r"'(?P<a>\w+)'.* (is not iterable|has no len)", "it needs a list or text, and is given {a}"),
    (r"'(?P<a>\w+)' object is not callable", "it puts ( ) after {a}"),
    (r"(unexpected|takes no) keyword argument '(?P<word>\w+)'", 'there is no setting "{word}" here'),
    (r"missing \d+ required .*?: '(?P<word>\w+)'", 'it needs a value for "{word}"'),
    (r"takes .* argument", "it is given the wrong number of values"),
    (r"expected length >= (?P<least>\d+)", "truncate needs a length of at least {least}"),
    (r"by zero", "it divides by zero"),
)


def why_it_failed(error: Exception) -> str:
    if isinstance(error, UndefinedError):
        return "it uses a value that is not there"
    if isinstance(error, TemplateError):  # These speak of the template already.
        return str(error)[:200].rstrip(".")
    for pattern, reason in _REASONS:
        if match := re.search(pattern, str(error)[:200]):
            parts = match.groupdict()
            return reason.format_map(parts | {key: _kind(parts[key]) for key in parts.keys() & {"a", "b"}})
    return "it is given a value that it cannot use"


def _kind(type_name: str) -> str:
    return next((kind for kind, names in _KINDS.items() if type_name in names), "another kind of value")
