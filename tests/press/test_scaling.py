"""Pictures are stored once, at no more pixels than print needs."""

import random
from unittest.mock import Mock

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat
from pytest import approx

from deckforge.deck.printing import Size
from deckforge.layout.display.artwork import Bitmap
from deckforge.layout.display.geometry import Box
from deckforge.layout.display.items import Drawing, Picture
from deckforge.press import images, scaling
from deckforge.press.single_cards import card_pages
from tests.pdf import Pdf
from tests.samples import BLUE, RED, halves, photo, saved, svg

INCH = "box: [10, 10, 25.4, 25.4]"
PHOTO = saved(photo((1800, 1800)), "JPEG")


@pytest.fixture(autouse=True)
def nothing_remembered():
    images._recent.clear()


@pytest.fixture
def deck(write):
    def write_deck(name, content, *layers, settings=""):
        write(name, content)
        write("cards.yaml", f"cards: [{{name: Mole}}]\nprint: {{{settings}}}")
        lines = (layer.replace("SRC", f"src: {name}") for layer in layers or [f"{{image: {{{INCH}, SRC}}}}"])
        write("templates/cards/front.yaml", f"layers: [{', '.join(lines)}]")

    return write_deck


def stored(path="build/cards.pdf"):
    """The width, height and compression of each picture, without its mask."""
    pdf = Pdf(path)
    found = pdf.objects("/Image")
    masks = {image.SMask.objgen for image in found if "/SMask" in image}
    return [(i.Width, i.Height, str(i.Filter)[1:-6]) for i in found if i.objgen not in masks]


@pytest.mark.parametrize(
    ("layer", "pixels"),
    [
        (f"{{image: {{{INCH}, SRC}}}}", (600, 600)),
        (f"{{image: {{{INCH}, SRC}}, rotate: 30}}", (600, 600)),
        (f"{{image: {{{INCH}, SRC, zoom: 2, focus: top}}, rotate: 45}}", (600, 600)),
        ("{image: {box: [10, 10, 25.4, 12.7], SRC}}", (600, 300)),
        ("{image: {box: [10, 10, 25.4, 12.7], SRC, fit: contain}}", (300, 300)),
        ("{image: {box: [10, 10, 25.4, 12.7], SRC, fit: stretch}}", (600, 300)),
        (f"{{image: {{{INCH}, SRC, zoom: 6}}}}", (300, 300)),  # Cropped, and not enlarged.
    ],
)
def test_a_photo_keeps_600_dpi_of_what_shows(deck, run, layer, pixels):
    deck("a.jpg", PHOTO, layer)
    run("build --only sheets")
    ((*size, kind),) = stored()
    assert size == approx(pixels, abs=5) and kind == "DCT"


def test_a_picture_at_several_sizes_is_stored_once_for_the_largest(deck, run):
    deck("a.jpg", PHOTO, *(f"{{image: {{box: [5, 5, {side}, {side}], SRC}}}}" for side in (10, 50.8, 20)))
    run("build --only sheets")
    assert stored() == [(1200, 1200, "DCT")]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_cropping_and_shrinking_move_nothing(write, run, orientation):
    (exif := Image.Exif())[0x0112] = orientation
    write("a.jpg", saved(photo((1500, 1001)), "JPEG", exif=exif))
    with Image.open("a.jpg") as image:
        whole = ImageOps.exif_transpose(image)
    write("cards.yaml", "cards: [{name: Mole}]\nprint: {card: 20x20mm, dpi: 254}")
    write(
        "templates/cards/front.yaml", "layers: [{image: {box: trim, src: a.jpg, zoom: 2, focus: [100%, 0%]}}]"
    )
    run("export png --dpi 127 --no-backs")
    side = min(whole.size) / 2
    expected = whole.resize((100, 100), box=(whole.width - side, 0, whole.width, side))
    with Image.open("build/png/mole.png") as image:
        assert max(ImageStat.Stat(ImageChops.difference(image, expected)).mean) < 4


def test_the_setting_and_a_higher_dpi_of_an_export_count(deck, run):
    deck("a.jpg", PHOTO, settings="dpi: 300")
    for command, path, side in [
        ("build --only sheets", "cards.pdf", 300),
        ("build --only sheets --low-ink --dpi 150", "cards.pdf", 150),
        ("export pdf", "pdf/cards.pdf", 300),
        ("export pdf --dpi 900", "pdf/cards.pdf", 900),
    ]:
        run(command)
        assert stored(f"build/{path}") == [(side, side, "DCT")]


