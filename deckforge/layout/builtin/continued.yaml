# The back of a card whose text continues there, in a deck that has no templates/cards/continued.yaml.
let:
  u: "{{ [size.width / 63.5, (size.width * size.height / 5645) ** 0.5] | min }}"

styles:
  text: {color: "#20232c", missing: "{{ 'badge' if summary.imported else 'error' }}"}

layers:
  - {id: paper, rect: {box: bleed, fill: "#fbf7ee"}}
  - column:
      box: safe
      inset: "{{ 1.2 * u }}"
      gap: "{{ 1.4 * u }}"
      layers:
        - id: title
          text:
            value: "{{ card.name }}"
            font: Chakra Petch
            weight: bold
            size: "{{ 11 * u }}"
            min_size: "{{ 8 * u }}"
        - line: {stroke: "#a9a595"}
        - id: text
          text:
            value: "{{ continued }}"
            size: "{{ [9 * u, 6.5] | max }}"
            min_size: 5
            paragraph_spacing: 0.3
            overflow: "{{ 'ellipsis' if summary.imported else 'error' }}"
