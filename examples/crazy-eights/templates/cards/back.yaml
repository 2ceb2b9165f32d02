# The same either way up. It has no frame, and the lattice runs on from one card to the next,
# so a cut that is slightly off does not show.
let:
  gilt: "{{ game.back_color | mix('#e3b04b', 0.55) }}"
layers:
  - rect: {box: bleed, fill: "{{ game.back_color }}"}
  - image: {box: [-6.35, -6.35, 76.2, 101.6], src: art/lattice.svg, color: "{{ gilt }}"}
  - image: {box: [8.75, 21.45, 46, 46], src: art/medallion.svg, color: "{{ game.back_color }}"}
