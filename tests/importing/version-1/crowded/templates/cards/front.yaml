# How a card looks. Layers are drawn in order, each over the last; delete any that you do not want.
# Lengths are in millimetres, and the size of text in points. To watch as you edit: deckforge preview
let:
  colors:      # for each kind
    Bug: "#1f6f78"
  accent: "{{ colors[card.kind] or '#1f6f78' }}"
  letters: "{{ [card.text, card.flavor] | map('string') | map('length') | sum }}"

styles:
  # Every card prints, with a warning where text is cut short or a picture is missing.
  # To make those errors before you go to press, delete "overflow" and "missing".
  text: {color: "#20232c", overflow: ellipsis, missing: badge}
  image: {missing: badge}
  heading: {font: Chakra Petch, weight: bold, valign: middle, line_height: 1.02}
  body: {size: 9.5, min_size: 6, line_height: 1.15, paragraph_spacing: 0.3, inset: [0, 1]}

layers:
  - rect: {box: bleed, fill: "#252a38"}
  - rect: {box: safe, inset: -0.8, radius: 2.4, fill: "#fdfaf3"}

  # A column stacks its layers, and shrinks their text when a card is crowded.
  - column:
      box: safe
      inset: 0.4
      gap: 1.2
      layers:
        - group:
            height: 9.5
            layers:
              - rect: {radius: 1.6, fill: "{{ accent }}"}
              - text:
                  value: "{{ card.name }}"
                  style: heading
                  inset: [0.4, 2, 0.4, 2]
                  size: 13
                  min_size: 6
                  color: "{{ accent | contrast }}"

        # The picture takes the room that the words leave. Without art, it shows the card's initial.
        - if: card.art or letters < 300
          group:
            grow: 1
            min_height: 14
            radius: 1.2
            layers:
              - rect: {fill: {linear: ["{{ accent | lighten(0.88) }}", "{{ accent | lighten(0.68) }}"]}}
              - if: not card.art
                text:
                  value: "{{ card.name | first | upper }}"
                  style: heading
                  align: center
                  size: 64
                  min_size: 8
                  color: "{{ accent | lighten(0.35) }}"
              - image: {src: "{{ card.art }}", fit: cover}

        - text:
            value: "{{ [card.kind] | select | join('  ·  ') }}"
            style: heading
            case: upper
            letter_spacing: 0.04
            inset: [0, 1]
            size: 7.5
            min_size: 6
            color: "{{ accent | darken(0.35) }}"
        - if: card.kind is defined
          line: {inset: [0, 1], stroke: "{{ accent | lighten(0.4) }}"}
        - text: {value: "{{ card.text }}", style: body}
        - text: {value: "{{ card.flavor }}", style: body, size: 8, italic: true, color: "#565a66"}
        - if: not card.art and letters >= 300
          group: {grow: 1}

        # A box for each of these numbers that the card has.
        - if: card.power is defined
          row:
            height: 10
            gap: 0.8
            layers:
              - repeat:
                  - {label: Power, value: "{{ card.power }}"}
                if: item.value is defined
                group:
                  grow: 1
                  layers:
                    - rect: {radius: 1.2, fill: "{{ accent | darken(0.4) }}"}
                    - text: {value: "{{ item.value }}", box: [3%, 5%, 94%, 58%], style: heading, align: center, size: 13, min_size: 5, color: white}
                    - text: {value: "{{ item.label }}", box: [3%, 60%, 94%, 36%], align: center, valign: middle, line_height: 1, size: 6.5, min_size: 4, color: white}

        - text:
            value: >-
              {% if card.artist %}**Art:** {{ card.artist }}{% endif %}
            inset: [0, 1]
            size: 6
            color: "#565a66"
