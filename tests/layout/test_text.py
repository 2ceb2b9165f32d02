from pathlib import Path

import pytest
from pytest import approx

from tests.browser import skip_or_fail
from tests.layout.conftest import RULES
from tests.samples import BLACK, RED, block_font, packaged_font, svg


@pytest.fixture
def coin(write):
    write("art/icons/coin.svg", svg('<rect width="100" height="100" fill="red"/>'))


def test_text_is_searchable_through_ligatures(say):
    assert say("Difficult office fjord, Żółw, Крот").text() == "Difficult office fjord, Żółw, Крот"


def test_text_is_kerned(say):
    pdf = say("To\nTl")
    kerned, plain = (pdf.find(pair)[1].x for pair in ("To", "Tl"))
    assert kerned < plain - 0.1


def test_emphasis_changes_the_font(say):
    pdf = say("a **b** *c* ***d*** [[mole]]")
    fonts = [pdf.find(letter)[0].font.removeprefix("FiraSans-") for letter in ("a", "b", "c", "d", "Mole")]
    assert fonts == ["Regular", "Bold", "Italic", "BoldItalic", "Bold"]


def test_a_name_takes_no_markup(draw):
    layers = """
        - text: {value: "{{ card.name }}"}
        - text: {box: [0, 20, 60, 9], value: "**{{ card.name | upper }}** {{ card.name ~ '!' }}"}
    """
    assert draw(layers, '[{name: "*a* {b}"}]').text() == "*a* {b} *A* {B} *a* {b}!"


@pytest.mark.parametrize(("align", "x"), [("left", 5), ("center", 30), ("right", 55)])
@pytest.mark.parametrize(("valign", "y"), [("top", 7.1), ("middle", 15), ("bottom", 22.9)])
def test_alignment(say, align, x, valign, y):
    left, top, right, bottom = say("H", f"align: {align}, valign: {valign}").find("H")[0].box
    assert {"left": left, "center": (left + right) / 2, "right": right}[align] == approx(x, abs=0.5)
    assert (top + bottom) / 2 == approx(y, abs=0.1)


def test_justified_lines_reach_both_edges(say):
    letters = say("mmm " * 9, "align: justify").letters()
    assert max(letter.box[2] for letter in letters if letter.y == letters[0].y) == approx(55, abs=0.4)
    assert letters[-1].box[2] < 45


@pytest.mark.parametrize("text", ["word\n" * 14, "Lorem ipsum dolor. " * 47, "w" * 60])
def test_text_that_cannot_fit_is_an_error_naming_the_card(say, text):
    (finding,) = say(text, "min_size: 6", faults=["overflow"]).findings
    assert '"Mole"' in finding.message and "6 pt" in finding.message
    assert (finding.place.source.name, finding.notes[0].place.source.name) == (
        "cards.yaml",
        "templates/cards/front.yaml",
    )


@pytest.mark.parametrize("text", ["word\n" * 14, "Lorem ipsum dolor. " * 47, "w" * 60])
def test_text_shrinks_no_further_than_it_must(say, text):
    letters = say(text, "min_size: 2").letters()
    assert len(letters) == len("".join(text.split()))
    assert all(
        4.9 < x < 55.1 and 5 < y < 25.1 for letter in letters for x, y in (letter.box[:2], letter.box[2:])
    )
    say(text, f"min_size: {letters[0].size + 0.1:.1f}", faults=["overflow"])


@pytest.mark.parametrize(
    "layer",
    [
        "text: {box: [50, 5, 50, 9], value: A long line of words}",
        "text: {box: [0, 0, 60, 9], value: A long line of words, rotate: 90}",
        "group: {box: [0, 0, 9, 9], clip: true, layers: [text: {box: [0, 0, 50, 9], value: A long line}]}",
    ],
)
def test_text_that_would_be_cut_off_is_an_error(draw, layer):
    assert '"Mole"' in draw(f"- {layer}", faults=["text-cut-off"]).findings[0].message


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("{coin}", ""),
        ("Pay {coin} now", ""),
        ("Pay {coin}", "align: right"),
        ("Pay {coin}" + " long" * 60, "min_size: 4"),
    ],
)
def test_an_icon_sits_on_the_baseline_and_scales_with_the_text(say, coin, text, options):
    pdf = say(text, options)
    letter = (pdf if "Pay" in text else say("Pay")).find("P")[0]
    em = letter.size * 25.4 / 72
    _, top, _, bottom = pdf.extent(RED)
    assert bottom - top == approx(1.05 * em, abs=0.25)
    assert bottom - letter.y == approx(0.18 * em, abs=0.15)


def test_an_icon_can_take_the_colour_of_its_text(say, write):
    write("art/icons/dot.svg", svg('<rect width="100" height="100" fill="currentColor"/>'))
    assert say("{dot}", "color: red").color(7, 7) == RED


