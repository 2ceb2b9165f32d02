"""Charts as inline SVG. Widths are percentages, so they fit any page while text keeps its size."""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil

from markupsafe import Markup

from deckforge.engine.analyst import Label
from deckforge.simulation.estimates import Estimate, rate
from deckforge.simulation.wording import as_rate

_PLOT_TOP, _PLOT_HEIGHT, _PLOT_LEFT = 12, 190, 9.0
_LEAST_REACH = 0.1
_MOST_COLUMNS, _MOST_TICKS = 30, 10


def bar(estimate: Estimate | None, most: float = 1, color: str = "var(--bar)") -> Markup:
    """From zero, with a whisker for the interval. The figure is always printed beside it."""
    if estimate is None:
        return Markup()
    value, low, high = (_across(each / (most or 1)) for each in (estimate.value, estimate.low, estimate.high))
    return _small(
        _tag("rect", class_="track", width="100%", y=2, height=10, rx=2),
        _tag("rect", width=value, y=2, height=10, rx=2, style=f"fill:{color}"),
        _tag("line", class_="whisker", x1=low, x2=high, y1=7, y2=7),
    )


def reach(differences: Iterable[Estimate | None]) -> float:
    """A scale that holds them all. It has a floor, so that tiny differences look tiny."""
    return max([_LEAST_REACH, *(max(-each.low, each.high) for each in differences if each)])


def difference(estimate: Estimate | None, most: float, color: str, is_clear: bool) -> Markup:
    """A dot and its interval, either side of zero. It is hollow unless it is more than chance."""
    if estimate is None:
        return Markup()
    ends = (estimate.value, estimate.low, estimate.high)
    value, low, high = (_across(0.5 + 0.46 * each / (most or 1)) for each in ends)
    style = f"fill:{color}" if is_clear else ""
    return _small(
        _tag("line", class_="zero", x1="50%", x2="50%", y1=0, y2=14),
        _tag("line", class_="whisker" if is_clear else "faint", x1=low, x2=high, y1=7, y2=7),
        _tag(
            "circle",
            class_="dot" if is_clear else "faint",
            cx=value,
            cy=7,
            r=4.5 if is_clear else 3,
            style=style,
        ),
    )


def stack(shares: Mapping[str, Estimate], labels: Mapping[str, Label]) -> Markup:
    parts, start = [], 0.0
    for name, share in shares.items():
        tip = _tag("title", "{}: {} ({})".format(labels[name].text, *as_rate(share)))
        parts.append(
            _tag(
                "rect", tip, x=_across(start), width=_across(share.value), height=14, fill=labels[name].color
            )
        )
        start += share.value
    return _small(*parts)


def histogram(lengths: Mapping[int, int], description: str) -> Markup:
    games, longest = sum(lengths.values()), max(lengths)
    step = ceil(longest / _MOST_COLUMNS)
    firsts = range(1, longest + 1, step)
    shares = [rate(sum(lengths.get(first + n, 0) for n in range(step)), games) for first in firsts]
    names = [str(first) if step == 1 else f"{first}–{first + step - 1}" for first in firsts]
    plot = _Plot(names, max(share.high for share in shares))
    for index, share in enumerate(shares):
        tip = _tag("title", "Rounds {}: {} ({})".format(names[index], *as_rate(share)))
        left, top = plot.x(index - 0.4), plot.y(share.value)
        height = round(plot.y(0) - top, 1)
        plot.parts.append(
            _tag("rect", tip, class_="column", x=left, y=top, width=plot.width(0.8), height=height)
        )
        plot.whisker(index, share)
    return plot.drawn(description)


def lines(
    rows: Mapping[str, Mapping[str, Estimate]], labels: Mapping[str, Label], description: str
) -> Markup:
    plot = _Plot(list(rows), 1)
    for name, label in labels.items():
        shares = [row[name] for row in rows.values()]
        for index, share in enumerate(shares[1:]):
            ends = {"x1": plot.x(index), "y1": plot.y(shares[index].value), "x2": plot.x(index + 1)}
            plot.parts.append(
                _tag("line", None, **ends, y2=plot.y(share.value), class_="series", stroke=label.color)
            )
        for index, (value, share) in enumerate(zip(rows, shares, strict=True)):
            plot.whisker(index, share)
            tip = _tag("title", "{}, {}: {} ({})".format(value, label.text, *as_rate(share)))
            at = {"cx": plot.x(index), "cy": plot.y(share.value)}
            plot.parts.append(_tag("circle", tip, **at, r=3.5, class_="dot", fill=label.color))
    return plot.drawn(description)


class _Plot:
    """Named columns across, and a share up."""

    def __init__(self, names: Sequence[str], most: float) -> None:
        step = next(each for each in (1, 2, 5, 10, 25) if most * 100 <= each * 5)
        self._top, self._columns = ceil(most * 100 / step) * step, len(names)
        self.parts: list[Markup] = []
        for percent in range(0, self._top + 1, step):
            y = self.y(percent / 100)
            self.parts.append(_tag("line", class_="grid", x1=self.x(-0.5), x2="100%", y1=y, y2=y))
            self.parts.append(_tag("text", f"{percent}%", x=self.x(-0.5), dx=-4, y=y + 4, text_anchor="end"))
        for index in range(0, len(names), ceil(len(names) / _MOST_TICKS)):
            self.parts.append(
                _tag("text", names[index], x=self.x(index), y=self.y(0) + 18, text_anchor="middle")
            )

    def x(self, column: float) -> str:
        return f"{_PLOT_LEFT + (100 - _PLOT_LEFT) * (column + 0.5) / self._columns:.2f}%"

    def width(self, columns: float) -> str:
        return f"{(100 - _PLOT_LEFT) * columns / self._columns:.2f}%"

    def y(self, share: float) -> float:
        return round(_PLOT_TOP + _PLOT_HEIGHT * (1 - share * 100 / self._top), 1)

    def whisker(self, column: int, share: Estimate) -> None:
        x = self.x(column)
        self.parts.append(
            _tag("line", class_="whisker", x1=x, x2=x, y1=self.y(share.low), y2=self.y(share.high))
        )

    def drawn(self, description: str) -> Markup:
        content = Markup().join(self.parts)
        return _tag("svg", content, class_="plot", height=self.y(0) + 26, role="img", aria_label=description)


def _small(*parts: Markup) -> Markup:
    return _tag("svg", Markup().join(parts), class_="small", height=14, aria_hidden="true")


def _across(share: float) -> str:
    return f"{min(max(share, 0), 1):.1%}"


def _tag(name: str, content: str | None = None, **attributes: object) -> Markup:
    """Escapes every value, and any content that is not Markup."""
    pairs = ((key.rstrip("_").replace("_", "-"), value) for key, value in attributes.items() if value != "")
    written = Markup().join(Markup(' {}="{}"').format(*pair) for pair in pairs)
    if content is None:
        return Markup("<{}{}/>").format(name, written)
    return Markup("<{0}{1}>{2}</{0}>").format(name, written, content)
