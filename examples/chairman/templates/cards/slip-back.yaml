# Dark inside a purse, so that the points do not show through. Pale elsewhere, to save ink.
extends: stationery
let:
  dark: "{{ card.piece in ['purse', 'courier'] }}"
  ground: "{{ green if dark else paper }}"
layers:
  - {id: ground, fill: "{{ ground }}"}
  - image: {box: [8, 9, 47, 47], src: art/lace.svg, color: "{{ gold | mix(ground, 0.3) }}"}
  - image: {box: [75, 9, 47, 47], src: art/lace.svg, color: "{{ gold | mix(ground, 0.3) }}"}
  - rect: {box: [30, 25.5, 70, 14], fill: "{{ green }}"}
  - rect: {box: [31, 26.5, 68, 12], stroke: "{{ gold }}", stroke_width: 0.25}
  - text: {box: [33, 27, 64, 11], value: "{{ game.title }}", style: engraved, size: 22, min_size: 8, letter_spacing: 0.12, case: upper, color: "{{ paper }}"}
