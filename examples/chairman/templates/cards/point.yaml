extends: token
layers:
  - {id: ground, fill: "{{ green }}"}
  - image: {inset: 1.6, src: art/coin.svg}
  - text: {inset: 3.6, value: "{{ card.value }}", style: engraved, font: Jost, weight: semibold, size: 16, min_size: 6}
