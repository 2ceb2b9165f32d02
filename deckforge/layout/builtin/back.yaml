# The back of a deck that has no templates/cards/back.yaml. It has no frame, which would show
# how far a home printer has shifted the back.
let:
  u: "{{ [size.width, size.height] | min / 63.5 }}"

layers:
  - {id: border, rect: {box: bleed, fill: {radial: ["#33405f", "#1c2130"]}}}
  - repeat: 7
    polygon:
      box: ["50% - {{ (19 + 6 * item) * u }}", "50% - {{ (19 + 6 * item) * u }}",
            "{{ (38 + 12 * item) * u }}", "{{ (38 + 12 * item) * u }}"]
      sides: 6
      stroke: "{{ '#e3bd63' | fade(1 if item == 1 else 0.42 - 0.05 * item) }}"
      stroke_width: "{{ (0.6 if item == 1 else 0.3) * u }}"
  - if: not game.title
    polygon:
      box: ["50% - {{ 13 * u }}", "50% - {{ 13 * u }}", "{{ 26 * u }}", "{{ 26 * u }}"]
      sides: 4
      star: 0.36
      fill: "#e3bd63"
  - id: title
    text:
      value: "{{ game.title }}"
      box: ["50% - {{ 19 * u }}", "50% - {{ 12 * u }}", "{{ 38 * u }}", "{{ 24 * u }}"]
      font: Chakra Petch
      weight: bold
      size: "{{ 18 * u }}"
      min_size: "{{ 5 * u }}"
      overflow: ellipsis
      missing: badge
      line_height: 1.05
      align: center
      valign: middle
      color: "#fbf7ee"
