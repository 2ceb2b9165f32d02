import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckforge.deck.markup import Span, escape, parse, plain


@pytest.mark.parametrize(
    "text",
    [
        "*Unpaired",
        "2 * 3 * 4",
        "*one\n*two",
        "<b> & </b>",
        "{{ 1 + 1 }}",
        "{{coin}}",
        "{two words}",
        "[x]",
        "a\\b",
        "****",
    ],
)
def test_everything_else_prints_as_typed(text):
    assert parse(text) == [Span("text", text)]


def test_marks_nest():
    assert parse("**Pay {coin} *now***, [[Old Oak]] \\{x} \\*") == [
        Span("text", "Pay ", bold=True),
        Span("icon", "coin", bold=True),
        Span("text", " ", bold=True),
        Span("text", "now", bold=True, italic=True),
        Span("text", ", "),
        Span("card", "Old Oak"),
        Span("text", " {x} *"),
    ]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text("ab *\\{}[]:\n"))
def test_escaped_text_comes_back_whole(text):
    assert plain(escape(text)) == text
