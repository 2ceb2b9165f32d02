"""The `text` layer."""

import math
from typing import Any

from deckforge import limits
from deckforge.deck.parsing.convert import (
    list_of,
    number_between,
    one_of,
    to_bool,
    to_distance,
    to_text,
    whole_between,
)
from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import BLACK, to_color
from deckforge.layout.display.geometry import Box
from deckforge.layout.display.glyphs import Glyphs
from deckforge.layout.display.items import Picture, Stroke, Text
from deckforge.layout.layers.base import Drawn, Layer, LayerTools
from deckforge.layout.layers.placeholders import fault_frame
from deckforge.layout.layers.shapes import STROKE_OPTIONS, STROKE_WIDTH
from deckforge.layout.layers.wording import Wording, typeset
from deckforge.layout.problems import Problem
from deckforge.layout.text.arcs import Arc, bent
from deckforge.layout.text.badges import to_missing
from deckforge.layout.text.block import TOLERANCE, Block, break_lines, place
from deckforge.layout.text.continuing import divided
from deckforge.layout.text.ellipsis import cut_short
from deckforge.names import counted
from deckforge.templating.values import as_text

DEFAULT_SIZE = 9
_SIZE_STEP = 0.1
_MANY_LINES = 4
_ROOM_ON_BOTH_SIDES = 1.8  # in boxes; a little less than two, for the back's heading
_WEIGHTS = {
    "thin": 100,
    "light": 300,
    "regular": 400,
    "medium": 500,
    "semibold": 600,
    "bold": 700,
    "black": 900,
}


def to_words(value: Any) -> str:
    if len(text := value if type(value) is str else as_text(value)) > limits.TEXT_CHARACTERS:
        raise BadValue(
            f"is longer than the limit of {limits.TEXT_CHARACTERS:,} characters", "shorten it", "limit"
        )
    return text.strip()


def to_weight(value: Any) -> int:
    if isinstance(value, str) and not value.isdigit():
        return _WEIGHTS[one_of(_WEIGHTS, normal="regular", semi_bold="semibold")(value)]
    return whole_between(1, 1000)(value)


def to_points(value: Any) -> float:
    return number_between(0.1, 1000)(value.removesuffix("pt") if isinstance(value, str) else value)


