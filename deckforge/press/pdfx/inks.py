"""Converts sRGB to the inks of one press."""

import io
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageCms, ImageMath

from deckforge.findings.finding import BadValue

Ink = tuple[float, ...]
"""Cyan, magenta, yellow and black, each from 0 to 1."""

_NEUTRAL = 0.1  # the most that the channels of a grey may differ
_BLACK = 0.25
_PALE = 0.75
_HINT = "use the CMYK output profile that your printer names, a file ending in .icc or .icm"


class Inks:
    def __init__(self, profile: bytes, limit: float) -> None:
        """`limit` is the most ink on one spot, in per cent. Raises BadValue for an unsuitable profile."""
        self.profile, self.limit = profile, limit
        self._most = int(limit / 100 * 255)
        try:
            press, screen = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
            if (space := press.profile.xcolor_space.strip()) != "CMYK":
                raise BadValue(f"is a profile for {space}, not for CMYK", _HINT, "bad-profile")
            how = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
            self._to_ink = ImageCms.buildTransform(screen, press, "RGB", "CMYK", how[0], how[1])
            self._to_screen = ImageCms.buildTransform(press, screen, "CMYK", "RGB", how[0], how[1])
        except (OSError, ImageCms.PyCMSError):
            raise BadValue("is not an ICC profile that can be printed with", _HINT, "bad-profile") from None
        self.description = (press.profile.profile_description or "Custom").strip()

    def separate(self, image: Image.Image) -> Image.Image:
        """Where there is too much ink, black stands in for equal parts of the other three."""
        inked = self._to_ink.apply(image)
        if most_ink(inked) <= self.limit:
            return inked
        c, m, y, k = inked.split()
        colored = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"], c=c, m=m, y=y)
        black = ImageMath.lambda_eval(
            lambda v: v["min"](v["k"] + v["max"](v["sum"] + v["k"] - self._most, 0) / 3, 255),
            k=k,
            sum=colored,
        )
        allowed = ImageMath.lambda_eval(
            lambda v: v["min"](self._most - v["k"], v["sum"]), k=black, sum=colored
        )
        bands = [
            ImageMath.lambda_eval(
                lambda v: v["a"] * v["b"] / v["max"](v["c"], 1), a=band, b=allowed, c=colored
            )
            for band in (c, m, y)
        ]
        return Image.merge("CMYK", [band.convert("L") for band in (*bands, black)])

    def for_text(self, color: Sequence[float]) -> Ink:
        """Black and grey take black ink alone, since four plates never quite line up on small letters."""
        lightness, spread = sum(color) / 3, max(color) - min(color)
        if spread == 0 or (spread <= _NEUTRAL and lightness < _PALE):
            return 0, 0, 0, 1 if lightness < _BLACK else 1 - lightness
        pixel = self.separate(Image.frombytes("RGB", (1, 1), _as_bytes(color)))
        ink = tuple(part / 255 for part in pixel.tobytes())
        return (0, 0, 0, 1) if self.looks_black(ink) else ink

    def looks_black(self, ink: Ink) -> bool:
        color = self._to_screen.apply(Image.frombytes("CMYK", (1, 1), _as_bytes(ink))).tobytes()
        return sum(color) / 3 < _BLACK * 255 and max(color) - min(color) <= _NEUTRAL * 255


@lru_cache(maxsize=1)
def inks_for(profile: bytes, limit: float) -> Inks:
    return Inks(profile, limit)


def most_ink(image: Image.Image) -> float:
    """The heaviest spot of a CMYK picture, in per cent."""
    bands = dict(zip("cmyk", image.split(), strict=True))
    total = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **bands)
    return float(total.getextrema()[1]) / 255 * 100


def _as_bytes(parts: Sequence[float]) -> bytes:
    return bytes(round(min(max(part, 0), 1) * 255) for part in parts)
