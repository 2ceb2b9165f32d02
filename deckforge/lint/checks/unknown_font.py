"""A font cannot be found, or cannot be used.

Put its `.ttf` or `.otf` files in the deck's `fonts/` folder. Fira Sans and Chakra Petch are always
there. A font with coloured glyphs can be used only for emoji.

Bad:

    cards:
      - name: Mole
    # file: templates/cards/front.yaml
    layers:
      - text: {box: safe, value: Hello, font: Moleskin Gothic}

Good:

    cards:
      - name: Mole
    # file: templates/cards/front.yaml
    layers:
      - text: {box: safe, value: Hello, font: Chakra Petch}
"""
