# What every face shares. Boxes are [x, y, width, height] in mm.
let:
  ink: "{{ game.inks.ink }}"
  foam: "{{ game.inks.foam }}"
  sand: "{{ game.inks.sand }}"
  color: "{{ game.colors[card.type] }}"

styles:
  text: {font: Jost, color: "{{ ink }}", align: center, valign: middle}
  title: {weight: 800, color: "{{ foam }}", size: 14.5, min_size: 9, letter_spacing: 0.015, wrap: false}
  figure: {weight: 800, size: 16, line_height: 1.0}
  caption: {size: 6.2, weight: semibold, case: upper, letter_spacing: 0.16, color: "{{ color }}"}
  rule: {size: 9.6, min_size: 7.5, line_height: 1.14, paragraph_spacing: 0.15}
  aside: {size: 7.2, min_size: 6.5, line_height: 1.12, italic: true, color: "{{ ink | mix(foam, 0.22) }}"}

layers:
  # One colour at every edge, so that a cut a little off the line does not show.
  - {id: ground, rect: {box: bleed, fill: "{{ foam }}"}}
