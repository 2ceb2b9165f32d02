"""The same key is given twice.

Only one of the two values could be used. Often the dash that starts a new card is missing.

Bad:

    cards:
      - name: Mole
        name: Bat

Good:

    cards:
      - name: Mole
      - name: Bat
"""
