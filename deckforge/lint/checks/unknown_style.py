"""A layer names a style that is not defined.

Define it under `styles:`, in this layout or one that it extends.

Bad:

    cards:
      - name: Mole
    # file: templates/cards/front.yaml
    layers:
      - rect: {style: panel}

Good:

    cards:
      - name: Mole
    # file: templates/cards/front.yaml
    styles:
      panel: {fill: ivory}
    layers:
      - rect: {style: panel}
"""
