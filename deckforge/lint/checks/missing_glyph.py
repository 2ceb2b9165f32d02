r"""No font has one of the characters in a text.

Put a font that has it in the deck's `fonts/` folder. The character may also be an invisible one that
came along with pasted text.

For an emoji this is a warning, and it prints as a badge with its name. For colour, put an emoji font
such as Noto Color Emoji in `fonts/`.

Bad:

    cards:
      - name: Bell
        text: "Ring \a twice"

Good:

    cards:
      - name: Bell
        text: Ring twice
"""
