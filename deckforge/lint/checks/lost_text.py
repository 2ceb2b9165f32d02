"""Part of a line is left out, because YAML takes it for a comment or a label.

A `#` after a space starts a comment, and a value that starts with `&` starts with a label. Quotes
keep both. If it really is a comment, put a space after the `#`. This is a warning. `--fix` adds the
quotes where the `#` starts a number or a colour.

Bad:

    cards:
      - name: Lucky
        text: Draw #2 now

Good:

    cards:
      - name: Lucky
        text: "Draw #2 now"
"""
