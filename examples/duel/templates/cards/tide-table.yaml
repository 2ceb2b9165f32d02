extends: notice
layers:
  - text: {box: [5, 14, 53.5, 4], value: Round, style: caption, size: 7.5}
  - repeat: rules.last_round
    group:
      box: ["{{ 8.25 + index % 3 * 16.5 }}", "{{ 19 + index // 3 * 14.6 }}", 14, 14]
      layers:
        - ellipse: {inset: 0.3, fill: "{{ game.inks.gold | mix(game.inks.red, index / 7) if index < 7 else game.inks.red | mix(ink, (item - 8) / 4) }}"}
        - text: {value: "{{ item }}", style: figure, color: "{{ ink if index < 4 else foam }}"}
  - text: {box: [5, 78, 53.5, 7], value: "After the last round night falls,\nand more pearls win.", style: aside}
