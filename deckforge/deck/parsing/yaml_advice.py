"""Says in a designer's words what YAML made of a line, and how to write it instead."""

import re
from collections.abc import Iterator
from contextlib import suppress

import yaml

from deckforge import limits
from deckforge.findings.finding import Finding, Place, Source

_KEY_AND_VALUE = re.compile(r"(?P<lead>[ -]*)(?P<key>[^\W\d][\w -]*): +(?P<value>\S(?:.*\S)?)\s*")
_LIST_ENTRY = re.compile(r"(?P<lead> *)(?P<key>-) +(?P<value>\S(?:.*\S)?)\s*")
_NO_SPACE_AFTER_COLON = re.compile(
    r"[ -]*(?P<key>[^\W\d][\w-]*):(?P<odd>[\u00a0\u3000])?(?P<value>[^\s/](?:.*\S)?)\s*"
)
_DASH_WITH_NO_SPACE = re.compile(r"-[^\W\d]")
_ODD_INDENT = re.compile(r"[ -]*([\t\u00a0\u3000][\t \u00a0\u3000]*)\S")
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_OPEN_COLLECTION = re.compile(r"\{[\w -]+:|\{$|\[(?!\[)[^\]]*$")
_COMMENT = re.compile(r"(?<! ) +# ")
_TWO_FIELDS = re.compile(r"[\w-]+: .*[ ,][a-z_]+: .*")
_NUMBER_OR_COLOR = re.compile(r"#(?:[0-9]|[0-9a-fA-F]{6}\b|[0-9a-fA-F]{3}\s*$)")
_COLOR = re.compile(r"#(?:[0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})(?=[ \t]*(?:[,}\]\r\n]|# |$))")
_LINES_BACK = 50
_OPENERS = {"{": "}", "[": "]", '"': '"', "'": "'"}


def quoted(text: str) -> str:
    """`text` as a YAML value that reads back exactly."""
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def explain(source: Source, error: yaml.YAMLError) -> Finding:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        found = _UNPRINTABLE.search(source.text)
        place = Place(source, *found.span()) if found else Place(source)
        what = f"the invisible character U+{ord(found[0]):04X}" if found else "an unreadable character"
        return Finding("syntax", f"the file holds {what}", place, "delete it, or retype the line")
    here = _at(source, error.problem_mark.index)
    if "depth" in (error.problem or ""):  # The scanner reads ahead, and may meet its own limit first.
        return too_deep(here)
    if color := _color_in_brackets(here):
        message = "this colour and the rest of its line are left out, because # starts a comment"
        return Finding("syntax", message, color, _quote_it(color), replacement=quoted(color.text))
    opened = _at(source, error.context_mark.index) if error.context_mark else here
    for line in _suspect_lines(here, opened):
        if finding := _fence(line) or _odd_indent(line) or _missing_space(line) or _unquoted_text(line):
            return finding
    problem, context = error.problem or "", error.context or ""
    if opened.text in _OPENERS and ("flow" in context or "quoted" in context):
        hint = f"close it with {_OPENERS[opened.text]}, and check the commas and quotes in between"
        return Finding("syntax", f"the {opened.text} that opens here is not closed properly", opened, hint)
    if "expected ':'" in problem and _DASH_WITH_NO_SPACE.match(source.text, opened.start):
        return Finding("syntax", "a dash needs a space after it", opened, 'start the line with "- "')
    if "expected ':'" in problem:
        hint = "write it as key: value, or indent it further if it continues the line above"
        return Finding("syntax", "this line has no colon", opened, hint)
    hint = 'line it up under the entry it belongs with; each card starts with "- ", and its fields align'
    return Finding("syntax", f"this line does not fit with those above it ({problem})", here, hint)


def mask(slip: Finding) -> tuple[str, str] | None:
    """Valid YAML as long as the slip, and what the key or value that starts there was meant to be."""
    if slip.place is None or slip.replacement is None:
        return None
    typed = slip.place.text
    if not slip.replacement:
        return " " * len(typed), ""
    if slip.replacement == quoted(typed):
        return "x" * len(typed), typed
    key, _, value = slip.replacement.partition(": ")
    stand_in = "_" * (len(typed) - len(value) - 2)
    return (f"{stand_in}: {value}", key) if stand_in else None


def too_deep(place: Place) -> Finding:
    message = f"the file is nested deeper than the limit of {limits.YAML_DEPTH} levels"
    return Finding("limit", message, place, "check for brackets that are never closed")


def _at(source: Source, offset: int) -> Place:
    offset = min(offset, max(len(source.text.rstrip()) - 1, 0))
    return Place(source, offset, offset + 1)


def _color_in_brackets(here: Place) -> Place | None:
    """An unquoted one, at or shortly before `here`. It hides the bracket that closes, so YAML fails later."""
    source = here.source
    start, end = source.line(max(here.line - _LINES_BACK, 1)).start, source.line(here.line).end
    colors = {match.start(): match.end() for match in _COLOR.finditer(source.text, start, end)}
    if not colors:
        return None
    # With the colours made words, YAML's own scanner tells which are values in brackets.
    text = source.text[:start] + _COLOR.sub(lambda color: "x" * len(color[0]), source.text[start:end])
    depth = 0
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            depth += isinstance(token, yaml.FlowMappingStartToken | yaml.FlowSequenceStartToken)
            depth -= isinstance(token, yaml.FlowMappingEndToken | yaml.FlowSequenceEndToken)
            if depth > 0 and colors.get(token.start_mark.index) == token.end_mark.index:
                return Place(source, token.start_mark.index, token.end_mark.index)
    return None


