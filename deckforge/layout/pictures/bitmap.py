"""Opens PNG, JPEG and WebP files, and brings them to plain sRGB."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from deckforge.deck import limits
from deckforge.deck.findings import BadValue

_TURNED = (5, 6, 7, 8)  # EXIF orientations that swap width and height
_SAVE_AGAIN = "open it in a picture editor and save it again as PNG or JPEG"


@contextmanager
def opened(data: bytes) -> Iterator[Image.Image]:
    too_large = BadValue(
        f"has more than the limit of {limits.PICTURE_PIXELS:,} pixels",
        "make it smaller: 1,500 × 2,100 is plenty for a whole card",
        "limit",
    )
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, and of sizes that are refused here.
            warnings.simplefilter("ignore")
            with Image.open(io.BytesIO(data), formats=_formats(data)) as image:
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


def _formats(data: bytes) -> list[str]:
    return ["WEBP"] if data.startswith(b"RIFF") else ["JPEG", "PNG"]  # Naming WebP loads every plug-in.


def examined(data: bytes) -> tuple[int, int, bool]:
    """Its width, its height and whether it is opaque.

    Decodes the whole file, since one that is cut short looks fine from its header.
    """
    with opened(data) as image:
        size = image.size
        image.draft(image.mode, (1, 1))
        image.load()
        width, height = reversed(size) if _orientation(image) in _TURNED else size
        return width, height, not image.has_transparency_data


def _orientation(image: Image.Image) -> int:
    orientation = image.getexif().get(ExifTags.Base.Orientation)
    return orientation if isinstance(orientation, int) else 1


def _foreign_profile(image: Image.Image) -> bytes | None:
    profile: bytes | None = image.info.get("icc_profile")
    is_srgb = profile and any(name in profile[:1000] for name in (b"sRGB", "sRGB".encode("utf-16-be")))
    return profile if not is_srgb and image.mode in ("RGB", "RGBA", "CMYK") else None


def is_plain_jpeg(image: Image.Image) -> bool:
    """Whether the file can go into a PDF untouched."""
    plain = image.mode in ("RGB", "L") and _orientation(image) < 2 and not _foreign_profile(image)
    return image.format == "JPEG" and plain


def upright_srgb(image: Image.Image) -> tuple[Image.Image, Image.Image | None]:
    """The colours, as RGB or grey, and the transparency if there is any."""
    profile = _foreign_profile(image)
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):  # Pillow's own conversion clips 16-bit grey to white.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    alpha = None
    if image.has_transparency_data:
        image = image.convert("RGBA")
        alpha, image = image.getchannel("A"), image.convert("RGB")
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError, OSError):  # A broken profile is treated as none.
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            image = (
                ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode="RGB")
                or image
            )
    colors = image if image.mode in ("RGB", "L") else image.convert("RGB")
    return colors, alpha if alpha and alpha.getextrema() != (255, 255) else None
