import json

import pytest
from PIL import Image

FRONT = """
    layers:
      - rect: {box: bleed, fill: blue}
      - rect: {box: trim, fill: "{{ card.color }}"}
      - text: {box: safe, value: "{{ card.name }}", size: 14}
"""


@pytest.fixture
def deck(write):
    """Cards are red unless they say, with a blue bleed. Backs are lime, or yellow with `back: other`."""

    def write_deck(*cards, **sections):
        write("templates/cards/front.yaml", FRONT)
        write("templates/cards/back.yaml", "layers: [rect: {box: bleed, fill: lime}]")
        write("templates/cards/other.yaml", "layers: [rect: {box: bleed, fill: yellow}]")
        entries = [{"name": card} if isinstance(card, str) else card for card in cards]
        write("cards.yaml", json.dumps({"defaults": {"color": "red"}, "cards": entries, **sections}))

    return write_deck


def picture(path):
    with Image.open(path) as image:
        image.load()
        return image


def middle(path):
    image = picture(path)
    return image.getpixel((image.width // 2, image.height // 2))


def names(folder, pattern="[!.]*"):
    return sorted(path.name for path in folder.glob(pattern))
