"""Text or a row of things does not fit in its box.

Nothing is ever clipped silently. Shorten the text, or in the layout give it a larger box or a
`min_size` to shrink to.

Bad:

    cards:
      - name: The Mole Who Would Be King
    # file: templates/cards/front.yaml
    layers:
      - text: {box: [5, 5, 20, 5], value: "{{ card.name }}"}

Good:

    cards:
      - name: The Mole Who Would Be King
    # file: templates/cards/front.yaml
    layers:
      - text: {box: [5, 5, 50, 5], value: "{{ card.name }}"}
"""