class TextLayer(Layer):
    options = {
        "value": to_words,
        "font": list_of(to_text),
        "size": to_points,
        "min_size": to_points,
        "weight": to_weight,
        "italic": to_bool,
        "color": to_color,
        "align": one_of(("start", "left", "center", "right", "end", "justify"), centre="center"),
        "valign": one_of(("top", "middle", "bottom"), center="middle", centre="middle"),
        "line_height": number_between(0.5, 10),
        "paragraph_spacing": number_between(0, 10),
        "letter_spacing": number_between(-0.2, 2),
        "case": one_of(("none", "upper", "lower")),
        "wrap": to_bool,
        "overflow": one_of(("error", "ellipsis")),
        "missing": to_missing,
        "direction": one_of(("auto", "ltr", "rtl")),
        "language": lambda value: to_text(value).encode("ascii", "ignore").decode(),
        "hyphenate": to_bool,
        "hang": to_bool,
        "keywords": to_bool,
        "reminders": one_of(("none", "inline", "only"), true="inline", false="none"),
        "continues": to_bool,
        "arc": one_of(("none", "top", "bottom")),
        "arc_radius": to_distance,
        **STROKE_OPTIONS,
    }
    required = "value"

    _set: Wording | None = None

    @classmethod
    def settled(cls, values: dict[str, Any], tools: LayerTools) -> dict[str, Any]:
        if values.get("reminders") == "only":
            values["value"] = tools.typesetter.deck.keyword_finder.reminders(values.get("value", ""))
        return values

    @property
    def _wording(self) -> Wording:
        # cached_property takes a lock, at a cost that shows.
        self._set = self._set or typeset(self.values, self.origins, self.tools.typesetter)
        return self._set

    def _sizes(self, squeeze: float) -> tuple[float, float]:
        size = self.values.get("size", DEFAULT_SIZE)
        least = min(self.values.get("min_size", size), size)
        return round(size - (size - least) * squeeze, 2), least

    def _block(self, wording: Wording, size: float, width: float) -> Block:
        get = self.values.get
        width = width if get("wrap", True) else math.inf
        spacing = get("line_height", 1.2), get("paragraph_spacing", 0)
        return break_lines(wording.paragraphs, wording.shaper.font, size, width, *spacing)

    def _largest_that_fits(self, width: float, height: float, squeeze: float) -> tuple[Wording, Block]:
        """At the least size if none does."""
        block = self._shrunk(wording := self._wording, width, height, squeeze)
        # A row or column that is squeezed to the full has no room for wide emoji either.
        while wording.narrow and (
            not block.fits(width, height) or (squeeze == 1 and math.inf in (width, height))
        ):
            block = self._shrunk(wording := wording.narrow, width, height, squeeze)
        return wording, block

    def _shrunk(self, wording: Wording, width: float, height: float, squeeze: float) -> Block:
        size, least = self._sizes(squeeze)
        if (block := self._block(wording, size, width)).fits(width, height) or size == least:
            return block
        best, low, high = self._block(wording, least, width), 0, math.ceil((size - least) / _SIZE_STEP)
        while high - low > 1 and best.fits(width, height):
            middle = (low + high) // 2
            if (block := self._block(wording, round(least + middle * _SIZE_STEP, 2), width)).fits(
                width, height
            ):
                best, low = block, middle
            else:
                high = middle
        return best

    def content_length(self, vertical: bool, across: float, squeeze: float) -> float:
        if vertical:
            return self._largest_that_fits(across, math.inf, squeeze)[1].height
        return self._largest_that_fits(math.inf, across, squeeze)[1].width

    def paint(self, box: Box, squeeze: float) -> Drawn:
        get = self.values.get
        if get("arc", "none") != "none":
            return self._on_arc(box, squeeze)
        wording, block = self._largest_that_fits(box.width, box.height, squeeze)
        drawn, marks = Drawn([], list(wording.problems)), []
        if not block.fits(box.width, box.height):
            if get("optional"):
                return Drawn()
            if get("continues") and (start := self._start(wording, box)):
                return start
            problem = self._overflow(block, box)
            if get("overflow") == "ellipsis":
                dots = self.tools.typesetter.paragraphs("…", self._wording.shaper.style, [])[0].chunks[0]
                block = cut_short(block, box.width, box.height, dots)
                problem = problem.tolerated("it is cut short" if block.lines else "it is left out")
            else:
                marks.append(fault_frame(box))
            drawn.problems.append(problem)
        if block.lines:
            drawn.items += self._placed(block, box, get("align", "start"), get("valign", "top"))
            if get("overflow") == "ellipsis" and isinstance(words := drawn.items[0], Text):
                words.may_be_cut = True
        drawn.items += marks
        return drawn

    def _placed(self, block: Block, box: Box, align: str, valign: str) -> list[Text | Picture]:
        get = self.values.get
        color, width = get("stroke"), get("stroke_width", STROKE_WIDTH)
        stroke = Stroke(color, width, join="round") if color else None
        return place(block, box, get("color", BLACK), align, valign, stroke, self.origins["value"])

    def _start(self, whole: Wording, box: Box) -> Drawn | None:
        """As much as fits. The rest goes with it, for the card's back."""
        size = self._shrunk(whole, box.width, box.height * _ROOM_ON_BOTH_SIDES, 0).size

        def block(words: str) -> Block:
            wording = typeset(self.values | {"value": words}, self.origins, self.tools.typesetter)
            return self._block(wording, size, box.width)

        parts = divided(self.values["value"], lambda words: block(words).fits(box.width, box.height))
        if not parts:
            return None
        alignments = self.values.get("align", "start"), self.values.get("valign", "top")
        text, *icons = self._placed(block(parts[0]), box, *alignments)
        assert isinstance(text, Text)
        text.rest = parts[1]
        return Drawn([text, *icons], list(whole.problems))

    def _on_arc(self, box: Box, squeeze: float) -> Drawn:
        side, wording = self.values["arc"], self._wording
        arc = Arc(box, self.values.get("arc_radius") or box.width / 2, side == "top")
        size, least = self._sizes(squeeze)
        block = self._block(wording, size, math.inf)
        while block.width > (room := arc.room(block.height)) and block.size > least:
            smaller = min(block.size - _SIZE_STEP, block.size * 0.99)
            block = self._block(wording, max(round(smaller, 2), least), math.inf)
        drawn = Drawn(bent(self._placed(block, box, "center", side), arc), list(wording.problems))
        if block.width > room:
            if self.values.get("optional"):
                return Drawn()
            origin = self.origins["value"]
            need = f"at {block.size:g} pt it is {block.width:.1f} mm long and its arc {room:.1f}"
            hint = "shorten it, or give the layer a larger box, a larger arc_radius or a lower min_size"
            problem = Problem("overflow", f"the {origin.subject} does not fit: {need}", hint, origin)
            drawn.add(Drawn([fault_frame(box)], [problem]))
        return drawn

    def _overflow(self, block: Block, box: Box) -> Problem:
        subject = self.origins["value"].subject
        size = f"{'even ' if 'min_size' in self.values else ''}at {block.size:g} pt"
        if block.width > box.width + TOLERANCE:
            chunks = max(block.lines, key=lambda line: line.width).chunks
            words = "".join(p.text for chunk in chunks for p in chunk.with_space if isinstance(p, Glyphs))
            start = words.strip() if len(words) <= 24 else words[:24] + "…"
            need = f'"{start}" is {block.width:.1f} mm wide and its box {box.width:.1f}'
        else:
            lines = counted(len(block.lines), "line")
            need = f"it needs {block.height:.1f} mm for {lines} and its box has {box.height:.1f}"
        remedy = "a lower min_size" if "min_size" in self.values else "a min_size to shrink to"
        hint = f"shorten it, or give the layer a larger box or {remedy}"
        if block.width <= box.width + TOLERANCE and len(block.lines) > _MANY_LINES:
            hint += "; continues: true carries it on to the card's back"
        return Problem("overflow", f"the {subject} does not fit: {size}, {need}", hint, self.origins["value"])
