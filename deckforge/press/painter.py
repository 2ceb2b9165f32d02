"""Writes display lists as PDF operators.

The result is in points with y upwards, from the same origin as the display list, so that a PDF
reader reports the sizes that the layout asked for.
"""

from collections.abc import Container, Iterable, Mapping
from functools import lru_cache
from itertools import groupby

from deckforge.deck.parsing.convert import MM_PER_POINT
from deckforge.layout.display import geometry
from deckforge.layout.display.artwork import CURRENT_COLOR, Painting
from deckforge.layout.display.color import BLACK, Color
from deckforge.layout.display.geometry import IDENTITY, Box, Matrix, Outline
from deckforge.layout.display.glyphs import Glyphs
from deckforge.layout.display.items import Drawing, Gradient, Group, Item, Picture, Run, Shape, Stroke, Text
from deckforge.layout.display.lettering import IMITATION_SLANT, glyph_outline
from deckforge.layout.fonts.font import EM, Font
from deckforge.layout.memo import Memo
from deckforge.press import images
from deckforge.press.document import Object, number
from deckforge.press.gradients import shading
from deckforge.press.resources import Resources

POINTS_PER_MM = 1 / MM_PER_POINT
_DRAWING_SIZE = 5000  # SVGs are stored at this size, at which two decimals are more than enough.
_ITEMS_REMEMBERED = 4096
_CAPS = {"round": 1, "square": 2}
_JOINS = {"round": 1, "bevel": 2}
_IMITATION_WEIGHT = 0.03
_GlyphShape = tuple[Font, int, float, Color | None, Stroke | None]


