extends: slip
layers:
  - image: {box: [88, 23, 33, 33], src: art/lace.svg, color: "{{ gold | mix(paper, 0.6) }}"}
  - text: {box: [8, 5.4, 114, 7], value: Making a sentence, style: engraved, size: 13, weight: black, letter_spacing: 0.08, case: upper}
  - text: {box: [9, 14, 112, 45], value: "{{ card.styled_rule }}", style: body, size: 8.8, min_size: 5.5, valign: middle}
