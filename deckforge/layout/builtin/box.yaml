# The box of a deck that has no templates/cards/box.yaml. It is drawn once for each of the six panels.
let:
  u: "{{ [size.width / 65, size.height / 90] | min }}"
  night: "#1c2130"
  accent: "#e3bd63"
  light: "#fbf7ee"
  title: "{{ game.title | default('') or box.count }}"
  # Of the title on a side or a lid, in points.
  spine: "{{ [size.height * 1.25, 20] | min }}"

styles:
  text: {color: "{{ light }}", align: center, valign: middle, overflow: ellipsis, missing: badge}
  display: {font: Chakra Petch, weight: bold, line_height: 1.02}
  caption: {font: Chakra Petch, weight: semibold, case: upper, letter_spacing: 0.18, color: "{{ accent }}"}

layers:
  # One colour at every fold, so that a fold a little off the line does not show.
  - {id: ground, rect: {box: bleed, fill: "{{ night }}"}}

  - id: rings
    if: box.panel in ("front", "back")
    group:
      clip: true
      layers:
        - if: not low_ink
          rect: {fill: {radial: ["{{ night | mix('#5b74b3', 0.45) }}", "{{ night }}"]}}
        - repeat: 7
          polygon:
            box: ["50% - {{ (17 + 6.5 * item) * u }}", "50% - {{ (17 + 6.5 * item) * u }}",
                  "{{ (34 + 13 * item) * u }}", "{{ (34 + 13 * item) * u }}"]
            sides: 6
            stroke: "{{ accent | fade((0.34 if box.panel == 'front' else 0.2) - 0.025 * item) }}"
            stroke_width: "{{ 0.3 * u }}"

  - id: front
    if: box.panel == "front"
    group:
      layers:
        - id: hand
          repeat: box.samples
          group:
            # Turned about a point below the cards, as in a hand.
            box: ["50% - {{ 15 * u }}", "50% - {{ 13.5 * u }}", "{{ 30 * u }}", "{{ 124 * u }}"]
            rotate: "{{ (index - (box.samples | length - 1) / 2) * 13.5 }}"
            layers:
              - card: {name: "{{ item }}", box: [0, 0, 100%, "{{ 42 * u }}"], shadow: "{{ not low_ink }}"}
        - text:
            value: "{{ title }}"
            box: ["{{ 6 * u }}", "{{ 9 * u }}", "100% - {{ 12 * u }}", "{{ 20 * u }}"]
            style: display
            size: "{{ 25 * u }}"
            min_size: "{{ 8 * u }}"
        - text:
            value: "{{ box.count if title != box.count else '' }}"
            box: ["{{ 6 * u }}", "100% - {{ 11 * u }}", "100% - {{ 12 * u }}", "{{ 5 * u }}"]
            style: caption
            size: "{{ 8 * u }}"

  - id: back
    if: box.panel == "back"
    column:
      inset: "{{ 7 * u }}"
      gap: "{{ 3.5 * u }}"
      align: center
      valign: middle
      layers:
        - polygon: {width: "{{ 9 * u }}", height: "{{ 9 * u }}", sides: 4, star: 0.36, fill: "{{ accent }}"}
        - text: {value: "{{ title }}", style: display, size: "{{ 16 * u }}", min_size: "{{ 7 * u }}"}
        - text:
            value: "{{ game.tagline | default('') }}"
            width: "{{ 38 * u }}"
            italic: true
            size: "{{ 10 * u }}"
            min_size: "{{ 6 * u }}"
        - text: {value: "{{ game.description | default('') }}", size: "{{ 8.5 * u }}", min_size: "{{ 5.5 * u }}"}
        - line: {width: "{{ 14 * u }}", height: "{{ 1 * u }}", stroke: "{{ accent }}", stroke_width: "{{ 0.35 * u }}"}
        - text: {value: "{{ box.count if title != box.count else '' }}", style: caption, size: "{{ 7.5 * u }}"}
        - text: {value: "{{ game.designer | default('') }}", size: "{{ 7.5 * u }}", min_size: "{{ 5.5 * u }}"}

  - id: spine
    if: box.panel not in ("front", "back")
    group:
      box: safe
      layers:
        - if: size.height > 14
          rect: {radius: 1, stroke: "{{ accent | fade(0.7) }}", stroke_width: 0.3}
        - text:
            value: "{{ title }}"
            inset: ["{{ 1 if size.height > 14 else 0 }}", 2]
            style: display
            size: "{{ spine }}"
            min_size: "{{ [spine, 5] | min }}"