def test_a_png_export_at_1200_dpi_has_that_much_detail(deck, run):
    stripes = Image.frombytes("L", (1200, 1200), b"\0\xff" * 720_000)
    deck("a.png", saved(stripes), "{image: {box: trim, SRC}}", settings="card: 1x1in")
    run("export png --dpi 1200 --no-backs")
    with Image.open("build/png/mole.png") as image:
        assert ImageStat.Stat(image).stddev[0] > 100


def line_art():
    image, rng = Image.new("RGB", (2400, 2400), "white"), random.Random(1)
    for _ in range(90):
        ImageDraw.Draw(image).line([rng.randrange(2400) for _ in range(4)], tuple(rng.randbytes(3)), 9)
    return image.reduce(2)


@pytest.mark.parametrize(
    ("make", "expected"),
    [
        (line_art, (600, 600, "Flate")),
        (lambda: photo((16, 16)), (16, 16, "Flate")),
        (lambda: photo((32, 32)).resize((1280, 1280), Image.NEAREST), (600, 600, "Flate")),
        (lambda: photo((900, 900)).convert("1"), (600, 600, "Flate")),
        (lambda: photo((500, 500)), (500, 500, "Flate")),
        (lambda: photo((900, 900)), (600, 600, "DCT")),
    ],
    ids=["line art", "pixel art", "large pixel art", "dithered", "small photo", "large photo"],
)
def test_only_a_photo_that_is_shrunk_becomes_a_jpeg(deck, run, make, expected):
    deck("a.png", saved(make()))
    run("build --only sheets")
    assert stored() == [expected]


def test_a_shrunk_cut_out_has_no_dark_edge(deck, run):
    image = Image.new("RGBA", (1500, 1500))
    ImageDraw.Draw(image).ellipse((100, 100, 1400, 1400), (255, 255, 255, 255))
    deck("a.png", saved(image))
    run("export png --no-backs")
    with Image.open("build/png/mole.png") as card:
        assert card.convert("L").getextrema()[0] > 250


def test_a_bitmap_inside_a_drawing_is_scaled_too():
    inner = Picture(Bitmap("a", 2000, 1000, True, saved(halves((2000, 1000)))), Box(5, 5, 2, 1))
    drawing = Drawing("b", 4, 4, Box(5, 5, 4, 4), (inner,), takes_color=False)
    pdf = card_pages([[Picture(drawing, Box(0, 0, 50.8, 50.8))]], Size(60, 60))
    assert stored(pdf) == [(600, 300, "Flate")]
    assert (Pdf(pdf).color(5, 5), Pdf(pdf).color(20, 5)) == (RED, BLUE)


@pytest.mark.parametrize("ink", ["--full-ink", "--low-ink"])
def test_a_whole_build_reads_each_picture_once_and_the_rulebook_has_less(deck, write, run, monkeypatch, ink):
    scaled, painted = Mock(wraps=scaling.from_file), Mock(wraps=resvg_py.svg_to_bytes)
    monkeypatch.setattr(scaling, "from_file", scaled)
    monkeypatch.setattr(resvg_py, "svg_to_bytes", painted)
    write(
        "b.svg",
        svg('<filter id="f"><feGaussianBlur stdDeviation="3"/></filter><circle r="60" filter="url(#f)"/>'),
    )
    deck("a.jpg", PHOTO, f"{{image: {{{INCH}, SRC}}}}", "{image: {box: [9, 50, 12.7, 12.7], src: b.svg}}")
    run("build", ink)
    assert (scaled.call_count, painted.call_count) == (1, 1)
    assert sorted(stored()) == [(300, 300, "Flate"), (600, 600, "DCT")]
    assert 100 < max(stored("build/rulebook.pdf"))[0] <= 330


def test_pictures_in_a_chapter_and_in_the_theme_are_scaled(write, run):
    write("cards.yaml", "cards: [{name: Mole}]")
    write("art/wide.jpg", saved(photo((4000, 400)), "JPEG"))
    write("templates/rulebook/1.md", "# Play\n\n![A view](art/wide.jpg)")
    write("templates/rulebook/theme/assets/logo.jpg", PHOTO)
    write(
        "templates/rulebook/theme/assets/custom.css",
        ".cover::after {content: ''; display: block; height: 1in; background: url(logo.jpg) 0 0/1in}",
    )
    run("build --only rulebook")
    logo, view = sorted(stored("build/rulebook.pdf"))
    assert 300 <= logo[0] <= 400 and 600 < view[0] < 210 / 25.4 * 300