class Painter:
    def __init__(self, resources: Resources, scale: float = POINTS_PER_MM, current: Color = BLACK) -> None:
        self.resources, self.scale, self.current = resources, scale, current
        self._painted: dict[Item, str] = {}
        self._glyph_forms = Memo[_GlyphShape, str](self._glyph_form)

    def paint(self, items: Iterable[Item]) -> str:
        self.resources.needs.note(items := tuple(items))
        return self._items(items)

    def _items(self, items: Iterable[Item]) -> str:
        painted = self._painted
        if len(painted) > _ITEMS_REMEMBERED:
            painted.clear()
        return "".join([painted.get(item) or painted.setdefault(item, self._item(item)) for item in items])

    def _item(self, item: Item) -> str:
        if isinstance(item, Text):
            return "".join(self._text(item)) if item.is_even else self._uneven_text(item)
        if isinstance(item, Shape):
            return self._shape(item)
        return self._picture(item) if isinstance(item, Picture) else self._group(item)

    def path(self, outline: Outline) -> str:
        across, down = self.scale, -self.scale
        parts = []
        for step, n in outline:
            if step == "c":
                parts.append(
                    f"{n[0] * across:.2f} {n[1] * down:.2f} {n[2] * across:.2f} {n[3] * down:.2f} "
                    f"{n[4] * across:.2f} {n[5] * down:.2f} c "
                )
            else:
                parts.append(f"{n[0] * across:.2f} {n[1] * down:.2f} {step} " if n else "h ")
        return "".join(parts)

    def transform(self, matrix: Matrix) -> str:
        a, b, c, d, e, f = matrix
        return "" if matrix == IDENTITY else _cm(a, -b, -c, d, e * self.scale, -f * self.scale)

    def _color(self, color: Color, *, stroking: bool) -> str:
        if color.red == CURRENT_COLOR.red:
            color = self.current.faded(color.alpha)
        operator = _color_operator(color)
        return (operator.upper() if stroking else operator) + self.resources.alpha(
            "CA" if stroking else "ca", color.alpha
        )

    def _pen(self, stroke: Stroke) -> str:
        pen = f"{self._color(stroke.color, stroking=True)}{number(stroke.width * self.scale, 3)} w "
        pen += f"{_CAPS.get(stroke.cap, 0)} J {_JOINS.get(stroke.join, 0)} j {number(stroke.miter_limit)} M "
        if stroke.dash:
            offset = stroke.dash_offset % (2 * sum(stroke.dash))
            lengths = " ".join(number(length * self.scale, 3) for length in stroke.dash)
            pen += f"[{lengths}]{number(offset * self.scale)} d "
        return pen

    def _shape(self, shape: Shape) -> str:
        path, rule, parts = self.path(shape.outline), "*" * shape.even_odd, []
        if isinstance(shape.fill, Gradient):
            parts.append(f"q {path}W{rule} n {self._gradient(shape.fill, shape.outline)}Q\n")
        elif shape.fill and shape.fill.alpha:
            parts.append(f"q {self._color(shape.fill, stroking=False)}{path}f{rule} Q\n")
        if shape.stroke and shape.stroke.color.alpha:
            parts.append(f"q {self._pen(shape.stroke)}{path}S Q\n")
        return "".join(parts)

    def _gradient(self, gradient: Gradient, outline: Outline) -> str:
        resources, document = self.resources, self.resources.document
        to_page = _cm(*gradient.matrix.then(Matrix(a=self.scale, d=-self.scale)))
        key = (gradient.ends, gradient.stops)
        colors = f"{to_page}{resources.named('S', key, lambda: shading(gradient))} sh "
        alphas = {color.alpha for _, color in gradient.stops}
        if len(alphas) == 1:
            return resources.alpha("ca", alphas.pop()) + colors
        fade = f"{to_page}{resources.named('S', (key, 'alpha'), lambda: shading(gradient, of_alpha=True))} sh"
        area = self.area(geometry.bounds(outline).grown(1 / self.scale))

        def mask() -> Object:
            group = document.form(fade, area, Group={"S": "/Transparency", "CS": "/DeviceGray"})
            return {"SMask": {"S": "/Luminosity", "G": group}}

        return f"{resources.named('G', (fade, area), mask)} gs {colors}"

    def area(self, box: Box) -> tuple[float, ...]:
        return tuple(float(n * self.scale) for n in (box.x, -box.bottom, box.right, -box.y))

    def _group(self, group: Group) -> str:
        content = self._items(group.items)
        if group.opacity < 1:
            alphas = self.resources.alpha("ca", group.opacity) + self.resources.alpha("CA", group.opacity)
            content = f"{alphas}{self.resources.form(content, isolated=True)} Do "
        clip = f"{self.path(group.clip.outline)}W{'*' * group.clip.even_odd} n\n" if group.clip else ""
        return f"q {self.transform(group.matrix)}{clip}{content}Q\n"

    def _uneven_text(self, text: Text) -> str:
        """In reading order, so that a search finds a phrase across a change of colour."""
        parts = [
            self._text(Text(list(runs), text.size * scale, color or text.color, text.bounds, text.stroke))
            for (color, scale), runs in groupby(text.runs, lambda run: (run.color, run.scale))
        ]
        bars = (self._shape(Shape(geometry.rectangle(box), color or text.color)) for box, color in text.bars)
        return "".join([*(outline for outline, _ in parts), *(letters for _, letters in parts), *bars])

    def _text(self, text: Text) -> tuple[str, str]:
        """Its outline, if it has one, and its letters."""
        imitates = any(run.font.slanted or run.font.thickened for run in text.runs)
        parts, marks, font, x, y = [], "", None, 0.0, 0.0
        for run in text.runs:
            if run.font is not font:
                font, embedded = run.font, self.resources.font(run.font)
                mode = f"{2 * font.thickened} Tr " if imitates else ""
                parts.append(f"{embedded.name} {_size(text.size)} Tf {mode}")
            new_x, new_y = _hundredths(run.x * self.scale), _hundredths(-run.y * self.scale)
            if imitates:
                parts.append(f"1 0 {IMITATION_SLANT * font.slanted} 1 {new_x} {new_y} Tm")
            else:
                parts.append(_move(new_x - x, new_y - y))
            x, y = new_x, new_y
            parts.append(embedded.show(run.parts, text.size) + "\n")
            if embedded.left_out:
                pen = self._imitation_pen(text) if font.thickened else None
                marks += self._as_shapes(run, text.size, text.color, pen, embedded.left_out)
        glyphs, paint = "".join(parts), self._color(text.color, stroking=False)
        if imitates:
            paint += self._pen(self._imitation_pen(text))
        filled = f"q {paint}BT {glyphs}ET Q\n{marks}"
        if not text.stroke:
            return "", filled
        # The outline lies behind the letters, so half of it is hidden. As text, it would be found twice.
        pen = text.stroke._replace(width=2 * text.stroke.width)
        return "".join(self._as_shapes(run, text.size, None, pen) for run in text.runs), filled

    def _imitation_pen(self, text: Text) -> Stroke:
        return Stroke(text.color, text.size * _IMITATION_WEIGHT / self.scale, join="round")

    def _as_shapes(
        self,
        run: Run,
        size: float,
        fill: Color | None,
        stroke: Stroke | None,
        only: Mapping[Glyphs, Container[int]] | None = None,
    ) -> str:
        """A run's glyphs, or `only` those at some places in its parts. Each shape is stored once."""
        unit, slant = size / EM, IMITATION_SLANT * run.font.slanted
        x, y, drawn = run.x * self.scale, -run.y * self.scale, []
        for part in run.parts:
            for place, glyph in enumerate(part.glyphs):
                is_wanted = only is None or place in only.get(part, ())
                if is_wanted and (name := self._glyph_forms[run.font, glyph.id, size, fill, stroke]):
                    across, up = (glyph.x_offset + slant * glyph.y_offset) * unit, glyph.y_offset * unit
                    drawn.append(f"q 1 0 0 1 {x + across:.2f} {y + up:.2f} cm {name} Do Q\n")
                x += glyph.advance * unit
        return "".join(drawn)

    def _glyph_form(self, key: _GlyphShape) -> str:
        font, glyph, size, fill, stroke = key
        unit = size / EM / self.scale
        placing = Matrix(unit, 0, IMITATION_SLANT * font.slanted * unit, -unit, 0, 0)
        outline = placing.outline(glyph_outline(font, glyph))
        return self.resources.form(self._shape(Shape(outline, fill, stroke))) if outline else ""

    def _picture(self, picture: Picture) -> str:
        artwork, resources, document = picture.artwork, self.resources, self.resources.document
        left, bottom, right, top = self.area(picture.box)
        width, height = right - left, top - bottom
        color = picture.color if isinstance(artwork, Drawing | Painting) and artwork.takes_color else BLACK
        if not isinstance(artwork, Drawing):
            name = resources.named(
                "X",
                (artwork, color),
                lambda: images.embed(artwork, color, resources.needs[artwork], document),
            )
            return f"q {_cm(width, 0, 0, height, left, bottom)}{name} Do Q\n"
        inner = Painter(resources, _DRAWING_SIZE / max(artwork.width, artwork.height), color)
        shifted = Group(artwork.items, Matrix.shift(-artwork.view.x, -artwork.view.y))
        extent = inner.area(Box(0, 0, artwork.width, artwork.height))
        name = resources.named("X", (artwork, color), lambda: document.form(inner._group(shifted), extent))
        return f"q {_cm(width / extent[2], 0, 0, -height / extent[1], left, top)}{name} Do Q\n"


# Lines start at the same few places on every card, and looking a number up is quicker than writing it.
_size = lru_cache(maxsize=1024)(number)


@lru_cache(maxsize=4096)
def _hundredths(value: float) -> float:
    return round(value, 2)


@lru_cache(maxsize=4096)
def _move(across: float, down: float) -> str:
    return f"{across:.2f} {down:.2f} Td"


def _cm(*numbers: float) -> str:
    return " ".join(number(value, 7 if index < 4 else 3) for index, value in enumerate(numbers)) + " cm "


@lru_cache(maxsize=4096)
def _color_operator(color: Color) -> str:
    """Greys are written as such, so that a printer uses black ink alone for them."""
    parts = [number(min(max(part, 0), 1), 3) for part in color[:3]]
    return f"{parts[0]} g " if len(set(parts)) == 1 else f"{' '.join(parts)} rg "
