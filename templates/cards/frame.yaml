# What the dealt cards and the reference cards share. Boxes are [x, y, width, height] in mm.
let:
  night: "#141b34"
  paper: "#fbf5e6"
  kind: "{{ game.kinds[card.kind] }}"

styles:
  text: {color: "{{ night }}"}
  display: {font: Chakra Petch, weight: bold, valign: middle}
  title: {size: 12.5, min_size: 8, line_height: 1.0, color: "{{ kind.ink }}"}
  rule: {size: 8, min_size: 7.5, line_height: 1.17, paragraph_spacing: 0.25}
  small: {size: 5.5, color: "#6d6a63", valign: middle}

layers:
  # One colour at every edge, so that a cut a little off the line does not show.
  - rect: {box: bleed, fill: "{{ night }}"}
  - image: {box: [3.3, 3.6, 9.4, 9.4], src: "art/icons/{{ card.kind }}.svg", fit: contain}
