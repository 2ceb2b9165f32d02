extends: paper
layers:
  - {id: ground, fill: "{{ ink }}"}
  - image: {box: [-5.75, -5.55, 75, 100], src: art/ripples.svg}
    if: not low_ink
  - image: {box: [8.75, 16, 46, 46], src: art/emblem.svg, glow: {color: "#7fd0c870", blur: 5, strength: 1}}
  - text:
      box: [4, 55, 55.5, 19]
      value: "{{ game.title }}"
      style: title
      size: 22
      letter_spacing: -0.01
      arc: bottom
      arc_radius: 35
      stroke: "{{ ink }}"
      stroke_width: 1.2
