# The back of every proposal card. It has no centre and is the same after a quarter turn, so that
# neither an amount card's top edge nor a printer's drift gives anything away.
extends: stationery
layers:
  - {id: ground, fill: "{{ green }}"}
  - image: {box: [-6.333, -6.333, 50.666, 50.666], src: art/lattice.svg, color: "{{ gold }}"}
