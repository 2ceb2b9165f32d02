"""Cuts pictures out, and lays them side by side on a plain ground."""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFilter

GROUND = "#e9e2d0"
_SMOOTHING = 4


def cut_out(picture: Image.Image, radius: float) -> Image.Image:
    mask = Image.new("L", (picture.width * _SMOOTHING, picture.height * _SMOOTHING))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * _SMOOTHING, 255)
    piece = picture.convert("RGBA")
    piece.putalpha(mask.reduce(_SMOOTHING))
    return piece


def side_by_side(pieces: Sequence[Image.Image], gap: int = 28) -> Image.Image:
    width = sum(piece.width + gap for piece in pieces) + gap
    height = max(piece.height for piece in pieces) + 2 * gap
    row, shadows = Image.new("RGBA", (width, height)), Image.new("RGBA", (width, height))
    x = gap
    for piece in (each.convert("RGBA") for each in pieces):
        y = (height - piece.height) // 2
        row.alpha_composite(piece, (x, y))
        shadows.paste("#00000060", (x, y + gap // 8), piece)
        x += piece.width + gap
    return on_ground(Image.alpha_composite(shadows.filter(ImageFilter.GaussianBlur(gap / 5)), row))


def on_ground(picture: Image.Image) -> Image.Image:
    ground = Image.new("RGBA", picture.size, GROUND)
    return Image.alpha_composite(ground, picture.convert("RGBA")).convert("RGB")
