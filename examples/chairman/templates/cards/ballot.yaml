# A column for each seat, and a square for each of its proposals.
extends: slip
layers:
  - {id: frame, if: false}
  - rect: {box: [3, 3, 19, 59], fill: "{{ green }}"}
  - image: {box: [-9, 30, 57, 5], rotate: 90, src: art/band.svg, fit: cover, color: "{{ gold }}"}
  - text: {box: [-15.5, 25.5, 51, 14], rotate: 270, value: "{{ card.name }}", style: engraved, size: 25, min_size: 9, letter_spacing: 0.12, case: upper, color: "{{ paper }}"}
  - row:
      box: [23.5, 3, 103.5, 59]
      gap: 0.7
      layers:
        - repeat: game.seats[:rules.players]
          as: seat
          group:
            grow: 1
            layers:
              - image: {box: [0, 0, 100%, 8.4], src: "art/shapes/{{ seat.shape }}.svg", color: "{{ seat.color }}", opacity: "{{ 0.3 if low_ink else 1 }}"}
              - text: {box: [0, 1.2, 100%, 6], value: "{{ index + 1 }}", style: engraved, font: Jost, size: 9.5, color: "{{ paper }}"}
              - repeat: "[index + 1, index + 1, index + 1]"
                as: author
                group:
                  box: [0, "{{ 9 + index * 16.8 }}", 100%, 16.4]
                  layers:
                    - rect: {fill: "{{ seat.color | mix(paper, 0.9) }}", stroke: "{{ seat.color }}", stroke_width: 0.2}
                    - text: {value: "{{ author }}.{{ index + 1 }}", style: engraved, font: Jost, weight: medium, size: 13, color: "{{ seat.color }}"}
