"""The exports for print shops, each made as its vendor's profile says."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from deckforge.deck.model import Card
from deckforge.deck.printing import CARDS
from deckforge.exporting.job import DrawnCard, ExportJob, Writer
from deckforge.exporting.pictures import PictureFiles
from deckforge.exporting.vendor import VENDOR_FOLDER, Product, Vendor, file_name
from deckforge.files.file_names import file_stems
from deckforge.findings.finding import DeckError, Finding
from deckforge.findings.report import printable
from deckforge.layout.stock import Stock
from deckforge.names import counted, listing

NOTE = "how-to-upload.txt"


class Order(NamedTuple):
    """One deck, as the shop will sell it."""

    product: Product
    cards: list[DrawnCard]

    @property
    def copies(self) -> int:
        return sum(one.card.copies for one in self.cards)


def draw_orders(job: ExportJob, vendor: Vendor) -> list[Order]:
    groups: dict[Product, list[Card]] = {}
    for stock, cards in job.by_stock().items():
        product = next((product for product in vendor.sizes if product.suits(stock)), None)
        if product is None:
            raise DeckError(*job.findings, _unknown_size(job, vendor, stock, cards))
        groups.setdefault(product, []).extend(cards)
    orders = []
    for product, cards in groups.items():
        job.limit_pictures(
            sum(1 if vendor.names_give_copies else card.copies for card in cards), product.pixels
        )
        bleed = (
            max(page - card for page, card in zip(product.page(vendor.dpi), product.card, strict=True)) / 2
        )
        # A little more, so that the outermost pixels are not blended with white.
        orders.append(Order(product, job.draw(cards, bleed=max(bleed, 0) + 0.1, safe=product.safe)))
        job.check_bleed(orders[-1].cards)
    return orders


def _unknown_size(job: ExportJob, vendor: Vendor, stock: Stock, cards: list[Card]) -> Finding:
    known = listing(f"{product.name} ({product.stock})" for product in vendor.sizes)
    message = f"deckforge does not know what {vendor.name} needs for cards of {stock}; it knows {known}"
    if stock == Stock(job.deck.print.card):
        place = job.deck.document.key_place("print" if "print" in job.deck.document else "cards")
        first = vendor.sizes[0]
        size = first.name if first.name in CARDS else f"{first.card.width:g}x{first.card.height:g}mm"
        hint = f"choose one in cards.yaml, like print: {{card: {size}}}"
    else:
        place = cards[0].place_of("layout")
        hint = "change the size of this card's layout, or leave such cards out with --where"
    hint += f"; if the shop has your size, describe it in the deck's {VENDOR_FOLDER}/ folder"
    return Finding("size-not-sold", message, place, hint)


def shop_pictures(job: ExportJob, vendor: Vendor) -> Writer:
    orders = [part for order in draw_orders(job, vendor) for part in _split(order, vendor.most_cards)]

    def write(folder: Path) -> str:
        pictures = PictureFiles(job, folder, vendor.dpi, jpeg=job.options.jpeg or vendor.format == "jpeg")
        places = {f"deck-{n}/" if len(orders) > 1 else "": order for n, order in enumerate(orders, 1)}
        for place, order in places.items():
            _add_pictures(pictures, place, order, vendor)
        pictures.write()
        write_note(
            folder, job, vendor, vendor.notes, {place or "This folder": o for place, o in places.items()}
        )
        cards = counted(sum(order.copies for order in orders), "card")
        return f"{cards} for {vendor.name}{f', as {len(orders)} decks' * (len(orders) > 1)}; see {NOTE}"

    return write


def _split(order: Order, most: int | None) -> Iterator[Order]:
    """Into decks that are no larger than the shop takes."""
    copies = [one for one in order.cards for _ in range(one.card.copies)]
    for start in range(0, len(copies), most := most or len(copies)):
        runs = [list(run) for _, run in groupby(copies[start : start + most], key=lambda one: one.card.id)]
        yield order._replace(
            cards=[run[0]._replace(card=replace(run[0].card, copies=len(run))) for run in runs]
        )


def _add_pictures(pictures: PictureFiles, place: str, order: Order, vendor: Vendor) -> None:
    product, stems = order.product, file_stems(one.card.id for one in order.cards)
    pixels, page = (product.pixels[0], product.pixels[1]), product.page(vendor.dpi)
    pages = [
        [pictures.page(side, product.card, page) for side in one.sides(product.card)] for one in order.cards
    ]
    shared = vendor.shared_back and len({back for _, back in pages}) == 1
    if shared:
        pictures.add(f"{place}{vendor.shared_back}", [pages[0][1]], pixels)
    number, digits = 0, max(3, len(str(order.copies)))
    for (card, _, _), (front, back) in zip(order.cards, pages, strict=True):
        for _ in range(1 if vendor.names_give_copies else card.copies):
            number += 1
            values = {"number": f"{number:0{digits}}", "id": stems[card.id], "copies": card.copies}
            pictures.add(place + file_name(vendor.front, **values), [front], pixels)
            if not shared:
                pictures.add(place + file_name(vendor.back, **values), [back], pixels)


def write_note(folder: Path, job: ExportJob, vendor: Vendor, steps: str, orders: dict[str, Order]) -> None:
    lines = [f"{job.deck.title or 'Your cards'}, for {vendor.name}", ""]
    for place, order in orders.items():
        lines.append(
            f"{place}: {counted(order.copies, 'card')}, {order.product.name} ({order.product.stock})"
        )
    lines += [
        "",
        *steps.splitlines(),
        "",
        "The bleed is included. Check the shop's preview, as its rules may change.",
    ]
    for place, order in orders.items():
        lines += ["", f"Quantities ({place.rstrip('/')})"]
        lines += (f"{one.card.copies:5} × {one.card.name}" for one in order.cards)
    (folder / NOTE).write_text("".join(f"{printable(line)}\n" for line in lines), encoding="utf-8")
