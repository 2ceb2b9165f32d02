"""The decks that the layout tutorial and the recipes describe, which are both drawn and tested."""

import re
import shutil
from pathlib import Path

from deckforge.layout.display.face import Face
from deckforge.layout.renderer import Renderer
from deckforge.press.single_cards import card_pages
from deckforge.project.project import Project
from docs.make_pictures import DOCS, DUEL

Files = dict[str, str]
_PICTURE = r"\(\.\./pictures/([\w-]+)\.webp\)"


def edited(files: Files, text: str) -> Files:
    """After each example: `# NAME` saves a file, `# add to NAME` appends, and a diff changes a line."""
    files = dict(files)
    for language, block in re.findall(r"```(yaml|diff)\n(.*?)```", text, re.DOTALL):
        if language == "diff":
            old, new = (line[1:] for line in block.splitlines())
            (name,) = (name for name in files if old in files[name])
            files[name] = files[name].replace(old, new)
        else:
            heading, _, lines = block.partition("\n")
            name = heading.split()[-1]
            files[name] = (files[name] if heading.startswith("# add to ") else "") + lines
    return files


def tutorial_steps() -> dict[str, Files]:
    """By the name of its picture, the deck as each step leaves it."""
    files: Files = {}
    steps = {}
    for section in _sections("tutorials/layout.md"):
        files = edited(files, section)
        steps |= dict.fromkeys(re.findall(_PICTURE, section), files)
    return steps


def recipes() -> dict[str, Files]:
    """By the name of its picture, each recipe on top of the page's starting point."""
    start, *sections = _sections("guides/recipes.md")
    return {re.findall(_PICTURE, each)[0]: edited(edited({}, start), each) for each in sections}


def _sections(page: str) -> list[str]:
    return (DOCS / page).read_text("utf-8").split("\n## ")[1:]


def save_deck(files: Files, folder: Path) -> None:
    shutil.copytree(DUEL / "art", folder / "art", dirs_exist_ok=True)
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def faces_of(folder: Path) -> list[Face]:
    """Each front, and then each different back if the deck has a layout for them."""
    renderer = Renderer(Project.open(folder).deck)
    cards = renderer.deck.cards
    faces = [renderer.front(card) for card in cards]
    if (folder / "templates/cards/back.yaml").exists():
        one_of_each = {card.fields.get("back"): card for card in cards}
        faces += filter(None, map(renderer.back, one_of_each.values()))
    return faces


def as_pdf(faces: list[Face]) -> bytes:
    return card_pages([face.items for face in faces], faces[0].size)
