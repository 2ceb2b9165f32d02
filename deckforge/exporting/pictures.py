"""Collects the picture files of an export, and renders each distinct one once."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from deckforge.deck.printing import Size
from deckforge.exporting.job import ExportJob
from deckforge.layout.display.items import Item
from deckforge.press.raster import ImageFile, Pixels, write_image
from deckforge.press.single_cards import CardPages
from deckforge.press.workers import for_each


class PictureFiles:
    def __init__(self, job: ExportJob, folder: Path, dpi: float, *, jpeg: bool) -> None:
        self.folder, self.dpi, self.suffix = folder, dpi, ".jpg" if jpeg else ".png"
        self._job, self._pages = job, CardPages(dpi=job.picture_dpi(dpi))
        self._files: dict[tuple[object, ...], ImageFile] = {}

    def page(self, items: Iterable[Item], trim: Size, page: Size) -> int:
        return self._pages.page_of(items, trim, page)

    def add(
        self, stem: str, pages: Sequence[int], cell: Pixels, grid: Pixels = (1, 1), *, shape: str = "rect"
    ) -> Path:
        path = self.folder / f"{stem}{self.suffix}"
        path.parent.mkdir(exist_ok=True)
        file = ImageFile(tuple(pages), cell, [], self.dpi, grid, shape)
        self._files.setdefault((file.pages, cell, grid, shape), file).paths.append(path)
        return path

    def write(self) -> None:
        job, files, pdf = self._job, list(self._files.values()), self._pages.document.finish()
        with closing(for_each(pdf, write_image, files, self._pages.count, job.options.workers)) as results:
            for done, _ in enumerate(results, 1):
                job.progress("Making pictures", done, len(files))
