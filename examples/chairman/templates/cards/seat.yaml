extends: slip
layers:
  - image: {box: [7, 8.6, 36, 5], src: art/band.svg, fit: cover, color: "{{ ink }}"}
  - image: {box: [87, 8.6, 36, 5], src: art/band.svg, fit: cover, color: "{{ ink }}"}
  - row:
      box: [44, 4.6, 42, 13]
      gap: 2
      align: center
      valign: middle
      layers:
        - image: {width: 11, src: "art/shapes/{{ game.seats[card.value - 1].shape }}.svg", color: "{{ ink }}"}
        - text: {value: Seat, style: engraved, size: 20, weight: black, case: upper, color: "{{ ink }}"}
        - text: {value: "{{ card.value }}", style: engraved, font: Jost, weight: semibold, size: 20, color: "{{ ink }}"}
  - row:
      box: [6, 19.6, 118, 38]
      gap: 2
      layers:
        - repeat: 3
          group:
            width: 38
            layers:
              - rect: {fill: "{{ ink | mix(paper, 0.9) }}", stroke: "{{ ink }}", stroke_width: 0.2, dash: [1.2, 0.8]}
              - image: {inset: 3.5, src: art/rosette.svg, color: "{{ ink | mix(paper, 0.5) }}"}
              - text: {value: "{{ card.value }}.{{ item }}", style: engraved, font: Jost, weight: medium, size: 24, color: "{{ ink }}"}
  # The numbers again, where the piles do not cover them.
  - repeat: 3
    text: {box: ["{{ 6 + 40 * index }}", 58.1, 38, 3.4], value: "Proposal {{ card.value }}.{{ item }}", style: caption, size: 6.5, weight: semibold, color: "{{ ink }}"}
