extends: plate
let:
  # Low ink empties the tabs, where the pale badges would not show.
  badges: "{{ 'art/icons' if low_ink else 'art/badges' }}"
layers:
  - if: card.cost is number
    group:
      box: [3.6, 3.6, 11.4, 11.4]
      layers:
        - image: {src: art/badges/cost.svg, shadow: {color: "{{ ink | fade(0.55) }}", offset: 0.3}}
        - text: {value: "{{ card.cost }}", style: figure}

  # The token that its text names, tucked into the picture.
  - if: card.text and "]] token" in card.text
    card:
      name: "{{ card.text.split('[[')[1].split(']]')[0] }}"
      box: [45, 23.5, 13.5, 18.9]
      rotate: 7
      shadow: {color: "{{ ink | fade(0.7) }}", blur: 1.2}

  - column:
      box: [5, 56.4, 53.5, 21.2]
      gap: 1.1
      valign: middle
      layers:
        - text: {value: "{{ card.text }}", style: rule}
        # Reminders, on a card that has nothing but keywords.
        - text: {value: "{{ card.text }}", reminders: only, style: aside, italic: false}
          if: card.text and card.text | wordcount <= 3
        - {line: {stroke: "{{ sand }}", stroke_width: 0.35, cap: round, from: [42%, 50%], to: [58%, 50%]}, height: 0.6, optional: true, if: card.text}
        - {text: {value: "{{ card.flavor }}", style: aside}, optional: true}

  - rect: {box: [2.75, 78.6, 58, 7.55], radius: 2.4, fill: "{{ sand | mix(foam, 0.45) }}"}
  - text: {box: [17, 78.6, 29.5, 7.55], value: "{{ 'Token' if card.token else card.type }}", style: caption}
    if: card.type == "Creature"
  - text: {box: [4, 78.6, 55.5, 7.55], value: "**{{ card.type }}** · {{ game.types[card.type] }}", style: caption, letter_spacing: 0.1}
    if: card.type != "Creature"

  - if: card.type == "Creature"
    group:
      box: [2.75, 78.6, 58, 7.55]
      layers:
        - rect: {box: [0, 0, 14.5, 100%], radius: 2.4, fill: "{{ game.inks.red }}"}
        - image: {box: [1.4, 1, 5.6, 5.6], src: "{{ badges }}/claw.svg"}
        - text: {box: [7, 0, 6.5, 100%], value: "{{ card.claw }}", style: figure, color: "{{ foam }}"}
        - rect: {box: [43.5, 0, 14.5, 100%], radius: 2.4, fill: "{{ game.inks.blue }}"}
        - image: {box: [51, 1.1, 5.4, 5.4], src: "{{ badges }}/shell.svg"}
        - text: {box: [44.5, 0, 6.5, 100%], value: "{{ card.shell }}", style: figure, color: "{{ foam }}"}
