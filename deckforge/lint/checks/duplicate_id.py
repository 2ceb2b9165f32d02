"""Two cards have the same id.

An id names a card's files and links, and comes from its name unless `id` is given. For two of the
same card, use `copies`. A print-only deck may repeat a name under different ids.

Bad:

    cards:
      - name: Rat
      - name: Rat

Good:

    cards:
      - name: Rat
      - name: Rat
        id: rat-2
"""
