"""The `group`, `row` and `column` layers."""

from typing import ClassVar

from deckforge.deck.parsing.convert import one_of, to_bool, to_length
from deckforge.layout.display.geometry import Box
from deckforge.layout.display.items import Clip, Group
from deckforge.layout.layers.base import Drawn, Layer
from deckforge.layout.layers.measures import Measure
from deckforge.layout.layers.placeholders import fault_frame
from deckforge.layout.layers.shapes import CLIP_OPTIONS, outline_for
from deckforge.layout.problems import Origin, Problem
from deckforge.layout.text.block import ALIGNMENTS, TOLERANCE

_SQUEEZES = tuple(step / 10 for step in range(11))
_MOST_GIVEN_UP = 0.6


class GroupLayer(Layer):
    """The boxes of its layers are measured from its own top left."""

    options = {"clip": to_bool, **CLIP_OPTIONS}
    holds_layers = True

    def content_length(self, vertical: bool, across: float, squeeze: float) -> float:
        """Enough for its text, rows and columns, so that a panel behind them can take its size from them."""
        unplaced = (child for child in self.children if "box" not in child.values)
        content = [child for child in unplaced if child.holds_layers or child.required == "value"]
        return max((child.natural_length(vertical, across, squeeze) for child in content), default=across)

    def paint(self, box: Box, squeeze: float) -> Drawn:
        drawn = Drawn()
        for child in self.children:
            drawn.add(child.draw(box, squeeze))
        if self.values.get("clip", bool(self.values.keys() & CLIP_OPTIONS.keys())):
            drawn.items = [Group(tuple(drawn.items), clip=Clip(outline_for(self.values, box)))]
        return drawn


