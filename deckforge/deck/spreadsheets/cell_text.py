"""Turns a cell's words into card text: a workbook's bold and italic, and the marks of other card tools."""

import html
import re
from collections.abc import Callable, Collection, Mapping
from pathlib import PurePosixPath

from deckforge.deck import markup
from deckforge.deck.spreadsheets import foreign_markup
from deckforge.deck.spreadsheets.foreign_markup import ENTITY, ICON, STYLE, WRAPPER
from deckforge.deck.spreadsheets.guesses import Guesses
from deckforge.deck.spreadsheets.shown_cells import ShownText
from deckforge.deck.spreadsheets.vocabulary import heading_key
from deckforge.findings.finding import Place

_MAY_HAVE_MARKS = re.compile(r"[<%\\&:*\[{~_]")
_PICTURE = r"[\w ./\\-]{1,200}\.(?:png|jpe?g|svg|webp)"
_HTML_BREAK = re.compile(
    r"(?:(?<! ) ++)?(?:<[bh]r\s*/?>\n?|(?<!\n)<table[^<>]*>|</br>|</(?:p|div|li|tr|h[1-6])>\s*) *", re.I
)
# Not the % of "50%now", nor the backslash of LaTeX's \noindent.
_CODED_BREAK = re.compile(
    r"(?:(?<! ) ++)?(?:\\newline\b|(?<![0-9])%n|%n(?![a-z])|\\n(?!oindent|ormal|ewpage|eq\b)|\\13\\) *"
)
_STRUCK = re.compile(r"<(s|del|strike)>[^<>]*</\1> ?|~~[^~\n]+~~ ?", re.I)
_RAISED = re.compile(r"<(sup|sub)>([0-9+\-=()]+)</\1>", re.I)
_SMALL_DIGITS = {
    "sup": str.maketrans("0123456789+-=()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾"),
    "sub": str.maketrans("0123456789+-=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎"),
}
_PICTURE_ICON = re.compile(rf"""\{{({_PICTURE})\}}|<img\s[^<>]{{0,200}}?src=["']?({_PICTURE})[^<>]*>""", re.I)
_OTHER_STYLES = re.compile(r"\[(/?)([bi])\](?:(?<=/.\])|(?=[^\[]{1,500}\[/))|<(/?)(h[1-6])>", re.I)
_LATEX_STYLE = re.compile(r"\\(?:text(b)f|text(i)t|(em)ph)\{([^{}]*)\}")
_LIST_ITEM = re.compile(r"\s*+<li>\s*", re.I)
_NEXT_CELL = re.compile(r"</t[dh]>\s*(?=<t[dh])", re.I)
_PLAIN_WRAPPER = re.compile(
    r"</?(?:ul|ol|table|tbody|thead|tr|t[dh]|a|color|size|align|nobr)(?:[\s=][^<>]*)?>", re.I
)
_UNDERSCORED = re.compile(r"(?<![\w\\/])_([^\W_](?:[^_\n]{0,200}[^\s_])?)_(?!\w)")
_OPENING_TAG = re.compile(r"<([abiu]|em|strong|span|font|center|small|big|color|size|align|table)>", re.I)
_LONE = "\x01"  # For a while in place of its bracket. No cell holds one.
# A layout may print another cell after it, which could close it.
_NEVER_CLOSED = re.compile(r"(?<=\[)\[(?=[^\[\]\n]*\]?\Z)|(?<![\\{])\{(?=[^\W\d]\w*:[^{}\n]*\Z)")
_SLOT = re.compile(r"\{\{\s*([^{}\n]{1,60}?)\s*\}\}")
_LEFT_OVER = re.compile(
    r"</[a-z]\w*>|<[a-z]\w*(?:\s[^<>]*)?/>|<[a-z]\w*\s+\w+=[^<>]*>|\\[a-z]{2,}\{|%n", re.I
)
_STAR_IN_A_WORD = re.compile(r"(?<=[A-Za-z])\*(?=[A-Za-z])")


