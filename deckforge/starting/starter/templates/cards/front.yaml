# How a card looks. Layers are drawn in order, each over the last.
# A box is [x, y, width, height], in millimetres from the card's top left corner.
let:
  color: "{{ game.homes[card.home] }}"

styles:
  text: {color: "#2a2622"}
  heading: {font: Chakra Petch, weight: bold, color: white, valign: middle}

layers:
  - rect: {box: bleed, fill: "#2a2622"}
  - rect: {box: trim, inset: 2.5, radius: 2.5, fill: "#fbf4e2"}

  # A landscape in the colour of the card's home, which the card's own art covers.
  - group:
      box: [2.5, 2.5, 58.5, 48]
      radius: [2.5, 2.5, 0, 0]
      layers:
        - rect: {fill: {linear: ["{{ color | lighten(0.45) }}", "#ffeec2"]}}
        - ellipse: {box: ["{{ 8 + 7 * card.cost }}", 17, 15, 15], fill: "#fffbe9"}
        - polygon:
            points: [[0, 36], [13, 23], [24, 34], [33, 29], [41, 35], [52, 25], [100%, 31], [100%, 48], [0, 48]]
            fill: "{{ color | lighten(0.35) }}"
        - ellipse: {box: [-22, 36, 64, 34], fill: "{{ color }}"}
        - ellipse: {box: [18, 39, 66, 34], fill: "{{ color | darken(0.3) }}"}
        - image: {src: "{{ card.art }}", fit: cover}
        - rect: {box: [0, 0, 100%, 11], fill: "{{ color | darken(0.15) }}"}

  - text: {box: [5.5, 3.6, 53, 9], value: "{{ card.name }}", style: heading, size: 14, min_size: 8}

  # One acorn for each point of cost.
  - row:
      box: [4.5, 15, 54, 6]
      gap: 0.8
      layers:
        - repeat: card.cost
          image: {src: art/icons/acorn.svg}

  - column:
      box: [6, 53, 51.5, 24]
      gap: 2
      layers:
        - text: {value: "{{ card.text }}", size: 10, min_size: 7}
        - text: {value: "{{ card.flavor }}", size: 8, min_size: 6, italic: true, color: "#6b6258"}

  - text:
      box: [6, 80, 40, 4]
      value: "{{ card.home }}  ·  {{ set.number }}/{{ set.total }}"
      size: 7
      color: "{{ color }}"
      weight: semibold

  - if: card.strength is defined
    group:
      box: [50, 75.5, 9.5, 9.5]
      layers:
        - polygon: {sides: 6, fill: "{{ color }}"}
        - text: {value: "{{ card.strength }}", style: heading, size: 14, align: center}
