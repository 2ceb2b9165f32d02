"""The file is not valid YAML, or YAML reads a line differently from how it was meant.

Most often, text holds a colon and a space, or starts with a mark such as `{`, `[`, `*` or `!`. Put
such text in quotes. Indent with spaces, not tabs, and put a space after each colon. `--fix` adds
missing quotes and spaces.

Bad:

    cards:
      - name: Miser
        text: Cost: 2

Good:

    cards:
      - name: Miser
        text: "Cost: 2"
"""
