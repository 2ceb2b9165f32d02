"""Lays the pages of a PDF on one another, each casting a shadow on what is under it."""

import pypdfium2
from PIL import Image, ImageChops, ImageFilter

SHADOW_REACH = 7  # mm
_BLUR, _DROP = 1.6, 0.8  # mm
_DARKNESS = 0.45


def with_shadows(pdf: bytes, dpi: float, *, on_white: bool) -> Image.Image:
    """The pages are of one size. What none of them paints is clear, or white."""
    per_mm, whole = dpi / 25.4, None
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            layer = page.render(scale=dpi / 72, fill_color=(0, 0, 0, 0)).to_pil().convert("RGBA")
            whole = whole or Image.new("RGBA", layer.size, "white" if on_white else 0)
            dropped = ImageChops.offset(layer.getchannel("A"), 0, round(_DROP * per_mm))
            blurred = dropped.filter(ImageFilter.GaussianBlur(_BLUR * per_mm))
            shadow = Image.new("RGBA", layer.size)
            shadow.putalpha(blurred.point(lambda level: round(level * _DARKNESS)))
            whole.alpha_composite(shadow)
            whole.alpha_composite(layer)
    assert whole
    return whole.convert("RGB") if on_white else whole
