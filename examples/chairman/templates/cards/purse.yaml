# Folds in half, and is taped along the top and the bottom.
extends: slip
layers:
  - {id: frame, if: false}
  - line: {from: [50%, 0], to: [50%, 100%], stroke: "{{ green }}", stroke_width: 0.15, dash: [1.2, 1.2]}
  - image: {box: [0, 0, 65, 65], inset: 1.7, src: art/frame.svg, color: "{{ ink }}"}
  - image: {box: [65, 0, 65, 65], inset: 1.7, src: art/frame.svg, color: "{{ ink }}"}
  - image: {box: [77, 7.5, 41, 41], src: art/rosette.svg, color: "{{ ink }}"}
  - if: card.value
    group:
      box: [85, 15.5, 25, 25]
      layers:
        - image: {src: "art/shapes/{{ game.seats[card.value - 1].shape }}.svg", color: "{{ ink }}"}
        - text: {value: "{{ card.value }}", style: engraved, font: Jost, weight: semibold, size: 28, color: "{{ paper }}"}
  - if: not card.value
    image: {box: [85.5, 16, 24, 24], src: art/give.svg}
  - text: {box: [75, 49.5, 45, 7], value: "{{ card.piece }}", style: engraved, size: 16, weight: black, letter_spacing: 0.1, case: upper, color: "{{ ink }}"}
  - image: {box: [26.5, 12, 12, 12], src: art/icons/point.svg}
  - text: {box: [11, 25.5, 43, 17], value: "{{ card.styled_rule }}", style: body, size: 9.2, align: center, valign: middle}
  - line: {box: [22, 44, 21, 0.2], stroke: "{{ gold }}", stroke_width: 0.25}
  - text: {box: [11, 46, 43, 9], value: "Fold on the dashed line, and tape the top and bottom edges.", style: body, size: 7.5, italic: true, align: center}
