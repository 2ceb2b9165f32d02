"""Crops and shrinks a picture file to what a document needs of it, and compresses the result."""

import io
import math
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from deckforge.layout.display.geometry import Box
from deckforge.layout.pictures import bitmap, segments
from deckforge.press.picture_needs import WHOLE, PictureNeed

_PIXELS_WORTH_CROPPING = 1_000_000
_SAMPLE = (128, 128)
_FEW_COLORS = 64
_SHRUNK_JPEG = {"quality": 90, "subsampling": 0, "optimize": True}
_UNSHRUNK_JPEG = {"quality": 95, "subsampling": 0}


class Raster(NamedTuple):
    """Pixels that are ready for a PDF."""

    part: Box
    """Of the whole picture, as in a Need."""
    size: tuple[int, int]
    mode: str
    colors: bytes
    """A JPEG or PNG file with no metadata."""
    alpha: bytes | None = None
    """A grey PNG file."""

    @property
    def weight(self) -> int:
        return len(self.colors) + len(self.alpha or b"")

    def meets(self, need: PictureNeed) -> bool:
        """To within a pixel or so."""
        width, height = need.across * self.part.width, need.down * self.part.height
        is_fine = self.size[0] > width - 2 and self.size[1] > height - 2
        return is_fine and need.part.overhang(self.part) < 1e-9


def from_file(data: bytes, size: tuple[float, float], need: PictureNeed) -> Raster:
    """`size` is the picture's, upright. Raises BadValue."""
    shrinks = need.across < size[0] - 1 or need.down < size[1] - 1
    if not shrinks and size[0] * size[1] * (1 - need.part.width * need.part.height) < _PIXELS_WORTH_CROPPING:
        need = need._replace(part=WHOLE)
    with bitmap.opened(data) as image:
        is_jpeg = data.startswith(segments.JPEG_START)
        if is_jpeg and not shrinks and need.part == WHOLE and bitmap.is_plain(image):
            return Raster(WHOLE, image.size, image.mode, segments.bare(data))
        pixels, part = _cropped(
            bitmap.upright(image, (math.ceil(need.across), math.ceil(need.down))), need.part
        )
        is_lossy = is_jpeg or (shrinks and image.mode != "P" and _is_photo(pixels))
        if shrinks:
            pixels = _shrunk(pixels, _pixels_for(part, need), is_lossy)
        pixels = bitmap.in_srgb(pixels, image)
    return _compressed(pixels, part, (_SHRUNK_JPEG if shrinks else _UNSHRUNK_JPEG) if is_lossy else None)


def from_raster(raster: Raster, need: PictureNeed) -> Raster:
    """The same picture for a need that `raster` meets, which is quicker than going back to its file."""
    outer, (width, height) = raster.part, _pixels_for(raster.part, need)
    if raster.size[0] < width + 2 and raster.size[1] < height + 2:
        return raster
    with bitmap.opened(raster.colors) as image:
        pixels = bitmap.upright(image, None if raster.alpha else (width, height))
        if raster.alpha:
            with bitmap.opened(raster.alpha) as alpha:
                pixels = pixels.convert("RGB")
                pixels.putalpha(alpha)
        is_lossy = image.format == "JPEG" or _is_photo(pixels)
        pixels = bitmap.in_srgb(_shrunk(pixels, (width, height), is_lossy), image)
    return _compressed(pixels, outer, _SHRUNK_JPEG if is_lossy else None)


def from_painted(png: bytes, part: Box, *, may_be_photo: bool) -> Raster:
    with bitmap.opened(png) as image:
        pixels, part = _cropped(bitmap.upright(image), part)
        pixels = bitmap.in_srgb(pixels, image)
    return _compressed(pixels, part, _SHRUNK_JPEG if may_be_photo and _is_photo(pixels) else None)


def _pixels_for(part: Box, need: PictureNeed) -> tuple[int, int]:
    return max(int(part.width * need.across + 0.01), 1), max(int(part.height * need.down + 0.01), 1)


def _cropped(image: Image.Image, part: Box) -> tuple[Image.Image, Box]:
    """To whole pixels. Also gives the part that these cover."""
    if part == WHOLE:
        return image, part
    width, height = image.size
    left, top = math.floor(part.x * width), math.floor(part.y * height)
    right, bottom = min(math.ceil(part.right * width), width), min(math.ceil(part.bottom * height), height)
    covered = Box(left / width, top / height, (right - left) / width, (bottom - top) / height)
    return image.crop((left, top, right, bottom)), covered


def _is_photo(image: Image.Image) -> bool:
    """Line art, lettering and pixel art have few colours, or mostly pixels that repeat their neighbours."""
    width, height = image.size
    if min(width, height) < min(_SAMPLE):
        return False
    left, right = (
        image.resize(_SAMPLE, Image.Resampling.NEAREST, (shift, 0, width - 1 + shift, height))
        for shift in (0, 1)
    )
    if left.convert("RGB").getcolors(_FEW_COLORS):
        return False
    visible = left.getchannel("A") if left.mode == "RGBA" else None
    steps = ImageChops.difference(left.convert("L"), right.convert("L")).histogram(visible)
    return steps[0] < 0.7 * sum(steps)


def _shrunk(image: Image.Image, size: tuple[int, int], is_photo: bool) -> Image.Image:
    size = min(size[0], image.width), min(size[1], image.height)
    has_alpha = image.mode == "RGBA"
    # Lanczos is the sharpest, but leaves ripples along a hard edge.
    method = Image.Resampling.LANCZOS if is_photo else Image.Resampling.HAMMING
    # Pillow would multiply by the alpha itself, but then ignores the reducing gap, which halves the time.
    image = (image.convert("RGBa") if has_alpha else image).resize(
        size, method, reducing_gap=1 if is_photo else 2
    )
    return image.convert("RGBA") if has_alpha else image


def _compressed(image: Image.Image, part: Box, jpeg: dict[str, int] | None) -> Raster:
    alpha = None
    if image.mode == "RGBA":
        image, alpha = _colors_of(image), _saved(image.getchannel("A"), "PNG", compress_level=3)
    colors = _saved(image, "JPEG", **jpeg) if jpeg else _saved(image, "PNG", compress_level=3)
    return Raster(part, image.size, image.mode, colors, alpha)


def _colors_of(image: Image.Image) -> Image.Image:
    """Clear pixels take the colour of what is near, or a viewer would smooth their black into the edge."""
    alpha, colors = image.getchannel("A"), image.convert("RGB")
    if alpha.getextrema()[0]:
        return colors
    near = image.convert("RGBa").reduce(8).filter(ImageFilter.BoxBlur(1)).convert("RGBA").convert("RGB")
    clear = alpha.point(lambda level: 255 * (level == 0))
    colors.paste(near.resize(image.size, Image.Resampling.NEAREST), mask=clear)
    return colors


def _saved(image: Image.Image, kind: str, **options: int) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