class _Stack(Layer):
    options = {
        "gap": to_length,
        "align": one_of(("left", "center", "right", "spread"), centre="center"),
        "valign": one_of(("top", "middle", "bottom", "spread"), center="middle", centre="middle"),
    }
    holds_layers = True
    vertical: ClassVar[bool]

    @staticmethod
    def _given(child: Layer, vertical: bool) -> Measure | None:
        box = child.values.get("box")
        from_box = box[2 + vertical] if isinstance(box, tuple) and not box[2 + vertical].share else None
        given: Measure | None = child.values.get("height" if vertical else "width", from_box)
        return given

    def _thickness(self, child: Layer, across: float) -> float:
        given = self._given(child, not self.vertical)
        return max(given.of(across), 0) if given else across

    def _wanted(self, child: Layer, along: float, across: float, squeeze: float) -> float:
        if given := self._given(child, self.vertical):
            return max(given.of(along), 0)
        least: float = child.values.get("min_height" if self.vertical else "min_width", 0)
        # What grows takes what is left. In a column, text that grows still needs room for its lines.
        if child.values.get("grow") and not (self.vertical and child.required == "value"):
            return least
        return max(child.natural_length(self.vertical, self._thickness(child, across), squeeze), least)

    def _lengths(
        self, children: list[Layer], along: float, across: float, squeeze: float
    ) -> tuple[list[float], float]:
        """Each layer's length, and the room left over."""
        lengths = [self._wanted(child, along, across, squeeze) for child in children]
        spare = along - sum(lengths) - self.values.get("gap", 0) * max(len(lengths) - 1, 0)
        shares = [child.values.get("grow", 0) for child in children]
        if spare > 0 and (total := sum(shares)):
            return [length + spare * share / total for length, share in zip(lengths, shares, strict=True)], 0
        return lengths, spare

    def content_length(self, vertical: bool, across: float, squeeze: float) -> float:
        if vertical == self.vertical:
            return -self._lengths(self.children, 0, across, squeeze)[1]
        lengths = self._lengths(self.children, across, 0, squeeze)[0]
        return max(
            (
                given.mm
                if (given := self._given(child, vertical))
                else child.natural_length(vertical, length, squeeze)
                for child, length in zip(self.children, lengths, strict=True)
            ),
            default=0,
        )

    def paint(self, box: Box, squeeze: float) -> Drawn:
        along, across = (box.height, box.width) if self.vertical else (box.width, box.height)
        children = self.children
        needed = [child for child in children if not child.values.get("optional")]
        if len(needed) < len(children) and self._lengths(children, along, across, squeeze)[1] <= -TOLERANCE:
            children = needed
        for tried in (squeeze, *(step for step in _SQUEEZES if step > squeeze)):
            lengths, spare = self._lengths(children, along, across, tried)
            if spare > -TOLERANCE:
                break
        else:
            lengths, spare = self._cut_down(children, lengths, spare)
        alignments = self.values.get("align", "left"), self.values.get("valign", "top")
        main, cross = reversed(alignments) if self.vertical else alignments
        gap = self.values.get("gap", 0)
        if main == "spread" and len(lengths) > 1:
            gap, position = gap + max(spare, 0) / (len(lengths) - 1), 0.0
        else:
            position = max(spare, 0) * ALIGNMENTS.get(main, 0.5)
        drawn = Drawn()
        for child, length in zip(children, lengths, strict=True):
            thickness = self._thickness(child, across)
            offset = (across - thickness) * ALIGNMENTS.get(cross, 0.5)
            x, y, *size = (
                (offset, position, thickness, length)
                if self.vertical
                else (position, offset, length, thickness)
            )
            drawn.add(
                child.draw(
                    Box(box.x + x, box.y + y, *size), 0 if self._given(child, self.vertical) else tried
                )
            )
            position += length + gap
        if spare <= -TOLERANCE:
            drawn.add(Drawn([fault_frame(box)], [self._overflow(children, lengths, along, spare)]))
        return drawn

    def _cut_down(
        self, children: list[Layer], lengths: list[float], spare: float
    ) -> tuple[list[float], float]:
        """Takes the missing room from what grows, then from the longest texts that may end in an ellipsis."""
        if any(child.may_be_cut for child in children):
            lengths = list(lengths)
            for index, child in enumerate(children):
                if child.values.get("grow") and child.holds_layers and not self._given(child, self.vertical):
                    given_up = min(-spare, lengths[index] * _MOST_GIVEN_UP)
                    lengths[index], spare = lengths[index] - given_up, spare + given_up
        yielding = [
            index
            for index, child in enumerate(children)
            if child.may_be_cut and not self._given(child, self.vertical)
        ]
        room, cut = sum(lengths[index] for index in yielding) + spare, list(lengths)
        if room < 0:
            texts = _texts_in(self)
            if not texts or not all(text.may_be_cut for text in texts):
                return lengths, spare
            # All of it shrinks, and each text that is then cut short says so.
            share = max(1 + spare / (sum(lengths) or 1), 0)
            return [length * share for length in lengths], 0
        for done, index in enumerate(sorted(yielding, key=lengths.__getitem__)):
            cut[index] = min(lengths[index], room / (len(yielding) - done))
            room -= cut[index]
        return cut, 0

    def _overflow(self, children: list[Layer], lengths: list[float], along: float, spare: float) -> Problem:
        longest = children[lengths.index(max(lengths))]
        texts = sorted(_texts_in(longest), key=lambda text: -len(text.values["value"]))
        origin = Origin(self.place, texts[0].origins["value"].fields if texts else ())
        kind = "column" if self.vertical else "row"
        subject = f"the {origin.subject} does not fit: its {kind}" if texts else f"a {kind} is too full: it"
        message = f"{subject} needs {along - spare:.1f} mm and has {along:.1f}"
        hint = f"shorten it, or give the {kind} a larger box or its text a lower min_size"
        return Problem("overflow", message, hint if texts else f"give the {kind} a larger box", origin)


def _texts_in(layer: Layer) -> list[Layer]:
    return (
        [layer]
        if "value" in layer.values
        else [text for child in layer.children for text in _texts_in(child)]
    )


class RowLayer(_Stack):
    vertical = False


class ColumnLayer(_Stack):
    vertical = True
