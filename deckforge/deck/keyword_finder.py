"""Finds a deck's keywords in its texts, and words their reminders."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from deckforge.deck import markup
from deckforge.deck.keywords import DeckKeyword, without_number
from deckforge.deck.markup import Span

KEYWORD = "keyword "
"""Followed by a keyword's word, it is a style that no text can name by itself."""
NAMING_FIELDS = frozenset(("name", "id", "artist", "flavor"))
"""Their words are never keywords."""
_UNSPACED = re.compile("[\u0e00-\u0eff\u1780-\u17ff\u2e80-\ud7af]")
_NUMBER = r"(?:[ \u00a0](?P<number>[+−-]?[0-9]+(?:[./][0-9]+)?|[NX])(?!\w))?"
# Where a keyword is the whole of its sentence, its reminder follows the full stop.
_FULL_STOP = re.compile(r"\.(?!\w|\.)")


class KeywordUse(NamedTuple):
    keyword: DeckKeyword
    number: str

    @property
    def name(self) -> str:
        return f"{self.keyword.word} {self.number}".strip()

    @property
    def reminder(self) -> str:
        return self.keyword.reminder_for(self.number)


class KeywordFinder:
    def __init__(self, keywords: Sequence[DeckKeyword], names: Iterable[str]) -> None:
        """The Guard of "Guard Dog" is no keyword if that is one of `names`."""
        self._forms: dict[str, DeckKeyword] = {}
        for keyword in keywords:
            for form in (keyword.word, *map(without_number, keyword.also)):
                form = unicodedata.normalize("NFC", form.strip())
                for spelt in (form, form[:1].upper() + form[1:], form.upper()) if form else ():
                    self._forms.setdefault(spelt, keyword)
        alone = _any_of(self._forms)
        longer = [name for name in names if name not in self._forms and re.search(alone, name)]
        self._pattern = re.compile(_any_of([*self._forms, *longer]))
        self._number = re.compile(_NUMBER)

    def uses(self, text: str) -> list[KeywordUse]:
        """Each once, in order."""
        spans = markup.parse_styled(unicodedata.normalize("NFC", text))
        return list(dict.fromkeys(use for span in spans for _, use in self._cut(span) if use))

    def marked(self, spans: Iterable[Span], *, reminders: bool = False) -> list[Span]:
        """Each keyword becomes a span with a style of its own. A reminder does not precede other brackets."""
        pieces = [piece for span in spans for piece in self._cut(span)]
        marked: list[Span] = []
        reminded: set[KeywordUse] = set()
        waiting: list[Span] = []
        for span, use in pieces:
            if waiting and not (span.kind == "text" and span.text.isspace() and "\n" not in span.text):
                if span.kind == "text" and _FULL_STOP.match(span.text):
                    marked.append(span._replace(text="."))
                    span = span._replace(text=span.text[1:])
                    if not span.text.strip(" "):
                        marked.append(span)
                        continue
                if not span.text.lstrip(" ").startswith("("):
                    _add_before_spaces(marked, waiting)
                waiting = []
            if use:
                span = span._replace(styles=(KEYWORD + use.keyword.word, *span.styles))
                if use.keyword.icon:
                    marked.append(span._replace(kind="icon", text=use.keyword.icon))
                if reminders and use.reminder and use not in reminded:
                    reminded.add(use)
                    waiting = _as_reminder(f" ({use.reminder})")
            marked.append(span)
        _add_before_spaces(marked, waiting)
        return [span for span in marked if span.text]

    def reminders(self, text: str) -> str:
        """A line for each keyword in it. Where there are several, each line names its keyword."""
        uses = self.uses(text)
        if len(uses) == 1:
            return f"{{reminder:{uses[0].reminder}}}" if uses[0].reminder else ""
        return "\n".join(f"{use.name}: {{reminder:{use.reminder}}}" for use in uses if use.reminder)

    def _cut(self, span: Span) -> Iterator[tuple[Span, KeywordUse | None]]:
        position = 0
        may_hold = span.kind == "text" and not {"plain", "reminder"}.intersection(span.styles)
        for match in self._pattern.finditer(span.text) if may_hold else ():
            if not (keyword := self._forms.get(match[0])) or match.start() < position:
                continue
            end, number = match.end(), ""
            if keyword.number and (counted := self._number.match(span.text, end)):
                end, number = counted.end(), counted["number"] or ""
            if position < match.start():
                yield span._replace(text=span.text[position : match.start()]), None
            words = match[0] + (f"\u00a0{number}" if number else "")
            yield span._replace(text=words), KeywordUse(keyword, number)
            position = end
        if position < len(span.text):
            yield span._replace(text=span.text[position:]), None


def _any_of(forms: Iterable[str]) -> str:
    """As whole words, in the scripts that set words apart. The longest wins."""

    def whole(form: str) -> str:
        before = "" if _UNSPACED.match(form) else r"(?<!\w)"
        after = "" if _UNSPACED.match(form[-1]) else r"(?!\w)"
        return before + re.escape(form) + after

    return "|".join(map(whole, sorted(forms, key=len, reverse=True))) or "(?!)"


def _as_reminder(text: str) -> list[Span]:
    return [span._replace(styles=("reminder", *span.styles)) for span in markup.parse_styled(text)]


def _add_before_spaces(spans: list[Span], added: list[Span]) -> None:
    at = len(spans)
    while at and not spans[at - 1].text.strip(" "):
        at -= 1
    spans[at:at] = added
