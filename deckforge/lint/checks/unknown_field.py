"""A layout names a field that no card has.

One card may lack a field, which then prints as nothing. If none has it, that is taken for a slip,
unless it is declared under `fields:`.

Bad:

    cards:
      - name: Mole
        cost: 2
    # file: templates/cards/front.yaml
    layers:
      - text: {box: safe, value: "{{ card.cots }}"}

Good:

    cards:
      - name: Mole
        cost: 2
    # file: templates/cards/front.yaml
    layers:
      - text: {box: safe, value: "{{ card.cost }}"}
"""
