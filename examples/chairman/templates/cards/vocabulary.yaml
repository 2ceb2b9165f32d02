# Lists whatever is under rules.vocabulary, with each <slot> in italics.
extends: slip
let:
  widths: {acts: 39, verbs: 31, nouns: 18, modifiers: 27}
layers:
  - image: {box: [8, 6.6, 29, 4], src: art/band.svg, fit: cover, color: "{{ gold }}"}
  - image: {box: [93, 6.6, 29, 4], src: art/band.svg, fit: cover, color: "{{ gold }}"}
  - text: {box: [38, 4.6, 54, 8], value: "{{ card.name }}", style: engraved, size: 16, min_size: 8, weight: black, letter_spacing: 0.08, case: upper}
  - row:
      box: [6.5, 14.5, 117, 44]
      gap: 2
      layers:
        - repeat: rules.vocabulary | items | selectattr(1) | list
          as: group
          column:
            grow: "{{ widths[group[0]] }}"
            gap: 1.2
            layers:
              - text: {value: "{{ group[0] }}", style: caption, size: 7, weight: bold, align: left, color: "{{ red }}"}
              - line: {height: 0.2, stroke: "{{ gold }}", stroke_width: 0.25}
              - repeat: group[1].values() | list
                text: {value: "{{ item | literal | replace('<', '***') | replace('>', '***') }}", style: body, size: 8.6, min_size: 5.5}
