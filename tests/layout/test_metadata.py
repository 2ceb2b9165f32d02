"""No output holds any metadata of a picture."""

import base64
import gzip
import io
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import pikepdf
import pytest
from PIL import Image, ImageSequence, PngImagePlugin

from deckforge import limits
from deckforge.findings.finding import DeckError
from deckforge.layout.pictures import segments
from deckforge.preview.live_deck import LiveDeck
from deckforge.rulebook.bare_assets import without_metadata
from tests.samples import BLUE, RED, halves, photo, saved

MARK = "PRIVATE-MARK"
XMP = f'<x:xmpmeta xmlns:x="adobe:ns:meta/">{MARK}</x:xmpmeta>'.encode()


def exif(orientation=1):
    tags = Image.Exif()
    tags[0x0112], tags[0x013B] = orientation, MARK
    tags.get_ifd(0x8825)[0x001B] = MARK.encode()
    return tags.tobytes()


def segment(kind, body):
    return bytes((0xFF, kind)) + (len(body) + 2).to_bytes(2) + body


def jpeg(image, orientation=1, **options):
    data = saved(image, "JPEG", exif=exif(orientation), xmp=XMP, comment=MARK, **options)
    thumbnail = segment(0xE0, b"JFIF\0\1\1\0\0\1\0\1\4\1" + MARK.encode())
    iptc = segment(0xED, b"Photoshop 3.0\0" + MARK.encode())
    return data[:2] + thumbnail + iptc + data[2:-2] + segment(0xFE, MARK.encode()) + data[-2:] + XMP


def png(image):
    texts = PngImagePlugin.PngInfo()
    texts.add_text("Author", MARK)
    texts.add_itxt("XML:com.adobe.xmp", XMP.decode())
    texts.add(b"prVt", MARK.encode(), after_idat=True)
    return saved(image, pnginfo=texts, exif=exif()) + XMP


def address(data, kind="jpeg"):
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def drawing(body):
    return f"""<?xml version="1.0"?><!-- {MARK} --><?xpacket id="{MARK}"?>
    <svg xmlns="http://www.w3.org/2000/svg" xmlns:e="http://editor.example/" e:file="/home/{MARK}/a.svg"
    xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">
    <metadata><e:title>{MARK}</e:title></metadata>
    <desc>{MARK}</desc><e:view name="{MARK}"/><g data-name="{MARK}">{body}</g></svg>""".encode()


SMALL, LARGE = photo((60, 60)), photo((700, 700))
WRAPPED = base64.encodebytes(jpeg(SMALL)).decode().replace("\n", "&#10;")
PICTURES = {
    "small.jpg": jpeg(SMALL),
    "progressive.jpg": jpeg(SMALL, progressive=True),
    "large.jpg": jpeg(LARGE),
    "turned.jpg": jpeg(SMALL, 6),
    "cmyk.jpg": jpeg(SMALL.convert("CMYK")),
    "pair.jpg": saved(SMALL, "MPO", save_all=True, append_images=[SMALL], exif=exif()),
    "small.png": png(SMALL),
    "large.png": png(LARGE),
    "a.webp": saved(SMALL, "WEBP", exif=exif(), xmp=XMP),
    "vector.svg": drawing('<circle r="9"/>'),
    "photo.svg": drawing(f'<image width="9" height="9" xlink:href="data:image/jpeg;base64,{WRAPPED}"/>'),
}
ONLY_FOR_THEMES = {
    "a.gif": saved(SMALL, "GIF", comment=MARK),
    "a.tiff": saved(SMALL, "TIFF", exif=exif()),
    "a.avif": saved(SMALL, "AVIF", exif=exif(), xmp=XMP),
}


def holds_mark(data):
    parts = [base64.b64decode(text + b"==") for text in re.findall(rb"base64,([\w+/]+)", data)]
    if data.startswith(b"%PDF"):
        with pikepdf.open(io.BytesIO(data)) as pdf:
            for each in pdf.objects:
                parts.append(repr(each).encode())
                with suppress(pikepdf.PdfError):
                    parts += [each.read_bytes()] if isinstance(each, pikepdf.Stream) else []
    return MARK.encode() in data or any(map(holds_mark, parts))


@pytest.fixture
def deck(write):
    for name, data in PICTURES.items():
        write(f"art/{name}", data)
    write("art/icons/eye.jpg", jpeg(SMALL))
    cards = (f"{{name: Card {n}, art: art/{name}, text: '{{eye}}'}}" for n, name in enumerate(PICTURES))
    write("cards.yaml", f"cards: [{', '.join(cards)}]")
    layers = (
        '{image: {box: [9, 9, 20, 20], src: "{{ card.art }}"}}, {text: {box: safe, value: "{{ card.text }}"}}'
    )
    write("templates/cards/front.yaml", f"layers: [{layers}]")


def marked_outputs():
    files = [path for path in Path("build").rglob("*") if path.is_file()]
    assert len(files) > 1
    return [path.as_posix() for path in files if holds_mark(path.read_bytes())]


def test_a_build_holds_none(deck, write, run, monkeypatch):
    monkeypatch.setattr("deckforge.press.paintings._MOST_PIXELS", 250_000)
    write(
        "templates/rulebook/1.md", "# Play {eye}\n\n" + "\n\n".join(f"![It](art/{name})" for name in PICTURES)
    )
    assets = PICTURES | ONLY_FOR_THEMES
    for name, data in assets.items():
        assert holds_mark(data)
        write(f"templates/rulebook/theme/assets/{name}", data)
    layers = ", ".join(f"url({each})" for each in (*assets, address(jpeg(SMALL))))
    write("templates/rulebook/theme/assets/custom.css", f".cover {{background-image: {layers}}}")
    run("build --booklet")
    assert marked_outputs() == []
    assert all(Path("build/site/assets", name).exists() for name in assets)


