"""The `tts` export: sheets of cards and a saved object for Tabletop Simulator."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from deckforge.deck import markup
from deckforge.deck.model import Card, Deck
from deckforge.deck.parsing.values import spelling
from deckforge.deck.printing import CARDS, Size
from deckforge.deck.selection import require_field, values_of
from deckforge.exporting.card_grids import CardGrid, card_grids, dpi_for
from deckforge.exporting.job import DEFAULT_DPI, DrawnCard, ExportJob, Writer
from deckforge.exporting.pictures import PictureFiles
from deckforge.exporting.shops import NOTE
from deckforge.files.file_names import file_stems
from deckforge.findings.finding import reported_at
from deckforge.layout.renderer import Face
from deckforge.layout.stock import Stock
from deckforge.names import counted, default_id, fold
from deckforge.press.raster import pixels_for

_LEAST_CELLS = 2  # each way; the game's importer takes no fewer
_CARD_TYPES = {"rect": 0, "hex": 3, "round": 4}
_TILE_TYPES = {"rect": 0, "hex": 1, "round": 2}
_UNIT = 29  # mm; at scale 1, a poker card is a little over 3 of the game's units tall, and a tile 2 across
_THICKNESS = 0.1
_TALLEST_STACK = 20  # tokens; more would topple, so they come in a bag
_STEPS = """\
1. Copy {name} into Tabletop Simulator's Saves/Saved Objects folder.
2. In a game, choose Objects, then Saved Objects, and pick it.
{pictures}
"""
_LOCAL = """\
3. It shows the pictures from this folder, so only you can see them. To play with others, put them
   on a web site and export again with --base-url https://your.site/folder/"""
_HOSTED = "3. Before anyone loads it, upload the pictures, without renaming them, to {url}"

_Object = dict[str, Any]


class _TokenOrMat(NamedTuple):
    drawn: DrawnCard
    face: Path
    back: Path


def tabletop(job: ExportJob, destination: Path) -> Writer:
    if field := job.options.piles:
        with reported_at(None):
            require_field(job.deck, field)
    drawn = [one for cards in job.by_stock().values() for one in job.draw(cards)]
    loose = [one for one in drawn if one.card.piece in ("token", "mat")]
    groups: dict[Stock, list[DrawnCard]] = {}
    for one in drawn:
        if one.card.piece not in ("token", "mat"):
            groups.setdefault(one.front.stock, []).append(one)
    base_url = job.options.base_url
    base = (base_url or destination.absolute().as_uri()).rstrip("/") + "/"

    def write(folder: Path) -> str:
        pictures = PictureFiles(job, folder, DEFAULT_DPI, jpeg=job.options.jpeg)
        sheets = list(card_grids(groups, pictures, _LEAST_CELLS))
        tiles = [_pictured(one, number, pictures) for number, one in enumerate(loose, 1)]
        pictures.write()
        paths = [*(each.face for each in sheets), *(each.back for each in sheets)]
        paths += [*(each.face for each in tiles), *(each.back for each in tiles)]
        urls = {path: base + quote(_name_by_content(path)) for path in dict.fromkeys(paths)}
        objects = [*_piles(sheets, urls, job.deck, field), *_tiles(tiles, sheets, urls, job.deck)]
        title = default_id(job.deck.title or "cards")
        name = f"{file_stems([title])[title]}.json"
        saved = {"SaveName": job.deck.title, "ObjectStates": objects}
        (folder / name).write_text(json.dumps(saved, indent=2) + "\n", encoding="utf-8")
        steps = _STEPS.format(name=name, pictures=_HOSTED.format(url=base) if base_url else _LOCAL)
        (folder / NOTE).write_text(steps, encoding="utf-8")
        cards = counted(sum(one.card.copies for sheet in sheets for one in sheet.cards), "card")
        others = f", and {counted(sum(one.card.copies for one in loose), 'other piece')}" if loose else ""
        return f"{name}, with {cards} on {counted(len(sheets), 'sheet')}{others}; see {NOTE}"

    return write


def _name_by_content(path: Path) -> str:
    """The game caches a picture for good, so one that changes needs a new name."""
    digest = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
    return path.replace(path.with_stem(f"{path.stem.partition('-')[0]}-{digest}")).name


def _transform(x: float, y: float, z: float, scale: float, *, face_up: bool) -> dict[str, float]:
    position = {"posX": x, "posY": y, "posZ": z, "rotX": 0, "rotY": 180, "rotZ": 0 if face_up else 180}
    return position | {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}


def _words(card: Card, deck: Deck) -> dict[str, str]:
    public = deck.as_printed(card, ("rule", "text")).without(deck.private_fields).fields
    texts = (markup.plain(spelling(public.get(name))) for name in ("rule", "text"))
    return {"Nickname": deck.printed_name(card), "Description": "\n".join(filter(None, texts))}


def _pile_name(card: Card, deck: Deck, field: str | None) -> str:
    values = deck.edition.say(values_of(card, field), card.id) if field else []
    if name := ", ".join(
        filter(None, (markup.plain(deck.edition.say(spelling(value), card.id)) for value in values))
    ):
        return deck.edition.label(field) if field and values == [True] else name
    return deck.edition.phrase("Player aids") if card.piece else deck.title


