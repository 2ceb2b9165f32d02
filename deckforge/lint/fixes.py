"""Applies the findings that have one right answer, leaving every other character as it is."""

from collections.abc import Collection, Iterable

from deckforge.findings.finding import Finding, Source


def fixable(findings: Collection[Finding]) -> list[Finding]:
    """Those with one right answer, but for any in a file that would still not be valid YAML."""
    stuck = (f for f in findings if f.code in ("syntax", "limit") and f.replacement is None)
    broken = {f.place.source.path for f in stuck if f.place}
    return [
        f for f in findings if f.place and f.replacement is not None and f.place.source.path not in broken
    ]


def fixed_text(source: Source, findings: Iterable[Finding]) -> tuple[str, list[Finding]]:
    """The mended text, and what was mended. Of two fixes that overlap, one waits for another round."""
    text, untouched_before = source.text, len(source.text)
    pieces, mended = list[str](), list[Finding]()
    edits = [(f.place, f.replacement, f) for f in findings if f.place and f.place.source is source]
    for place, replacement, finding in sorted(edits, key=lambda edit: -edit[0].start):
        if replacement is None or place.end > untouched_before:
            continue
        start, end = place.start, place.end
        if not replacement:
            first, last = source.line(place.line), source.line(source.line_and_column(end)[0])
            if not (text[first.start : start] + text[end : last.end]).strip():  # The line goes too.
                start, end = source.line(place.line - 1).end if place.line > 1 else 0, last.end
        pieces += (text[end:untouched_before], replacement)
        untouched_before = start
        mended.append(finding)
    return text[:untouched_before] + "".join(reversed(pieces)), mended[::-1]
