extends: token
layers:
  - {id: ground, fill: "{{ green }}"}
  - ellipse: {inset: 1.6, fill: "{{ paper }}", stroke: "{{ gold }}", stroke_width: 0.6}
  - text: {inset: 3.2, value: Round, style: engraved, size: 6.4, weight: black}
