# What every piece shares. Boxes are [x, y, width, height] in mm.
let:
  paper: "{{ game.inks.paper }}"
  green: "{{ game.inks.green }}"
  gold: "{{ game.inks.gold }}"
  red: "{{ game.inks.red }}"

styles:
  text: {font: Jost, color: "{{ green }}"}
  image: {fit: contain, color: "{{ green }}"}
  engraved: {font: Cinzel, weight: bold, align: center, valign: middle, line_height: 1.0}
  caption: {size: 6, weight: medium, case: upper, letter_spacing: 0.16, align: center, valign: middle}
  body: {size: 8, min_size: 6.5, line_height: 1.22, paragraph_spacing: 0.35}

layers:
  # One colour at every edge, so that a cut a little off the line does not show.
  - {id: ground, rect: {box: bleed, fill: "{{ paper }}"}}
