extends: stationery
let:
  ink: "{{ {'take': red, 'look': game.inks.blue}.get(card.piece, green) }}"
layers:
  - image: {inset: 1, src: art/frame.svg, color: "{{ ink }}"}
  - image: {box: [8, 4.8, 22, 22], src: "{{ card.art }}", color: "{{ ink }}"}
  - text: {box: [6, 27.4, 26, 6], value: "{{ card.name }}", style: engraved, size: 14, min_size: 7, weight: black, letter_spacing: 0.08, case: upper, color: "{{ ink }}"}
