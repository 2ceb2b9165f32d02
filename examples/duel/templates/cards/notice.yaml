# A heading under the waves, for the pieces that have no picture.
extends: paper
let:
  heading: "{{ card.name }}"
layers:
  - group:
      box: [2.75, 2.75, 58, 10.15]
      radius: 2.4
      layers:
        - image: {src: art/badges/band.svg, color: "{{ color }}", rotate: 180}
  - text: {box: [5, 3.4, 53.5, 7.6], value: "{{ heading }}", style: title}
