"""Splits a face into text, which stays sharp, and all the rest, which becomes one opaque picture."""

import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from PIL import ImageChops

from deckforge.deck.printing import Size
from deckforge.layout.display.items import Group, Item, Text, leaves, on_card
from deckforge.press.pdfx.inks import inks_for
from deckforge.press.raster import Pixels, page_image, pixels_for
from deckforge.press.single_cards import CardPages

_TRIAL_DPI = 100
_VISIBLE_CHANGE = 24  # of 255


def only(items: Iterable[Item], texts: Collection[Item]) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Group) and (inner := tuple(only(item.items, texts))):
            yield replace(item, items=inner)
        elif item in texts:
            yield item


def without(items: Iterable[Item], texts: Collection[Item]) -> Iterator[Item]:
    for item in items:
        if isinstance(item, Group):
            yield replace(item, items=tuple(without(item.items, texts)))
        elif item not in texts:
            yield item


def opaque_texts(items: Iterable[Item]) -> set[Item]:
    opaque: set[Item] = set()
    see_through: set[Item] = set()
    for item, within in leaves(items):
        if isinstance(item, Text):
            alphas = [item.color.alpha, item.stroke.color.alpha if item.stroke else 1]
            alphas += (run.color.alpha for run in item.runs if run.color)
            (opaque if min(*alphas, *(group.opacity for group in within)) >= 1 else see_through).add(item)
    return opaque - see_through


def covered_texts(faces: Sequence[tuple[Item, ...]], trim: Size) -> Iterator[set[Item]]:
    """For each face, the opaque texts that would look different if they were drawn last."""
    pages, trials = CardPages(dpi=_TRIAL_DPI), []
    for items in faces:
        texts = opaque_texts(items)
        lifted = (*without(items, texts), *only(items, texts))
        trials.append((items, texts, pages.page_of(items, trim, trim), pages.page_of(lifted, trim, trim)))
    pixels, scale = pixels_for(trim, _TRIAL_DPI), _TRIAL_DPI / 25.4
    with pypdfium2.PdfDocument(pages.document.finish()) as document:
        for items, texts, *indices in trials:
            change = ImageChops.difference(*(page_image(document, index, pixels) for index in indices))
            changed = change.point(lambda level: 255 * (level > _VISIBLE_CHANGE))
            covered: set[Item] = set()
            for item, within in leaves(items) if changed.getbbox() else ():
                if isinstance(item, Text) and item in texts:
                    box = on_card(item.bounds, within).grown(0.3)
                    edges = (box.x * scale, box.y * scale, box.right * scale, box.bottom * scale)
                    if changed.crop(edges).getbbox():
                        covered.add(item)
            yield covered


class CmykPage(NamedTuple):
    page: int
    pixels: Pixels
    profile: Path
    ink_limit: float


def separated(document: Any, cmyk: CmykPage) -> bytes:
    """Compressed without loss, as JPEG's ripples would break the ink limit."""
    inks = inks_for(cmyk.profile.read_bytes(), cmyk.ink_limit)
    return zlib.compress(inks.separate(page_image(document, cmyk.page, cmyk.pixels)).tobytes(), 4)
