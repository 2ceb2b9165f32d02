"""Pictures as drawing programs and cameras write them."""

import base64
import json
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms
from pytest import approx

from tests.samples import BLUE, RED, WHITE, block_font, halves, saved, svg, turned_by_exif

RASTERISED = '<text y="-50">.</text>'
UNSCALED = '<circle id="a" r="9" vector-effect="non-scaling-stroke"/>'


@pytest.mark.parametrize("more", ["", RASTERISED], ids=["vectors", "rasterised"])
@pytest.mark.parametrize(
    ("css", "attributes"),
    [
        ("", 'fill="blue" style="fill:#00f;fill:color(display-p3 1 0 0);fill-opacity:1"'),
        ("", 'style="fill:#ff0000 icc-color(Press, 0, 1, 1, 0)"'),
        ("", 'style="fill:red;fill:device-cmyk(0 1 1 0)"'),
        ("", 'fill="var(--fill-0, #F00)"'),
        ("", 'fill="light-dark(rgb(255, 0, 0), rgb(0, 0, 255))"'),
        ("", 'fill="url(#gone) oklch(62.8% 0.2577 29.23)"'),
        ("", 'fill="currentcolor" color="hsl(0deg 100% 50%)"'),
        ("", 'fill="red" transform="translate(900)" style="transform:rotate(0deg)"'),
        (":root{--a:var(--b);--b:rgb(255 0 0)}", 'fill="var(--a, blue)"'),
        ("/* a */ g>rect:last-child{fill:red} rect{fill:blue}", ""),
        ("#a{fill:red}.b{fill:blue} rect:bad(){fill:blue}", 'id="a" class="b"'),
        ("rect{fill:red!important}", 'style="fill:blue"'),
        ("rect{fill:red}@media (prefers-color-scheme:dark){rect{fill:blue}}", ""),
        ("@media screen{@media only all and (prefers-color-scheme: light){rect{fill:red}}}", ""),
        ("@media print,not (prefers-color-scheme:dark){rect{fill:red}}@media print{rect{fill:blue}}", ""),
        ("@supports (fill:red){rect{fill:red}}@supports not (fill:red){rect{fill:blue}}", ""),
        ("rect{fill:red}@layer{#a{fill:blue}}", 'id="a"'),
        ("@layer a,b;@layer b{rect{fill:red}}@layer a{#a{fill:blue}}", 'id="a"'),
        ("@layer a{rect{fill:red!important}}rect{fill:blue!important}", ""),
        ('rect{fill:red}</style><style media="(prefers-color-scheme:dark)">rect{fill:blue}', ""),
        ("g{fill:red}", 'fill="blue" style="fill:unset"'),
        ("svg{background-color:red}", 'fill="none"'),
        ("stop{stop-color:color(display-p3 1 0 0)}", "fill=\"url('#g')\""),
    ],
)
def test_svg_colours(show, css, attributes, more):
    gradient = '<linearGradient id="g"><stop/><stop offset="1"/></linearGradient>'
    body = f'<style>{css}</style>{gradient}<g><rect width="100" height="100" {attributes}/></g>{more}'
    assert show("a.svg", svg(body)).color(30, 30) == approx(RED, abs=1)


@pytest.mark.parametrize("more", ["", RASTERISED], ids=["vectors", "rasterised"])
@pytest.mark.parametrize(
    ("css", "extent"),
    [
        ("transform:translateX(50px)", (30, 10, 50, 30)),
        ("transform:translateY(25px) scaleX(2) scaleY(.5)", (10, 20, 50, 30)),
        ("transform:translate(100px, 0) rotate(.25turn)", (30, 10, 50, 30)),
        ("d:path('M50 50H100V100H50Z')", (30, 30, 50, 50)),
    ],
)
def test_css_shapes_and_transforms(show, css, extent, more):
    body = f'<path d="M0 0H50V50H0Z" fill="red" style="{css}"/>{more}'
    assert show("a.svg", svg(body)).extent(RED) == approx(extent, abs=0.35)


