"""What a print shop asks for, read from a file: one of vendors/ here, or of vendors/ in the deck."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from deckforge import limits
from deckforge.deck.parsing.convert import (
    Converter,
    list_of,
    number_between,
    one_of,
    to_distance,
    to_text,
    whole_between,
    wrong,
)
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.deck.printing import CARDS, Size, size_from
from deckforge.files.folder import Folder
from deckforge.files.source import read_source
from deckforge.findings.finding import BadValue, DeckError, Finding, has_errors
from deckforge.layout.stock import Stock, size_for, to_shape
from deckforge.names import fold_key

VENDOR_FOLDER = "vendors"
_BUILT_IN = Path(__file__).with_name("vendors")
_SLOT = re.compile(r"\{(number|id|copies)\}")
_SAFE_NAME = re.compile(r"[\w\[\](),+ -]{1,60}")
_SAME_SIZE = 0.15  # mm


@dataclass(frozen=True)
class Product:
    name: str
    card: Size
    pixels: tuple[int, ...]
    safe: float = 3.175
    shape: str = "rect"

    @property
    def stock(self) -> Stock:
        return Stock(self.card, self.shape)

    def suits(self, stock: Stock) -> bool:
        sides = zip(sorted(self.card), sorted(stock.size), strict=True)
        return stock.shape == self.shape and all(abs(a - b) < _SAME_SIZE for a, b in sides)

    def page(self, dpi: float) -> Size:
        return Size(*(side / dpi * 25.4 for side in self.pixels))


@dataclass(frozen=True)
class PressNeeds:
    ink_limit: float = 300
    notes: str = ""


@dataclass(frozen=True)
class Vendor:
    name: str
    sizes: list[Product] = field(default_factory=list)
    dpi: float = 300
    format: str = "png"
    front: str = "front-{number}-{id}"
    back: str = "back-{number}-{id}"
    shared_back: str | None = None
    most_cards: int | None = None
    notes: str = ""
    pdfx: PressNeeds | None = None

    @property
    def names_give_copies(self) -> bool:
        """If not, each copy gets files of its own."""
        return "{copies}" in self.front


def file_name(pattern: str, **values: object) -> str:
    return _SLOT.sub(lambda match: str(values[match[1]]), pattern)


def vendor_files(folder: Folder) -> dict[str, Path]:
    """By target. The deck's own file replaces a built-in one of the same name."""
    files = {path.stem: path for path in sorted(_BUILT_IN.glob("*.yaml"))}
    for name in map(PurePosixPath, folder.names_in(VENDOR_FOLDER)):
        if name.suffix.lower() in (".yaml", ".yml"):
            files[fold_key(name.stem).replace("_", "-")] = folder.locate(str(name))
    return files


def _to_plain_name(value: Any) -> str:
    if not _SAFE_NAME.fullmatch(text := to_text(value)):
        raise wrong(value, "a file name without dots or slashes", "write it like back")
    return text


def _to_pattern(value: Any) -> str:
    text = to_text(value)
    if not _SAFE_NAME.fullmatch(_SLOT.sub("x", text)) or not re.search(r"\{(number|id)\}", text):
        hint = 'write it like "front-{number}-{id}" or "{id}[face,{copies}]", without dots or slashes'
        raise wrong(value, "a file name with {number} or {id} in it", hint)
    if "{copies}" not in text and "{number}" not in text:
        raise BadValue("would give every copy of a card the same name", "add {number} or {copies}")
    return text


def _to_pixels(value: Any) -> tuple[int, ...]:
    pixels = list_of(whole_between(1, int(limits.PICTURE_PIXELS**0.5)), commas=True)(value)
    if len(pixels) != 2:
        raise wrong(value, "a width and a height", "write it like [825, 1125]")
    return pixels


_VENDOR: dict[str, Converter[Any]] = {
    "name": to_text,
    "dpi": number_between(30, 2400),
    "format": one_of(("png", "jpeg"), jpg="jpeg"),
    "front": _to_pattern,
    "back": _to_pattern,
    "shared_back": _to_plain_name,
    "most_cards": whole_between(1, limits.PRINTED_CARDS),
    "notes": to_text,
}
_PRODUCT: dict[str, Converter[Any]] = {
    "card": size_from(CARDS),
    "pixels": _to_pixels,
    "safe": to_distance,
    "shape": to_shape,
}
_PRESS: dict[str, Converter[Any]] = {"ink_limit": number_between(100, 400), "notes": to_text}
_EXAMPLE = "poker: {card: poker, pixels: [825, 1125]}"


def read_vendor(path: Path) -> Vendor:
    reader, source = Reader([]), read_source(path)
    document = read_yaml(source, reader.findings)
    table = document if isinstance(document, Table) else Table(source)
    table = reader.known_keys(table, (*_VENDOR, "sizes", "pdfx"), "a vendor's profile")
    values = {key: reader.get(table, key, convert, None) for key, convert in _VENDOR.items()}
    if "pdfx" in table:
        needs = reader.table(table, "pdfx", "pdfx: {ink_limit: 240}")
        values["pdfx"] = PressNeeds(**reader.settings(needs, _PRESS, "pdfx"))
    given: dict[str, Any] = {"name": path.stem} | {key: v for key, v in values.items() if v is not None}
    vendor = Vendor(**given)
    sizes = reader.table(table, "sizes", f"sizes: {{{_EXAMPLE}}}")
    vendor.sizes.extend(filter(None, (_product(sizes, name, vendor.dpi, reader) for name in sizes)))
    if not sizes:
        hint = f"add sizes:, and under it a line like {_EXAMPLE}"
        reader.report(Finding("missing-key", "the profile lists no sizes", source.line(1), hint))
    if vendor.front.casefold() == vendor.back.casefold() or not (
        vendor.names_give_copies or "{number}" in vendor.back
    ):
        hint = "give it a word of its own, and {number} or {copies} as front has"
        reader.report(Finding("bad-value", "back would repeat file names", table.place_of("back"), hint))
    if has_errors(reader.findings):
        raise DeckError(*reader.findings)
    return vendor


def _product(sizes: Table, name: str, dpi: float, reader: Reader) -> Product | None:
    table = reader.table(sizes, name, _EXAMPLE)
    values = reader.settings(table, _PRODUCT, "a vendor's size")
    if not {"card", "pixels"} <= values.keys():
        message, hint = f"{name} needs a card and its pixels", f"write it like {_EXAMPLE}"
        reader.report(Finding("missing-key", message, sizes.key_place(name), hint))
        return None
    values["card"] = size_for(values.get("shape", "rect"), values["card"])
    product = Product(name, **values)
    if any(page < card - _SAME_SIZE for page, card in zip(product.page(dpi), product.card, strict=True)):
        message = f"pixels are too few for a card of {product.card} at {dpi:g} dpi"
        reader.report(Finding("bad-value", message, table.place_of("pixels"), "give the size with its bleed"))
    return product
