extends: paper
layers:
  - {id: ground, fill: "{{ ink }}"}
  - image: {box: [-5.75, -5.55, 75, 100], src: art/ripples.svg}
    if: not low_ink
  - image: {box: [6.75, 11, 50, 50], src: art/emblem.svg}
  - text: {box: [4, 63, 55.5, 12], value: "{{ game.title }}", style: title, size: 23, stroke: "{{ ink }}", stroke_width: 1.2}
