import io
from itertools import product

import pikepdf
import pytest
from PIL import ImageStat
from pytest import approx

from deckforge.deck.printing import CARDS, PAPERS, PrintSettings, Size
from deckforge.layout.display.geometry import Box
from deckforge.press.imposition import best_grid
from deckforge.press.marks import cutting_marks
from deckforge.press.ruler import ruler_for
from tests.frozen import frozen_deck
from tests.pdf import Pdf
from tests.samples import BLUE, RED, WHITE, halves, saved

# Red is the trim and blue the bleed. The dot marks the top left, and so shows which way up a card is.
FACE = """
layers:
  - rect: {box: bleed, fill: blue}
  - rect: {box: trim, fill: red}
  - rect: {box: [0, 0, 100%%, 100%%], inset: 4, fill: "#%s{{ '%%02x' | format(set.number) }}"}
  - text: {box: [6, 6, 30, 6], value: "%s{{ set.number }}."}
"""


@pytest.fixture
def sheets(write, run):
    def build(count, flags="", extra=None):
        write("templates/cards/front.yaml", FACE % ("00ff", "F"))
        write("templates/cards/back.yaml", FACE % ("ffaa", "B"))
        write("templates/cards/other.yaml", FACE % ("ffaa", "Other"))
        cards = "".join(f"  - {{name: C{n}, {(extra or {}).get(n, '')}}}\n" for n in range(1, count + 1))
        write("cards.yaml", "cards:\n" + cards)
        run(f"build --only sheets {flags}")
        return Pdf()

    return build


def panel(pdf, page, number, back=False):
    """Where card `number` is, from the panel of its own colour 4 mm inside its trim."""
    from PIL import Image, ImageChops

    image = pdf.image(page)
    color = (255, 170, number) if back else (0, 255, number)
    red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, color)).split()
    same = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda value: 255 * (value == 0))
    box = same.reduce(2).point(lambda value: 255 * (value == 255)).getbbox()
    return box and (box[0] / 5 - 4, box[1] / 5 - 4, box[2] / 5 + 4, box[3] / 5 + 4)


@pytest.mark.parametrize(("count", "pages"), [(8, 1), (9, 1), (10, 2), (18, 2)])
def test_page_count(sheets, count, pages):
    assert len(sheets(count)) == pages


@pytest.mark.parametrize(
    ("card", "a4", "letter"),
    [
        ("poker", (3, 3), (3, 3)),
        ("standard", (3, 3), (3, 3)),
        ("bridge", (3, 3), (3, 3)),
        ("tarot", (2, 2), (2, 2)),
        ("mini", (4, 4), (4, 4)),
        ("mini-us", (4, 4), (4, 4)),
        ("mini-euro", (4, 4), (4, 3)),
        ("square", (2, 4), (2, 3)),
    ],
)
def test_upright_grids(card, a4, letter):
    for paper, expected in (("a4", a4), ("letter", letter)):
        grid = best_grid(PrintSettings(CARDS[card], PAPERS[paper], orientation="portrait"))
        assert (grid.columns, grid.rows) == expected


@pytest.mark.parametrize(
    ("flags", "page", "card", "across", "down"),
    [
        ("", (210, 297), (63.5, 88.9), 3, 3),
        ("--paper LETTER", (215.9, 279.4), (63.5, 88.9), 3, 3),
        ("--paper legal", (355.6, 215.9), (63.5, 88.9), 5, 2),
        ("--paper a3", (420, 297), (63.5, 88.9), 6, 3),
        ("--paper 4x6in --card-size 40x60mm", (101.6, 152.4), (40, 60), 2, 2),
    ],
)
def test_pages_and_cards_have_their_true_size(sheets, flags, page, card, across, down):
    pdf = sheets(across * down, f"--marks none {flags}")
    assert len(pdf) == 1 and pdf.size() == approx(page, abs=0.01)
    x, y = (page[0] - across * card[0]) / 2, (page[1] - down * card[1]) / 2
    assert pdf.extent(RED) == approx((x, y, page[0] - x, page[1] - y), abs=0.2)
    assert pdf.extent(BLUE) == approx(
        (x - 3.175, y - 3.175, page[0] - x + 3.175, page[1] - y + 3.175), abs=0.2
    )
    first, second, below = (pdf.find(f"F{n}.")[0] for n in (1, 2, across + 1))
    assert (second.x - first.x, below.y - first.y) == approx(card, abs=0.01)


def test_butted_cards_do_not_bleed_onto_each_other_but_gaps_are_filled(sheets):
    pdf = sheets(2, "--marks none")
    assert [pdf.color(x, 50) for x in (72.5, 74, 138, 141)] == [RED, RED, BLUE, WHITE]
    pdf = sheets(2, "--marks none --gap 3 --bleed 1")
    assert [pdf.color(x, 50) for x in (69.5, 70.7, 71.7, 72.7, 74)] == [RED, BLUE, WHITE, BLUE, RED]


@pytest.mark.parametrize(
    ("marks", "marked"),
    [("crop", [1, 0, 0]), ("crosses", [0, 1, 0]), ("outlines", [0, 1, 1]), ("none", [0, 0, 0])],
)
def test_marks_lie_on_the_cut(sheets, marks, marked):
    pdf = sheets(9, f"--marks {marks}")
    # In the margin, by a corner and along an edge. Paper is pure green and the cards have none.
    greens = [pdf.color(73.25, y)[1] for y in (287, 104.7, 150)]
    assert [20 < green < 235 or (green < 20 and n == 0) for n, green in enumerate(greens)] == marked


