"""An expression in a layout cannot be read, or fails on some card.

Expressions are Jinja, between `{{` and `}}`. docs/layouts.md lists what they can use.

Bad:

    cards:
      - name: Mole
    # file: templates/cards/front.yaml
    layers:
      - text: {box: safe, value: "{{ card.name | capitals }}"}

Good:

    cards:
      - name: Mole
    # file: templates/cards/front.yaml
    layers:
      - text: {box: safe, value: "{{ card.name | upper }}"}
"""