def _quote_it(color: Place) -> str:
    return f"put it in quotes: {quoted(color.text)}"


def _suspect_lines(here: Place, opened: Place) -> Iterator[Place]:
    """YAML often notices a fault on the next line that is not blank or a comment."""
    earlier = range(here.line - 1, max(here.line - _LINES_BACK, 0), -1)
    above = next((n for n in earlier if here.source.line(n).text.strip()[:1] not in ("", "#")), here.line)
    for number in dict.fromkeys((here.line, above, opened.line)):
        yield here.source.line(number)


def _part(line: Place, start: int, end: int) -> Place:
    return Place(line.source, line.start + start, line.start + end)


def _fence(line: Place) -> Finding | None:
    if not line.text.startswith("```"):
        return None
    message = "this line is a Markdown code fence, copied along with the text"
    return Finding("syntax", message, line, "delete it", replacement="")


def _odd_indent(line: Place) -> Finding | None:
    if not (match := _ODD_INDENT.match(line.text)):
        return None
    what = "a tab" if "\t" in match[1] else "a special space, as pasted from a web page"
    hint = "indent with ordinary spaces, two for each level"
    return Finding("syntax", f"this line is indented with {what}", _part(line, *match.span(1)), hint)


def _missing_space(line: Place) -> Finding | None:
    if not (match := _NO_SPACE_AFTER_COLON.fullmatch(line.text)):
        return None
    right = f"{match['key']}: {match['value']}"
    place = _part(line, match.start("key"), match.end("value"))
    message = "a colon needs a space after it"
    if match["odd"]:
        message = "the space after this colon is a special one, as pasted from a web page"
    return Finding("syntax", message, place, f"write {right}", replacement=right)


def _unquoted_text(line: Place) -> Finding | None:
    match = _KEY_AND_VALUE.fullmatch(line.text) or _LIST_ENTRY.fullmatch(line.text)
    if not match or _OPEN_COLLECTION.match(value := match["value"]):
        return None
    if _reads_alone(f"- {value}" if match["key"] == "-" else f"key: {value}"):
        return None
    if value[0] in "\"'" and value.count(value[0]) == 1:
        message = f"the {value[0]} that opens here is never closed"
        return Finding("syntax", message, _part(line, *match.span("value")), f"add {value[0]} at the end")
    if value[0] == '"' and value[-1] == '"' and "\\" in value:
        right = quoted(value[1:-1])
        message = "between double quotes, a backslash starts a special code"
        return Finding("syntax", message, _part(line, *match.span("value")), f"use single quotes: {right}")
    cause = 'holds ": "' if value[0].isalnum() or value[0] in "“‘" else f'starts with "{value[0]}"'
    return needs_quotes(_part(line, *match.span("value")), f"text that {cause} must be put in quotes")


def _reads_alone(line: str) -> bool:
    try:
        for _ in yaml.parse(line[:2000], yaml.BaseLoader):
            pass
    except yaml.YAMLError:
        return False
    return True


def needs_quotes(place: Place, message: str) -> Finding:
    """For a value that YAML took for something else. Shows its line with the value in quotes."""
    line = place.source.line(place.line)
    match = _KEY_AND_VALUE.fullmatch(line.text) or _LIST_ENTRY.fullmatch(line.text)
    if not match or line.start + match.start("value") != place.start:
        return Finding("syntax", message, place, 'put the whole value in quotes: "like this"')
    value = _COMMENT.split(match["value"])[0]
    right, start = quoted(value), match.start("value")
    hint = f"write {match['key']}{'' if match['key'] == '-' else ':'} {right}"
    # A broken list, or two fields on one line, was not meant as text.
    is_text = not (value[0] == "[" and value[1:2] != "[") and not _TWO_FIELDS.fullmatch(
        match["key"] + ": " + value
    )
    return Finding(
        "syntax",
        message,
        _part(line, start, start + len(value)),
        hint,
        replacement=right if is_text else None,
    )


def before_comment(text: str) -> str:
    """What is lost to a #, without a real comment that follows a colour."""
    first = _COMMENT.split(text)[0]
    return first if _COLOR.fullmatch(first) else text.rstrip()


def lost_to_comment(place: Place, comment: str) -> Finding:
    message = f'"{comment.strip()}" is left out, because # makes the rest of the line a comment'
    hint = f"to keep it, quote the value: {quoted(place.text)}; if it is a comment, put a space after the #"
    right = quoted(place.text) if _NUMBER_OR_COLOR.match(comment) else None
    if _COLOR.fullmatch(place.text):
        hint, right = _quote_it(place), quoted(place.text)
    return Finding("lost-text", message, place, hint, "warning", replacement=right)


def lost_to_anchor(place: Place) -> Finding:
    message = f'"{place.text.split()[0]}" is left out, because & at the start of a value makes a label'
    return Finding("lost-text", message, place, f"to keep it, quote it: {quoted(place.text)}", "warning")


def key_without_value(place: Place) -> Finding:
    if finding := _missing_space(place):
        return finding
    hint = "between { and }, a comma ends a value: put text that has commas in quotes"
    return Finding("syntax", f'"{place.text}" is not a key with a value', place, hint)
