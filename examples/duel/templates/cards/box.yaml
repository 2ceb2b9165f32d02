# The tuck box: deckforge export box. It is drawn once for each of the six panels.
extends: paper
let:
  color: "{{ game.colors.Creature }}"
layers:
  - {id: ground, fill: "{{ ink }}"}
  - if: box.panel != "back" and not low_ink
    image: {box: ["50% - 56.25", "50% - 75", 112.5, 150], src: art/ripples.svg}

  - if: box.panel == "front"
    group:
      layers:
        - image: {box: ["50% - 25", 10, 50, 50], src: art/emblem.svg}
        - text: {box: [4, 61, "100% - 8", 12], value: "{{ game.title }}", style: title, size: 25, stroke: "{{ ink }}", stroke_width: 1.2}
        - rect: {box: [5, 76, "100% - 10", 8], radius: 4, fill: "{{ game.inks.gold }}"}
        - text: {box: [7, 76, "100% - 14", 8], value: A duel for one rock pool, style: caption, size: 7, min_size: 5, color: "{{ ink }}", letter_spacing: 0.1}

  - if: box.panel == "back"
    group:
      layers:
        - rect: {box: safe, radius: 2.4, fill: "{{ foam }}"}
        - group:
            box: [3.175, 3.175, "100% - 6.35", 49]
            radius: 2.4
            layers:
              - image: {src: art/badges/band.svg, box: [0, 38.8, 100%, 10.2], color: "{{ color }}", rotate: 180}
              - rect: {box: [0, 0, 100%, 39.5], fill: "{{ color }}"}
        - repeat: box.samples
          group:
            box: ["50% - 13", 8, 26, 112]
            rotate: "{{ (index - 1) * 14 }}"
            layers:
              - card: {name: "{{ item }}", box: [0, 0, 26, 36.4], shadow: "{{ not low_ink }}"}
        - text: {box: [6, 54, "100% - 12", 9], value: "{{ game.tagline | replace('. ', '.\\n') }}", size: 9.5, min_size: 7, weight: 800, line_height: 1.05, color: "{{ game.inks.red }}"}
        - text:
            box: [7, 63, "100% - 14", 15]
            value: Fill your pool with Creatures, and send them to raid the other one. Whoever loses their last pearl loses the game.
            style: rule
            size: 8
            min_size: 6.5
        - text: {box: [5, 79.5, "100% - 10", 5], value: "2 players · {{ box.cards }} cards", style: caption, min_size: 5}

  - if: box.panel not in ("front", "back")
    row:
      box: safe
      gap: 3
      align: center
      valign: middle
      layers:
        - image: {src: art/emblem.svg, fit: contain, width: "{{ [size.height - 2 * size.safe, 15] | min }}"}
        - text: {value: "{{ game.title }}", style: title, size: "{{ [size.height, 18] | min }}", min_size: 5, stroke: "{{ ink }}", stroke_width: 0.9}
