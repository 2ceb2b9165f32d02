extends: front
orientation: landscape
layers:
  - {id: ground, fill: teal}
  - polygon: {box: [70, 16, 12, 12], star: 0.45, fill: gold, rotate: 15}
