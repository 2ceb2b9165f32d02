# What `--blanks` prints, unless the deck has a templates/cards/blank.yaml.
styles:
  rect: {stroke: "#9a9da6", radius: 1.5}

layers:
  - column:
      box: safe
      inset: 0.5
      gap: 1.5
      layers:
        - rect: {height: 11%}
        - rect: {grow: 1}
        - repeat: 5
          line: {height: 5%, stroke: "#c4c6cc"}
