"""Text runs over the edge of the card, or of a group that clips it.

Move its box. This often follows a change of card size.

Bad:

    cards:
      - name: Mole
    # file: templates/cards/front.yaml
    layers:
      - text: {box: [5, 95, 50, 9], value: "{{ card.name }}"}

Good:

    cards:
      - name: Mole
    # file: templates/cards/front.yaml
    layers:
      - text: {box: [5, 75, 50, 9], value: "{{ card.name }}"}
"""
