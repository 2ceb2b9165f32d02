"""Puts half-size pages two to a side, so that the printed stack folds into a booklet."""

import pikepdf


def folding_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from 0. Those past the last page are blank."""
    last = pages + -pages % 4 - 1
    return [(last - side, side) if side % 2 == 0 else (side, last - side) for side in range((last + 1) // 2)]


def fold(source: pikepdf.Pdf, width: float, height: float) -> pikepdf.Pdf:
    """On landscape sheets of this size, in points. Full-size pages, which are for cutting, follow loose."""
    leaves = [page for page in source.pages if _width(page) < width / 2 + 1]
    folded = pikepdf.new()
    for numbers in folding_order(len(leaves)):
        side = folded.add_blank_page(page_size=(width, height))
        for half, number in enumerate(numbers):
            if number < len(leaves):
                area = pikepdf.Rectangle(half * width / 2, 0, (half + 1) * width / 2, height)
                form = folded.copy_foreign(leaves[number].as_form_xobject())
                key = side.add_resource(form, pikepdf.Name.XObject, pikepdf.Name(f"/Page{number}"))
                placed = side.calc_form_xobject_placement(
                    form, key, area, invert_transformations=True, allow_shrink=True, allow_expand=False
                )
                side.contents_add(placed)
    for page in source.pages:
        if _width(page) >= width / 2 + 1:
            folded.pages.append(page)
            folded.pages[-1].obj.Rotate = 90
    folded.docinfo["/Title"] = str(source.docinfo.get("/Title", ""))
    folded.Root.ViewerPreferences = pikepdf.Dictionary(Duplex=pikepdf.Name.DuplexFlipShortEdge)
    return folded


def _width(page: pikepdf.Page) -> float:
    return pikepdf.Rectangle(page.mediabox).width
