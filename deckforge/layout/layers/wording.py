"""Sets a text layer's words in its font, and finds what cannot be set. None of it depends on the size."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from deckforge.deck.keyword_finder import NAMING_FIELDS
from deckforge.findings.finding import BadValue
from deckforge.layout.display.glyphs import Glyphs
from deckforge.layout.fonts.library import DEFAULT_FAMILY
from deckforge.layout.problems import Origin, Problem
from deckforge.layout.text.chunks import Paragraph
from deckforge.layout.text.emoji_data import short_name
from deckforge.layout.text.hyphens import hyphenator
from deckforge.layout.text.lists import hung
from deckforge.layout.text.paragraphs import TextOptions, Typesetter
from deckforge.layout.text.shaping import Shaper, TextStyle

_STAND_INS = {
    "unknown-icon": "it prints as a lettered badge",
    "bad-art": "it prints as a lettered badge",
    "missing-glyph": "it prints as a box",
}


@dataclass(slots=True)
class Wording:
    paragraphs: list[Paragraph]
    shaper: Shaper
    problems: list[Problem]
    narrow: "Wording | None" = None
    """The same with narrower emoji, for a box that has no room for pictures or names."""


def typeset(
    values: Mapping[str, Any], origins: Mapping[str, Origin], typesetter: Typesetter, narrow: int = 0
) -> Wording:
    get, problems = values.get, list[Problem]()
    style = TextStyle(
        get("font") or (DEFAULT_FAMILY,),
        get("weight", 400),
        get("italic", False),
        get("letter_spacing", 0),
        get("language", ""),
        narrow,
    )
    if get("hyphenate"):
        style = style._replace(hyphens=_hyphenated_as(values, origins, typesetter, problems))
    try:
        shaper = typesetter.shaper(style)
        if shaper.font.file.home == "system":
            problems.append(_system_font(shaper.font.file.family, origins["font"]))
    except BadValue as fault:
        origin = origins.get("font", origins[""])
        problems.append(Problem.of(fault, origin)._replace(names_card=False))
        shaper = typesetter.shaper(style._replace(families=(DEFAULT_FAMILY,)))
    faults: list[tuple[BadValue, str]] = []
    words, badges = values["value"], get("missing") == "badge"
    keywords = bool(typesetter.deck.keywords) and get("keywords", _may_hold_keywords(origins["value"]))
    options = get("case", "none"), get("direction", "auto"), badges, keywords, get("reminders") == "inline"
    paragraphs = typesetter.paragraphs(words, shaper.style, faults, TextOptions(*options))
    if get("hang"):
        paragraphs = hung(paragraphs)
    for bad_mark, about in faults:
        problems.append(Problem.of(bad_mark, origins["value"], about))
    unusual = [chunk for paragraph in paragraphs for chunk in paragraph.chunks if not chunk.plain]
    if not (unusual or problems):  # Most texts.
        return Wording(paragraphs, shaper, problems)
    pieces = [piece for chunk in unusual for piece in chunk.with_space if isinstance(piece, Glyphs)]
    if pieces:
        problems += _glyph_problems(pieces, shaper, origins["value"])
    if badges:
        problems = [p.tolerated(_STAND_INS[p.code]) if p.code in _STAND_INS else p for p in problems]
    named = [piece.text for piece in pieces if piece.emoji and not piece.emoji.file]
    problems += (_no_emoji_font(emoji, origins["value"]) for emoji in dict.fromkeys(named))
    wording = Wording(paragraphs, shaper, problems)
    # A text that may hold boxes, and may not be cut short, must fit wherever those boxes would.
    narrowest = 2 if badges and get("overflow") != "ellipsis" else 1
    if narrow < narrowest and any(piece.emoji for piece in pieces):
        wording.narrow = typeset(values, origins, typesetter, narrow + 1)
    return wording


def _may_hold_keywords(origin: Origin) -> bool:
    return not (origin.fields and NAMING_FIELDS.issuperset(origin.fields))


def _hyphenated_as(
    values: Mapping[str, Any], origins: Mapping[str, Origin], typesetter: Typesetter, problems: list[Problem]
) -> str:
    language = values.get("language") or typesetter.deck.language or "en"
    try:
        hyphenator(language)
    except BadValue as fault:
        # A warning, as a layout that hyphenates may be translated into a language that has no hyphens.
        problem = Problem.of(fault, origins.get("language", origins["hyphenate"]))._replace(names_card=False)
        problems.append(problem.tolerated("words break only at soft hyphens"))
        return ""
    return language


def _glyph_problems(pieces: list[Glyphs], shaper: Shaper, origin: Origin) -> Iterator[Problem]:
    if missing := dict.fromkeys("".join(piece.missing for piece in pieces)):
        named = [f'"{c}" (U+{ord(c):04X} {unicodedata.name(c, "").lower()}'.strip() + ")" for c in missing]
        message = f"no font has {', '.join(named[:3])}{' and others' if len(named) > 3 else ''}"
        hint = "put a font that has it in the deck's fonts/ folder"
        yield Problem("missing-glyph", message, hint, origin, about=next(iter(missing)))
    chosen = shaper.font.file.family
    files = (piece.emoji.file if piece.emoji else piece.font.file for piece in pieces)
    for family in dict.fromkeys(file.family for file in files if file and file.home == "system"):
        if family != chosen:
            yield _system_font(family, origin)


def _no_emoji_font(emoji: str, origin: Origin) -> Problem:
    message = f'no font has the emoji "{short_name(emoji)}", so it prints as a labelled badge'
    hint = "for colour, put an emoji font that has it, such as Noto Color Emoji, in the deck's fonts/ folder"
    return Problem("missing-glyph", message, hint, origin, "warning", names_card=False, about=emoji)


def _system_font(family: str, origin: Origin) -> Problem:
    message = f'the font "{family}" comes from this computer, so another may print these cards differently'
    hint = "copy the font's file into the deck's fonts/ folder"
    return Problem("system-font", message, hint, origin, "warning", names_card=False)
