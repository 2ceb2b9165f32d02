"""The properties of an SVG element, from its attributes, its classes and its `style`."""

import re
from xml.etree.ElementTree import Element

from deckforge.layout.pictures.svg_geometry import NeedsRasterising

INHERITED = frozenset(
    {"color", "visibility", "clip-rule", "fill", "fill-opacity", "fill-rule", "stroke"}
    | {
        f"stroke-{name}"
        for name in ("width", "opacity", "linecap", "linejoin", "miterlimit", "dasharray", "dashoffset")
    }
)
_OWN = frozenset({"opacity", "display", "clip-path", "stop-color", "stop-opacity"})
# Drawn as vectors only while they hold a value that does nothing.
_UNSUPPORTED = frozenset(
    {"filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode", "paint-order"}
    | {"vector-effect", "transform-origin", "systemLanguage", "requiredExtensions", "clip"}
)
_ONLY_AS_ATTRIBUTES = frozenset({"transform", "d", "x", "y", "r", "rx", "ry", "cx", "cy", "width", "height"})
_RULE = re.compile(r"([^{}]*)\{([^{}]*)\}")
_CLASS_SELECTOR = re.compile(r"\s*\.([\w-]+)\s*")

Style = dict[str, str]


class StyleSheet:
    """Understands rules for single classes, which is what drawing programs write."""

    def __init__(self, root: Element) -> None:
        self.rules: dict[str, list[tuple[int, Style]]] = {}
        css = "".join(element.text or "" for element in root.iter("style"))
        if "/*" in css or "@" in css:
            raise NeedsRasterising
        for order, rule in enumerate(css.split("}")[:-1]):
            if not (parts := _RULE.fullmatch(rule + "}")):
                raise NeedsRasterising
            for selector in parts[1].split(","):
                if not (match := _CLASS_SELECTOR.fullmatch(selector)):
                    raise NeedsRasterising
                self.rules.setdefault(match[1], []).append((order, _declarations(parts[2])))

    def style(self, element: Element, parent: Style) -> Style:
        own = element.attrib
        if "class" in own or "style" in own:
            own = dict(own)
            rules = [rule for name in own.get("class", "").split() for rule in self.rules.get(name, ())]
            for _, declarations in sorted(rules, key=lambda rule: rule[0]):
                own |= declarations
            own |= _declarations(own.get("style", ""))
        style = {name: value for name, value in parent.items() if name in INHERITED}
        for name, value in own.items():
            if name in INHERITED or name in _OWN:
                if value != "inherit":
                    style[name] = value.strip()
            elif name in _UNSUPPORTED and value.strip() not in ("none", "normal"):
                raise NeedsRasterising
        return style


def _declarations(text: str) -> Style:
    parts = (declaration.partition(":") for declaration in text.split(";"))
    declarations = {name.strip().lower(): value.strip() for name, _, value in parts if value}
    if "!" in text or _ONLY_AS_ATTRIBUTES & declarations.keys():
        raise NeedsRasterising
    return declarations
