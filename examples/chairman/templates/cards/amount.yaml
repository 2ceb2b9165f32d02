# Each number reads upright when its edge is on top.
extends: stationery
layers:
  - image: {inset: 1, src: art/frame.svg, color: "{{ gold }}"}
  - image: {inset: 12.6, src: art/lace.svg, color: "{{ gold | darken(0.15) }}"}
  - repeat: card.value
    group:
      rotate: "{{ index * 90 }}"
      layers:
        - polygon: {box: [17.2, 1.6, 3.6, 2.6], points: [[50%, 0], [100%, 100%], [0, 100%]], fill: "{{ red }}"}
        - text: {box: [12.5, 4.6, 13, 8], value: "{{ item }}", style: engraved, font: Jost, weight: semibold, size: 20, min_size: 9}
