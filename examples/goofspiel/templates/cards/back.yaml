# The same either way up. It has no frame, and the lattice runs on from one card to the next,
# so a cut that is slightly off does not show.
layers:
  - rect: {box: bleed, fill: "#1b2d59"}
  - image: {box: [-6.35, -6.35, 76.2, 101.6], src: art/lattice.svg, color: "#897551"}
  - {id: rosette, image: {box: [19.05, 31.75, 25.4, 25.4], src: art/rosette.svg, color: "#1b2d59"}}