def test_a_shadow_takes_any_colour(show):
    body = '<rect width="50" height="50" style="filter:drop-shadow(4px 0 0 rgb(0 0 255 / 80%))"/>'
    assert show("a.svg", svg(body)).color(30.8, 20) == approx((51, 51, 255), abs=3)


@pytest.mark.parametrize("tag", ["g", "symbol"])
def test_each_use_hands_down_its_own_variables(show, tag):
    shapes = f'<{tag} id="a"><rect width="50" height="50" fill="var(--c)"/></{tag}><use id="b" href="#a"/>'
    uses = '<use href="#a" style="--c:red"/><g style="--c:blue"><use href="#b" x="50"/></g>'
    pdf = show("a.svg", svg(f"<defs>{shapes}</defs>{uses}"))
    assert (pdf.color(20, 20), pdf.color(40, 20), pdf.findings) == (RED, BLUE, [])


@pytest.mark.parametrize("style", ["", "--c:blue"])
def test_a_use_of_itself_is_refused_with_variables_too(show, style):
    body = f'<g id="a" style="--c:red"><use href="#a" style="{style}"/><use href="#a"/></g>'
    show("a.svg", svg(body), faults=["limit"])


def test_a_colour_profile_on_the_designers_computer_is_passed_over(show):
    body = '<color-profile name="p" href="/usr/share/color/a.icc"/>'
    body += '<circle r="999" fill="red icc-color(p,0,1,1,0)"/>'
    assert show("a.svg", svg(body)).color(30, 30) == RED


@pytest.mark.parametrize("note", ["<desc>x</desc>", "<style/>"])
def test_the_words_after_a_note_print(show, note):
    text = '<text y="50" font-size="30" fill="red">HH{}HH</text>'
    assert show("a.svg", svg(text.format(note))).extent(RED) == show("a.svg", svg(text.format(""))).extent(
        RED
    )


def test_a_rasterised_svg_takes_the_layers_colour_and_is_cropped_in_place(show):
    body = '<rect width="50%" height="100%" fill="currentColor"/>' + RASTERISED
    pdf = show("a.svg", svg(body), "color: red, focus: [45%, 50%], zoom: 2")
    assert pdf.extent(RED) == approx((10, 10, 34, 50), abs=0.35)


@pytest.mark.parametrize("options", ["", "zoom: 8"])
def test_a_shape_far_off_the_page_does_not_blank_a_rasterised_svg(show, options, monkeypatch):
    monkeypatch.setattr("deckforge.press.paintings._MOST_PIXELS", 2_000_000)
    body = '<g clip-path="url(#c)"><rect x="-250" width="350" height="100" fill="red"/></g>'
    body = f'<clipPath id="c"><rect width="100" height="100"/></clipPath>{body}{RASTERISED}'
    picture = svg(body).replace("<svg ", '<svg style="isolation:isolate" ')
    assert show("a.svg", picture, options).color(30, 30) == RED


def test_css_cannot_add_a_link(show, write):
    path = write("secret.png", saved(halves()))
    body = f'<image width="100" height="100" style="href:{path.as_posix()}"/>'
    assert show("a.svg", svg(body)).color(20, 30) == WHITE


