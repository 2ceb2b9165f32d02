"""There is no layout of that name in templates/cards/.

`layout`, `back` and `extends` name a file there, without `.yaml`.

Bad:

    cards:
      - name: Coin
        layout: token

Good:

    cards:
      - name: Coin
        layout: token
    # file: templates/cards/token.yaml
    layers:
      - ellipse: {fill: gold}
"""
