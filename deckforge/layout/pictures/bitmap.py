"""Opens PNG, JPEG and WebP files, and brings them to plain sRGB."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile

from PIL import ExifTags, Image, ImageFile, PngImagePlugin, UnidentifiedImageError

from deckforge import limits
from deckforge.findings.finding import BadValue
from deckforge.layout.pictures import segments

# Pillow holds a colour profile to this too, and a real one can be larger than its megabyte.
PngImagePlugin.MAX_TEXT_CHUNK = max(PngImagePlugin.MAX_TEXT_CHUNK, 8 * limits.MEGABYTE)

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = [_TURNS[orientation] for orientation in (5, 6, 7, 8)]
_PROFILE_MODES = {b"RGB ": "RGB", b"GRAY": "L", b"CMYK": "CMYK"}
_COLOR_MODES = {"RGB": "RGB", "RGBA": "RGB", "P": "RGB", "CMYK": "CMYK"}
_PNG_LOOK, _PNG_TEXTS = (b"iCCP", b"eXIf"), (b"tEXt", b"zTXt", b"iTXt")
_QUICKLY_DECODED = 2_000_000  # pixels; a larger PNG is judged by its checksums
_SAVE_AGAIN = "open it in a picture editor and save it again as PNG or JPEG"


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    too_large = BadValue(
        f"has more than the limit of {limits.PICTURE_PIXELS:,} pixels",
        "make it smaller: 1,500 × 2,100 is plenty for a whole card",
        "limit",
    )
    ImageFile.LOAD_TRUNCATED_IMAGES = False  # Importing WeasyPrint turns it on.
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, and of sizes that are refused here.
            warnings.simplefilter("ignore")
            with _open(data) as image:
                if image.width * image.height > limits.PICTURE_PIXELS:
                    raise too_large
                yield image
    except BadValue:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise BadValue("is not a PNG, JPEG, WebP or SVG picture", _SAVE_AGAIN, "bad-art") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise BadValue("is damaged or cut short", _SAVE_AGAIN, "bad-art") from None


def _open(data: bytes) -> Image.Image:
    if not data.startswith(segments.PNG_START):
        # Naming WebP loads every plug-in.
        return Image.open(io.BytesIO(data), formats=["WEBP" if data.startswith(b"RIFF") else "JPEG"])
    # A text may say which way is up, but one that is huge or garbled does the pixels no harm.
    with suppress(ValueError, UnidentifiedImageError):
        return Image.open(io.BytesIO(segments.png_with(data, _PNG_LOOK + _PNG_TEXTS)), formats=["PNG"])
    return Image.open(io.BytesIO(segments.png_with(data, _PNG_LOOK)), formats=["PNG"])


def examined(data: bytes) -> tuple[int, int, bool]:
    """Its width, its height and whether it is opaque.

    Reads the whole file, since one that is cut short looks fine from its header.
    """
    with opened(data) as image:
        width, height = _upright_size(image)
        if width * height < _QUICKLY_DECODED or not _is_whole_png(data):
            image.draft(image.mode, (1, 1))
            image.load()
        return width, height, not image.has_transparency_data


def _is_whole_png(data: bytes) -> bool:
    if not data.startswith(segments.PNG_START):
        return False
    chunks = segments.png_chunks(data)
    sound = (chunk.kind for chunk in takewhile(lambda chunk: chunk.is_sound, chunks))
    return {b"IDAT", b"IEND"} <= set(sound)


def _turn(image: Image.Image) -> Image.Transpose | None:
    """What sets it upright."""
    with suppress(SyntaxError, ValueError, TypeError, OSError, struct.error):  # Garbled EXIF is none.
        # A PNG's own getexif would decode the pixels, to look behind them.
        return _TURNS.get(Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1))
    return None


def _upright_size(image: Image.Image) -> tuple[int, int]:
    return (image.height, image.width) if _turn(image) in _SIDEWAYS else image.size


def _foreign_profile(image: Image.Image) -> bytes | None:
    profile: bytes | None = image.info.get("icc_profile")
    is_srgb = profile and any(name in profile[:1000] for name in (b"sRGB", "sRGB".encode("utf-16-be")))
    return None if is_srgb else profile


def is_plain(image: Image.Image) -> bool:
    """Whether it looks the same without its metadata."""
    return image.mode != "CMYK" and _turn(image) is None and not _foreign_profile(image)


def upright(image: Image.Image, least: tuple[int, int] | None = None) -> Image.Image:
    """Its pixels, as L, RGB, RGBA or CMYK. A JPEG is decoded smaller, if that leaves `least` pixels."""
    turn = _turn(image)
    if least:
        image.draft(image.mode, (least[1], least[0]) if turn in _SIDEWAYS else least)
    image.load()
    if image.mode.startswith("I"):  # Pillow's own conversion clips 16-bit grey to white.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else {"1": "L", "P": "RGB"}.get(image.mode, image.mode)
    image = image if image.mode == mode else image.convert(mode)
    return image if turn is None else image.transpose(turn)


def in_srgb(pixels: Image.Image, original: Image.Image) -> Image.Image:
    """Pixels from `original`, as L, RGB or RGBA, with no metadata."""
    alpha = pixels.getchannel("A") if pixels.mode == "RGBA" else None
    if profile := _foreign_profile(original):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError, OSError, KeyError):  # A broken profile is treated as none.
            source, srgb = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
            if (mode := _PROFILE_MODES[profile[16:20]]) == _COLOR_MODES.get(original.mode, "L"):
                colors = ImageCms.profileToProfile(pixels.convert(mode), source, srgb, outputMode="RGB")
                pixels = (colors or pixels).convert("L" if pixels.mode == "L" else "RGB")
    pixels = pixels.convert("L" if pixels.mode == "L" else "RGB")
    if alpha and alpha.getextrema() != (255, 255):
        pixels.putalpha(alpha)
    pixels.info = {}
    return pixels


def plain_file(data: bytes) -> bytes:
    """The picture in its own format, upright, in sRGB and with no metadata. Raises BadValue."""
    with opened(data) as image:
        if is_plain(image):
            return segments.bare(data)
        kind = "JPEG" if image.format == "MPO" else image.format
        in_srgb(upright(image), image).save(file := io.BytesIO(), kind, quality=95, subsampling=0)
    return file.getvalue()
