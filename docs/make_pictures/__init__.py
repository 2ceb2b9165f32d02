"""Draws the manual's pictures from the examples and from the pages' own YAML: python -m docs.make_pictures"""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

DOCS = Path(__file__).parents[1]
ROOT = DOCS.parent
DUEL = ROOT / "examples/duel"
COMMAND = [sys.executable, "-m", "deckforge"]

Pictures = Iterator[tuple[str, Image.Image]]


def run(*arguments: str | Path) -> None:
    subprocess.run([*COMMAND, *arguments], check=True, stdout=subprocess.DEVNULL)
