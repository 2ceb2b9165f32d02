"""What a reader finds in the PDF if, like pdf.js, it knows ToUnicode and ignores ActualText."""

import io
import re

import pikepdf
import pytest
from PIL import ImageChops

from tests.samples import packaged_font


def extracted(pdf):
    """In the order drawn. A code with no entry is an error."""
    found = []
    with pikepdf.open(io.BytesIO(pdf.data)) as opened:
        page = opened.pages[0]
        for content in (page, *page.Resources.get("/XObject", {}).values()):
            for operands, operator in pikepdf.parse_content_stream(content, "Tf TJ"):
                if str(operator) == "Tf":
                    entries = content.Resources.Font[operands[0]].ToUnicode.read_bytes().decode()
                    texts = dict(re.findall(r"<(\w{4})><(\w+)>", entries))
                else:
                    shown = b"".join(bytes(each) for each in operands[0] if isinstance(each, pikepdf.String))
                    found += [texts[code] for code in shown.hex(" ", 2).upper().split()]
    return bytes.fromhex("".join(found)).decode("utf-16-be")


@pytest.mark.parametrize(
    ("script", "text", "step"),
    [
        ("arabic", "لا يُمْكِن سحب بطاقتين ثم", -1),
        ("thai", "จั่วน้ำ ผู้เล่นที่ป่าทำ", 1),
        ("devanagari", "खिलाड़ी कार्ड खींचता", 1),
    ],
)
def test_every_glyph_stands_for_its_own_text(say, write, script, text, step):
    write("fonts/a.ttf", packaged_font(f"fontpkg_noto_sans_{script}"))
    assert extracted(say(text))[::step] == text


def test_outlined_text_is_found_once(say):
    pdf = say("Dragon **fire**", "stroke: red, stroke_width: 0.5")
    assert extracted(pdf) == pdf.text() == "Dragon fire"
    letters, outline = pdf.extent((0, 0, 0)), pdf.extent((255, 0, 0))
    assert [abs(a - b) for a, b in zip(letters, outline, strict=True)] == pytest.approx([0.5] * 4, abs=0.15)


def test_letters_that_share_a_glyph_print_alike_whichever_comes_first(say, write):
    write("fonts/a.ttf", packaged_font("fontpkg_noto_sans_arabic"))

    def last(first, second):
        return say(f"{{white:{first}}}\n{second}").image()

    assert ImageChops.difference(last("ب", "ت"), last("ت", "ت")).getbbox() is None
    assert ImageChops.difference(last("ب", "ت"), last("ب", "ث")).getbbox()
