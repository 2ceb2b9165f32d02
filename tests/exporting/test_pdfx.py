"""The PDF/X-1a file, read back without the code that wrote it; and the inspection, shown broken files."""

import os
import re
from pathlib import Path

import pikepdf
import pytest
from pikepdf import Dictionary, Name
from PIL import ImageCms

from deckforge.deck.printing import CARDS, Size
from deckforge.press.pdfx.inspection import faults_in
from deckforge.press.pdfx.writer import PressJob
from tests.browser import skip_or_fail
from tests.pdf import Pdf

FILE = Path("build/drivethru/cards.pdf")
LAYOUT = """
    layers:
      - rect: {box: bleed, fill: "#000008"}
      - rect: {box: [0, 0, 100%, 40], fill: {linear: [white, transparent]}}
      - ellipse: {box: [5, 60, 20, 20], fill: red, opacity: 0.5}
      - text: {box: [5, 5, 50, 9], value: "{{ card.name }}", color: "#20232c"}
      - text: {box: [5, 15, 50, 9], value: Navy, color: "#000060", rotate: 5}
      - text: {box: [5, 25, 50, 9], value: Under, size: 14}
      - if: card.name == "Covered"
        rect: {box: [5, 25, 50, 9], fill: yellow}
      - rect: {box: safe, stroke: gold, inset: -1}
"""


@pytest.fixture
def profile():
    path = Path(
        os.environ.get("DECKFORGE_CMYK_PROFILE", "/usr/share/scribus/profiles/ISOcoated_v2_300_bas.icc")
    )
    if not path.exists():
        skip_or_fail("no CMYK profile: sudo apt install scribus-data, or set DECKFORGE_CMYK_PROFILE")
    return path


@pytest.fixture
def export(deck, write, run, profile):
    def export_cards(*cards):
        deck(*cards)
        write("templates/cards/front.yaml", LAYOUT)
        return run("export drivethru --icc", profile)

    return export_cards


def test_the_file_is_what_the_shop_asks_for(export, profile):
    assert "flattened-text" not in export({"name": "Mole", "copies": 2}).stderr
    assert [Pdf(FILE).text(page) for page in range(4)] == ["", "Mole Navy Under"] * 2
    with pikepdf.open(FILE) as pdf:
        assert (pdf.pdf_version, pdf.docinfo.GTS_PDFXVersion) == ("1.4", "PDF/X-1a:2003")
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == profile.read_bytes()
        front = pdf.pages[1]
        assert (list(front.BleedBox), list(front.TrimBox)) == ([0, 0, 198, 270], [9, 9, 189, 261])
        assert set(front.Resources.keys()) == {"/Font", "/XObject"}
        content = front.Contents.read_bytes().decode()
        name, navy, under = ([*map(float, ink.split())] for ink in re.findall(r"q ([\d. ]+) k ", content))
        assert name == under == [0, 0, 0, 1]
        assert navy[0] > 0.5
        assert sum(navy) <= 2.4
        (image,) = front.Resources.XObject.as_dict().values()
        assert (image.ColorSpace, image.Width, "/SMask" in image) == ("/DeviceCMYK", 825, False)
        inks = image.read_bytes()
        assert 2.3 * 255 < max(map(sum, zip(*(inks[n::4] for n in range(4)), strict=True))) <= 2.4 * 255
    assert not re.search(rb"DeviceRGB|/Transparency", FILE.read_bytes())


def test_see_through_layers_look_the_same_once_flattened(export):
    export("Mole")
    red, green, blue = Pdf(FILE).color(18, 73, page=1)
    assert (red, green, blue) == pytest.approx((128, 15, 15), abs=30)


def test_covered_text_stays_covered_with_a_warning(export):
    assert 'warning[flattened-text]: on "Covered"' in export("Covered").stderr
    assert Pdf(FILE).text(1) == "Covered Navy"


def drawing(operators):
    return lambda pdf: pdf.pages[1].contents_add(operators.encode())


def backdrop(pdf):
    return next(iter(pdf.pages[1].Resources.XObject.as_dict().values()))


def test_the_inspection_finds_each_kind_of_fault(export, profile):
    export("Mole")
    job = PressJob("", CARDS["poker"], Size(69.85, 95.25), 300, profile, 240)
    assert faults_in(FILE, job) == []
    unembedded = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    for fault, spoil in [
        ("is not marked as", lambda pdf: pdf.docinfo.__delitem__("/GTS_PDFXVersion")),
        ("its trapping state", lambda pdf: pdf.docinfo.__delitem__("/Trapped")),
        ("no CMYK output profile", lambda pdf: pdf.Root.__delitem__("/OutputIntents")),
        ("missing TrimBox", lambda pdf: pdf.pages[0].obj.__setitem__("/TrimBox", [0, 0, 198, 270])),
        ("missing BleedBox", lambda pdf: pdf.pages[0].obj.__delitem__("/BleedBox")),
        ("not CMYK", drawing("1 0 0 rg")),
        ("not CMYK", lambda pdf: backdrop(pdf).__setitem__("/ColorSpace", Name.DeviceRGB)),
        ("more than 240% ink", drawing("1 1 0.5 0 k")),
        ("more than 240% ink", lambda pdf: backdrop(pdf).write(b"\xa0" * 825 * 1125 * 4)),
        ("black text in more than one ink", drawing("0.5 0.4 0.4 1 k BT (a) Tj ET")),
        ("transparency", lambda pdf: pdf.pages[0].add_resource(Dictionary(ca=0.5), Name.ExtGState)),
        ("transparency", lambda pdf: backdrop(pdf).__setitem__("/SMask", backdrop(pdf))),
        ("not embedded", lambda pdf: pdf.pages[0].add_resource(pdf.make_indirect(unembedded), Name.Font)),
    ]:
        with pikepdf.open(FILE) as pdf:
            spoil(pdf)
            pdf.save("spoilt.pdf")
        (found,) = faults_in(Path("spoilt.pdf"), job)
        assert fault in found


def test_a_profile_that_is_not_for_a_press_is_refused(deck, write, run):
    deck("Mole")
    write("screen.icc", ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    assert "is a profile for RGB" in run("export drivethru --icc screen.icc", status=1).stderr
    assert "is not an ICC profile" in run("export drivethru --icc cards.yaml", status=1).stderr
    assert "cannot be read" in run("export drivethru --icc gone.icc", status=1).stderr


def test_a_box_has_its_art_on_one_page_and_its_lines_on_another(deck, run, profile):
    deck("Mole", game={"title": "Burrow"})
    run("export box --dpi 40 --icc", profile)
    pdf = Pdf("build/box/box-pdfx.pdf")
    assert ["Burrow" in pdf.text(page) for page in (0, 1)] == [True, False]
    assert ["Glue" in pdf.text(page) for page in (0, 1)] == [False, True]
