import pytest

from deckforge.findings.finding import BadValue
from deckforge.layout.display.color import to_color


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("rgb(255 0 0)", "#ff0000"),
        ("rgb(100% 0% 0% / 50%)", "#ff000080"),
        ("RGB(255, 0, 0, .5)", "#ff000080"),
        ("rgba(255, 0, 0)", "#ff0000"),
        ("rgb(254.6, -3, 0)", "#ff0000"),
        ("hsla(120, 100%, 25%, 0.5)", "#00800080"),
        ("hsl(0.5turn 100% 50%)", "#00ffff"),
        ("hwb(240 0% 0%)", "#0000ff"),
        ("lab(54.29 80.8 69.89)", "#ff0000"),
        ("oklch(62.8% 0.2577 29.23)", "#ff0000"),
        ("color(display-p3 0.9175 0.2003 0.1386)", "#ff0000"),
        ("color(srgb 0 none 1)", "#0000ff"),
        # Not CSS, or not as CSS reads them.
        ("Dark Red", "#8b0000"),
        ("1F9D63", "#1f9d63"),
        ("123e45", "#123e45"),
        ("# f008", "#ff000088"),
        ("none", "#00000000"),
        ("hsv(120, 100%, 50%)", "#008000"),
        ("hsb(0,50%,100%)", "#ff8080"),
        ("hsl(10., 50.%, 50%)", "#bf5540"),
        ("rgba(255, 0, 0, 128)", "#ff000080"),
        ("rgba(255, 0, 0, 1)", "#ff0000"),
        ("rgb (300, 0, 0)", "#ff0000"),
    ],
)
def test_spellings(text, code):
    assert str(to_color(text)) == code


@pytest.mark.parametrize(
    "text",
    ["", "currentColor", "color()", "rgb(1 2)", "#12", "lab(1e300 1 1)", "(" * 5000],
)
def test_anything_else_is_refused_with_advice(text):
    with pytest.raises(BadValue) as raised:
        to_color(text)
    assert raised.value.hint
