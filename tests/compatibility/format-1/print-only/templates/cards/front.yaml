let:
  color: "{{ game.colors[card.suit] }}"
styles:
  title: {font: Chakra Petch, weight: bold, color: white, valign: middle}
layers:
  - rect: {box: bleed, fill: {linear: ["{{ color }}", "{{ color | darken(0.6) }}"]}}
    id: ground
  - text: {box: [5, 4, 100% - 10, 8], value: "{{ card.name }} {{ card.code }}", style: title, size: 13, min_size: 8}
  - image: {box: [5, 13, 40, 24], src: "{{ card.art }}", shape: ellipse, focus: left, zoom: 1.2}
  - row:
      box: [5, 39, 50, 4]
      gap: 1
      layers:
        - repeat: card.cost
          ellipse: {fill: gold}
  - group:
      box: [5, 45, 100% - 10, 100% - 50]
      opacity: 0.9
      layers:
        - rect: {fill: ivory, radius: 2, stroke: black, dash: [2, 1]}
        - text: {inset: 2, value: "{{ card.text }} {{ set.number }}/{{ set.total }}", size: 9, min_size: 6}