@pytest.mark.parametrize(
    "target", ["pdf", "png --dpi 50 --jpeg", "tts --cards card-0,card-3", "mpc --cards card-0"]
)
def test_an_export_holds_none(deck, run, target):
    run(f"export {target} --jobs 1")
    assert marked_outputs() == []


def test_the_preview_holds_none(deck):
    (live := LiveDeck(Path("cards.yaml").absolute())).reload()
    shown = live.show([f"card-{n}" for n in range(len(PICTURES))], low_ink=False, backs=False)
    pictures = [live.snapshots.jpeg(card.sides[0][0]) for card in shown.values()]
    assert len(pictures) == len(PICTURES) and not any(map(holds_mark, pictures))


@pytest.mark.parametrize(
    "name", ["small.jpg", "progressive.jpg", "cmyk.jpg", "pair.jpg", "small.png", "a.webp"]
)
def test_taking_it_out_changes_no_pixel(name):
    before, after = (Image.open(io.BytesIO(data)) for data in (PICTURES[name], segments.bare(PICTURES[name])))
    assert before.tobytes() == after.tobytes()


def test_a_themes_turned_photo_stays_upright():
    data = without_metadata("a.jpg", jpeg(halves().rotate(90, expand=True), 6))
    image = Image.open(io.BytesIO(data))
    assert image.size == (800, 400) and image.getpixel((9, 390)) == pytest.approx(RED, abs=3)


def animation(kind, **options):
    first, second = (Image.new("RGB", (9, 9), color) for color in (RED, BLUE))
    return saved(first, kind, save_all=True, append_images=[second], duration=[50, 70], loop=3, **options)


XMP_BLOCK = b"!\xff\x0bXMP DataXMP" + bytes([len(XMP)]) + XMP + b"\0"
ANIMATIONS = {
    "a.gif": animation("GIF", comment=MARK)[:-1] + b"\0" + XMP_BLOCK + b";" + XMP,
    "a.png": animation("PNG", exif=exif(), icc_profile=b"a screen's"),
    "a.webp": animation("WEBP", exif=exif(), icc_profile=b"a screen's", lossless=True),
    "a.avif": animation("AVIF", exif=exif(), xmp=XMP),
}


@pytest.mark.parametrize("name", ANIMATIONS)
def test_a_themes_animation_of_any_length_keeps_its_frames(name, monkeypatch):
    def shown(data):
        frames = ImageSequence.Iterator(Image.open(io.BytesIO(data)))
        return [(f.convert("RGB").tobytes(), f.info["duration"], f.info.get("loop")) for f in frames]

    monkeypatch.setattr(limits, "PICTURE_PIXELS", 100)
    before, after = ANIMATIONS[name], without_metadata(name, ANIMATIONS[name])
    assert holds_mark(before) and not holds_mark(after)
    assert len(shown(after)) == 2 and shown(after) == shown(before)


def test_a_gif_that_is_cut_short_anywhere_is_no_crash():
    data = ANIMATIONS["a.gif"]
    assert not any(holds_mark(without_metadata("a.gif", data[:end])) for end in range(len(data)))


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.tif", ONLY_FOR_THEMES["a.tiff"]), ("a.svgz", gzip.compress(drawing("")))],
    ids=["tif", "svgz"],
)
def test_a_refusal_names_the_file(name, data, monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_PIXELS", 100)
    monkeypatch.setattr(limits, "ASSET_BYTES", 100)
    with pytest.raises(DeckError, match=f'"assets/{name}"'):
        without_metadata(f"assets/{name}", data)


@pytest.mark.parametrize(
    "kind", ["", "application/octet-stream", "img/jpeg", "IMAGE/PNG;charset=utf-8", None]
)
@pytest.mark.parametrize("name", ["small.jpg", "photo.svg", *ONLY_FOR_THEMES])
def test_an_embedded_picture_holds_none_whatever_it_is_called(kind, name):
    data = (PICTURES | ONLY_FOR_THEMES)[name]
    href = f"data:,{quote(data)}" if kind is None else f"data:{kind};base64,{base64.b64encode(data).decode()}"
    bare = without_metadata("a.svg", drawing(f'<image href="{href}"/>'))
    assert b"base64," in bare and not holds_mark(bare)


def test_an_embedded_font_is_left_alone():
    css = b"@font-face{src:url(data:font/woff2;base64,d09GMg\nABAAAA)}"
    assert without_metadata("a.css", css) == css


@pytest.mark.parametrize(
    ("label", "codec"), [("Shift_JIS", "cp932"), ("GB2312", "gbk"), ("EUC-KR", "cp949"), ("UTF-16", "utf-16")]
)
def test_an_svg_in_any_encoding_holds_none(label, codec):
    text = drawing("<text>山①</text>").decode().replace("?>", f' encoding="{label}"?>', 1)
    bare = without_metadata("a.svg", text.encode(codec))
    assert "<text>山①</text>" in bare.decode() and not holds_mark(bare)


def test_a_compressed_svg_holds_none():
    bare = gzip.decompress(without_metadata("a.svgz", gzip.compress(PICTURES["photo.svg"])))
    assert b"<image" in bare and not holds_mark(bare)


def test_the_words_after_a_note_stay():
    bare = without_metadata("a.svg", drawing("<text>a <desc/>b <tspan>c</tspan> d<desc/> e<e:x/> f</text>"))
    assert b"<text>a b <tspan>c</tspan> d e f</text>" in bare
