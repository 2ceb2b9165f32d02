from pathlib import Path

from deckforge.findings.finding import Finding, Note, Place, Source, without_repeats
from deckforge.findings.report import as_text


class Workbook(Source):
    def cell_at(self, offset):
        return f"Sheet{offset}!A2"

    def describe(self, offset):
        return f"{self.name}:{self.cell_at(offset)}"


BOOK = Workbook(Path("c.xlsx"), "abc")


def test_a_repeat_in_a_workbook_is_listed_with_its_sheet():
    findings = [Finding("bad-value", "wrong", Place(BOOK, offset)) for offset in (1, 2)]
    assert "also at c.xlsx:Sheet2!A2" in as_text(findings)


def test_a_warning_about_a_layer_is_kept_once_for_each_layer():
    def warning(card, layer):
        notes = (Note("drawn by this layer", Place(BOOK, layer)),)
        return Finding("unsafe-text", "too near", Place(BOOK, card), "", "warning", notes)

    assert without_repeats([warning(0, 0), warning(1, 0), warning(1, 1)]) == (warning(0, 0), warning(1, 1))
