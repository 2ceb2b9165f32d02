"""Shadows, flips, arcs, QR codes, icon sets and cards on cards."""

import json
import math

import pytest
import segno
from PIL import Image

from tests.pdf import Pdf
from tests.samples import BLACK, BLUE, RED, WHITE, halves, saved

HARD = "shadow: {color: red, offset: [3, 3], blur: 0}"
ICONS = {
    "prefix": "toy",
    "width": 10,
    "height": 10,
    "icons": {
        "half": {"body": '<path fill="currentColor" d="M0 0h5v10H0z"/>'},
        "broken": {"body": "<path"},
    },
    "aliases": {
        "other-half": {"parent": "half", "hFlip": True},
        "lower-half": {"parent": "other-half", "rotate": 1},
        "loop": {"parent": "loop"},
    },
}


def test_a_shadow_lies_behind_its_layer(draw):
    pdf = draw(f"- rect: {{box: [10, 10, 20, 20], fill: blue, {HARD}}}")
    assert [pdf.color(*at) for at in ((28, 28), (32, 32), (32, 11), (34, 34))] == [BLUE, RED, WHITE, WHITE]


def test_a_turned_layers_shadow_falls_the_same_way(draw):
    pdf = draw(f"- rect: {{box: [10, 10, 20, 20], fill: blue, rotate: 180, {HARD}}}")
    assert (pdf.color(32, 32), pdf.color(8, 8)) == (RED, WHITE)


def test_a_shadow_has_the_shape_of_a_transparent_picture(show):
    picture = Image.new("RGBA", (400, 400))
    picture.paste((*BLUE, 255), (0, 0, 200, 400))
    pdf = show("half.png", saved(picture), HARD)
    assert [pdf.color(x, 30) for x in (28, 32, 40)] == [BLUE, RED, WHITE]


def test_a_glow_fades_and_adds_no_words(draw):
    pdf = draw("- text: {box: [10, 10, 40, 30], value: I, size: 50, glow: {color: red, blur: 3}}")
    letter = pdf.find("I")[0]
    greens = [pdf.color(letter.x + distance, letter.y - 5)[1] for distance in (4.5, 6, 12)]
    assert pdf.text() == "I" and greens[0] < greens[1] < greens[2] == 255


def test_shadows_that_look_alike_are_stored_once(draw):
    pdf = draw('- {repeat: 3, rect: {box: [5, "{{ item * 15 }}", 9, 9], fill: blue, shadow: true}}')
    once = draw("- rect: {box: [5, 15, 9, 9], fill: blue, shadow: true}")
    assert len(pdf.objects("/Image")) == len(once.objects("/Image")) > 0


def test_a_misspelt_part_of_a_shadow(draw):
    (finding,) = draw("- rect: {shadow: {blurr: 1}}", faults=["unknown-key"]).findings
    assert '"blur"' in finding.hint


@pytest.mark.parametrize(("flip", "left"), [("none", RED), ("horizontal", BLUE), ("vertical", RED)])
def test_a_flipped_picture(show, flip, left):
    assert show("art.png", saved(halves()), f"fit: stretch, flip: {flip}").color(15, 30) == left


@pytest.mark.parametrize(("side", "is_above"), [("top", True), ("bottom", False)])
def test_text_on_an_arc_keeps_its_distance_from_the_centre(draw, side, is_above):
    pdf = draw(f"- text: {{box: [10, 10, 40, 40], value: MMMMMMMMMMMMMMM, arc: {side}}}")
    distances = [math.dist((letter.x, letter.y), (30, 30)) for letter in pdf.letters()]
    first, middle, last = (pdf.letters()[at] for at in (0, 7, -1))
    assert max(distances) - min(distances) < 0.05 and 16 < distances[0] < 20
    assert first.x < middle.x < last.x and (middle.y < first.y) == is_above


def test_text_too_long_for_its_arc_shrinks_or_is_an_error(draw):
    layer = "- text: {box: [10, 10, 40, 8], value: All the way round the top, arc: top, size: 12%s}"
    draw(layer % "", faults=["overflow"])
    assert max(letter.y for letter in draw(layer % ", min_size: 4").letters()) <= 18