@pytest.mark.parametrize(
    ("flags", "across"),
    [
        ("", True),
        ("--flip short", False),
        ("--orientation landscape", False),
        ("--orientation landscape --flip short", True),
    ],
)
def test_each_back_is_exactly_behind_its_front(sheets, flags, across):
    pdf = sheets(5, f"--backs duplex {flags}", {2: "back: other", 3: "back: none"})
    width, height = pdf.size()
    assert len(pdf) == 2 and panel(pdf, 1, 3, back=True) is None
    for number, label in ((1, "B"), (2, "Other"), (4, "B"), (5, "B")):
        left, top, right, bottom = panel(pdf, 0, number)
        behind = (
            (width - right, top, width - left, bottom)
            if across
            else (left, height - bottom, right, height - top)
        )
        assert panel(pdf, 1, number, back=True) == approx(behind, abs=0.45)
        assert pdf.find(f"{label}{number}.", 1)[0].angle == (0 if across else 180)


def test_the_offset_moves_only_the_backs(sheets):
    true, shifted = sheets(1, "--backs duplex"), sheets(1, "--backs duplex --back-offset 1.5,-2")
    assert true.find("F1")[0] == shifted.find("F1")[0]
    before, after = true.find("B1", 1)[0], shifted.find("B1", 1)[0]
    assert (after.x - before.x, after.y - before.y) == approx((1.5, -2), abs=0.01)


def test_the_calibration_sheet_is_its_own_file_with_a_true_scale(sheets):
    assert len(sheets(1, "--backs duplex --calibration --back-offset 3,3")) == 2
    pdf = Pdf("build/calibration.pdf")
    assert len(pdf) == 2 and "back_offset" in pdf.text(1)
    assert pdf.color(105, 120) == pdf.color(75, 148.5) == (0, 0, 0)
    labels = [letter for letter in pdf.letters(1) if letter.text in "036" and letter.y < 130]
    assert sorted((letter.box[0] + letter.box[2]) / 2 for letter in labels)[2:] == approx(
        [105, 108, 111], abs=0.1
    )


@pytest.mark.parametrize(("paper", "across"), [("a4", True), ("letter", True), ("335x200mm", False)])
def test_folded_backs_face_their_fronts(sheets, paper, across):
    pdf = sheets(6, f"--backs fold --paper {paper}")
    width, height = pdf.size()
    assert len(pdf) == 2
    for number in range(1, 5):
        left, top, right, bottom = panel(pdf, 0, number)
        facing = (
            (width - right, top, width - left, bottom)
            if across
            else (left, height - bottom, right, height - top)
        )
        assert panel(pdf, 0, number, back=True) == approx(facing, abs=0.45)


def test_the_printer_is_asked_for_actual_size_and_the_right_edge(sheets):
    with pikepdf.open(io.BytesIO(sheets(1, "--backs duplex --flip short").data)) as pdf:
        assert dict(pdf.Root.ViewerPreferences) == {
            "/PrintScaling": "/None",
            "/Duplex": "/DuplexFlipShortEdge",
        }
        assert pdf.check_pdf_syntax() == []


def test_blanks_fill_the_last_sheet_and_have_backs(sheets):
    pdf = sheets(10, "--blanks --backs duplex")
    assert len(pdf) == 4 and pdf.text(3).count("B") == 9
    assert ImageStat.Stat(pdf.image(2).crop((1400, 1960, 1980, 2780))).extrema[0][0] < 220


def test_a_card_too_large_for_the_paper(write, run):
    write("cards.yaml", "cards: [name: A]\nprint: {card: 300x300mm}")
    message = run("build", status=1).stderr
    assert "300 × 300 mm" in message and "210 × 297 mm" in message and "cards.yaml:2" in message


def test_pictures_and_repeated_cards_are_stored_once(write, run):
    for name in ("a.png", "copy-of-a.png"):
        write(name, saved(halves()))
    write(
        "templates/cards/front.yaml",
        'layers: [image: {src: "{{ card.art }}"}, text: {value: "{{ card.name }}"}]',
    )
    write("cards.yaml", "cards: [{name: Many, art: a.png, copies: 90}, {name: One, art: copy-of-a.png}]")
    run("build --only sheets")
    pdf = Pdf()
    assert (len(pdf.objects("/Image")), len(pdf.objects("/Form")), pdf.text().count("Many")) == (1, 1, 90)


def test_low_ink_saves_most_of_the_ink_and_keeps_the_words(run):
    def ink(flags):
        run(f"build --only sheets --backs none --where kind=event {flags} --out . --deck", frozen_deck())
        pdf = Pdf("cards.pdf")
        name = pdf.find("First Pet Cloned")
        area = pdf.image().convert("L").crop([round(10 * n) for n in name[0].box])
        return 255 - ImageStat.Stat(pdf.image(dpi=50).convert("L")).mean[0], pdf.text(), area.getextrema()

    full, low = ink(""), ink("--low-ink")
    assert low[0] < full[0] / 4 and low[1] == full[1]
    assert low[2][0] < 60 and low[2][1] > 240


@pytest.mark.parametrize("paper", ["a4", "letter", "a3"])
@pytest.mark.parametrize("card", [*CARDS.values(), Size(16, 16), Size(25, 40)])
def test_crop_marks_keep_clear_of_the_ruler(card, paper):
    grid = best_grid(PrintSettings(card, PAPERS[paper]))
    areas = ruler.areas if (ruler := ruler_for(grid)) else ()
    steps = cutting_marks(grid, grid.fronts(grid.capacity), areas)[0].outline
    marks = [Box.around([start, end]) for (_, start), (_, end) in zip(steps[::2], steps[1::2], strict=True)]
    for mark, area in product(marks, areas):
        assert mark.right < area.x or mark.x > area.right or mark.bottom < area.y or mark.y > area.bottom
    if card == CARDS["poker"]:
        assert len(marks) == 2 * (grid.columns + grid.rows + 2)
