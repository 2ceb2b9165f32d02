import json
from pathlib import Path

import pytest
from PIL import Image
from pytest import approx

from deckforge.exporting.export import export
from deckforge.project.project import Project
from tests.browser import skip_or_fail
from tests.color_fonts import KINDS, color_font
from tests.pdf import Pdf
from tests.samples import BLACK, BLUE, GREEN, RED, block_font

WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
SEQUENCES = {
    "👍🏽": "thumbs up medium",
    "👨\u200d👩\u200d👧": "family man woman girl",
    "🇫🇷": "France",
    "1\ufe0f\u20e3": "keycap 1",
    "❤\ufe0f\u200d🔥": "heart on fire",
    WALES: "Wales",
}
PARTS = dict.fromkeys("👍🏽👨👩👧🇫🇷❤🔥🏴", BLUE)


@pytest.mark.parametrize("kind", KINDS)
def test_an_emoji_prints_in_colour_where_an_icon_would(say, write, kind):
    write("fonts/squares.ttc", color_font(kind, {"🐟": RED, "🌾": GREEN}))
    pdf = say("Pay 🐟🌾 now")
    letter, em = pdf.find("P")[0], 10 * 25.4 / 72
    left, top, right, middle = pdf.extent(RED)
    assert right - left == approx(1.05 * em, abs=0.3)
    assert (letter.y - top, middle - top) == approx((0.87 * em, 0.525 * em), abs=0.25)
    assert pdf.color(left + 1, middle + 1) == BLACK
    assert right < pdf.extent(GREEN)[0] < pdf.extent(GREEN)[2] < pdf.find("now")[0].x
    assert pdf.text() == "Pay fish sheaf of rice now"


def test_an_emoji_shrinks_with_its_text(say, write):
    write("fonts/squares.ttf", color_font("COLRv1", {"🐟": RED}))
    pdf = say("Pay 🐟" + " long" * 60, "min_size: 4")
    left, _, right, _ = pdf.extent(RED)
    size = pdf.find("P")[0].size
    assert size < 8 and right - left == approx(1.05 * size * 25.4 / 72, abs=0.3)


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_a_sequence_is_one_picture(say, write, sequence):
    write("fonts/squares.ttf", color_font("CBDT", PARTS | {sequence: RED}))
    pdf = say(f"a{sequence}b")
    assert pdf.extent(RED) and not pdf.extent(BLUE)


@pytest.mark.parametrize(("sequence", "name"), SEQUENCES.items())
def test_a_sequence_that_the_font_has_only_the_parts_of_is_a_badge(say, write, sequence, name):
    write("fonts/squares.ttf", color_font("COLRv0", PARTS))
    pdf = say(sequence, faults=["missing-glyph"])
    assert pdf.text() == name and not pdf.extent(BLUE)


@pytest.mark.parametrize(
    ("text", "in_color"),
    [
        ("™", False),
        ("™\ufe0f", True),
        ("♥", False),
        ("⚔", True),
        ("⭐", True),
        ("⭐\ufe0e", False),
        ("1", False),
    ],
)
def test_symbols_stay_text_unless_they_are_meant_as_emoji(say, write, text, in_color):
    write("fonts/blocks.otf", block_font("Blocks", "♥⭐"))
    write("fonts/squares.ttf", color_font("COLRv0", dict.fromkeys("™♥⚔⭐1", RED)))
    assert bool(say(text).extent(RED)) == in_color


def test_the_decks_fonts_win_over_the_computers(say, write, monkeypatch):
    monkeypatch.setenv(
        "DECKFORGE_SYSTEM_FONTS", str(write("system/a.ttc", color_font("sbix", {"🐟": BLUE})).parent)
    )
    assert say("🐟", faults=["system-font"]).extent(BLUE)
    assert say("x🐟", "font: Squares", faults=["system-font"]).find("x")[0].font == "FiraSans-Regular"
    write("fonts/blocks.otf", block_font("Blocks", "🐟"))
    assert say("🐟").color(6.7, 7) == BLACK
    write("fonts/squares.ttf", color_font("COLRv0", {"🐟": RED}))
    assert say("🐟").extent(RED)


def test_without_a_font_an_emoji_is_a_badge_as_wide_as_its_name(say):
    short, long = (say(f"{emoji} x", faults=["missing-glyph"]) for emoji in "🪵🌾")
    assert (short.text(), long.text()) == ("wood x", "sheaf of rice x")
    assert 12 < short.find("x")[0].x < long.find("x")[0].x - 6
    assert sum(long.image().convert("L").crop((150, 60, 200, 80)).histogram()[:128]) > 100  # Lettering.
    (finding,) = short.findings
    assert (finding.severity, finding.place.text) == ("warning", "🪵")
    assert '"wood"' in finding.message and "fonts/" in finding.hint


@pytest.mark.parametrize(
    ("text", "options", "label"),
    [
        ("🐟", "language: de-AT", "fisch"),
        ("🐟", "language: ja", "fish"),
        ("🐟\ufe0f", "", "fish"),
        ("🇽🇽", "", "XX"),
        ("\U0001faff", "", "U+1FAFF"),
    ],
)
def test_a_badges_label(say, text, options, label):
    assert say(text, options, faults=["missing-glyph"]).text().lower() == label.lower()


def test_low_ink_does_not_fade_a_large_badge(write, run):
    write("cards.yaml", "cards: [{name: Mole}]")
    write("templates/cards/front.yaml", "layers: [text: {box: [5, 5, 50, 20], value: 🌾, size: 24}]")
    run("build --only sheets --low-ink")
    left, _, right, _ = Pdf().extent((26, 26, 26))
    assert right - left > 30 and Pdf().image().convert("L").histogram()[26] > 3000


