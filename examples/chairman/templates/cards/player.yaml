extends: stationery
let:
  seat: "{{ game.seats[card.value - 1] }}"
layers:
  - image: {inset: 1, src: art/frame.svg, color: "{{ seat.color }}"}
  - image: {box: [4.2, 4.2, 29.6, 29.6], src: art/rosette.svg, color: "{{ seat.color | mix(paper, 0.35) }}"}
  - image: {box: [8.5, 8.5, 21, 21], src: "art/shapes/{{ seat.shape }}.svg", color: "{{ seat.color }}"}
  - text: {inset: 10, value: "{{ card.value }}", style: engraved, font: Jost, weight: semibold, size: 24, color: "{{ paper }}"}
