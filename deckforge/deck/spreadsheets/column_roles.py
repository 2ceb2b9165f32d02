"""Finds the columns that are standard fields: by their headings, or else by what they hold."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import pairwise
from typing import Any

from deckforge.deck.parsing.values import spelling
from deckforge.deck.spreadsheets.columns import COPIES, headings_of, is_picture, suits
from deckforge.deck.spreadsheets.guesses import Guesses
from deckforge.deck.spreadsheets.listing import Listing, is_number
from deckforge.deck.spreadsheets.records import structured
from deckforge.deck.spreadsheets.vocabulary import ROLES, is_private, meaning_of, words_of
from deckforge.findings.finding import Place
from deckforge.names import default_id, fold, id_with_marks, some

BACK_ART = "back_art"
FLAGS = {"name": "--name", "copies": "--copies", "text": "--text", "art": "--art", BACK_ART: "--back"}
FOR_A_PROGRAM = re.compile(
    r'\\?[\[{]+("| ?[\w-]+: )|[0-9-]{10}T[0-9]{2}:|[0-9a-f]{8}-[0-9a-f]{4}-'
)  # JSON, times, UUIDs
_LONGEST_NAME = 32  # characters, on average, as is the next
_PROSE = 25
_MOST_GUESSED_COPIES = 30
_MAY_BE_COPIES = (["number"], ["num"], ["n"], ["x"], ["nombre"])
_MARKS = re.compile(r"<[^<>]*>|[*{}\[\]\\]|:\w+:|%n")


def settle_roles(
    listings: Sequence[Listing],
    settled: Mapping[str, str | None],
    layouts: Collection[str],
    has_picture: Callable[[str], bool],
    guesses: Guesses,
) -> dict[str, str | None]:
    """`settled`, with a heading or None for every standard field."""
    present = set(map(fold, headings_of(listings)))
    fields = {field: h for field, h in settled.items() if h is None or fold(h) in present}
    finder = _Finder(listings, [h for h in fields.values() if h], layouts, has_picture)
    roles = [role for role in (*ROLES, BACK_ART) if role not in fields]
    for role in roles:
        fields[role] = heading = finder.take(finder.by_heading(role))
        if role == "copies" and heading and words_of(heading) in (["amount"], ["frequency"], ["copy"]):
            message = f'"{heading}" is taken as how many of each card to print'
            hint = "if it belongs on the card, import with --copies none"
            guesses.warn("guessed-column", message, place_of(heading, listings), hint)
    for role in ("art", "name", "text", "copies"):
        if role in roles and not fields[role] and (heading := finder.take(finder.by_content(role, fields))):
            fields[role] = heading
            message = f'"{heading}" is taken as each card\'s {role}, going by what it holds'
            hint = f"if that is wrong, import with {FLAGS[role]} COLUMN, or {FLAGS[role]} none"
            guesses.warn("guessed-column", message, place_of(heading, listings), hint)
    for heading, values in finder.free.items():
        if (name := _fuller_name(heading)) and name not in fields:
            fields[name] = heading
        if "layout" in roles and meaning_of(heading)[0] == "layout" and values:
            known = {"front", *map(fold, layouts)}
            files = [
                f"templates/cards/{x}.yaml"
                for x in dict.fromkeys(map(spelling, values))
                if fold(x) not in known
            ]
            message = f'"{heading}" names layouts that the deck lacks, so every card gets the usual one'
            hint = f"to use them, make {some(files, 3)} and import with --update; if not, use --layout none"
            guesses.warn("guessed-column", message, place_of(heading, listings), hint)
    return fields


def _fuller_name(heading: str) -> str | None:
    """Where the usual one would lose what the heading says: ear_of_rice for 🌾, and the vowels of शक्ति."""
    name = id_with_marks(heading).replace("-", "_")[:60].removesuffix("_variation_selector_16")
    is_lost = not re.search(r"[^\W_]|#", heading) or id_with_marks(heading) != default_id(heading)
    return name if is_lost and name.isidentifier() else None


def hidden_headings(listings: Sequence[Listing]) -> set[str]:
    """Folded."""
    return {fold(h) for each in listings for h, n in each.columns.items() if n in each.sheet.hidden_columns}


def place_of(heading: str, listings: Sequence[Listing]) -> Place:
    return next(x.place_of(own) for x in listings for own in x.columns if fold(own) == fold(heading))


def bare_words(value: Any) -> str:
    """Equal for a text and the same without its markup."""
    return re.sub(
        r"[\W_]+", "", _MARKS.sub(lambda mark: mark[0] * (mark[0][0] == ":"), spelling(value))
    ).casefold()


class _Finder:
    def __init__(
        self,
        listings: Sequence[Listing],
        taken: Collection[str],
        layouts: Collection[str],
        has_picture: Callable[[str], bool],
    ) -> None:
        self.listings, self.layouts, self.has_picture = listings, layouts, has_picture
        self.count = sum(len(listing.rows) for listing in listings)
        headings = [h for h in headings_of(listings) if fold(h) not in map(fold, taken)]
        self.hidden = hidden_headings(listings)
        self.free = {h: [value for each in listings for value in each.values(h)] for h in headings}

    def take(self, heading: str | None) -> str | None:
        self.free.pop(heading or "", None)
        return heading

    def by_heading(self, role: str) -> str | None:
        meanings = {"art": ("face", "art"), BACK_ART: (BACK_ART, "back")}.get(role, (role,))
        named = sorted((h for h in self.free if meaning_of(h)[0] in meanings), key=lambda h: meaning_of(h)[1])
        # A hidden column may still count the copies, but none of it is to be printed.
        named = [heading for heading in named if role in ("copies", "id") or fold(heading) not in self.hidden]
        suited = [heading for heading in named if self._suits(role, heading)]
        if role == "text" and suited:  # Of a text and its copy without markup, the one that has it.
            words = [*map(bare_words, self.free[suited[0]])]
            alike = [h for h, values in self.free.items() if [*map(bare_words, values)] == words]
            return max((suited[0], *alike), key=lambda h: sum(len(spelling(v)) for v in self.free[h]))
        # An empty column is likelier to be a leftover than the one that is meant.
        return next((heading for heading in suited if self.free[heading]), next(iter(suited), None))

    def _suits(self, role: str, heading: str) -> bool:
        values = self.free[heading]
        texts = [spelling(value) for value in values]
        if role == BACK_ART or meaning_of(heading)[0] == "face":
            return self._pictures(texts) > 0
        if role == "art" and texts and not any(map(self.has_picture, texts)):
            return not any("://" in text for text in texts) and suits(role, heading, values, self.layouts)
        if role == "art" and any(map(self.has_picture, texts)):
            return True
        if role == "name" and words_of(heading) in (["card"], ["carte"], ["karte"], ["carta"]):
            return suits(role, "card", values, ()) and _are_names(texts) and not self._pictures(texts)
        if role == "text" and meaning_of(heading)[1] >= 100 and words_of(heading) == ["action"]:
            return _mean_length(texts) >= _PROSE
        if role == "text" and texts and all(re.fullmatch(r"[0-9*/+X-]+", text) for text in texts):
            return False  # A creature's Body, like 2/3.
        return suits(role, heading, values, self.layouts)

    def _pictures(self, texts: list[str]) -> float:
        """0 unless it is a column of pictures; the more of them can be found, the higher."""
        found = sum(map(self.has_picture, texts))
        files = sum(is_picture(text) and "://" not in text for text in texts)
        return found + 0.5 if 2 * max(found, files) > len(texts) else 0

    def by_content(self, role: str, fields: Mapping[str, str | None]) -> str | None:
        if role == "copies":
            return next(
                (h for h in self.free if fields["name"] and self._may_be_copies(h, fields["name"])), None
            )
        words = {
            heading: values
            for heading, values in self.free.items()
            if values
            and not is_private(heading)
            and fold(heading) not in self.hidden
            and meaning_of(heading)[0] not in ("back", "layout", "art")
            and all(isinstance(value, str) and not structured(value) for value in values)
            and 2 * sum(map(is_number, values)) < len(values)
        }
        if role == "art":
            # A type that happens to have an icon is no picture of the card, and nor is its name.
            likely = [
                h for h, v in words.items() if any(map(is_picture, v)) or re.search("ic[oô]n|file", h, re.I)
            ]
            scores = {h: score * len(set(words[h])) for h in likely if (score := self._pictures(words[h]))}
            return max(scores, key=scores.__getitem__, default=None)
        words = {
            h: v
            for h, v in words.items()
            if not any(is_picture(x) or "://" in x or FOR_A_PROGRAM.match(x) for x in v)
        }
        if role == "name":
            varied = [h for h, v in words.items() if 2 * len(set(v)) > self.count and _are_names(v)]
            return next((h for h in varied if re.search("name|title", h, re.I)), next(iter(varied), None))
        # Line 1, Line 2… are printed in their order, and one of several effects keeps its heading.
        stems = [words_of(heading)[:1] for heading, values in words.items() if not _are_names(values)]
        prose = [
            heading
            for heading, values in words.items()
            if not _are_names(values)
            and stems.count(words_of(heading)[:1]) == 1
            and not re.search(r"\d", heading)
        ]
        return max(prose, key=lambda heading: sum(map(len, words[heading])), default=None)

    def _may_be_copies(self, heading: str, name_heading: str) -> bool:
        """Neither a serial number, nor the number that is in a card's name."""
        values = [spelling(value) for value in self.free[heading]]
        if words_of(heading) not in _MAY_BE_COPIES or not values or not all(map(COPIES.fullmatch, values)):
            return False
        names = [spelling(name) for each in self.listings for name in each.values(name_heading)]
        numbers = [int(re.sub(r"\D.*", "", value.lstrip("x× "))[:9]) for value in values]
        steps = sum(second == first + 1 for first, second in pairwise(numbers))
        is_counting = 2 * steps >= len(numbers) or len(set(numbers)) == len(numbers)
        in_names = 2 * sum(bool(re.search("[0-9]", name)) for name in names) > len(names)
        return not is_counting and not in_names and max(numbers) <= _MOST_GUESSED_COPIES


def _mean_length(texts: Sequence[str]) -> float:
    """A Chinese or Japanese character says as much as three letters."""
    return sum(len(text) + 2 * sum(c >= "\u2e80" for c in text) for text in texts) / max(len(texts), 1)


def _are_names(texts: Sequence[str]) -> bool:
    sentences = sum(
        (" " in text and text.endswith((".", "?"))) or text.endswith(("。", "？")) for text in texts
    )
    return _mean_length(texts) <= _LONGEST_NAME and 2 * sentences <= len(texts)
