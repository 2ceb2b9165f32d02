import io
from pathlib import Path

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageStat
from pytest import approx

from deckforge.deck.printing import Size
from deckforge.files.folder import Folder
from deckforge.layout.display.artwork import Painting
from deckforge.layout.display.geometry import Box
from deckforge.layout.display.items import Drawing, Picture
from deckforge.layout.fonts.library import FontLibrary
from deckforge.layout.pictures.library import PictureLibrary
from deckforge.press.single_cards import card_pages
from tests.frozen import frozen_deck
from tests.layout.conftest import ART
from tests.pdf import Pdf
from tests.samples import BLUE, GREEN, RED, WHITE, halves, saved, svg, turned_by_exif


@pytest.mark.parametrize(
    "picture",
    [
        ("a.png", saved(halves())),
        (
            "a.svg",
            svg(
                '<rect width="9" height="9" fill="red"/><rect x="9" width="9" height="9" fill="blue"/>',
                "0 0 18 9",
            ),
        ),
    ],
    ids=["png", "svg"],
)
@pytest.mark.parametrize(
    ("options", "red"),
    [
        ("fit: cover", (10, 10, 30, 50)),
        ("fit: contain", (10, 20, 30, 40)),
        ("focus: left", (10, 10, 50, 50)),
        ("focus: [37.5%, 50%]", (10, 10, 40, 50)),
        ("focus: [45%, 50%], zoom: 2", (10, 10, 38, 50)),
    ],
)
def test_fit_focus_and_zoom(show, picture, options, red):
    assert show(*picture, options).extent(RED) == approx(red, abs=0.35)


def test_a_picture_is_clipped_to_its_shape(show):
    pdf = show("a.png", saved(halves()), "shape: ellipse")
    assert (pdf.color(12, 30), pdf.color(12, 12)) == (RED, WHITE)


