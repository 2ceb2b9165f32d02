"""Pictures of what deckforge prints and exports."""

import re
from itertools import islice
from pathlib import Path

from PIL import Image, ImageOps

from deckforge.press.single_cards import page_images
from docs.make_pictures import DOCS, DUEL, ROOT, Pictures, run
from docs.make_pictures.arranging import cut_out, on_ground, side_by_side
from docs.make_pictures.page_decks import as_pdf, edited, faces_of, recipes, save_deck, tutorial_steps

_CARD_DPI, _CORNER = 240, 28


def layouts(scratch: Path) -> Pictures:
    for name, files in (tutorial_steps() | recipes()).items():
        save_deck(files, scratch / name)
        yield name, _whole_deck(scratch / name)


def first_games(scratch: Path) -> Pictures:
    """The decks that the other tutorials make."""
    sheet = re.findall(r"```csv\n(.*?)```", (DOCS / "tutorials/tutorial.md").read_text("utf-8"), re.DOTALL)[0]
    (scratch / "pond.csv").write_text(sheet, "utf-8")
    run("import", scratch / "pond.csv", "--into", scratch / "pond")
    yield "pond", _whole_deck(scratch / "pond")
    save_deck(edited({}, (DOCS / "tutorials/own-game.md").read_text("utf-8")), scratch / "windfall")
    yield "windfall", _row(_cards(scratch / "windfall", scratch, "plum", "wasp", "pie-dish", "hedgehog"))


def cards(scratch: Path) -> Pictures:
    (blenny,) = _cards(DUEL, scratch, "blenny")
    yield "blenny", _cut(blenny)
    names = ("luddite-strike", "first-pet-cloned", "friendly-ai", "nanoimmune-systems")
    yield "singularity", _row(_cards(ROOT, scratch, *names))
    yield "keywords", _row(_cards(DUEL, scratch, "limpet", "old-lobster", "conger-eel", "keywords"))
    pair = ("limpet", "breaker")
    yield "translated", _row([*_cards(DUEL, scratch, *pair), *_cards(DUEL, scratch, *pair, language="de")])
    run("export", "hand", "--deck", DUEL, "--out", scratch / "hand", "--dpi", "110")
    yield "hand", on_ground(Image.open(scratch / "hand/hand.png"))


def sheets(scratch: Path) -> Pictures:
    for name, flags, count in (("sheets", (), 2), ("sheet-fold", ("--backs", "fold"), 1)):
        run("build", "--deck", ROOT, "--only", "sheets", "--out", scratch, *flags)
        yield name, _pages(scratch / "cards.pdf", count)
    run(
        "build", "--deck", ROOT / "examples/chairman", "--only", "sheets", "--backs", "none", "--out", scratch
    )
    kit = list(page_images((scratch / "cards.pdf").read_bytes(), 80))
    yield "kit", side_by_side([kit[0], kit[len(kit) // 2], kit[-1]], 40).reduce(2)
    run("export", "box", "--deck", DUEL, "--out", scratch / "box")
    (page,) = page_images((scratch / "box/box.pdf").read_bytes(), 180)
    yield "box", side_by_side([ImageOps.expand(page.crop(_inked(page)), 60, "white")], 64).reduce(2)


def _cards(deck: Path, scratch: Path, *ids: str, language: str = "") -> list[Image.Image]:
    out, chosen = scratch / f"{ids[0]}-{language}", ",".join(ids)
    flags = ["--cards", chosen, "--dpi", str(_CARD_DPI), *(["--lang", language] if language else [])]
    run("export", "png", "--deck", deck, "--out", out, *flags)
    return [Image.open(out / f"{each}.png") for each in ids]


def _whole_deck(folder: Path) -> Image.Image:
    return _row(list(page_images(as_pdf(faces_of(folder)), _CARD_DPI)))


def _cut(face: Image.Image) -> Image.Image:
    """The only square pieces in these pictures are round tokens."""
    return cut_out(face, face.width / 2 if face.width == face.height else _CORNER)


def _row(faces: list[Image.Image]) -> Image.Image:
    return side_by_side([_cut(face) for face in faces], 56).reduce(2)


def _inked(page: Image.Image) -> tuple[int, int, int, int] | None:
    return ImageOps.invert(page.convert("L")).getbbox()


def _pages(pdf: Path, count: int) -> Image.Image:
    return side_by_side(list(islice(page_images(pdf.read_bytes(), 150), count)), 64).reduce(2)
