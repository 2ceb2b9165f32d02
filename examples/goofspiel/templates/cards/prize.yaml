# A prize. The more it is worth, the more rays it has, and the richer its colour.
let:
  gold: "#e3b04b"
  velvet: "{{ '#17604f' if card.value < 5 else '#233c73' if card.value < 10 else '#7d1730' }}"
  names: [Button, Thimble, Key, Bell, Hourglass, Goblet, Fan, Medal, Ring, Trophy, Royal Egg, Orb, Crown]

styles:
  text: {font: Jost, weight: medium, align: center, valign: middle, color: "#fdf4dc"}
  plaque: {fill: "{{ velvet | darken(0.25) }}", stroke: "{{ gold }}", stroke_width: 0.4}

layers:
  - rect: {box: bleed, fill: white}
  - rect: {inset: 4, radius: 2, fill: "{{ velvet }}"}
  - group:
      inset: 5.5
      clip: true
      layers:
        - repeat: card.value * 2
          if: not low_ink
          image:
            box: [-33.75, -22, 120, 120]
            src: art/ray.svg
            rotate: "{{ index * 90 / card.value }}"
            color: "{{ velvet | mix(gold, 0.1 + card.value / 25) }}"
  - rect: {inset: 5.5, stroke: "{{ gold }}", stroke_width: 0.4}
  - ellipse: {box: [11.25, 23, 41, 41], style: plaque}
  - image: {box: [14.75, 26.5, 34, 34], src: "art/prizes/{{ card.value }}.svg"}

  - ellipse: {box: [23.25, 8, 17, 17], fill: "#fdf4dc", stroke: "{{ gold }}", stroke_width: 0.8}
  - text: {box: [23.25, 8, 17, 17], value: "{{ card.value }}", size: 29, weight: semibold, color: "{{ velvet }}"}

  - rect: {box: [11.75, 68.5, 40, 11.5], style: plaque}
  - text: {box: [13, 69.5, 37.5, 5.5], value: "{{ names[card.value - 1] }}", size: 11, case: upper, letter_spacing: 0.12}
  - text: {box: [13, 74.7, 37.5, 4], value: "{{ card.name }}", size: 8, italic: true, color: "{{ gold }}"}
