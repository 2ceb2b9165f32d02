"""`overflow: ellipsis` and `missing: badge`."""

import json

import pytest

from deckforge.layout.text.badges import initials
from tests.pdf import Pdf
from tests.samples import packaged_font


@pytest.fixture
def build(write, run):
    def build_card(layers, status=0, **fields):
        write("templates/cards/front.yaml", f"layers: [{layers}]")
        write("cards.yaml", json.dumps({"cards": [{"name": "Mole", **fields}]}))
        return run("export pdf --bleed 0", status=status).stderr, None if status else Pdf(
            "build/pdf/cards.pdf"
        )

    return build_card


def text(options="", box="[10, 10, 30, 12]"):
    return f'text: {{box: {box}, value: "{{{{ card.text }}}}", {options}}}'


@pytest.mark.parametrize(
    ("words", "options", "ending"),
    [
        ("word " * 200, "", "word…"),
        ("line\n" * 14, "min_size: 6", "line…"),
        ("W" * 60, "align: center", "W…"),
        ("**bold** and *slanted* " * 9, "wrap: false", "…"),
    ],
    ids=["many words", "many lines", "one long word", "one line"],
)
def test_text_that_cannot_fit_ends_in_an_ellipsis_inside_its_box(build, words, options, ending):
    said, pdf = build(text(f"overflow: ellipsis, {options}"), text=words)
    assert "warning[overflow]" in said
    assert pdf.text().endswith(ending)
    for left, top, right, bottom in (letter.box for letter in pdf.letters()):
        assert 9.8 < left < right < 40.2
        assert 9.8 < top < bottom < 22.2
    assert "error[overflow]" in build(text(options), status=1, text=words)[0]


def test_text_shrinks_before_it_is_cut(build):
    said, pdf = build(text("overflow: ellipsis, min_size: 5"), text="word " * 20)
    assert (said, pdf.text().count("word")) == ("", 20)


def test_right_to_left_text_has_its_ellipsis_on_the_left(build, write):
    write("fonts/arabic.ttf", packaged_font("fontpkg_noto_sans_arabic"))
    _, pdf = build(text("overflow: ellipsis, wrap: false"), text="مرحبا " * 30)
    assert min(pdf.letters(), key=lambda letter: letter.x).text in "…."  # pdfium spells it out.


def test_a_crowded_column_cuts_its_longest_text_and_keeps_the_rest(build):
    layers = (
        '[text: {value: "{{ card.text }}", overflow: ellipsis}, text: {value: Footer, overflow: ellipsis}]'
    )
    said, pdf = build(f"column: {{box: [10, 10, 40, 30], layers: {layers}}}", text="word " * 300)
    assert said.count("warning[overflow]") == 1
    assert pdf.text().endswith("word… Footer")
    assert pdf.find("Footer")[0].y < 40


def test_an_icon_with_no_picture_is_a_lettered_badge_where_the_layout_asks(build):
    pictures = []
    for name in ("wood", "water"):
        said, pdf = build(text("missing: badge, size: 20"), text=f"{{{name}}}")
        assert f'warning[unknown-icon]: on "Mole", there is no icon {{{name}}}' in said
        inside = pdf.image().crop((115, 125, 160, 160)).convert("L")
        assert inside.getextrema()[0] < 150 < 250 < inside.getextrema()[1]
        pictures.append(inside.point(lambda level: 255 * (level > 240)).tobytes())
    assert pictures[0] != pictures[1]
    assert "error[unknown-icon]" in build(text(), status=1, text="{wood}")[0]


def test_missing_art_may_be_a_badge_but_art_outside_the_deck_is_still_refused(build):
    layer = 'image: {box: [10, 10, 40, 40], src: "{{ card.art }}", missing: badge}'
    said, pdf = build(layer, art="art/gone.png")
    assert "warning[missing-art]" in said
    assert pdf.color(30, 24.5) != pdf.color(12, 12)
    assert "error[outside-deck]" in build(layer, status=1, art="../x.png")[0]


def test_initials():
    assert [initials(name) for name in ("wood", "gold-bar", "10", "T", "_")] == ["Wo", "GB", "10", "T", "?"]
