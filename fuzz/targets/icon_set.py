"""An icon set in Iconify's JSON format, as far as a PDF that a viewer opens."""

import json

from fuzz.common import sample, write
from fuzz.targets.layout import PICTURE, drawn

TURNED = {
    "info": {
        "name": "Pool",
        "author": {"name": "The pool"},
        "license": {"spdx": "MIT", "url": "https://a.b"},
    },
    "icons": {"claw": {"body": '<path d="M1 9L5 1L9 9z"/>', "left": -1, "width": 24, "hFlip": True}},
    "aliases": {"guard": {"parent": "shell", "rotate": 1}, "shell": {"parent": "claw", "height": 9}},
}


def seeds():
    return [sample("tests/compatibility/format-1/duel/art/icons/pool.json"), json.dumps(TURNED, indent=1)]


def check(text):
    write("art/icons/pool.json", text)
    return drawn('layers: [text: {value: "{claw}"}, image: {src: art/icons/guard.svg}]', PICTURE)
