# The front of a deck that has no templates/cards/front.yaml. It suits any fields and any card size:
# `u` is a millimetre on a poker card, and grows or shrinks with the card.
let:
  u: "{{ [size.width / 63.5, (size.width * size.height / 5645) ** 0.5] | min }}"
  edge: "{{ [size.safe, 2.6 * u] | max }}"
  accent: "{{ summary.color }}"
  deep: "{{ accent | darken(0.45) }}"
  words: "{{ 1 if card.text or card.flavor or summary.notes else 0 }}"

styles:
  # An imported deck is a prototype, and prints whatever it lacks.
  text:
    color: "#20232c"
    overflow: "{{ 'ellipsis' if summary.imported else 'error' }}"
    missing: "{{ 'badge' if summary.imported else 'error' }}"
  image: {missing: "{{ 'badge' if summary.imported else 'error' }}"}
  display: {font: Chakra Petch, weight: bold, align: center, valign: middle}
  body: {size: "{{ [9 * u, 6.5] | max }}", min_size: "{{ 6 if u > 0.8 else 5 }}", paragraph_spacing: 0.3}

layers:
  - {id: border, rect: {box: bleed, fill: "#1c2130"}}
  - id: paper
    rect: {inset: "{{ edge - 0.6 * u }}", radius: "{{ 2.4 * u }}", fill: "#fbf7ee"}
  - column:
      inset: "{{ edge + 0.2 * u }}"
      gap: "{{ 1.3 * u }}"
      layers:
        - id: title
          group:
            height: "{{ 10 * u }}"
            layers:
              - rect: {radius: "{{ 1.7 * u }}", fill: {linear: ["{{ accent }}", "{{ accent | darken(0.2) }}"]}}
              - text:
                  value: "{{ card.name }}"
                  style: display
                  align: start
                  inset: ["{{ 0.4 * u }}", "{{ 2.2 * u }}"]
                  size: "{{ 13 * u }}"
                  min_size: "{{ 6 * u }}"
                  line_height: 1.02
                  color: "{{ accent | contrast }}"

        # Takes the room that the words leave. Without art it shows an emblem.
        - id: picture
          group:
            optional: "{{ not card.art }}"
            grow: 1
            min_height: "{{ (18 if card.art else 12) * u }}"
            radius: "{{ 1.2 * u }}"
            layers:
              - if: not card.art
                group:
                  layers:
                    - rect: {fill: {linear: ["{{ accent | lighten(0.86) }}", "{{ accent | lighten(0.62) }}"]}}
                    - repeat: 5
                      polygon:
                        box: ["50% - {{ (3 + 7 * item) * u }}", "50% - {{ (3 + 7 * item) * u }}",
                              "{{ (6 + 14 * item) * u }}", "{{ (6 + 14 * item) * u }}"]
                        sides: 6
                        stroke: "{{ accent | fade(0.34 - 0.05 * item) }}"
                        stroke_width: "{{ 0.35 * u }}"
                    - polygon:
                        box: ["50% - {{ 5.8 * u }}", "50% - {{ 5.8 * u }}", "{{ 11.6 * u }}", "{{ 11.6 * u }}"]
                        sides: 6
                        fill: "{{ deep }}"
                    - polygon:
                        box: ["50% - {{ 3.6 * u }}", "50% - {{ 3.6 * u }}", "{{ 7.2 * u }}", "{{ 7.2 * u }}"]
                        sides: 4
                        star: 0.36
                        fill: "#fbf7ee"
              - image: {src: "{{ card.art }}", fit: cover}

        - id: tags
          text:
            value: "{{ summary.tags | join('  ·  ') }}"
            font: Chakra Petch
            weight: semibold
            inset: [0, "{{ 1.2 * u }}"]
            size: "{{ 8.5 * u }}"
            min_size: "{{ 6 * u }}"
            color: "{{ deep }}"
        - if: summary.tags and words
          line: {inset: [0, "{{ 1.2 * u }}"], stroke: "{{ accent | lighten(0.4) }}"}
        - id: text
          text: {value: "{{ card.text }}", style: body, inset: [0, "{{ 1.2 * u }}"]}
        - id: notes
          repeat: summary.notes
          text: {value: "{{ item }}", style: body, inset: [0, "{{ 1.2 * u }}"]}
        - id: flavor
          text:
            value: "{{ card.flavor }}"
            style: body
            size: "{{ [8 * u, 6] | max }}"
            italic: true
            color: "#5a5e6b"
            inset: [0, "{{ 1.2 * u }}"]
        - if: not card.art
          group: {grow: 0.001}

        - id: stats
          if: summary.stats
          row:
            height: "{{ 10 * u }}"
            gap: "{{ 1 * u }}"
            layers:
              - repeat: summary.stats
                group:
                  grow: 1
                  layers:
                    - rect: {radius: "{{ 1.2 * u }}", fill: "{{ deep }}"}
                    - text:
                        value: "{{ item.value }}"
                        style: display
                        box: [3%, 4%, 94%, 60%]
                        size: "{{ 13 * u }}"
                        min_size: "{{ 5 * u }}"
                        color: white
                    - text:
                        value: "{{ item.label | literal }}"
                        box: [3%, 60%, 94%, 36%]
                        align: center
                        valign: middle
                        weight: medium
                        line_height: 1
                        size: "{{ 6.5 * u }}"
                        min_size: "{{ 3 * u }}"
                        color: "{{ accent | lighten(0.8) }}"

        - id: footer
          row:
            height: "{{ 2.4 * u }}"
            inset: [0, "{{ 1.2 * u }}"]
            gap: 2
            align: right
            layers:
              - text:
                  value: "{{ [game.title, card.artist] | select | join('  ·  ') }}"
                  grow: 1
                  size: "{{ 5.5 * u }}"
                  min_size: "{{ 3 * u }}"
                  color: "#6b6f7b"
              - text: {value: "{{ set.number }}/{{ set.total }}", size: "{{ 5.5 * u }}", color: "#6b6f7b"}
