"""Something that must be given is not.

A deck needs `cards`, a card needs `name`, a text layer needs `value`, and some effects need
settings.

Bad:

    cards:
      - text: Digs.

Good:

    cards:
      - name: Mole
        text: Digs.
"""
