"""What the site offers to download, and the rulebook's PDF cut and fitted for that."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import pikepdf

from deckforge.deck.printing import PAPERS, Size
from deckforge.press.painter import POINTS_PER_MM
from deckforge.rulebook.book import Book
from deckforge.templating.meter import Supplied

PAPER_NAMES = {"a4": "A4", "letter": "US Letter"}
KIT = "kit"
"""The name of the pages to cut out: in the PDF, in a chapter's links and on the page of downloads."""


@dataclass(frozen=True)
class Download:
    name: str
    title: str
    description: str
    data: bytes
    paper: str = ""
    anchor: str = ""


def listed(downloads: Sequence[Download]) -> list[Supplied]:
    """As templates see them."""
    return [
        Supplied(
            vars(each),
            data=None,
            label=f"{each.title}, {each.paper}" if each.paper else each.title,
            size=_file_size(len(each.data)),
        )
        for each in downloads
    ]


def of_rulebook(book: Book, data: bytes) -> Iterator[Download]:
    """The rulebook, and any pages to cut out, on each paper."""
    title = book.say("Rulebook") if book.has_chapters else book.say("{capital_noun} reference")
    about, kits = book.say("To print, or to read away from this site"), list[Download]()
    with pikepdf.open(io.BytesIO(data)) as pdf:
        height = pikepdf.Rectangle(pdf.pages[0].mediabox).height / POINTS_PER_MM
    own = next((key for key in PAPER_NAMES if abs(PAPERS[key].height - height) < 1), None)
    if own is None:  # The deck's theme has set a size of its own.
        yield Download("rulebook.pdf", title, about, data)
    for key, paper in PAPER_NAMES.items():
        with pikepdf.open(io.BytesIO(data)) as pdf:
            if key == own:
                yield Download("rulebook.pdf", title, about, data, paper)
            else:
                _fit(pdf, PAPERS[key])
                yield Download(f"rulebook-{key}.pdf", title, about, _saved(pdf), paper)
            kits += _kit(book, pdf, key)
    yield from kits


def _kit(book: Book, pdf: pikepdf.Pdf, paper: str) -> Iterator[Download]:
    if not book.theme.has("kit.html") or (start := _named_places(pdf).get(KIT)) is None:
        return
    first = pdf.pages.index(pikepdf.Page(start[0]))
    headings = (
        str(each.Title) for each in _bookmarks(pdf) if pdf.pages.index(pikepdf.Page(each.Dest[0])) >= first
    )
    with pikepdf.new() as kit:
        for page in pdf.pages[first:]:
            page.obj.Annots = pikepdf.Array()
            kit.pages.append(page)
        kit.remove_unreferenced_resources()
        title, about = (
            next(headings, book.say("To cut out")),
            book.say("To print and cut out, with the cards"),
        )
        yield Download(f"kit-{paper}.pdf", title, about, _saved(kit), PAPER_NAMES[paper], KIT)


def _fit(pdf: pikepdf.Pdf, paper: Size) -> None:
    """Scales its pages, as setting the book again would double the time that it takes."""
    width, height = (side * POINTS_PER_MM for side in paper)
    moves = {}
    for page in pdf.pages:
        old = pikepdf.Rectangle(page.mediabox)
        scale = min(width / old.width, height / old.height)
        left, bottom = (width - scale * old.width) / 2, (height - scale * old.height) / 2
        moves[page.obj.objgen] = move = pikepdf.Matrix(scale, 0, 0, scale, left, bottom)
        page.contents_coalesce()
        form = pdf.make_stream(
            page.obj.Contents.read_bytes(),
            Subtype=pikepdf.Name.Form,
            BBox=old.as_array(),
            Resources=page.resources,
        )
        page.obj.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(Page=form))
        page.obj.Contents = pdf.make_stream(move.encode() + b" cm /Page Do")
        page.obj.MediaBox = page.obj.TrimBox = page.obj.BleedBox = pikepdf.Array([0, 0, width, height])
        for link in page.obj.get("/Annots", pikepdf.Array()).as_list():
            link.Rect = move.transform(pikepdf.Rectangle(*map(float, link.Rect.as_list()))).as_array()
    for place in (*_named_places(pdf).values(), *(each.Dest for each in _bookmarks(pdf))):
        place[2], place[3] = moves[place[0].objgen].transform((float(place[2]), float(place[3])))


def _named_places(pdf: pikepdf.Pdf) -> dict[str, Any]:
    names = pdf.Root.get("/Names", pikepdf.Dictionary())
    return {str(name): to for name, to in pikepdf.NameTree(names.Dests).items()} if "/Dests" in names else {}


def _bookmarks(pdf: pikepdf.Pdf) -> Iterator[Any]:
    waiting = [pdf.Root.get("/Outlines", pikepdf.Dictionary()).get("/First")]
    while waiting:
        if (bookmark := waiting.pop()) is not None:
            yield bookmark
            waiting += (bookmark.get("/Next"), bookmark.get("/First"))


def _saved(pdf: pikepdf.Pdf) -> bytes:
    pdf.save(
        file := io.BytesIO(), deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate
    )
    return file.getvalue()


def _file_size(count: int) -> str:
    return f"{count / 1e6:.1f} MB" if count >= 1e6 else f"{max(round(count / 1e3), 1)} kB"
