"""Sets a long list of cards a hundred at a time, so that after an edit the cache has the other hundreds.

Each hundred is set on very short pages. These strips are drawn into blanks that the book keeps for them.
"""

import io
import re
from collections.abc import Iterator
from contextlib import ExitStack
from typing import NamedTuple

import pikepdf

from deckforge.rulebook.page_layout import POINTS_PER_PIXEL, STYLES, Area, LaidOutPage, PageLayout, moved_down
from deckforge.rulebook.theme import Theme

ENTRIES_AT_ONCE = 100
# A page can end this much short, but each strip takes as long to set as two entries. It is a whole number of
# lines, also in the booklet, so that a long entry runs on without a gap.
_STRIP_MM = 50
_ENTRY, _END = "<!-- entry -->", "<!-- end of entries -->"
_PICTURE_ID = re.compile(r'(?<= id=")picture\.[0-9]+(?=")')
_REARRANGING = re.compile(
    r"card-list|counter|@import|@page(?!\s+(cover|kit)\b)|(?<!-)column(s|-count|-width)", re.IGNORECASE
)
_IN_STRIPS = """<style>
  @page { size: WIDTHmm HEIGHTmm; margin-top: 0; margin-bottom: 0 }
  @page { @bottom-left { content: none } @bottom-right { content: none } }
  html, body, section { background: none !important; border-color: transparent !important }
  .card-list > p { break-inside: avoid; widows: 1 }
</style>"""


class _Strip(NamedTuple):
    pdf: bytes
    number: int
    """Of its page in that PDF."""
    page: LaidOutPage
    top: float
    height: float
    first_entry: str


class LongList:
    def __init__(self, html: str, width: float, theme: Theme, layout: PageLayout) -> None:
        """`width` is the page's, in millimetres."""
        self.html = html
        """With blanks in place of the entries."""
        self._strips: dict[str, _Strip] = {}
        if _END not in html or not _has_usual_pages(theme):
            return
        listed, after = html.split(_END)
        before, *entries = listed.split(_ENTRY)
        style = _IN_STRIPS.replace("WIDTH", str(width)).replace("HEIGHT", str(_STRIP_MM))
        start = f'{before.partition("</head>")[0]}{style}</head><body><section class="card-list">'
        blanks, seen = [], set[str]()
        for first in range(0, len(entries), ENTRIES_AT_ONCE):
            for strip in _strips(start + "".join(entries[first : first + ENTRIES_AT_ONCE]), layout):
                self._strips[name := f"strip.{len(self._strips)}"] = strip
                kind = "strip continued" if strip.first_entry in seen else "strip"
                blanks.append(f'<div class="{kind}" id="{name}" style="height: {strip.height:.3f}px"></div>')
                seen.update(strip.page.anchors)
        self.html = "".join([before, *blanks, after])

    def anchors(self) -> dict[str, dict[str, Area]]:
        """Those in each blank, measured from its top."""
        return {
            name: {inner: moved_down(area, -strip.top) for inner, area in strip.page.anchors.items()}
            for name, strip in self._strips.items()
        }

    def draw_on(self, pdf: pikepdf.Pdf, pages: list[LaidOutPage], stack: ExitStack) -> None:
        files = dict.fromkeys(strip.pdf for strip in self._strips.values())
        sources = {file: stack.enter_context(pikepdf.open(io.BytesIO(file))) for file in files}
        for page, laid_out in zip(pdf.pages, pages, strict=True):
            placed, links = b"", list[pikepdf.Object]()
            for name in filter(self._strips.__contains__, laid_out.anchors):
                strip = self._strips[name]
                form = pdf.copy_foreign(sources[strip.pdf].pages[strip.number].as_form_xobject())
                key = page.add_resource(form, pikepdf.Name.XObject, pikepdf.Name(f"/{name}"))
                down = laid_out.anchors[name][1] - strip.top
                up = (laid_out.height - down - strip.page.height) * POINTS_PER_PIXEL
                placed += f"q 1 0 0 1 0 {up:.4f} cm {key} Do Q\n".encode()
                for to, area in strip.page.links:
                    links.append(pdf.make_indirect(_link(to, laid_out.rectangle(moved_down(area, down)))))
            if placed:
                page.contents_add(b"q\n", prepend=True)
                page.contents_add(b"\nQ\n" + placed)
            if links:
                page.obj.Annots = pikepdf.Array([*page.obj.get("/Annots", pikepdf.Array()).as_list(), *links])


def _has_usual_pages(theme: Theme) -> bool:
    """A theme that arranges the pages or the list in its own way gets them set in one piece."""
    *built_in, rulesets, decks = STYLES
    names = ("print.html", *(f"assets/{name}" for name in built_in))
    return all(map(theme.is_built_in, names)) and not _REARRANGING.search(theme.bundle((rulesets, decks)))


def _strips(html: str, layout: PageLayout) -> Iterator[_Strip]:
    # The book numbers its pictures from the start, so one more would rename those of all later hundreds.
    names = {f"own.{number}": name for number, name in enumerate(_PICTURE_ID.findall(html))}
    own_names = iter(names)
    pdf, pages = layout.of(_PICTURE_ID.sub(lambda _: next(own_names), html))
    for number, page in enumerate(pages):
        if entries := {name: area for name, area in page.anchors.items() if name not in names}:
            top, bottom = min(area[1] for area in entries.values()), max(area[3] for area in entries.values())
            anchors = {names.get(name, name): area for name, area in page.anchors.items()}
            yield _Strip(pdf, number, page._replace(anchors=anchors), top, bottom - top, next(iter(entries)))


def _link(to: str, area: pikepdf.Rectangle) -> pikepdf.Dictionary:
    return pikepdf.Dictionary(
        Type=pikepdf.Name.Annot,
        Subtype=pikepdf.Name.Link,
        Rect=area.as_array(),
        BS=pikepdf.Dictionary(W=0),
        Dest=to,
    )
