"""The `box` export: a tuck box to print, cut out and fold."""

from dataclasses import replace
from pathlib import Path

from deckforge.building.box import TuckBox, box_sheets, draw_box
from deckforge.exporting.job import DEFAULT_DPI, ExportJob, Writer
from deckforge.exporting.pictures import PictureFiles
from deckforge.layout.renderer import Renderer
from deckforge.press.raster import pixels_for
from deckforge.press.single_cards import with_bleed

_NOTE = "how-to-fold.txt"
_INK_LIMIT = 240  # per cent; the lowest that a known shop asks for
_STEPS = """\
1. Print box.pdf at actual size, on card of 250 to 300 g/m². Try plain paper first: home-made and
   sleeved cards are thicker than a shop's. If yours do not fit, press the pile lightly, measure it,
   and export again with --pile, like --pile 31mm. For sleeves, also add --sleeves 66x91mm.
2. If it takes several sheets, glue them together by their grey tabs. Then score the dotted lines
   with a blunt knife and a ruler.
3. Cut the outline, and the four short slits where the rounded tongues meet the lids.
4. Fold every dotted line away from you, so that the print is outside.
5. Glue the long flap inside the edge of the back, to make a tube.
6. At each end, fold in the two small flaps, close the lid, and tuck its tongue behind the front.
"""


def box(job: ExportJob) -> Writer:
    options, settings = job.options, job.deck.print
    settings = replace(settings, paper=options.paper or settings.paper, low_ink=options.low_ink)
    renderer, dpi = Renderer(job.deck, settings), options.dpi or DEFAULT_DPI
    drawn = draw_box(renderer, job.cards, job.findings, pile=options.pile, sleeves=options.sleeves)
    page = with_bleed(drawn.net.size, settings.bleed)
    job.limit_pictures(1, pixels_for(page, dpi))

    def write(folder: Path) -> str:
        pdf, sheets = box_sheets(drawn, renderer)
        (folder / "box.pdf").write_bytes(pdf)
        pictures = PictureFiles(job, folder, dpi, jpeg=options.jpeg)
        whole = pictures.page((*drawn.art, *drawn.guides), drawn.net.size, page)
        pictures.add("box", [whole], pixels_for(page, dpi))
        pictures.write()
        if options.icc:
            _write_for_a_press(folder / "box-pdfx.pdf", drawn, job, options.icc, dpi)
        (folder / _NOTE).write_text(_STEPS, encoding="utf-8")
        joins = f", on {sheets} sheets to join (or use larger --paper)" if sheets > 1 else ""
        return f"box.pdf, {drawn}{joins}; see {_NOTE}"

    return write


def _write_for_a_press(path: Path, drawn: TuckBox, job: ExportJob, profile: Path, dpi: float) -> None:
    """The art has one page and the lines another, as a shop cuts by a die."""
    from deckforge.exporting import press_files  # Slow to import.
    from deckforge.press.pdfx.writer import PressJob

    press_files.check_profile(profile, _INK_LIMIT)
    trim, page = drawn.net.size, with_bleed(drawn.net.size, job.deck.print.bleed)
    press_job = PressJob(job.deck.title, trim, page, dpi, profile, _INK_LIMIT, job.picture_dpi(dpi))
    press_files.write_checked(path, [drawn.art, drawn.guides], [0, 1], press_job, job)
