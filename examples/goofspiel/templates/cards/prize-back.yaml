# Its edges match the bids' backs, so a bid that is cut from beside a prize is not marked.
extends: back
styles:
  text: {font: Jost, weight: semibold, size: 20, letter_spacing: 0.2, align: center, color: "#7d1730"}
layers:
  - {id: rosette, if: false}
  - rect: {inset: 6.35, radius: 3, fill: "#e3b04b"}
  - rect: {inset: 8, radius: 1.5, stroke: "#7d1730", stroke_width: 0.5}
  - image: {box: [11.75, 24.45, 40, 40], src: art/rosette.svg, color: "#7d1730"}
  - text: {box: [10, 12, 43.5, 10], value: PRIZE}
  - text: {box: [10, 66.9, 43.5, 10], value: PRIZE, rotate: 180}
