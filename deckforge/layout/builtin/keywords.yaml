# A reference card that lists the deck's keywords, for a card with layout: keywords.
let:
  u: "{{ [size.width / 63.5, (size.width * size.height / 5645) ** 0.5] | min }}"
  edge: "{{ [size.safe, 2.6 * u] | max }}"

layers:
  - {id: border, rect: {box: bleed, fill: "#1c2130"}}
  - id: paper
    rect: {inset: "{{ edge - 0.6 * u }}", radius: "{{ 2.4 * u }}", fill: "#fbf7ee"}
  - column:
      inset: "{{ edge + 2 * u }}"
      gap: "{{ 1.8 * u }}"
      layers:
        - id: title
          text:
            value: "{{ card.name }}"
            font: Chakra Petch
            weight: bold
            size: "{{ 13 * u }}"
            min_size: "{{ 9 * u }}"
            color: "#20232c"
        - line: {stroke: "#a9a595"}
        - id: text
          text:
            value: >-
              {% for each in keywords if each.reminder %}{{ each.name }}: {plain:{{ each.reminder }}}{{ '\n' }}{% endfor %}
            size: "{{ [9 * u, 6.5] | max }}"
            min_size: 5
            paragraph_spacing: 0.55
            color: "#20232c"