class CellText:
    def __init__(self, card_names: Collection[str], guesses: Guesses) -> None:
        self.card_names, self.guesses = card_names, guesses
        self.converted: list[Place] = []
        """The cells that held another tool's marks."""

    def words(self, cell: str, place: Place, *, with_styles: bool = False) -> str:
        """Without what is struck out. A workbook's bold and italic become tags."""
        if not isinstance(cell, ShownText):
            return cell
        text = ""
        for run in cell.look.runs:
            if run.struck and run.text.strip() and self._leaves_out_struck(place):
                text += "\0"
            elif with_styles:
                text += (
                    "<b>" * run.bold + "<i>" * run.italic + run.text + "</i>" * run.italic + "</b>" * run.bold
                )
            else:
                text += run.text
        return re.sub("\0+(?<= \0) ", "", text).replace("\0", "")

    def name(self, text: str) -> str:
        """A name takes no marks."""
        if "markup" not in self.guesses.keep:
            text = _CODED_BREAK.sub(" ", _HTML_BREAK.sub(" ", _without_lone_tags(text)))
            text = STYLE.sub("", WRAPPER.sub("", text)).replace(_LONE, "<")
            text = ENTITY.sub(lambda match: html.unescape(match[0]), text)
        return " ".join(text.split())

    def card_text(self, text: str, place: Place, row: Mapping[str, str], *, is_styled: bool) -> str:
        """`row` has the other cells, by `heading_key`. `is_styled` if its tags are the workbook's own."""
        if not _MAY_HAVE_MARKS.search(text):
            return text
        if "markup" in self.guesses.keep:
            ours = _with_stars(text) if is_styled else text
            return foreign_markup.made_printable(ours.replace("&", "&amp;"), self.card_names)
        typed, text = text, _without_lone_tags(text)
        ours = self._guessed(_as_tags(text), place, row)
        if text != typed:
            message = "a word in angle brackets has no closing tag, so it prints as typed"
            self.guesses.warn("foreign-markup", message, place, "if it is HTML, close it, like <b>this</b>")
        if ours != text or ENTITY.search(text) or (STYLE.search(text) and not is_styled):
            self.converted.append(place)
            ours = re.sub(r"\n{3,}", "\n\n", ours)  # A tag and a line's end often stand for one break.
        if left := _LEFT_OVER.search(STYLE.sub("", ours)):
            message = f"{left[0][:30]} looks like another tool's markup, but it prints as typed"
            hint = "if it is not meant, delete it; write **bold**, *italic* and {icon}, or start a new line"
            self.guesses.warn("foreign-markup", message, place, hint)
        ours = foreign_markup.made_printable(_with_stars(ours), self.card_names).replace(_LONE, "<")
        return _NEVER_CLOSED.sub(r"\\\g<0>", ours)

    def _leaves_out_struck(self, place: Place) -> bool:
        return self.guesses.makes(
            "struck-text", "changed-text", "words that are struck out are left out", place
        )

    def _guessed(self, text: str, place: Place, row: Mapping[str, str]) -> str:
        def change(pattern: re.Pattern[str], new: Callable[[re.Match[str]], str], message: str) -> None:
            nonlocal text
            changed = pattern.sub(new, text)
            if changed != text and self.guesses.makes("markup", "changed-text", message, place):
                text = changed

        def icon(match: re.Match[str]) -> str:
            stem = PurePosixPath((match[1] or match[2]).replace("\\", "/")).stem
            return "{" + re.sub(r"[^\w-]+", "-", stem) + "}"

        change(
            _SLOT, lambda m: row.get(heading_key(m[1]), m[0]), "a heading in {{ }} is replaced by its cell"
        )
        change(_CODED_BREAK, lambda _: "\n", "a code like \\n or %n is taken as a line break")
        change(
            _UNDERSCORED, lambda match: f"<i>{match[1]}</i>", "words between underscores are taken as italic"
        )
        change(_PICTURE_ICON, icon, "a picture's file name is taken as an icon")
        change(ICON, lambda match: f"{{{match[1]}}}", "a word between colons is taken as an icon")
        return _STRUCK.sub("", text) if _STRUCK.search(text) and self._leaves_out_struck(place) else text


def _without_lone_tags(text: str) -> str:
    """The <B> of "Gain 2 <B>" is a symbol."""
    lower = text.lower()
    return _OPENING_TAG.sub(lambda m: m[0] if f"</{m[1].lower()}>" in lower else _LONE + m[0][1:], text)


def _as_tags(text: str) -> str:
    """Leaves <b> and <i>, in place of the marks whose meaning is in no doubt."""
    text = _NEXT_CELL.sub("  ", _LIST_ITEM.sub("\n• ", text))
    text = _OTHER_STYLES.sub(lambda m: f"<{m[1]}{m[2]}>" if m[2] else "</b><br>" if m[3] else "<b>", text)
    text = _LATEX_STYLE.sub(lambda m: "<{0}>{1}</{0}>".format(m[1] or m[2] or m[3], m[4]), text)
    text = _RAISED.sub(lambda match: match[2].translate(_SMALL_DIGITS[match[1].lower()]), text)
    return _PLAIN_WRAPPER.sub("", WRAPPER.sub("", _HTML_BREAK.sub("\n", text)))


def _with_stars(text: str) -> str:
    if STYLE.search(text):
        starred, bare = foreign_markup.styled(text), re.sub(r"(?<!\\)\*", r"\\*", STYLE.sub("", text)).strip()
        # Stars cannot mark every stretch that tags can, such as the x of 2x3.
        return starred if markup.plain(starred).split() == markup.plain(bare).split() else bare
    # Nobody who types width*height*depth in a spreadsheet means italics.
    only_in_words = text.count("*") == len(_STAR_IN_A_WORD.findall(text))
    return (
        text.replace("*", "\\*")
        if only_in_words and markup.plain(text).count("*") < text.count("*")
        else text
    )


def rpg_card_lines(lines: list[str]) -> list[str] | None:
    """From the contents of the rpg-cards tool, such as "property | Reach | 3 paces". None for other lists."""
    forms = {
        "subtitle": "<i>{}</i>",
        "section": "<b>{}</b>",
        "property": "<b>{}</b> {}",
        "description": "<b><i>{}</i></b> {}",
        "bullet": "• {}",
        **dict.fromkeys(("text", "center", "justify"), "{}"),
        **dict.fromkeys(("rule", "fill"), ""),
    }
    parts = [[part.strip() for part in line.split("|")] for line in lines]
    if 2 * sum(kind in forms for kind, *_ in parts) <= len(parts) or all(len(each) == 1 for each in parts):
        return None
    result = []
    for line, (kind, *words) in zip(lines, parts, strict=True):
        slots = forms.get(kind, "").count("{}")
        first, rest = words[: max(slots - 1, 0)], " · ".join(words[max(slots - 1, 0) :])
        result.append(forms[kind].format(*first, rest, "") if kind in forms else line)
    return [line for line in result if line]
