import io
import random

import pytest
from PIL import Image
from pytest import approx

from deckforge.press.png import png_bytes


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize("size", [(1, 1), (1, 9), (750, 1050), (100_000, 3)])
def test_pillow_reads_back_every_pixel_and_the_resolution(mode, size):
    noise = Image.frombytes(mode, size, random.Random(1).randbytes(size[0] * size[1] * len(mode)))
    data = png_bytes(noise, 300)
    Image.open(io.BytesIO(data)).verify()
    read = Image.open(io.BytesIO(data))
    assert (read.mode, read.size) == (mode, size)
    assert read.tobytes() == noise.tobytes()
    assert read.info["dpi"] == approx((300, 300), abs=0.01)
