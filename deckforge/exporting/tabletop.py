"""The `tts` export: sheets of cards and a saved object for Tabletop Simulator."""

import hashlib
import json
import math
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from deckforge.deck import markup
from deckforge.deck.model import Deck
from deckforge.deck.parsing.values import spelling
from deckforge.deck.printing import CARDS
from deckforge.exporting.job import DrawnCard, ExportJob, Writer
from deckforge.exporting.pictures import PictureFiles
from deckforge.exporting.shops import NOTE
from deckforge.files.file_names import file_stems
from deckforge.layout.stock import Stock
from deckforge.names import counted, default_id
from deckforge.press.raster import pixels_for

_COLUMNS, _ROWS = 10, 7
_LEAST_CELLS = 2  # each way; the game's importer takes no fewer
_LONGEST_SIDE = 4096
_DPI = 300
_ROUNDED_RECTANGLE, _CIRCLE = 0, 4
_STEPS = """\
1. Copy {name} into Tabletop Simulator's Saves/Saved Objects folder.
2. In a game, choose Objects, then Saved Objects, and pick it.
{pictures}
"""
_LOCAL = """\
3. It shows the pictures from this folder, so only you can see them. To play with others, put them
   on a web site and export again with --base-url https://your.site/folder/"""
_HOSTED = "3. Before anyone loads it, upload the pictures, without renaming them, to {url}"


class _Sheet(NamedTuple):
    stock: Stock
    cards: list[DrawnCard]
    grid: tuple[int, int]
    face: Path
    back: Path
    unique_back: bool


def tabletop(job: ExportJob, destination: Path) -> Writer:
    groups = {stock: job.draw(cards) for stock, cards in job.by_stock().items()}
    base_url = job.options.base_url
    base = (base_url or destination.absolute().as_uri()).rstrip("/") + "/"

    def write(folder: Path) -> str:
        pictures, sheets = PictureFiles(job, folder, _DPI, jpeg=job.options.jpeg), list[_Sheet]()
        for stock, drawn in groups.items():
            for start in range(0, len(drawn), _COLUMNS * _ROWS):
                sheets.append(
                    _sheet(stock, drawn[start : start + _COLUMNS * _ROWS], len(sheets) + 1, pictures)
                )
        pictures.write()
        urls = {path: base + quote(_name_by_content(path)) for s in sheets for path in (s.face, s.back)}
        piles, x = [], 0.0
        for stock in groups:
            numbered = {number: sheet for number, sheet in enumerate(sheets, 1) if sheet.stock == stock}
            piles.append(_pile(numbered, urls, _transform(stock, x), job.deck))
            x += 4 * max(stock.size.width / CARDS["poker"].width, 1)
        title = default_id(job.deck.title or "cards")
        name = f"{file_stems([title])[title]}.json"
        saved = {"SaveName": job.deck.title, "ObjectStates": piles}
        (folder / name).write_text(json.dumps(saved, indent=2) + "\n", encoding="utf-8")
        steps = _STEPS.format(name=name, pictures=_HOSTED.format(url=base) if base_url else _LOCAL)
        (folder / NOTE).write_text(steps, encoding="utf-8")
        cards = counted(sum(card.copies for card in job.cards), "card")
        return f"{name}, with {cards} on {counted(len(sheets), 'sheet')}; see {NOTE}"

    return write


def _sheet(stock: Stock, cards: list[DrawnCard], number: int, pictures: PictureFiles) -> _Sheet:
    size = stock.size
    rows = max(math.ceil(len(cards) / _COLUMNS), min(math.isqrt(len(cards)), _ROWS), _LEAST_CELLS)
    grid = max(math.ceil(len(cards) / rows), _LEAST_CELLS), rows
    dpi = min(_DPI, *(_LONGEST_SIDE // cells / side * 25.4 for cells, side in zip(grid, size, strict=True)))
    cell = pixels_for(size, dpi)
    fronts, backs = zip(
        *([pictures.page(side, size, size) for side in one.sides(size)] for one in cards), strict=True
    )
    face = pictures.add(f"faces-{number}", fronts, cell, grid)
    if unique := len(set(backs)) > 1:
        back = pictures.add(f"backs-{number}", backs, cell, grid)
    else:
        back = pictures.add(f"back-{number}", backs[:1], pixels_for(size, min(_DPI, dpi * _LEAST_CELLS)))
    return _Sheet(stock, cards, grid, face, back, unique)


def _name_by_content(path: Path) -> str:
    """The game caches a picture for good, so one that changes needs a new name."""
    digest = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
    return path.replace(path.with_stem(f"{path.stem.partition('-')[0]}-{digest}")).name


def _transform(stock: Stock, x: float) -> dict[str, float]:
    """Face down, and sized against a poker card."""
    scale = round(stock.size.height / CARDS["poker"].height, 4)
    position = {"posX": x, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    return position | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}


def _pile(
    sheets: dict[int, _Sheet], urls: dict[Path, str], transform: dict[str, float], deck: Deck
) -> dict[str, Any]:
    custom: dict[str, Any] = {}
    cards: list[dict[str, Any]] = []
    for number, sheet in sheets.items():
        custom[str(number)] = {
            "FaceURL": urls[sheet.face],
            "BackURL": urls[sheet.back],
            "NumWidth": sheet.grid[0],
            "NumHeight": sheet.grid[1],
            "BackIsHidden": True,
            "UniqueBack": sheet.unique_back,
            "Type": _CIRCLE if sheet.stock.round else _ROUNDED_RECTANGLE,
        }
        for slot, (card, front, _) in enumerate(sheet.cards):
            public = card.without(deck.private_fields).fields
            texts = (markup.plain(spelling(public.get(name))) for name in ("rule", "text"))
            entry = {
                "Name": "Card",
                "Transform": transform,
                "Nickname": card.name,
                "Description": "\n".join(filter(None, texts)),
                "CardID": 100 * number + slot,
                "SidewaysCard": front.is_turned_on(sheet.stock.size),
                "CustomDeck": {str(number): custom[str(number)]},
            }
            cards += [entry] * card.copies
    if len(cards) == 1:  # The game has no deck of one.
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Transform": transform,
        "Nickname": deck.title,
        "SidewaysCard": all(card["SidewaysCard"] for card in cards),
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": custom,
        "ContainedObjects": cards,
    }