@pytest.mark.parametrize(
    ("name", "content", "left", "right"),
    [
        ("plain.jpg", saved(halves(), "JPEG"), RED, BLUE),
        ("cmyk.jpg", saved(halves().convert("CMYK"), "JPEG"), RED, BLUE),
        ("exif.jpg", turned_by_exif(), RED, BLUE),
        ("a.webp", saved(halves(), "WEBP", lossless=True), RED, BLUE),
        ("palette.png", saved(halves().convert("P")), RED, BLUE),
        ("deep.png", saved(Image.new("I;16", (9, 9), 0x8000)), (128,) * 3, (128,) * 3),
        ("clear.png", saved(Image.new("RGBA", (9, 9), (255, 0, 0, 128))), (255, 127, 127), (255, 127, 127)),
        ("keyed.png", saved(halves(), transparency=BLUE), RED, WHITE),
        ("really-a-png.jpg", saved(halves()), RED, BLUE),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bitmaps_look_right(show, name, content, left, right):
    pdf = show(name, content)
    assert pdf.color(20, 30) == approx(left, abs=4)
    assert pdf.color(40, 30) == approx(right, abs=4)


def test_a_jpeg_goes_in_untouched(show):
    assert saved(halves(), "JPEG") in show("a.jpg", saved(halves(), "JPEG")).data


BOMB = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("gone.png", None, "missing-art"),
        ("cut.jpg", saved(Image.effect_noise((200, 200), 90), "JPEG")[:3000], "bad-art"),
        ("cut.png", saved(Image.effect_noise((200, 200), 90))[:3000], "bad-art"),
        ("words.png", "not a picture", "bad-art"),
        ("cut.svg", svg("<g>")[:70], "bad-art"),
        ("sizeless.svg", "<svg/>", "bad-art"),
        ("huge.png", saved(Image.new("1", (9000, 9000))), "limit"),
        ("bomb.svg", svg('<rect id="g0"/>' + BOMB), "limit"),
        ("loop.svg", svg('<g id="a"><use href="#a"/></g>'), "limit"),
        ("../up.png", None, "outside-deck"),
        ("C:\\art\\a.png", None, "outside-deck"),
        ("link.svg", svg('<image href="../up.png"/>'), "outside-deck"),
        ("use.svg", svg('<use href="other.svg#a"/>'), "outside-deck"),
        ("css.svg", svg("<style>@import 'other.css';</style>"), "outside-deck"),
        (
            "entity.svg",
            '<!DOCTYPE svg [<!ENTITY e SYSTEM "cards.yaml">]>' + svg("<text>&e;</text>"),
            "bad-art",
        ),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "",
)
def test_unusable_art_is_an_error_at_the_cards_line(show, name, content, code):
    (finding,) = show(name, content, faults=[code]).findings
    assert '"Mole"' in finding.message and finding.place.text.strip("'") == name and finding.hint


def test_a_link_out_of_the_deck_is_refused(show, tmp_path_factory):
    outside = tmp_path_factory.mktemp("elsewhere") / "a.png"
    outside.write_bytes(saved(halves()))
    Path("a.png").symlink_to(outside)
    show("a.png", None, faults=["outside-deck"])


def test_an_svg_may_link_to_a_picture_in_the_deck(show, write):
    write("art/g.png", saved(Image.new("RGB", (9, 9), GREEN)))
    assert show("art/a.svg", svg('<image href="g.png" width="100" height="100"/>')).color(30, 30) == GREEN


def test_cards_alike_but_for_their_art_differ(draw, write):
    for name, color in zip("abc", (RED, GREEN, BLUE), strict=True):
        write(f"{name}/art.png", saved(Image.new("RGB", (9, 9), color)))
    pdf = draw(ART % "", "[" + ", ".join(f"{{name: X, id: {n}, art: {n}/art.png}}" for n in "abc") + "]")
    assert [pdf.color(30, 30, page) for page in range(3)] == [RED, GREEN, BLUE]


def compared_with_resvg(root, name):
    """The picture, and the mean difference between its print and resvg's rendering, out of 255."""
    folder = Folder(root)
    artwork = PictureLibrary(folder, FontLibrary(folder)).picture(name)
    size = Size(40, 40 / artwork.aspect)
    ours = Pdf(card_pages([[Picture(artwork, Box(0, 0, *size))]], size)).image()
    png = resvg_py.svg_to_bytes(
        svg_path=str(root / name), width=400, background="white", skip_system_fonts=True
    )
    small = [
        image.convert("RGB").resize((50, 50), Image.BOX) for image in (ours, Image.open(io.BytesIO(png)))
    ]
    return artwork, max(ImageStat.Stat(ImageChops.difference(*small)).mean)


@pytest.mark.parametrize(
    "name", sorted(path.relative_to(frozen_deck()).as_posix() for path in frozen_deck().glob("art/**/*.svg"))
)
def test_the_games_art_prints_as_vectors_just_as_resvg_draws_it(name):
    artwork, difference = compared_with_resvg(frozen_deck(), name)
    assert isinstance(artwork, Drawing) and difference < 3


STOPS = '<stop offset="0" stop-color="red"/><stop offset="100%" stop-color="blue" stop-opacity=".3"/>'
SQUARE = '<rect x="10" y="10" width="70" height="60" %s/>'


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        (
            Drawing,
            f'<linearGradient id="g" x2="0" y2="1">{STOPS}</linearGradient>' + SQUARE % 'fill="url(#g)"',
        ),
        (
            Drawing,
            f'<radialGradient id="g" fx=".3">{STOPS}</radialGradient>' + SQUARE % 'fill="url(#g)"',
        ),
        (Drawing, "<style>.a,.b{fill:red}.b{fill:teal}</style>" + SQUARE % 'class="b a" fill="gold" rx="20"'),
        (
            Drawing,
            '<g opacity=".5" transform="rotate(20 50 50) skewX(9)">'
            + SQUARE % 'style="stroke:red;stroke-width:9"'
            + "</g>",
        ),
        (Drawing, '<path d="M10 90Q50-40 90 90T10 50a20 30 10 1 0 40 0z" fill-rule="evenodd"/>'),
        (
            Drawing,
            '<circle cx="50" cy="50" r="35" stroke="red" stroke-width="19" stroke-dasharray="50 30"/>',
        ),
        (
            Painting,
            '<filter id="f"><feGaussianBlur stdDeviation="6"/></filter>' + SQUARE % 'filter="url(#f)"',
        ),
        (Painting, '<mask id="m"><circle r="60" fill="white"/></mask>' + SQUARE % 'style="mask:url(#m)"'),
        (
            Painting,
            '<pattern id="p" width=".5" height=".5"><circle r="20"/></pattern>' + SQUARE % 'fill="url(#p)"',
        ),
        (Drawing, "<style>rect{fill:red}</style>" + SQUARE % ""),
    ],
)
def test_svg_features_print_rightly_one_way_or_the_other(write, kind, body):
    write("a.svg", svg(body))
    artwork, difference = compared_with_resvg(Path.cwd(), "a.svg")
    assert isinstance(artwork, kind) and difference < 3


def test_text_in_an_svg_is_drawn_or_refused(show):
    assert show("a.svg", svg('<text y="90" font-size="120" fill="red" font-family="Nope">H</text>')).extent(
        RED
    )
    show("a.svg", svg("<text>も</text>"), faults=["missing-glyph"])
