"""Redraws docs/pictures/cards.png, the README's picture, from the deck: python docs/make_picture.py"""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter

from deckforge.layout.renderer import Renderer
from deckforge.press.single_cards import card_pages, page_images
from deckforge.project.project import Project

NAMES = ("Luddite Strike", "First Pet Cloned", "Friendly AI", "Celebrity Life Saved", "Nanoimmune Systems")
WIDTH, HEIGHT, SUPERSAMPLE = 2200, 640, 2


def rounded(card: Image.Image) -> Image.Image:
    mask = Image.new("L", card.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, card.width - 1, card.height - 1), card.width // 20, 255)
    card.putalpha(mask)
    return card


def main() -> None:
    deck = Project.open(Path(__file__).parents[1]).deck
    renderer = Renderer(deck)
    faces = [renderer.back(deck.cards[0]), *(renderer.front(deck.card(name)) for name in NAMES)]
    pdf = card_pages([face.items for face in faces if face], deck.print.card)
    canvas = Image.new("RGBA", (WIDTH * SUPERSAMPLE, HEIGHT * SUPERSAMPLE), "#e9e2d0")
    for index, image in enumerate(page_images(pdf, 135 * SUPERSAMPLE)):
        step = index - len(NAMES) / 2
        card = rounded(image).rotate(-1.8 * step, Image.Resampling.BICUBIC, expand=True)
        x = round((canvas.width - card.width) / 2 + step * 345 * SUPERSAMPLE)
        y = round((canvas.height - card.height) / 2 + (5.5 * step**2 - 20) * SUPERSAMPLE)
        shadow = Image.new("RGBA", canvas.size)
        shadow.paste("#00000080", (x - 6, y + 10), card)
        canvas.alpha_composite(shadow.filter(ImageFilter.GaussianBlur(14)))
        canvas.alpha_composite(card, (x, y))
    canvas.convert("RGB").reduce(SUPERSAMPLE).save(
        Path(__file__).parent / "pictures/cards.png", optimize=True
    )


if __name__ == "__main__":
    main()
