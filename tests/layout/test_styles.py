"""Inline styles, keywords, lists and hyphens, as they print."""

from pathlib import Path

import pytest
from pytest import approx

from tests.pdf import Pdf
from tests.samples import BLUE, RED, svg

GUARD = "keywords: {Guard: {color: red, reminder: Attack it first.}}"
LONG_WORD = "Geschwindigkeitsbegrenzungsaufhebungsverordnung"


def shows(pdf, color):
    return color in {each for _, each in pdf.image().convert("RGB").getcolors(1 << 24)}


def test_coloured_words_are_found_with_those_around_them(say):
    pdf = say("Deal {red:HHH} damage", "weight: black")
    assert pdf.text() == "Deal HHH damage"
    assert pdf.extent(RED)[0] == approx(pdf.find("HHH")[0].x, abs=0.6)


def test_a_named_style_gives_its_font_and_size(say):
    pdf = say("a {old:b} c", deck="styles: {old: {font: Cinzel, size: 1.5}}")
    a, b, c = (pdf.find(letter)[0] for letter in "abc")
    assert b.font.startswith("Cinzel") and c.font == a.font
    assert (a.size, b.size, c.size) == approx((10, 15, 10))


def test_raised_and_lowered_words(say):
    pdf = say("x{sup:2} y{sub:3}")
    assert pdf.find("2")[0].y < pdf.find("x")[0].y < pdf.find("3")[0].y
    assert pdf.find("2")[0].size == approx(6.5)


@pytest.mark.parametrize(("style", "is_below"), [("underline", True), ("strike", False)])
def test_a_line_under_or_through_spaces_too(say, style, is_below):
    pdf = say(f"a{{red:{{{style}:\u00a0\u00a0\u00a0\u00a0}}}}b")
    assert (pdf.extent(RED)[1] > pdf.find("a")[0].y) == is_below


@pytest.mark.parametrize(("font", "text"), [("Fira Sans", "Small"), ("Jost", "SMALL")])
def test_small_capitals_are_the_fonts_own_or_imitated(say, font, text):
    small, usual = (say(words, f"font: {font}") for words in ("{small_caps:Small}", "Small"))
    assert small.text() == text
    assert small.image().tobytes() != usual.image().tobytes()


def test_a_misspelt_style_is_an_error(say):
    (finding,) = say("Take {gren:two} now", faults=["unknown-markup"]).findings
    assert "{green:…}" in finding.hint and finding.place.text == "{gren:"


@pytest.mark.parametrize(
    ("deck", "code", "at"),
    [
        ("styles: {hot: {color: rde}}", "bad-value", "rde"),
        ("styles: {hot: {font: Nonesuch}}", "unknown-font", "Nonesuch"),
        ("keywords: {Guard: {style: hot}}", "unknown-style", "hot"),
        ("keywords: {Guard: {icon: shield}}", "unknown-icon", "shield"),
        ("keywords: {Guard: 'Eat a [[Mol]]'}", "unknown-card", "'Eat a [[Mol]]'"),
    ],
)
def test_a_faulty_definition_is_reported_once_where_it_is(say, deck, code, at):
    (finding,) = say("Guard", deck=deck, faults=[code]).findings
    assert finding.place.text == at


def test_a_keyword_is_bold_and_coloured_with_its_icon(say, write):
    write("art/icons/shield.svg", svg('<rect width="100" height="100" fill="currentColor"/>'))
    pdf = say("Guard now", deck="keywords: {Guard: {color: blue, icon: shield}}")
    assert pdf.color(7, 7) == BLUE
    assert [pdf.find(word)[0].font for word in ("Guard", "now")] == ["FiraSans-Bold", "FiraSans-Regular"]


@pytest.mark.parametrize(
    ("layer", "is_styled"),
    [
        ('value: "{{ card.text }}"', True),
        ('value: "{{ card.text }}", keywords: false', False),
        ('value: "{{ card.name }}"', False),
        ('value: "{{ card.flavor }}"', False),
        ('value: "{{ card.flavor }}", keywords: true', True),
    ],
)
def test_names_and_flavour_hold_no_keywords(draw, layer, is_styled):
    pdf = draw(f"- text: {{{layer}, size: 20}}", "[{name: Guard, text: Guard, flavor: Guard}]", deck=GUARD)
    assert shows(pdf, RED) == is_styled


