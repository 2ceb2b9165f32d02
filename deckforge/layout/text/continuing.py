"""Divides a marked-up text that is too long for its box."""

from bisect import bisect_left
from collections.abc import Callable

from deckforge.deck import markup
from deckforge.deck.markup import Span
from deckforge.layout.fonts import segments

MARK = "\u00a0→"
_SENTENCE_ENDS = ".!?。！？\n"
_MOST_GIVEN_UP = 0.25  # of what fits, to end with a whole sentence


def divided(text: str, fits: Callable[[str], bool]) -> tuple[str, str] | None:
    """The part that fits, with its mark, and the rest. None if no word fits."""
    spans = markup.parse_styled(text)
    words = "".join(span.text if span.kind == "text" else segments.ICON for span in spans)
    breaks = [at for at in segments.break_offsets(words.replace("\n", " ")) if words[at:].strip()]

    def start(at: int) -> str:
        return markup.written(_between(spans, 0, len(words[:at].rstrip()))) + MARK

    if not (breaks := breaks[: bisect_left(breaks, True, key=lambda at: not fits(start(at)))]):
        return None
    near = [at for at in breaks if at > (1 - _MOST_GIVEN_UP) * breaks[-1]]
    ends = [at for at in near if words[:at].rstrip(" ")[-1:] in _SENTENCE_ENDS]
    at = (ends or breaks)[-1]
    return start(at), markup.written(_between(spans, at, len(words)))


def _between(spans: list[Span], start: int, end: int) -> list[Span]:
    """An icon or a card's name counts as one character."""
    kept, at = [], 0
    for span in spans:
        if span.kind != "text":
            kept += [span] if start <= at < end else []
            at += 1
            continue
        if words := span.text[max(start - at, 0) : max(end - at, 0)]:
            kept.append(span._replace(text=words))
        at += len(span.text)
    return kept
