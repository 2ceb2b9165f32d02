# The Chairman's card and the first seat's marker, alike on both sides.
extends: stationery
layers:
  - rect: {inset: 1.4, fill: "{{ gold | mix(paper, 0.55) }}"}
  - image: {inset: 1, src: art/frame.svg}
  - image: {box: [8, 4.8, 22, 22], src: "{{ card.art }}"}
  - text: {box: [5.5, 27.4, 27, 5.6], value: "{{ card.name }}", style: engraved, size: 11, min_size: 6, weight: black, case: upper}
