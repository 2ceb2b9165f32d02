# A reference card. Each one extends this and sets `entries`: a list of heading, words and, if wanted, icon.
extends: frame

let:
  entries: []

layers:
  - text: {value: "{{ card.name }}", style: [display, title], box: [14.5, 3.4, 45, 9.8], size: 16, color: "#f6c445"}
  - rect: {box: [2.6, 14.2, 58.3, 72.1], radius: 2, fill: "{{ paper }}"}
  - column:
      box: [4.6, 16, 54.4, 65.6]
      gap: 1.6
      valign: spread
      layers:
        - repeat: entries
          as: entry
          row:
            gap: 1.6
            layers:
              - if: entry.icon
                image: {src: "art/icons/{{ entry.icon }}.svg", width: 6.4, height: 6.4, fit: contain}
              - column:
                  grow: 1
                  layers:
                    - text: {value: "{{ entry.heading }}", style: display, size: 10, min_size: 8.5, color: "#5436b0"}
                    - text: {value: "{{ entry.words }}", style: rule, size: 8.8}
  - text:
      value: "{{ game.title }}{{ ' by ' ~ game.designer if game.designer }} · free for noncommercial use"
      style: small
      box: [4.6, 82.9, 54.4, 2.5]
      min_size: 4
      align: center
