import pytest

from deckforge.deck import markup
from deckforge.deck.markup import Span
from deckforge.project.project import Project

KEYWORDS = """
game: {title: Swift Justice}
keywords:
  Guard: {reminder: Attack it first., also: Guards, name_de: Wache}
  Armour N: Each hit deals N less.
  flying: It flies.
  Swift:
  守護: 先に攻撃する
cards: [{name: Guard Dog}]
"""


@pytest.fixture
def finder(write):
    write("cards.yaml", KEYWORDS)
    return Project.open().deck.keyword_finder


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Guard. Armour 2.", ["Guard", "Armour 2"]),
        ("All **Guards** have GUARD and {red:Armour X}.", ["Guard", "Armour X"]),
        ("Flying, and flying again", ["flying"]),
        ("Armour 2x", ["Armour"]),
        ("これは守護を持つ", ["守護"]),
        ("Vanguard, Guardian, guard the gate", []),
        ("Create a Guard Dog or a [[Guard Dog]] in Swift Justice.", []),
        ("{plain:Guard} {reminder:Guard} {Guard}", []),
    ],
)
def test_where_a_keyword_is_found(finder, text, found):
    assert [use.name for use in finder.uses(text)] == found


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Guard. Draw.", "Guard. (Attack it first.) Draw."),
        ("Guard.\nDraw.", "Guard. (Attack it first.)\nDraw."),
        ("**Guard.** Draw.", "Guard. (Attack it first.) Draw."),
        ("**Guard** Draw.", "Guard (Attack it first.) Draw."),
        ("It has Armour 2", "It has Armour 2 (Each hit deals 2 less.)"),
        ("Guard, and Guard", "Guard (Attack it first.), and Guard"),
        ("Guard. *(My own words.)*", "Guard. (My own words.)"),
        ("Swift.", "Swift."),
    ],
)
def test_where_a_reminder_goes(finder, text, printed):
    spans = finder.marked(markup.parse_styled(text), reminders=True)
    assert "".join(span.text for span in spans).replace("\u00a0", " ") == printed


def test_reminders_alone_name_their_keywords_only_if_there_are_several(finder):
    assert markup.plain(finder.reminders("Armour 3.")) == "Each hit deals 3 less."
    assert markup.plain(finder.reminders("Swift. Guard.")) == "Guard: Attack it first."
    assert finder.reminders("Draw.") == ""


@pytest.mark.parametrize(
    ("section", "code", "at"),
    [
        ("keywords: {Guard: a, guard N: b}", "duplicate-key", "guard N"),
        ("keywords: {Guard: {remindr: a}}", "unknown-key", "remindr"),
        ("keywords: {'**Guard**': a}", "bad-value", "'**Guard**'"),
        ("keywords: [Guard]", "bad-value", "[Guard]"),
        ("styles: {my style: red}", "bad-value", "my style"),
        ("styles: {big: {size: 12}}", "bad-value", "12"),
    ],
)
def test_a_fault_is_placed(write, section, code, at):
    write("cards.yaml", f"{section}\ncards: [{{name: Mole}}]")
    (finding,) = Project.open(tolerant=True).deck.findings
    assert (finding.code, finding.place.text) == (code, at)


def test_styles_hold_each_other_and_other_marks():
    assert markup.parse_styled("{Red: a **b {u:{coin}}**}{sup:2}") == [
        Span("text", "a ", styles=("red",)),
        Span("text", "b ", bold=True, styles=("red",)),
        Span("icon", "coin", bold=True, styles=("red", "underline")),
        Span("text", "2", styles=("raised",)),
    ]


@pytest.mark.parametrize("text", ["{red:never closed", "a } b { c", "{{red:x}}", "{2:1}", "{a b:c}"])
def test_what_is_no_style_prints_as_typed(text):
    assert markup.parse_styled(text) == [Span("text", text)]


def test_styled_words_are_read_as_one_text():
    text = "Gets {red:+1}/{blue:+1}{strike: twice}{reminder:, so it is larger}."
    assert markup.parse(text, markup.NOT_RULES) == [Span("text", "Gets +1/+1.")]


def test_spans_can_be_written_back():
    text = r"a **b \} *c*** {red:{coin} [[Old Oak]] 2*3}"
    assert markup.plain(markup.written(markup.parse_styled(text))) == markup.plain(text)