@pytest.mark.parametrize(
    ("text", "code", "hint"),
    [
        ("{con}", "unknown-icon", "{coin}"),
        ("[[Mol]]", "unknown-card", "Mole"),
    ],
)
def test_unknown_marks(say, coin, text, code, hint):
    (finding,) = say(f"Take {text} now", faults=[code]).findings
    assert hint in finding.hint and finding.place.text == text.strip("[]")


def test_a_reference_to_a_repeated_name_is_an_error(draw):
    draw(
        RULES % "",
        '[{name: Rat, id: a, text: "[[Rat]] bites"}, {name: Rat, id: b}]',
        faults=["ambiguous-card"],
    )


def test_a_character_that_no_font_has_is_named(say):
    (finding,) = say("a も b", faults=["missing-glyph"]).findings
    assert '"Mole"' in finding.message and '"も" (U+3082' in finding.message


def test_japanese_falls_back_to_the_decks_font_and_wraps_without_spaces(say, write):
    write("fonts/blocks.otf", block_font("Blocks", "もぐら。"))
    pdf = say("もぐら" * 4 + "もぐ。もぐら")
    assert pdf.text().replace(" ", "") == "もぐら" * 4 + "もぐ。もぐら"
    assert pdf.color(6.7, 7) == BLACK
    second_line = [letter.text for letter in pdf.letters() if letter.y > 10]
    assert second_line[:2] == ["ぐ", "。"]  # Fourteen fit, but a full stop may not start a line.


def test_arabic_is_joined_and_runs_from_the_right(say, write):
    write("fonts/arabic.ttf", packaged_font("fontpkg_noto_sans_arabic"))
    pdf = say("سلم 12 ab حمد")
    x = {letter.text: letter.x for letter in pdf.letters()}
    assert sorted("سل12abحد", key=x.get) == list("دحab12لس")
    assert max(letter.box[2] for letter in pdf.letters()) == approx(55, abs=0.5)
    left, _, right, _ = say("سسس").extent(BLACK)
    apart_left, _, apart_right, _ = say("س\u200cس\u200cس").extent(BLACK)
    assert right - left < apart_right - apart_left - 1


def test_hindi_reorders_its_vowel_and_stays_searchable(say, write):
    from deckforge.files.folder import Folder
    from deckforge.layout.fonts.library import FontLibrary
    from deckforge.layout.text.shaping import Shaper, TextStyle

    write("fonts/hindi.ttf", packaged_font("fontpkg_noto_sans_devanagari"))
    assert say("किताब क्षमा").text().replace(" ", "") == "किताबक्षमा"
    (shaped,) = Shaper(TextStyle(("Fira Sans",)), FontLibrary(Folder(Path.cwd()))).shape("कि", 0, 2, 0)
    assert shaped.glyphs[1].id == shaped.font.harfbuzz.get_nominal_glyph(ord("क"))


def test_fonts_come_from_the_deck_then_the_packages_then_the_system(say, write, monkeypatch):
    write("system/a.otf", block_font("Fira Sans", "x"))
    write("system/b.otf", block_font("Blocks", "x"))
    monkeypatch.setenv("DECKFORGE_SYSTEM_FONTS", str(Path("system").absolute()))
    assert say("x").find("x")[0].font == "FiraSans-Regular"
    assert say("x", "font: Blocks", faults=["system-font"]).findings[0].severity == "warning"
    write("fonts/own.otf", block_font("Fira Sans", "x"))
    assert say("x").find("x")[0].font == "FiraSans"
    assert "Chakra Petch" in say("x", "font: Chakra Pech", faults=["unknown-font"]).findings[0].hint


def test_a_family_without_a_bold_still_shows_emphasis(say, write):
    write("fonts/blocks.otf", block_font("Blocks", "x"))
    plain, bold, italic = (
        say(text, "font: Blocks, min_size: 9").image().convert("L") for text in ("x", "**x**", "*x*")
    )
    assert sum(bold.histogram()[:128]) > sum(plain.histogram()[:128])
    assert italic.tobytes() != plain.tobytes()


def test_a_real_system_font_prints_chinese(say, monkeypatch):
    if not list(Path("/usr/share/fonts").rglob("NotoSansCJK*")):
        skip_or_fail("needs Debian's fonts-noto-cjk")
    monkeypatch.delenv("DECKFORGE_SYSTEM_FONTS")
    pdf = say("「一」", faults=["system-font"])
    assert pdf.text() == "「一」"
    left, top, right, bottom = pdf.find("一")[0].box
    assert right - left > 8 * (bottom - top)  # The character for "one" is a single stroke.


def test_a_control_code_is_an_error_even_if_a_font_has_a_picture_of_it(say, write):
    write("fonts/symbols.otf", block_font("Symbols", "\a"))
    assert "U+0007" in say("Ring \a", faults=["missing-glyph"]).findings[0].message
