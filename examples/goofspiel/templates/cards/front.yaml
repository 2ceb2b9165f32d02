# A bid: a paddle of copper, silver or gold. Boxes are [x, y, width, height] in millimetres.
let:
  ink: "#233c73"
  metal: "{{ '#dd9460' if card.value < 5 else '#c9d0dc' if card.value < 10 else '#e3b04b' }}"

styles:
  text: {font: Jost, weight: medium, align: center, valign: middle, color: "{{ ink }}"}

layers:
  - rect: {box: bleed, fill: white}
  - {if: not low_ink, image: {box: [3.75, 3.65, 56, 81.6], src: art/rays.svg, color: "{{ metal }}"}}
  - image: {box: [10.25, 14.55, 43, 68.4], src: art/paddle.svg, color: "{{ metal }}"}
  - text: {box: [19.75, 26.05, 24, 20], value: "{{ card.value }}", size: 44, weight: semibold}

  # As many stars as the bid is worth, centred on the top of the rim.
  - repeat: card.value
    group:
      box: [12.75, 17.05, 38, 38]
      rotate: "{{ (item - (card.value + 1) / 2) * 360 / 13 }}"
      layers:
        - polygon: {box: [17.3, 1, 3.4, 3.4], sides: 5, star: 0.5, fill: "{{ metal }}"}

  # The index, drawn once each way up. A line tells 6 from 9.
  - repeat: [0, 180]
    as: turn
    group:
      rotate: "{{ turn }}"
      layers:
        - text: {box: [2.8, 3.6, 10, 9], value: "{{ card.value }}", size: 21, letter_spacing: -0.04}
        - {if: "card.value in [6, 9]", rect: {box: [5.8, 12, 4, 0.6], fill: "{{ ink }}"}}