def _piles(sheets: list[CardGrid], urls: dict[Path, str], deck: Deck, field: str | None) -> Iterator[_Object]:
    """In a row, face down, and sized against a poker card. Only cards of one size can share a pile."""
    names: dict[str, str] = {}
    piles: dict[tuple[Stock, str], list[tuple[int, int]]] = {}
    for number, sheet in enumerate(sheets, 1):
        for slot, (card, _, _) in enumerate(sheet.cards):
            name = _pile_name(card, deck, field)
            piles.setdefault((sheet.stock, names.setdefault(fold(name), name)), []).append((number, slot))
    x = 0.0
    for (stock, name), slots in piles.items():
        transform = _transform(x, 1, 0, stock.size.height / CARDS["poker"].height, face_up=False)
        cards = [card for n, slot in slots for card in _copies(sheets[n - 1], n, slot, transform, urls, deck)]
        yield _pile(name, cards, transform)
        x += 4 * max(stock.size.width / CARDS["poker"].width, 1)


def _copies(
    sheet: CardGrid, number: int, slot: int, transform: dict[str, float], urls: dict[Path, str], deck: Deck
) -> list[_Object]:
    card, front, _ = sheet.cards[slot]
    custom = {
        "FaceURL": urls[sheet.face],
        "BackURL": urls[sheet.back],
        "NumWidth": sheet.grid[0],
        "NumHeight": sheet.grid[1],
        "BackIsHidden": True,
        "UniqueBack": sheet.unique_back,
        "Type": _CARD_TYPES[sheet.stock.shape],
    }
    entry = {
        "Name": "Card",
        "Transform": transform,
        **_words(card, deck),
        "CardID": 100 * number + slot,
        "SidewaysCard": front.is_turned_on(sheet.stock.size),
        "CustomDeck": {str(number): custom},
    }
    return [entry] * card.copies


def _pile(name: str, cards: list[_Object], transform: dict[str, float]) -> _Object:
    if len(cards) == 1:  # The game has no deck of one.
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Transform": transform,
        "Nickname": name,
        "SidewaysCard": all(card["SidewaysCard"] for card in cards),
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {number: sheet for card in cards for number, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _tile_size(front: Face) -> Size:
    """As it is read; but the game's hexagon lies one way only."""
    return Size(*sorted(front.size, reverse=True)) if front.stock.shape == "hex" else front.size


def _pictured(one: DrawnCard, number: int, pictures: PictureFiles) -> _TokenOrMat:
    """Unless it names a back of its own, it looks the same from below."""
    size = _tile_size(one.front)
    pixels, (front, back) = pixels_for(size, dpi_for(size)), one.sides(size)
    face = pictures.add(f"{one.card.piece}-{number}", [pictures.page(front, size, size)], pixels)
    if not (one.back and "back" in one.card.entry):
        return _TokenOrMat(one, face, face)
    return _TokenOrMat(one, face, pictures.add(f"under-{number}", [pictures.page(back, size, size)], pixels))


def _tiles(
    tiles: list[_TokenOrMat], sheets: list[CardGrid], urls: dict[Path, str], deck: Deck
) -> Iterator[_Object]:
    """Face up: tokens in a row before the cards, and mats in a row behind them."""
    clear = max((max(sheet.stock.size) for sheet in sheets), default=0) / _UNIT / 2 + 1
    lefts = {"token": -1.0, "mat": -1.0}
    for (card, front, _), face, back in tiles:
        size, is_mat = _tile_size(front), card.piece == "mat"
        width, height, row = size.width / _UNIT, size.height / _UNIT, str(card.piece)
        z, scale = round((clear + height / 2) * (1 if is_mat else -1), 3), min(width, height) / 2
        shape = {"Type": _TILE_TYPES[front.stock.shape], "Thickness": _THICKNESS, "Stackable": not is_mat}
        image = {
            "ImageURL": urls[face],
            "ImageSecondaryURL": urls[back],
            "CustomTile": shape | {"Stretch": True},
        }
        tile = {"Name": "Custom_Tile", **_words(card, deck), "Locked": is_mat, "CustomImage": image}
        for _ in range(card.copies if is_mat else 1):
            x, lefts[row] = round(lefts[row] + width / 2, 3), lefts[row] + max(width, 2) + 0.5
            if is_mat:
                yield tile | {"Transform": _transform(x, 1, z, scale, face_up=True)}
            else:
                yield from _stack(tile, card.copies, x, z, scale)


def _stack(tile: _Object, copies: int, x: float, z: float, scale: float) -> list[_Object]:
    heights = (round(1 + 2 * _THICKNESS * min(level, _TALLEST_STACK), 2) for level in range(copies))
    stack = [tile | {"Transform": _transform(x, y, z, scale, face_up=True)} for y in heights]
    if copies <= _TALLEST_STACK:
        return stack
    transform = _transform(x, 1, z, 1, face_up=True)
    return [{"Name": "Bag", "Transform": transform, "Nickname": tile["Nickname"], "ContainedObjects": stack}]
