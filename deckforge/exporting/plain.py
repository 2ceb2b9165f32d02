"""The `png` and `pdf` exports, which follow no shop's rules."""

from pathlib import Path

from deckforge.exporting.job import DEFAULT_DPI, ExportJob, Writer
from deckforge.exporting.pictures import PictureFiles
from deckforge.files.file_names import file_stems
from deckforge.layout.renderer import Face
from deckforge.names import counted
from deckforge.press.raster import Pixels, pixels_for
from deckforge.press.single_cards import CardPages, with_bleed

SHARED_BACK = "all.back"  # No card's own stem has a dot in it.


def png(job: ExportJob) -> Writer:
    dpi, bleed = job.options.dpi or DEFAULT_DPI, job.options.bleed or 0
    for stock, cards in job.by_stock().items():
        job.limit_pictures(len(cards), pixels_for(with_bleed(stock.size, bleed), dpi))
    drawn = job.draw(job.cards, backs=job.options.backs is not False, bleed=max(bleed, job.deck.print.bleed))
    stems = file_stems(card.id for card in job.cards)

    def write(folder: Path) -> str:
        pictures = PictureFiles(job, folder, dpi, jpeg=job.options.jpeg)

        def look(face: Face) -> tuple[int, Pixels, str]:
            page = with_bleed(face.size, bleed)
            return (
                pictures.page(face.items, face.size, page),
                pixels_for(page, dpi),
                "rect" if bleed else face.stock.shape,
            )

        fronts = {stems[one.card.id]: look(one.front) for one in drawn}
        backs = {f"{stems[one.card.id]}.back": look(one.back) for one in drawn if one.back}
        if len(backs) == len(fronts) and len(looks := set(backs.values())) == 1:
            backs = {SHARED_BACK: looks.pop()}
        for stem, (page, pixels, shape) in (fronts | backs).items():
            pictures.add(stem, [page], pixels, shape=shape)
        pictures.write()
        return f"{counted(len(fronts), 'front')} and {counted(len(backs), 'back')} at {dpi:g} dpi"

    return write


def pdf(job: ExportJob) -> Writer:
    from deckforge.press.page_boxes import with_boxes  # Pictures have no use for pikepdf.

    options, settings = job.options, job.deck.print
    bleed = settings.bleed if options.bleed is None else options.bleed
    backs = settings.backs != "none" if options.backs is None else options.backs
    groups = {stock: job.draw(cards, backs=backs, bleed=bleed) for stock, cards in job.by_stock().items()}
    for drawn in groups.values() if bleed else ():
        job.check_bleed(drawn)

    def write(folder: Path) -> str:
        for stock, drawn in groups.items():
            pages, page = (
                CardPages(job.deck.title, job.picture_dpi(options.dpi or 0)),
                with_bleed(stock.size, bleed),
            )
            for one in drawn:
                forms = [
                    pages.painter.resources.form(pages.painter.paint(side)) for side in one.sides(stock.size)
                ]
                for form in forms[: 1 + backs] * one.card.copies:
                    pages.add(pages.placed(f"{form} Do ", stock.size, page), page)
            name = "cards.pdf" if len(groups) == 1 else f"cards-{stock.slug}.pdf"
            (folder / name).write_bytes(with_boxes(pages.document.finish(), stock.size))
        cards = counted(sum(card.copies for card in job.cards), "card")
        return f"{cards}, one a page{', each followed by its back' * backs}, with {bleed:g} mm of bleed"

    return write
