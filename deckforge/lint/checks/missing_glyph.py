r"""No font has one of the characters in a text.

Put a font that has it in the deck's `fonts/` folder. Colour emoji cannot be printed as text: save
the picture in `art/icons/` and write it as an icon. The character may also be an invisible one that
came along with pasted text.

Bad:

    cards:
      - name: Bell
        text: "Ring \a twice"

Good:

    cards:
      - name: Bell
        text: Ring twice
"""
