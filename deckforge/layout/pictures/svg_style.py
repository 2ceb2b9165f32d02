"""Applies an SVG's CSS, and leaves each element with plain attributes and plain colours.

resvg knows few selectors, and paints a colour that it cannot read in black. After this, it and the
vector reader are given the same values.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import tinycss2  # type: ignore[import-untyped]

from deckforge.deck import limits
from deckforge.deck.findings import BadValue
from deckforge.layout.color import parsed_color

_COLORS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"}
_LENGTHS = {"x", "y", "r", "rx", "ry", "cx", "cy", "width", "height"}
_ONLY_IN_STYLE = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")
# CSS may set no other attribute, and so cannot add a link.
_PROPERTY = re.compile(
    r"(fill|stroke|font|text|marker|mask|clip|color|stop|flood|transform)(-[a-z-]+)?|[a-z]+-(spacing|rendering)"
    r"|opacity|display|visibility|overflow|filter|direction|isolation|paint-order|vector-effect|writing-mode"
    r"|(dominant|alignment)-baseline|baseline-shift|unicode-bidi|mix-blend-mode|(lighting|background)-color"
)
_KEYWORDS = {
    word.lower(): word for word in ("none", "inherit", "currentColor", "context-fill", "context-stroke")
}
_ARGUMENT = r"(?:[^()]|\([^()]*+\))"
_VARIABLE = re.compile(rf"var\(\s*+(--[\w-]++)\s*+(?:,({_ARGUMENT}*+))?\)")
_LIGHT_DARK = re.compile(rf"light-dark\(((?:(?!,){_ARGUMENT})*+),.*\)")
_PAINT = re.compile(r"(url\([^)]*+\)?)?\s*+(.*?)(?:icc-color\(.*)?", re.DOTALL)
_FONT = re.compile(
    r"(?P<style>(?:\S++\s++){0,4}?)(?P<size>[0-9.]++[a-z%]++)(?:\s*+/\s*+\S++)?\s++(?P<family>.+)"
)
_LONGEST_VALUE = 2_000

Style = dict[str, str]


class _Declaration(NamedTuple):
    name: str
    value: str
    important: bool = False


def apply_styles(root: Element) -> list[str]:
    """Returns the colours that could not be read, and have nothing to fall back on."""
    matched, unread = _matched(root), list[str]()

    def visit(element: Element, variables: Style) -> None:
        given = element.attrib
        cascade = [
            _Declaration(name, given.pop(name))
            for name, value in list(given.items())
            if (
                _plain_paint(value) != value
                if name in _COLORS
                else "var(" in value and _PROPERTY.fullmatch(name)
            )
        ]
        cascade += (*matched.get(element, ()), *_declarations(given.pop("style", "")))
        if cascade:
            cascade.sort(key=lambda each: each.important)
            if own := {name: value for name, value, _ in cascade if name.startswith("--")}:
                variables = variables | own
            unread.extend(_set(element, cascade, variables))
        element[:] = [child for child in element if child.tag != "style"]
        for child in element:
            visit(child, variables)

    visit(root, {})
    return list(dict.fromkeys(unread))


def _set(element: Element, cascade: list[_Declaration], variables: Style) -> list[str]:
    """As in a browser, a colour that cannot be read leaves the one before it in force."""
    given, unread = element.attrib, Style()
    for name, value, _ in cascade:
        value = _substituted(value, variables)
        if name in _COLORS:
            if paint := _plain_paint(value):
                given[name] = paint
            elif "(" in value:
                unread[name] = value
        elif name == "transform":
            given[name] = re.sub(r"(?<=[0-9])(px|deg)", "", value).replace("none", "")
        elif _PROPERTY.fullmatch(name) or (name in _LENGTHS and value[:1].isdigit()):
            given[name] = value
    keywords = (name for name in _ONLY_IN_STYLE if given.get(name, "").replace("-", "").isalpha())
    if kept := [f"{name}:{given[name]}" for name in keywords]:
        given["style"] = ";".join(kept)
    return [value for name, value in unread.items() if name not in given]


def _substituted(value: str, variables: Style) -> str:
    def replacement(match: re.Match[str]) -> str:
        return variables.get(match[1], match[2] or match[0])[:_LONGEST_VALUE]

    for _ in range(8):  # A variable may be made from others, or from itself.
        if "var(" not in value or len(value) > _LONGEST_VALUE:
            break
        value = _VARIABLE.sub(replacement, value)
    return value.strip()


@lru_cache(maxsize=4096)
def _plain_paint(value: str) -> str | None:
    if len(value) > _LONGEST_VALUE or not (parts := _PAINT.fullmatch(value)):
        return None
    reference, text = re.sub(r"""['"\s]""", "", parts[1] or ""), parts[2].strip().lower()
    if light := _LIGHT_DARK.fullmatch(text):
        text = light[1].strip()
    color = _KEYWORDS.get(text) or parsed_color(text) or ""
    return f"{reference} {color}".strip() or None


@lru_cache(maxsize=1024)
def _declarations(css: str) -> tuple[_Declaration, ...]:
    found = []
    for each in tinycss2.parse_blocks_contents(css, skip_comments=True):
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else each.lower_name
            longhands = _longhands(name, tinycss2.serialize(each.value).strip())
            found += [_Declaration(name, value, each.important) for name, value in longhands.items()]
    return tuple(found)


def _longhands(name: str, value: str) -> Style:
    if name == "marker":
        return {f"marker-{place}": value for place in ("start", "mid", "end")}
    if name == "background":
        return {"background-color": value}
    if name == "font" and (font := _FONT.fullmatch(value)):
        words = font["style"].lower().split()
        return {
            "font-style": next((word for word in words if word in ("italic", "oblique")), "normal"),
            "font-weight": next(
                (word for word in words if word.isdigit() or word.startswith("bold")), "normal"
            ),
            "font-variant": "small-caps" if "small-caps" in words else "normal",
            "font-size": font["size"],
            "font-family": font["family"],
        }
    return {name: value}


def _matched(root: Element) -> dict[Element, list[_Declaration]]:
    """What the style sheets give each element, weakest first."""
    if not (sheets := [element.text for element in root.iter("style") if element.text]):
        return {}
    import cssselect2  # type: ignore[import-untyped]

    steps = 0

    def spend(count: int) -> None:
        nonlocal steps
        if (steps := steps + count) > limits.SVG_STYLE_STEPS:
            message = f"has CSS that takes more than the limit of {limits.SVG_STYLE_STEPS:,} steps"
            raise BadValue(message, "export it as PNG instead", "limit")

    class Metered(cssselect2.ElementWrapper):  # type: ignore[misc]
        """A short selector can ask for any amount of searching."""

        def __getattribute__(self, name: str) -> Any:
            value = super().__getattribute__(name)
            spend(1 + len(value) if isinstance(value, tuple) else 1)
            return value

    matcher, matched = cssselect2.Matcher(), dict[Element, list[_Declaration]]()
    for rule in _rules(sheets):
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except (cssselect2.SelectorError, SyntaxError):  # A browser passes over such a rule too.
            continue
        declarations = _declarations(tinycss2.serialize(rule.content))
        for selector in selectors:
            matcher.add_selector(selector, declarations)
    for wrapped in Metered.from_xml_root(root).iter_subtree():
        found = matched[wrapped.etree_element] = []
        for _, _, pseudo_element, declarations in matcher.match(wrapped):
            spend(5 * (1 + len(declarations)))
            found += () if pseudo_element else declarations
    return matched


def _rules(sheets: list[str]) -> Iterator[Any]:
    """Not those under @media, which are for dark screens and the like."""
    for sheet in sheets:
        yield from (rule for rule in tinycss2.parse_stylesheet(sheet) if rule.type == "qualified-rule")
