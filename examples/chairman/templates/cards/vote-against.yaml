extends: token
layers:
  - {id: ground, fill: "{{ red }}"}
  - image: {box: [3.6, 1.1, 8.8, 8.8], src: art/icons/against.svg}
  - text: {box: [3.2, 10.2, 9.6, 2.6], value: against, style: caption, size: 5.6, weight: semibold, letter_spacing: 0.03, color: "{{ paper }}"}
