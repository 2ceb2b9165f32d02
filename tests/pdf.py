"""Measures a PDF through pdfium and qpdf, neither of which wrote it. Millimetres from the top left."""

import ctypes
import math
from pathlib import Path
from typing import NamedTuple

import pikepdf
import pypdfium2
import pypdfium2.raw as pdfium

MM = 25.4 / 72


class Letter(NamedTuple):
    text: str
    x: float
    y: float
    box: tuple
    size: float
    font: str
    angle: int


class Pdf:
    def __init__(self, source="build/cards.pdf"):
        self.data = source if isinstance(source, bytes) else Path(source).read_bytes()
        self.document = pypdfium2.PdfDocument(self.data)
        self._images = {}

    def __len__(self):
        return len(self.document)

    def size(self, page=0):
        return tuple(side * MM for side in self.document[page].get_size())

    def text(self, page=None):
        pages = range(len(self)) if page is None else [page]
        text = " ".join(self.document[n].get_textpage().get_text_range() for n in pages)
        return " ".join(text.replace("\ufffe", "-").split())

    def letters(self, page=0):
        height, text = self.size(page)[1], self.document[page].get_textpage()
        letters = []
        for n in range(text.count_chars()):
            character = chr(pdfium.FPDFText_GetUnicode(text, n))
            if character.isspace():
                continue
            x, y, name = ctypes.c_double(), ctypes.c_double(), ctypes.create_string_buffer(100)
            pdfium.FPDFText_GetCharOrigin(text, n, x, y)
            pdfium.FPDFText_GetFontInfo(text, n, name, 100, None)
            left, bottom, right, top = (side * MM for side in text.get_charbox(n))
            letters.append(
                Letter(
                    character,
                    x.value * MM,
                    height - y.value * MM,
                    (left, height - top, right, height - bottom),
                    round(pdfium.FPDFText_GetFontSize(text, n), 2),
                    name.value.decode().split("+")[-1],
                    round(math.degrees(pdfium.FPDFText_GetCharAngle(text, n))) % 360,
                )
            )
        return letters

    def find(self, words, page=0):
        """The letters of the first place where these words stand."""
        letters, words = self.letters(page), words.replace(" ", "")
        start = "".join(letter.text for letter in letters).index(words)
        return letters[start : start + len(words)]

    def image(self, page=0, dpi=254):
        if (page, dpi) not in self._images:
            self._images[page, dpi] = self.document[page].render(scale=dpi / 72).to_pil().convert("RGB")
        return self._images[page, dpi]

    def color(self, x, y, page=0):
        return self.image(page).getpixel((int(x * 10), int(y * 10)))

    def extent(self, color, page=0):
        """Left, top, right and bottom of all that has exactly this colour."""
        from PIL import Image, ImageChops

        image = self.image(page)
        red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, color)).split()
        box = (
            ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda v: 255 * (v < 3)).getbbox()
        )
        return box and tuple(side / 10 for side in box)

    def objects(self, subtype):
        import io

        self._open = pikepdf.open(io.BytesIO(self.data))
        kinds = pikepdf.Dictionary | pikepdf.Stream
        return [o for o in self._open.objects if isinstance(o, kinds) and o.get("/Subtype") == subtype]
