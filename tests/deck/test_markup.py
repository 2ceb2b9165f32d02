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
        "Deal 2*3 damage and heal 4*5.",
        "2*3 and 4*X",
        "Deal 2*X damage and heal 3*Y.",
        "2*3*4",
        "X*Y*Z",
        "x*y*z",
        "(a+b)*(c+d)*2",
        "cost*level and power*rank",
        "2**3 and 4**2",
        "*/*",
        "This is a */* where * is your hand size.",
        "*/3 or 2/*",
        "*+1/*+1",
        "1+*/1+*",
        "*+*",
        "Gain 2*. Lose 1*.",
        "(*) and (*)",
        "*At game end, score 2*X",
        "sh*t and h*ll",
        'A "*" is wild; discard a "*".',
        "Score rows*columns+gems*coins",
        "ATK*DEF/HP*MP",
        "3*½ and 4*½",
        "2*$3 or 4*$5",
        "2*π*r",
        "2**3+4**5",
        "level*(a+b) and rank*(c)",
        "攻击*等级，防御*等级",
        "攻撃力*2、防御力*3",
    ],
)
def test_everything_else_prints_as_typed(text):
    assert parse(text) == [Span("text", text)]


@pytest.mark.parametrize(
    ("text", "emphasised"),
    [
        ("*Deal 2*3 damage* now", "Deal 2*3 damage"),
        ("**Deal 2*3 or 4*5** now", "Deal 2*3 or 4*5"),
        ("**a */* Ooze**", "a */* Ooze"),
        ("2*3 and *then* 4*5", "then"),
        ("un*believ*able", "believ"),
        ("two *Fire Bolt*s", "Fire Bolt"),
        ("*2*nd", "2"),
        ("roll *5+*, then", "5+"),
        ("*...and so on*", "...and so on"),
        ("(*once a turn*)", "once a turn"),
        ('*"Halt!"*', '"Halt!"'),
        ("Flying*(only fliers block)*", "(only fliers block)"),
        ("*Once per turn*(free)", "Once per turn"),
        ('"*Halt*"', "Halt"),
        ("**Cost:**2", "Cost:"),
        ("**+** and", "+"),
        ("カードを**2**枚", "2"),
        ("カードを*2枚*引く", "2枚"),
    ],
)
def test_emphasis_is_told_from_other_stars(text, emphasised):
    assert [span.text for span in parse(text) if span.bold or span.italic] == [emphasised]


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