@pytest.mark.parametrize(
    ("reminders", "text"),
    [("none", "Guard. Dig."), ("inline", "Guard. (Attack it first.) Dig."), ("only", "Attack it first.")],
)
def test_reminders(say, reminders, text):
    assert say("Guard. Dig.", f"reminders: {reminders}", deck=GUARD).text() == text


def test_the_reference_card_in_low_ink(write, run):
    write(
        "cards.yaml",
        "keywords: {Guard: {color: white, reminder: Stop.}}\ncards: [{name: Aid, layout: keywords}]",
    )
    run("build --only sheets --low-ink")
    guard = Pdf().find("Guard: Stop.")[0]
    assert min(min(Pdf().color(guard.x + step / 10, guard.y - 1)) for step in range(30)) < 90


def test_a_list_hangs_from_its_markers(say):
    words = "words that run on for more than one line"
    text = f"9. Aa {words}\n10. Bb {words}"
    pdf = say(text, "hang: true, align: justify")
    starts = {round(letter.y): letter.x for letter in reversed(pdf.letters())}
    indent = pdf.find("Aa")[0].x
    assert pdf.find("Bb")[0].x == approx(indent, abs=0.02) and indent > 8
    assert sorted(starts.values()) == approx([5, 5, indent, indent], abs=0.3)
    assert say(text).find("Aa")[0].x < indent - 1


def test_a_word_breaks_at_a_soft_hyphen_and_shows_it_only_there(draw):
    cards = '[{name: A, text: "Markt\\u00adplatz\\u00adauslage\\u00adkarte"}]'
    pdf = draw('- text: {box: [5, 5, 20, 40], value: "{{ card.text }}"}', cards)
    first, second = pdf.find("Marktplatz")[0], pdf.find("auslagekarte")[0]
    assert second.y > first.y and second.x == approx(5, abs=0.3)
    assert len(pdf.letters()) == len("Marktplatz-auslagekarte")


def test_hyphenation_follows_the_language(say):
    say(LONG_WORD, faults=["overflow"])
    by_layer = say(LONG_WORD, "hyphenate: true, language: de")
    assert by_layer.find("aufhebungsverordnung")[0].x == approx(5, abs=0.3)
    by_deck = say(LONG_WORD, "hyphenate: true", deck="game: {language: de}")
    assert by_deck.letters() == by_layer.letters()


def test_a_language_without_hyphens_still_prints(say):
    (finding,) = say("Hello", "hyphenate: true, language: ja", faults=["bad-value"]).findings
    assert finding.severity == "warning"


STEPS = " ".join(f"Take step{number} and rest." for number in range(30))


@pytest.fixture
def long_card(write):
    write(
        "templates/cards/front.yaml",
        'layers: [text: {box: [5, 5, 50, 30], value: "{{ card.text }}", continues: true}]',
    )
    cards = f'cards: [{{name: Moth, text: "{{red:{STEPS}}} THE END."%s}}, {{name: Ant, text: Dig.}}]\n%s'
    return lambda more="", deck="print: {backs: duplex}": write("cards.yaml", cards % (more, deck))


def test_long_text_continues_on_the_back_in_its_style(long_card, run):
    long_card(deck="print: {backs: duplex}\ngame: {title: Bugs}")
    run("lint --strict")
    run("build --only sheets")
    front, back = Pdf().text(0), Pdf().text(1)
    start, rest = (
        front[front.index("Take") : front.index("→")],
        back[back.index("Take") : back.index("THE END.")],
    )
    assert (start + rest).split() == STEPS.split()
    assert "Moth" in back and "Bugs" in back and Pdf().extent(RED, page=1)


def test_a_deck_has_its_own_look_for_that_back(long_card, write, run):
    long_card()
    write("templates/cards/continued.yaml", 'layers: [text: {box: safe, value: "More: {{ continued }}"}]')
    run("build --only sheets")
    assert "More: Take" in Pdf().text(1)


def test_words_that_would_be_lost_are_reported(long_card, run):
    long_card(deck="")
    assert "backs are not printed" in run("lint --strict", status=1).output
    long_card(", back: back")
    assert "names its own back" in run("lint", status=1).output
    assert not Path("build").exists()
