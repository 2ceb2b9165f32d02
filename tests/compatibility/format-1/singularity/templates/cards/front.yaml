layers:
  - rect: {box: bleed, fill: "{{ game.colors[card.kind] | default('#444') }}"}
  - rect: {box: [3, 3, 57, 82], fill: "#fdf6e3", radius: 2}
  - text: {box: [5, 4, 44, 8], value: "{{ card.name }}", size: 14, weight: bold, valign: middle}
  - image: {box: [6, 13, 51, 34], src: "{{ card.art }}", fit: cover}
  - text: {box: [5, 54, 53, 21], value: "{{ card.styled_rule }} {{ card.flavor }}", size: 8, min_size: 6}
  - ellipse: {box: [51, 4, 8, 8], fill: white, stroke: black}
    if: card.points.robo > 0
  - text: {box: [51, 4, 8, 8], value: "{{ card.points.robo }}", weight: bold, align: center, valign: middle}