def test_a_qr_code_has_its_modules_and_margin_even_in_low_ink(write, run):
    rows = segno.make_qr("https://example.com", error="m").matrix
    side = len(rows) + 8
    write("cards.yaml", "cards: [{name: Mole}]")
    write(
        "templates/cards/front.yaml",
        f"layers: [qr: {{box: [5, 5, {side}, {side}], data: 'https://example.com'}}]",
    )
    run("build --only sheets --low-ink")
    pdf = Pdf()
    left, top = (each + 9 for each in ((210 - 3 * 63.5) / 2, (297 - 3 * 88.9) / 2))
    image, places = pdf.image(), range(len(rows))
    seen = [
        [image.getpixel(((left + x + 0.5) * 10, (top + y + 0.5) * 10)) == BLACK for x in places]
        for y in places
    ]
    assert seen == [list(map(bool, row)) for row in rows]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("box: [5, 5, 6, 6], data: x", "hard-to-scan"),
        ("data: x, color: yellow", "hard-to-scan"),
        ("data: \"{{ 'x' * 4000 }}\"", "bad-value"),
    ],
)
def test_a_qr_code_that_would_not_scan(draw, options, code):
    draw(f"- qr: {{{options}}}", faults=[code])


CARD_ON_CARD = """
    - rect: {fill: "{{ card.color }}"}
    - text: {box: safe, value: "{{ card.name }} {{ card.secret }}"}
    - card: {box: [30, 40, 30, 40], name: "{{ card.makes }}"}
"""


def test_a_card_is_drawn_on_another_without_its_private_fields(draw):
    cards = "[{name: Hen, color: red, makes: Egg}, {name: Egg, color: blue, secret: yolk, copies: 0}]"
    pdf = draw(CARD_ON_CARD, cards, deck="fields: {secret: {public: false}}")
    assert (pdf.color(15, 60), pdf.color(45, 60), pdf.text(0)) == (RED, BLUE, "Hen Egg")


@pytest.mark.parametrize(
    ("cards", "faults"),
    [
        ("[{name: Hen, makes: Eg, color: red, secret: a}]", ["unknown-card"]),
        ("[{name: Hen, makes: Egg, color: red, secret: a}, {name: Egg, makes: Hen}]", ["bad-value"] * 2),
    ],
)
def test_a_card_that_cannot_be_drawn(draw, cards, faults):
    draw(CARD_ON_CARD, cards, faults=faults)


@pytest.mark.parametrize(
    ("name", "inked"),
    [("half", (15, 15)), ("toy-half", (15, 45)), ("other-half", (45, 15)), ("lower-half", (15, 45))],
)
def test_an_icon_of_a_set(show, write, name, inked):
    write("art/icons/toy.json", json.dumps(ICONS))
    pdf = show(f"art/icons/{name}.svg", None, "color: red")
    assert (pdf.color(*inked), pdf.color(60 - inked[0], 60 - inked[1])) == (RED, WHITE)


def test_a_sets_icon_stands_in_text_unless_there_is_a_file(say, write):
    write("art/icons/toy.json", json.dumps(ICONS))
    assert say("{half}", "color: red").color(6, 7) == RED
    write("art/icons/half.png", saved(Image.new("RGB", (90, 90), BLUE)))
    assert say("{half}", "color: red").color(6, 7) == BLUE


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("{hafl}", "unknown-icon", "{half}"),
        ("{toy:half}", "unknown-markup", "{toy-…}"),
        ("{broken}", "bad-art", "toy.json"),
        ("{loop}", "bad-art", "toy.json"),
    ],
)
def test_an_icon_that_a_set_cannot_give(say, write, text, code, words):
    write("art/icons/toy.json", json.dumps(ICONS))
    (finding,) = say(text, faults=[code]).findings
    assert words in finding.message + finding.hint


def test_a_damaged_set_is_named(say, write):
    write("art/icons/toy.json", json.dumps(ICONS)[:50])
    assert "toy.json" in say("{half}", faults=["unknown-icon"]).findings[0].hint
