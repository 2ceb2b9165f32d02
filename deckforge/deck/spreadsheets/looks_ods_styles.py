"""An OpenDocument workbook's styles, as fonts and Excel's format codes."""

from collections.abc import Iterator
from functools import cache
from xml.etree.ElementTree import Element

from deckforge.deck.number_formats import LONGEST
from deckforge.deck.spreadsheets.looks import GENERAL, CellFont, CellStyle

STYLE_TAGS = frozenset(("style", "number-style", "percentage-style", "currency-style", "text-style"))
_MOST_PARENTS = 20
_MOST_STYLES = 200_000
_IMPLIED_CONDITIONS = ([">=0"], [">0", "<0"], [">0", "<0", "=0"])


class Styles:
    def __init__(self) -> None:
        self._elements: dict[tuple[str, str], Element] = {}
        self.of_cell, self.of_span = cache(self._of_cell), cache(self._of_span)

    def add(self, element: Element) -> None:
        if len(self._elements) > _MOST_STYLES:
            raise ValueError
        self._elements[element.get("style:family", "number"), element.get("style:name", "")] = element

    def _of_cell(self, name: str) -> CellStyle:
        font, number_style = CellFont(), ""
        for style in self._lineage("table-cell", name):
            font, number_style = _font(style, font), style.get("style:data-style-name", number_style)
        return CellStyle(font, self._code(number_style))

    def _of_span(self, name: str, font: CellFont) -> CellFont:
        for style in self._lineage("text", name):
            font = _font(style, font)
        return font

    def _lineage(self, family: str, name: str) -> Iterator[Element]:
        """From the farthest parent to the style itself."""
        styles: list[Element] = []
        while len(styles) < _MOST_PARENTS and (style := self._elements.get((family, name))) is not None:
            styles.append(style)
            name = style.get("style:parent-style-name", "")
        return reversed(styles)

    def _code(self, name: str) -> str:
        if (style := self._elements.get(("number", name))) is None:
            return GENERAL
        cases = style.findall("map")[:3]
        conditions = [case.get("style:condition", "").removeprefix("value()") for case in cases]
        parts = [
            self._elements.get(("number", case.get("style:apply-style-name", "")), style) for case in cases
        ]
        sections = ["".join(_symbols(part)) for part in (*parts, style)]
        if conditions not in _IMPLIED_CONDITIONS:
            for n, condition in enumerate(conditions):
                sections[n] = f"[{condition.replace('!=', '<>')}]{sections[n]}"
        return ";".join(sections[:3]) or GENERAL


def _font(style: Element, font: CellFont) -> CellFont:
    """As the style changes it."""
    if (given := style.find("text-properties")) is None:
        return font
    if weight := given.get("fo:font-weight"):
        font = font._replace(bold=weight in ("bold", "600", "700", "800", "900"))
    if slant := given.get("fo:font-style"):
        font = font._replace(italic=slant != "normal")
    if lines := {given.get(f"style:text-line-through-{key}") for key in ("style", "type")} - {None}:
        font = font._replace(struck="none" not in lines)
    if height := given.get("style:text-position", "").partition(" ")[0]:
        font = font._replace(shift=-1 if height.startswith(("sub", "-")) else int(height not in ("0%", "0")))
    return font


def _symbols(style: Element) -> Iterator[str]:
    for part in style[:LONGEST]:
        if part.tag in ("text", "currency-symbol") and (text := part.text):
            pieces = text.split("%") if style.tag == "percentage-style" else [text]
            yield "%".join(piece if piece in ("", "+", "-", "(", ")") else f'"{piece}"' for piece in pieces)
        elif part.tag == "number" and "number:decimal-places" not in part.attrib:
            yield GENERAL
        elif part.tag == "number":
            yield _digits(part) + "," * (len(part.get("number:display-factor", "")) // 3)
        elif part.tag == "scientific-number":
            yield f"{_digits(part)}E+{'0' * _size(part, 'min-exponent-digits', 2)}"
        elif part.tag == "fraction":
            places = len(part.get("loext:max-denominator-value", "")) or _size(
                part, "min-denominator-digits", 1
            )
            whole = "# " * ("number:min-integer-digits" in part.attrib)
            yield f"{whole}{'?' * places}/{part.get('number:denominator-value', '?' * places)}"


def _digits(part: Element) -> str:
    whole = "0" * _size(part, "min-integer-digits", 0) or "#"
    if part.get("number:grouping") == "true":
        whole = f"#,{whole:#>3}"
    places = _size(part, "decimal-places", 0)
    return whole + ("." + ("0" * _size(part, "min-decimal-places", places)).ljust(places, "#")) * bool(places)


def _size(part: Element, what: str, default: int) -> int:
    return min(int(part.get(f"number:{what}") or part.get(f"loext:{what}") or default), LONGEST)
