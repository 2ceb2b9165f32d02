# A picture, and a name on the waves below it.
extends: paper
let:
  picture: "{{ card.art or 'art/cards/' ~ card.id ~ '.svg' }}"
  heading: "{{ card.name }}"
layers:
  - group:
      box: [2.75, 2.75, 58, 52.6]
      radius: 2.4
      clip: true
      layers:
        - image: {box: [0, 0, 58, "{{ 44.5 if low_ink else 48.33 }}"], src: "{{ picture }}", missing: badge, focus: top}
        - image: {box: [0, 42.5, 58, 10.15], src: art/badges/band.svg, color: "{{ color }}"}
          if: not low_ink
  - text: {box: [5, 47.4, 53.5, 7.6], value: "{{ heading }}", style: title}
