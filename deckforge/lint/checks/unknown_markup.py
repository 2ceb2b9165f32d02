r"""A text holds a mark of the form {word:…}, which is kept for later use.

To print the braces, put a backslash before the first.

Bad:

    cards:
      - name: Mole
        text: Deal {fire:2}

Good:

    cards:
      - name: Mole
        text: Deal \{fire:2}
"""
