extends: notice
layers:
  - text: {box: [5, 14, 53.5, 4], value: "{pearl} Pearls", style: caption, size: 7.5}
  - repeat: 20
    group:
      box: ["{{ 4.75 + index % 5 * 11 }}", "{{ 18.6 + index // 5 * 10.3 }}", 10, 10]
      layers:
        - ellipse: {inset: 0.4, fill: "{{ game.inks.pink if item == 15 else 'white' }}", stroke: "{{ game.colors.Trap }}", stroke_width: 0.35}
        - text: {value: "{{ item }}", style: figure, size: 11}
  - text: {box: [5, 60.6, 53.5, 4], value: "{food} Food", style: caption, size: 7.5}
  - repeat: 10
    group:
      box: ["{{ 4.75 + index % 5 * 11 }}", "{{ 65 + index // 5 * 10.3 }}", 10, 10]
      layers:
        - image: {src: art/badges/cost.svg}
        - text: {value: "{{ index }}", style: figure, size: 11}