@pytest.fixture
def warnings_for(write, run):
    def lint(body, cards="[{name: Mole, art: art/icons/a.svg}]"):
        write("art/icons/a.svg", svg(body))
        write("cards.yaml", f"cards: {cards}")
        return json.loads(run("lint --format json").stdout)["findings"]

    return lint


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("<flowRoot><flowRegion/><flowPara>Draw two</flowPara></flowRoot>", 'flowed text ("Draw two")'),
        ('<meshgradient id="m"/><circle r="9" style="fill:url(#m)"/>', "mesh gradient"),
        ('<hatch id="m"/><circle r="9" stroke="url(#m)"/>', "hatch"),
        ("<style>.a{font-family:'Moleskin-Bold'}</style><g class='a'><text>Hi</text></g>", '"Moleskin-Bold"'),
        ('<text>A <tspan style="font:bold 9px/2 monospace">mole</tspan></text>', '"monospace"'),
        ('<text font-family="Moleskin, Jost">Hi</text>', "prints in Jost"),
        ('<circle r="9" fill="var(--ink)"/>', "var(--ink)"),
        ('<circle r="9" style="clip-path:circle(40%)"/>', "clip-path: circle(40%)"),
        ('<circle r="9" clip-path="inset(2px)"/>', "inset(2px)"),
        ('<circle r="9" style="stroke-width:calc(5px * 2)"/>', "calc("),
        ('<circle r="9" style="transform:translate(50%,50%)"/>', "translate(50%,50%)"),
        ('<circle r="9" style="transform:scale(2);transform-box:fill-box"/>', "transform-box"),
        ('<circle r="9" style="rotate:9deg"/>', "rotate: 9deg"),
        ("<switch><foreignObject/></switch>", "HTML"),
        ('<text style="inline-size:9px">Draw two</text>', "inline-size"),
        ("<style>@media (min-width:9px){g{fill:red}}</style>", "@media (min-width:9px)"),
        ("<style>g{circle{fill:red}}</style>", "nested in g"),
        (f'<g transform="scale(9)" stroke="red">{UNSCALED}</g>', "non-scaling-stroke"),
        (f'<defs>{UNSCALED}</defs><use href="#a" transform="scale(9)" stroke="red"/>', "non-scaling-stroke"),
    ],
)
def test_what_does_not_print_as_drawn_is_a_warning(warnings_for, body, words):
    (finding,) = warnings_for(body)
    assert (finding["code"], finding["severity"], finding["file"]) == ("svg-dropped", "warning", "cards.yaml")
    assert "art/icons/a.svg" in finding["message"] and words in finding["message"]


@pytest.mark.parametrize(
    "body",
    [
        "<flowRoot><flowRegion/><flowPara/></flowRoot>",
        '<meshgradient id="unused"/>',
        f'<g transform="rotate(9)" stroke="red">{UNSCALED}</g><g transform="scale(9)">{UNSCALED}</g>',
        '<text style="inline-size:9px"><tspan>Hi</tspan></text>',
        "<style>@media print and (min-width:9px){g{fill:red}}@keyframes a{to{rotate:9deg}}</style>",
        '<g style="display:none"><text font-family="Moleskin">Hi</text></g>',
        '<text font-family="Moleskin"><tspan font-family="sans-serif">Hi</tspan></text>',
        '<text font-family="Cinzel">Hi</text>',
        "<text font-family=\"FiraSans-Bold, 'Fira Sans'\">Hi</text>",
    ],
)
def test_what_loses_nothing_is_no_warning(warnings_for, body):
    assert warnings_for(body) == []


def test_an_icon_is_reported_once(warnings_for):
    cards = "[{name: Mole, text: '{a}'}, {name: Vole, text: '{a}'}]"
    (finding,) = warnings_for('<text font-family="Moleskin">Hi</text>', cards)
    assert finding["file"] == "art/icons/a.svg"


def test_a_chapters_picture_is_reported(write, run):
    write("cards.yaml", "cards: [{name: Mole}]")
    write("a.svg", svg("<flowRoot><flowPara>Draw two</flowPara></flowRoot>"))
    write("templates/rulebook/1.md", "# Play\n\n![A turn](a.svg)")
    assert '"a.svg" has flowed text' in run("build --only rulebook").output


def test_illustrators_name_for_a_font_finds_it(show, write):
    write("fonts/a.otf", block_font("Mole Blocks", "H"))
    body = '<text y="90" font-size="100" fill="red" font-family="MoleBlocks">H</text>'
    assert show("a.svg", svg(body)).extent(RED) == approx((14, 14, 46, 46), abs=0.3)


