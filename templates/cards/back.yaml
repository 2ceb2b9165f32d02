layers:
  - image: {box: bleed, src: art/back.svg, fit: cover}
  - text:
      value: "{{ game.title }}"
      box: [6, 66, 100% - 12, 9]
      font: Chakra Petch
      weight: bold
      case: upper
      letter_spacing: 0.08
      size: 20
      min_size: 8
      align: center
      valign: middle
      color: "#fbf5e6"
  - text:
      value: "{{ game.tagline | default('') }}"
      box: [6, 75, 100% - 12, 4]
      size: 7.5
      min_size: 6
      italic: true
      align: center
      color: "#f6c445"
