extends: stationery
layers:
  - {id: ground, fill: "{{ green }}"}
  - image: {box: [8, 9, 47, 47], src: art/lace.svg, color: "{{ gold | mix(green, 0.45) }}"}
  - image: {box: [75, 9, 47, 47], src: art/lace.svg, color: "{{ gold | mix(green, 0.45) }}"}
  - rect: {box: [30, 25.5, 70, 14], fill: "{{ green }}", stroke: "{{ gold }}", stroke_width: 0.4}
  - rect: {box: [31, 26.5, 68, 12], stroke: "{{ gold }}", stroke_width: 0.13}
  - text: {box: [33, 27, 64, 11], value: "{{ game.title }}", style: engraved, size: 22, min_size: 8, letter_spacing: 0.12, case: upper, color: "{{ paper }}"}
