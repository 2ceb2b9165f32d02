"""Singularity with the cards of the first release, for whatever counts, names or shuffles them.

The deck at the repository's root gains fans' cards. This one borrows its pictures, layouts and chapters.
When one of those no longer suits the frozen cards, put its old version in frozen-deck/.
"""

import atexit
import re
import shutil
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from tests import ROOT

FROZEN_YAML = ROOT / "tests/frozen-deck/cards.yaml"


def copy_frozen_deck(folder):
    for shared in ("art/icons", "art/shapes", "templates"):
        shutil.copytree(ROOT / shared, folder / shared)
    for picture in ("art/back.svg", *re.findall(r"art/[\w-]+\.svg", FROZEN_YAML.read_text("utf-8"))):
        if not (FROZEN_YAML.parent / picture).exists():
            shutil.copy(ROOT / picture, folder / picture)
    return shutil.copytree(FROZEN_YAML.parent, folder, dirs_exist_ok=True)


@cache
def frozen_deck():
    """One copy for the whole run: do not edit it."""
    folder = Path(mkdtemp(prefix="frozen-deck-"))
    atexit.register(shutil.rmtree, folder)
    return copy_frozen_deck(folder)
