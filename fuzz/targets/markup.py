"""Card text: its marks, and those of other tools."""

import re

from deckforge.deck import markup
from deckforge.deck.spreadsheets.version_1 import converted, without_marks


def seeds():
    return [
        "**Gather:** take *one* {acorn}, ***or*** two.\nThen 2 * 3 * 4.",
        "[[Old Oak]] {word:red} \\*not\\* {{ 1 + 1 }} <b> & *a **b* c**",
        "<b>Dig <i>deep</b></i><br>:coin: &amp; &#233; %n 2*3*4 <span x='1'>[[Mole]]</span>",
    ]


def check(text):
    spans = markup.parse(text)
    assert markup.plain(markup.escape(text)) == text
    assert all(span.kind == "text" and not span.bold for span in markup.parse(markup.escape(text)))
    # Marks may vanish, but no letter does, and none is added.
    has_styles = re.search(r"\{[^{}]*:", text)
    assert has_styles or _letters("".join(span.text for span in spans)) == _letters(text)
    assert markup.plain(markup.written(markup.parse_styled(text))) == markup.plain(text)
    assert "\n" not in without_marks(text)
    ours = markup.plain(converted(text, {"mole"}))
    assert set("<%\\&") & set(text) or has_styles or _letters(ours) == _letters(text)
    return True


def _letters(text):
    return [character for character in text if character.isalnum()]
