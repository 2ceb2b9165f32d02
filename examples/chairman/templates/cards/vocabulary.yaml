# Lists whatever is under rules.vocabulary, with each <slot> in italics.
extends: slip
let:
  widths: {acts: 37.5, verbs: 33, nouns: 16, modifiers: 27.5}
layers:
  - image: {box: [8, 6.6, 29, 4], src: art/band.svg, fit: cover, color: "{{ gold }}"}
  - image: {box: [93, 6.6, 29, 4], src: art/band.svg, fit: cover, color: "{{ gold }}"}
  - text: {box: [38, 4.6, 54, 8], value: "{{ card.name }}", style: engraved, size: 16, min_size: 8, weight: black, letter_spacing: 0.08, case: upper}
  - row:
      box: [6.5, 14, 117, 45]
      gap: 2
      layers:
        - repeat: rules.vocabulary | items | selectattr(1) | list
          as: group
          column:
            grow: "{{ widths[group[0]] }}"
            gap: 1.7
            layers:
              - text: {value: "{{ group[0] }}", style: caption, size: 7, weight: bold, align: left, color: "{{ red }}"}
              - line: {height: 0.2, stroke: "{{ gold }}", stroke_width: 0.25}
              - repeat: group[1].values() | list
                text: {value: "{{ item | literal | replace('<', '***') | replace('>', '***') }}", style: body, size: 8.1, min_size: 5.5}
