"""A deck's inline styles and keywords, as HTML."""

from itertools import groupby

from markupsafe import Markup

from deckforge.deck.text_styles import InlineStyle
from deckforge.layout.display.color import BLACK, WHITE, Color, to_color
from deckforge.rulebook.fonts import Fonts

# Luminances that have WCAG's contrast of 4.5 with the light theme's pages, and with the dark one's.
_BRIGHTEST_ON_LIGHT, _DIMMEST_ON_DARK = 0.14, 0.42
_MIXES = 50
_SMALL = Markup('<span class="small-caps">{}</span>')
_TAGS = {"underline": "u", "strike": "s", "bold": "strong", "italic": "em"}
_POSITIONS = {"raised": "sup", "lowered": "sub"}


def tags_for(style: InlineStyle, fonts: Fonts) -> tuple[Markup, Markup]:
    """What opens words in this style, and what closes them."""
    tags = [tag for option, tag in _TAGS.items() if getattr(style, option)]
    if style.position in _POSITIONS:
        tags.append(_POSITIONS[style.position])
    opening = Markup("".join(f"<{tag}>" for tag in tags))
    closing = Markup("".join(f"</{tag}>" for tag in reversed(tags)))
    if not (css := _css(style, fonts)):
        return opening, closing
    span = Markup('<span class="{}" style="{}">').format("styled inked" if style.color else "styled", css)
    return span + opening, closing + Markup("</span>")


def in_small_caps(text: str) -> Markup:
    """By hand, as WeasyPrint does not imitate them in a font that has none."""
    runs = (("".join(run), is_small) for is_small, run in groupby(text, str.islower))
    return Markup().join(_SMALL.format(words) if is_small else words for words, is_small in runs)


def on_light(color: str) -> Color:
    return _readable(to_color(color)._replace(alpha=1), BLACK)


def on_dark(color: str) -> Color:
    return _readable(to_color(color)._replace(alpha=1), WHITE)


def _css(style: InlineStyle, fonts: Fonts) -> str:
    rules = []
    if style.color:
        rules.append(f"--on-light: {on_light(style.color)}; --on-dark: {on_dark(style.color)}")
    if style.font and (family := fonts.served_as(style.font)):
        rules.append(f"font-family: '{family}', 'Book text', var(--fallback)")
    if style.size:
        rules.append(f"font-size: {style.size:g}em")
    return "; ".join(rules)


def _readable(color: Color, towards: Color) -> Color:
    for mixed in (color.mixed(towards, step / _MIXES) for step in range(_MIXES)):
        luminance = _luminance(mixed)
        if luminance <= _BRIGHTEST_ON_LIGHT if towards == BLACK else luminance >= _DIMMEST_ON_DARK:
            return mixed
    return towards


def _luminance(color: Color) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