def swapped_profile():
    """sRGB under another name, with its red and blue exchanged."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace("sRGB".encode("utf-16-be"), "Swap".encode("utf-16-be"))
    return profile.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


@pytest.mark.parametrize("way", ["direct", "linked", "embedded"])
@pytest.mark.parametrize(
    "content",
    [
        saved(halves().convert("CMYK"), "JPEG"),
        turned_by_exif(),
        saved(halves(left=BLUE, right=RED), "JPEG", icc_profile=swapped_profile()),
        saved(halves(left=BLUE, right=RED).convert("P"), icc_profile=swapped_profile()),
        saved(halves(left=BLUE, right=RED).convert("RGBA"), "WEBP", icc_profile=swapped_profile()),
    ],
    ids=["cmyk", "turned", "profile", "palette", "webp"],
)
def test_a_photo_looks_the_same_inside_an_svg(show, write, content, way):
    write("a.png", content)
    href = "a.png" if way == "linked" else f"data:image/png;base64,{base64.b64encode(content).decode()}"
    write("a.svg", svg(f'<image width="200" height="100" href="{href}"/>', "0 0 200 100"))
    pdf = show("a.png" if way == "direct" else "a.svg", None)
    assert pdf.color(20, 15) == approx(RED, abs=8) and pdf.color(40, 45) == approx(BLUE, abs=8)


def with_chunk(kind, body, *, at=33, checksum=None):
    data, checksum = saved(halves()), zlib.crc32(kind + body) if checksum is None else checksum
    return data[:at] + struct.pack(">I", len(body)) + kind + body + struct.pack(">I", checksum) + data[at:]


HUGE = zlib.compress(b" " * 20_000_000)
SOUND = {
    "huge xmp": with_chunk(b"iTXt", b"XML:com.adobe.xmp\0\1\0\0\0" + HUGE),
    "huge text at the end": with_chunk(b"zTXt", b"Comment\0\0" + HUGE, at=-12),
    "large profile": with_chunk(b"iCCP", b"Mine\0\0" + zlib.compress(bytes(2_000_000))),
    "wrong checksum": with_chunk(b"tEXt", b"Author\0Me", checksum=1),
    "short resolution": with_chunk(b"pHYs", b"\0"),
    "garbled exif": with_chunk(b"eXIf", b"garbled exif"),
    "garbled exif in a jpeg": saved(halves(), "JPEG", exif=b"Exif\0\0garbled exif", dpi=(72, 72)),
    "no end": saved(halves((2000, 1200)))[:-12],
}


@pytest.mark.parametrize("name", SOUND)
def test_odd_metadata_does_not_make_a_picture_damaged(show, name):
    assert show("a.png", SOUND[name]).color(20, 30) == approx(RED, abs=2)


def test_a_png_is_turned_by_exif_that_follows_its_pixels(show):
    (exif := Image.Exif())[0x0112] = 3
    assert show("a.png", with_chunk(b"eXIf", exif.tobytes()[6:], at=-12)).color(20, 30) == BLUE


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-900], lambda data: data[:43] + b"\xff" * 9 + data[52:]]
)
def test_a_large_png_that_is_damaged_is_still_refused(show, damage):
    show("a.png", damage(saved(halves((2000, 1200)))), faults=["bad-art"])


def test_an_svgs_title_is_read_in_its_own_encoding(write, run):
    write(
        "a.svg",
        ('<?xml version="1.0" encoding="ISO-8859-1"?>' + svg("<title>Un café</title>")).encode("latin-1"),
    )
    write("cards.yaml", "cards: [{name: Mole, art: a.svg}]")
    run("build --only site")
    assert "Mole: Un café" in Path("build/site/cards/mole.html").read_text("utf-8")