def test_emoji_joined_in_an_unknown_way_print_one_by_one(say):
    assert say("🐟\u200d🪵", faults=["missing-glyph"] * 2).text() == "fish wood"


@pytest.mark.parametrize("kind", ["CBDT", "sbix"])
def test_a_damaged_picture_in_a_font_gives_a_badge(say, write, kind):
    write("fonts/squares.ttc", color_font(kind, {"🐟": RED}, damaged=True))
    assert say("🐟", faults=["missing-glyph"]).findings[0].severity == "warning"


def test_debians_emoji_font(say, monkeypatch):
    if not (found := list(Path("/usr/share/fonts").rglob("NotoColorEmoji.ttf"))):
        skip_or_fail("needs Debian's fonts-noto-color-emoji")
    monkeypatch.setenv("DECKFORGE_SYSTEM_FONTS", str(found[0].parent))
    pdf = say("🔴" + "".join(SEQUENCES), faults=["system-font"])
    red, green, blue = pdf.color(7, 7)
    assert red > 200 and max(green, blue) < 100
    assert len([image for image in pdf.objects("/Image") if "/SMask" in image]) == 1 + len(SEQUENCES)


def test_emoji_reach_sheets_and_exports_from_the_built_in_layout(write, run):
    write("cards.yaml", "cards: [{name: 🐟, 🐟: 2, 🪵: 1, text: Take 🐟 or 🪵.}, {name: Pier 🪵}]")
    write("fonts/squares.ttf", color_font("COLRv1", {"🐟": RED}))
    findings = json.loads(run("lint --format json").stdout)["findings"]
    assert [(f["code"], f["severity"]) for f in findings] == [("missing-glyph", "warning")]
    for flags in ("", "--low-ink"):
        run(f"build --only sheets {flags}")
        assert Pdf().extent(RED) and "Pier wood" in Pdf().text()
    run("export png")
    pictures = [
        Image.open(path).convert("RGB") for path in Path("build/png").rglob("*.png") if path.is_file()
    ]
    assert any(color == RED for picture in pictures for _, color in picture.getcolors(1 << 24))


@pytest.mark.parametrize(
    "layer",
    [
        "text: {box: [5, 5, 9, 5], value: 🌾🐟}",
        "row: {box: [5, 5, 9, 5], layers: [text: {value: 🌾}, text: {value: 🐟}]}",
        "column: {box: [5, 5, 18, 5], layers: [text: {value: 🌾🐟}]}",
    ],
)
def test_a_badge_with_no_room_for_its_name_takes_that_of_an_emoji(draw, layer):
    pdf = draw(f"- {layer}", faults=["missing-glyph"] * 2)
    assert {finding.severity for finding in pdf.findings} == {"warning"}
    assert pdf.image().convert("L").point(lambda v: 255 - v).getbbox()[2] < 130


@pytest.mark.parametrize(
    "layer",
    [
        "text: {box: [5, 5, 14.5, 5], wrap: false, WORDS}",
        "text: {box: [5, 5, 14.5, 5], overflow: ellipsis, WORDS}",
        "text: {box: [5, 5, 14.5, 5], optional: true, WORDS}",
        "row: {box: [5, 5, 14.5, 5], layers: [text: {WORDS}]}",
        "column: {box: [5, 5, 14.5, 5], layers: [text: {WORDS}]}",
    ],
)
@pytest.mark.parametrize("emoji", ["⚡", "♥\ufe0f"])
def test_a_text_fonts_glyph_is_used_where_colour_does_not_fit(draw, write, layer, emoji):
    write("fonts/blocks.otf", block_font("Blocks", "⚡♥"))
    write("fonts/squares.ttf", color_font("COLRv0", dict.fromkeys("⚡♥", RED)))
    three, four = (
        draw("- " + layer.replace("WORDS", f"size: 10, color: blue, value: {emoji * count}"))
        for count in (3, 4)
    )
    assert three.extent(RED) and not three.extent(BLUE)
    assert four.extent(BLUE)[2] > 18 and not four.extent(RED)


def test_an_emoji_fits_wherever_a_missing_characters_box_would(draw, write):
    write("fonts/squares.ttf", color_font("COLRv0", {"🪵": RED}))
    pdf = draw("- text: {box: [5, 5, 4, 8], size: 12, missing: badge, value: 🪵}")
    left, top, right, middle = pdf.extent(RED)
    assert right < 9 and right - left == approx(2 * (middle - top), abs=0.4)


def test_the_rulebook_pdf_shows_emoji_as_the_cards_do(write, run):
    write("cards.yaml", "game: {title: Pier 🐟}\ncards: [{name: Mole}]")
    write("templates/rulebook/01-rules.md", "# Rules\n\nTrade 🌾 for 🪵 here.\n")
    write("fonts/squares.ttf", color_font("COLRv1", {"🐟": BLUE, "🌾": GREEN}))
    run("build --only rulebook")
    pdf = Pdf("build/rulebook.pdf")
    (page,) = [n for n in range(len(pdf)) if "for wood here" in pdf.text(n)]
    assert pdf.extent(GREEN, page)


def test_an_export_reports_an_emoji_once(write):
    write("cards.yaml", "cards: [{name: Mole 🪵}, {name: Rat 🪵}]")
    assert [finding.code for finding in export(Project.open(), "pdf").findings] == ["missing-glyph"]
