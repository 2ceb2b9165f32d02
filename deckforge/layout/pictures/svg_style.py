"""Applies an SVG's CSS, and leaves each element with plain attributes and plain colours.

resvg knows few selectors, and paints a colour that it cannot read in black. After this, it and the
vector reader are given the same values.
"""

import re
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement

import tinycss2  # type: ignore[import-untyped]

from deckforge import limits
from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import parsed_color
from deckforge.layout.pictures.svg_sheets import Rank, StyleSheets
from deckforge.layout.pictures.svg_tree import remove_children
from deckforge.layout.pictures.svg_values import is_never_read, plain_value

_COLORS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color"}
_LENGTHS = {"x", "y", "r", "rx", "ry", "cx", "cy", "width", "height"}
_WRAPPING = ("inline-size", "shape-inside")
_ONLY_IN_STYLE = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering")
# CSS may set no other attribute, and so cannot add a link.
_PROPERTY = re.compile(
    r"(fill|stroke|font|text|marker|mask|clip|color|stop|flood|transform)(-[a-z-]+)?|[a-z]+-(spacing|rendering)"
    r"|d|opacity|display|visibility|overflow|filter|direction|isolation|paint-order|vector-effect|writing-mode"
    r"|(dominant|alignment)-baseline|baseline-shift|unicode-bidi|mix-blend-mode|(lighting|background)-color"
)
_KEYWORDS = {
    word.lower(): word for word in ("none", "inherit", "currentColor", "context-fill", "context-stroke")
} | {"unset": "inherit"}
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


_Cascades = dict[Element, list[_Declaration]]


class Unread(NamedTuple):
    colors: list[str]
    """Those that have nothing to fall back on."""
    css: list[str]


def apply_styles(root: Element) -> Unread:
    sheets = StyleSheets()
    matched, cascades = _matched(root, sheets), _Cascades()
    for element in root.iter():
        given = element.attrib
        cascade = [
            _Declaration(name, given.pop(name)) for name in list(given) if not _is_plain(name, given[name])
        ]
        cascade += (*matched.get(element, ()), *_declarations(given.pop("style", "")))
        if cascade:
            cascades[element] = sorted(cascade, key=lambda each: each.important)
        remove_children(element, lambda child: child.tag == "style")
    unread = Unread([], sheets.unread)
    variables, copied = _variables(root, cascades)
    for element in filter(cascades.get, variables):
        # What was copied may lack a variable that each of its copies has.
        _set(element, cascades[element], variables[element], Unread([], []) if element in copied else unread)
    return unread


def _is_plain(name: str, value: str) -> bool:
    if name in _COLORS:
        return _plain_paint(value) == value
    if name in ("filter", "clip-path"):
        return value.startswith("url(")
    return "var(" not in value or not _PROPERTY.fullmatch(name)


def _variables(root: Element, cascades: _Cascades) -> tuple[dict[Element, Style], set[Element]]:
    """A <use> hands its variables down, so it gets a copy of what it shows. Also returns what was copied."""
    by_id = {f"#{each.get('id')}": each for each in reversed(list(root.iter())) if "id" in each.attrib}
    found, copied, copies = dict[Element, Style](), set[Element](), dict[tuple[Element, int], Element]()
    links = dict[Element, str]()

    def copy_of(element: Element) -> Element:
        if len(cascades) > 2 * limits.SVG_ELEMENTS:
            message = f"has more than the limit of {limits.SVG_ELEMENTS:,} elements"
            raise BadValue(message, "export it as PNG instead", "limit")
        copy = Element(element.tag, {name: value for name, value in element.items() if name != "id"})
        copy.text, copy.tail, cascades[copy] = element.text, element.tail, cascades.get(element, [])
        copy.extend(list(map(copy_of, element)))
        copied.add(element)
        return copy

    def visit(element: Element, variables: Style) -> None:
        if own := {name: value for name, value, _ in cascades.get(element, ()) if name.startswith("--")}:
            variables = variables | own
        found[element] = variables
        if variables and element.tag == "use" and (shown := by_id.get(element.get("href", ""))) is not None:
            if (key := (shown, id(variables))) not in copies:
                copies[key] = copy_of(shown)
                copies[key].set("id", f"deckforge-copy-{len(copies)}")
                visit(copies[key], variables)
            links[element] = f"#{copies[key].get('id')}"
        for child in element:
            visit(child, variables)

    visit(root, {})
    for use, href in links.items():
        use.set("href", href)
    if copies:
        SubElement(root, "defs").extend(copies.values())
    return found, copied


def _set(element: Element, cascade: list[_Declaration], variables: Style, unread: Unread) -> None:
    """As in a browser, a colour that cannot be read leaves the one before it in force."""
    given, colors, others = element.attrib, Style(), Style()
    for name, value, _ in cascade:
        value = _substituted(value, variables)
        others.pop(name, None)
        if name in _COLORS:
            if paint := _plain_paint(value):
                given[name] = paint
            elif "(" in value:
                colors[name] = value
        elif is_never_read(name, value):
            others[name] = value
        elif _PROPERTY.fullmatch(name) or (name in _LENGTHS and value[:1].isdigit()):
            if (plain := plain_value(name, value)) is None:
                others[name] = value
            else:
                given[name] = plain
    keywords = (name for name in _ONLY_IN_STYLE if given.get(name, "").replace("-", "").isalpha())
    if kept := [f"{name}:{given[name]}" for name in keywords]:
        given["style"] = ";".join(kept)
    # Inkscape also writes out each line of a text that wraps.
    if element.tag == "text" and not len(element):
        others |= {
            name: value
            for name, value, _ in cascade
            if name in _WRAPPING and value not in ("0", "auto", "none")
        }
    if given.get("transform") and given.get("transform-box", "view-box") != "view-box":
        others["transform-box"] = given["transform-box"]
    unread.colors.extend(value for name, value in colors.items() if name not in given)
    unread.css.extend(f"{name}: {value}" for name, value in others.items())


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


def _matched(root: Element, sheets: StyleSheets) -> dict[Element, list[_Declaration]]:
    """What the style sheets give each element, weakest first."""
    if not (rules := list(sheets.rules(root))):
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
    for rule, rank in rules:
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except (cssselect2.SelectorError, SyntaxError):  # A browser passes over such a rule too.
            continue
        # For what is !important, the layers count the other way round.
        ranks = rank, tuple(-place for place in rank)
        declarations = [
            (ranks[each.important], each) for each in _declarations(tinycss2.serialize(rule.content))
        ]
        for selector in selectors:
            matcher.add_selector(selector, declarations)
    for wrapped in Metered.from_xml_root(root).iter_subtree():
        found: list[tuple[Rank, _Declaration]] = []
        for _, _, pseudo_element, declarations in matcher.match(wrapped):
            spend(5 * (1 + len(declarations)))
            found += () if pseudo_element else declarations
        matched[wrapped.etree_element] = [each for _, each in sorted(found, key=itemgetter(0))]
    return matched
