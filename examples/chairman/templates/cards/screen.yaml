# The side that the other players see. Its wings fold back, so that it stands.
extends: stationery
size: 260x95mm
let:
  seat: "{{ game.seats[card.value - 1] }}"
layers:
  - group:
      inset: 3
      clip: true
      layers:
        - rect: {fill: {linear: ["{{ seat.color | darken(0.25) }}", "{{ seat.color | mix(gold, 0.35) }}"]}}
        - image: {src: art/rays.svg, fit: cover, focus: bottom, color: "{{ gold }}", opacity: 0.25}
        - image: {box: [0, 100% - 62, 100%, 56], src: art/skyline.svg, fit: stretch, color: "{{ green | darken(0.4) }}"}
        - rect: {box: [0, 100% - 6.2, 100%, 6.2], fill: "{{ green | darken(0.4) }}"}
        - image: {box: [2.5, 100% - 5.8, 100% - 5, 3.4], src: art/band.svg, fit: cover, color: "{{ gold }}"}
  - rect: {inset: 4.5, stroke: "{{ gold }}", stroke_width: 0.3}
  - ellipse: {box: [102, 9, 56, 56], fill: "{{ paper }}", stroke: "{{ gold }}", stroke_width: 0.8}
  - image: {box: [104, 11, 52, 52], src: art/rosette.svg, color: "{{ seat.color }}"}
  - image: {box: [112, 19, 36, 36], src: "art/shapes/{{ seat.shape }}.svg", color: "{{ seat.color }}"}
  - text: {box: [112, 19, 36, 36], value: "{{ card.value }}", style: engraved, font: Jost, weight: semibold, size: 42, color: "{{ paper }}"}
  - text: {box: [95, 67, 70, 8], value: "Seat {{ card.value }}", style: engraved, font: Jost, weight: medium, size: 17, letter_spacing: 0.3, case: upper, color: "{{ paper }}"}
