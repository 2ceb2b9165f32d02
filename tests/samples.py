"""Small pictures and fonts, made on the spot."""

import io
import random
from importlib.util import find_spec
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from PIL import Image

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


def saved(image, format="PNG", **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def halves(size=(800, 400), left=RED, right=BLUE):
    image = Image.new("RGB", size, left)
    image.paste(right, (size[0] // 2, 0, *size))
    return image


def photo(size):
    """Blotches of colour, with grain."""
    rng = random.Random(1)
    scene = Image.frombytes("RGB", (9, 9), rng.randbytes(243)).resize(size)
    return Image.blend(scene, Image.frombytes("RGB", size, rng.randbytes(3 * size[0] * size[1])), 0.1)


def turned_by_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(halves().rotate(90, expand=True), "JPEG", exif=exif)


def svg(body, view="0 0 100 100"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{body}</svg>'


def packaged_font(package, pattern="*.ttf"):
    return sorted(Path(find_spec(package).origin).parent.rglob(pattern))[0].read_bytes()


def block_font(family, characters):
    """An OpenType (CFF) font in which each character is a black square."""
    names = [".notdef", *(f"uni{ord(character):04X}" for character in characters)]
    pen = T2CharStringPen(1000, None)
    pen.moveTo((100, 0))
    for point in ((900, 0), (900, 800), (100, 800)):
        pen.lineTo(point)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, characters), names[1:], strict=True)))
    builder.setupCFF(family.replace(" ", ""), {}, {name: pen.getCharString() for name in names}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")})
    builder.setupOS2()
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()
