from pathlib import Path

from deckforge.findings.finding import Finding, Place, Source
from deckforge.findings.report import as_text


def test_a_finding_shows_its_line_a_caret_and_what_to_do():
    source = Source(Path("idea.yaml"), "name: もぐら\r\nもぐ: [Nanomedecine]\r\n")
    finding = Finding(
        "unknown-prerequisite", "no such card", Place(source, 16, 28), 'did you mean "Nanomedicine"?'
    )
    assert as_text([finding]).splitlines() == [
        "error[unknown-prerequisite]: no such card",
        "  --> idea.yaml:2:6",
        "   |",
        " 2 | もぐ: [Nanomedecine]",
        '   |        ^^^^^^^^^^^^ did you mean "Nanomedicine"?',
    ]


def test_a_finding_on_many_cards_is_grouped():
    source = Source(Path("cards.yaml"), "x\n" * 500)
    same = as_text(Finding("a", "same", source.line(n)) for n in range(1, 501))
    assert same.count("error[a]") == 1 and "cards.yaml:2, " in same and "487 more" in same
    alike = as_text(Finding("a", f"card {n}", source.line(n)) for n in range(1, 501))
    assert alike.count("^") == 3 and "497 more of this kind" in alike


def test_card_text_cannot_steer_the_terminal():
    source = Source(Path("a\x1b[2J.yaml"), "\x1b[2J\u202e")
    text = as_text([Finding("a", "\x1b]0;x\x07\n::error::x", source.line(1), "\x9b")])
    assert not set(text) & set("\x1b\x07\x9b\u202e") and "\n::" not in text
