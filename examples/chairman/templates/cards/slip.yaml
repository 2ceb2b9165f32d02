# The frame of the wide pieces.
extends: stationery
size: 130x65mm
let:
  ink: "{{ game.seats[card.value - 1].color if card.value else green }}"
layers:
  - {id: frame, image: {inset: 1, src: art/wide-frame.svg, color: "{{ ink }}"}}
