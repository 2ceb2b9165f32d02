"""Cards that touch run a little under each other, so that viewers show no seam. It must never print."""

import io

import pikepdf
import pytest
from PIL import Image, ImageChops
from pytest import approx

from deckforge.press import sheets
from tests.pdf import MM, Pdf
from tests.samples import saved

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="5 5 10 10">{}</svg>'
OPAQUE = [
    "rect: {box: bleed, fill: red}",
    "rect: {box: bleed, fill: {linear: [red, gold]}}",
    "image: {box: bleed, src: art/solid.png}",
    "image: {box: bleed, src: art/solid.svg}",
    "group: {box: bleed, clip: true, layers: [{rect: {fill: red}}]}",
]
SEE_THROUGH = [
    "text: {box: safe, value: Plain}",
    "rect: {box: safe, fill: red}",
    "rect: {box: bleed, fill: '#ff000080'}",
    "rect: {box: bleed, fill: red, opacity: 0.5}",
    "rect: {box: bleed, fill: red, radius: 20}",
    "rect: {box: bleed, fill: red, rotate: 20}",
    "rect: {box: bleed, fill: {linear: [red, transparent]}}",
    "polygon: {box: bleed, fill: red, points: [[0, 0], [100%, 100%], [100%, 0], [0, 100%]]}",
    "image: {box: bleed, src: art/clear.png}",
    "image: {box: bleed, src: art/half.svg}",
    "image: {box: bleed, src: art/solid.png, fit: contain}",
    "image: {box: bleed, src: art/solid.png, shape: ellipse}",
]


@pytest.fixture
def sheet(write, run):
    """Blue cards alternate with those that have this layer."""

    def build(layer, flags="", count=9):
        write("art/solid.png", saved(Image.new("RGB", (1000, 1000), "red"), "PNG"))
        write("art/clear.png", saved(Image.new("RGBA", (1000, 1000), "#ff000080"), "PNG"))
        write("art/solid.svg", SVG.format('<rect x="5" y="5" width="10" height="10" fill="red"/>'))
        write("art/half.svg", SVG.format('<rect width="10" height="10" fill="red"/>'))
        write("templates/cards/front.yaml", "layers: [{rect: {box: bleed, fill: blue}}]")
        write("templates/cards/other.yaml", f"layers:\n  - {layer}")
        sides = ["back: front", "layout: other, back: other"]
        write("cards.yaml", "cards:\n" + "".join(f"- {{name: C{n}, {sides[n % 2]}}}\n" for n in range(count)))
        run(f"build --only sheets --marks none {flags}")
        return Pdf()

    return build


def overlap(pdf):
    """How far the first card's clip reaches into the second's, in millimetres."""
    with pikepdf.open(io.BytesIO(pdf.data)) as file:
        first, second, *_ = (clip.operands for clip in pikepdf.parse_content_stream(file.pages[0], "re"))
        return float(first[0] + first[2] - second[0]) * MM


@pytest.mark.parametrize("layer", OPAQUE)
def test_a_card_runs_under_an_opaque_neighbour(sheet, layer):
    assert overlap(sheet(layer)) == approx(0.6, abs=0.01)


@pytest.mark.parametrize("layer", SEE_THROUGH)
def test_a_card_stops_at_a_neighbour_that_shows_the_paper(sheet, layer):
    assert overlap(sheet(layer)) == approx(0, abs=0.01)


@pytest.mark.parametrize("flags", ["--backs duplex", "--backs fold", "--gap 2", "--gap 9", "--bleed 0"])
@pytest.mark.parametrize("count", [4, 5])
def test_the_lap_changes_no_pixel(sheet, monkeypatch, flags, count):
    lapped = sheet(OPAQUE[0], flags, count)
    monkeypatch.setattr(sheets, "_LAP", 0)
    butted = sheet(OPAQUE[0], flags, count)
    for page in range(len(butted)):
        assert not ImageChops.difference(lapped.image(page, 100), butted.image(page, 100)).getbbox()
