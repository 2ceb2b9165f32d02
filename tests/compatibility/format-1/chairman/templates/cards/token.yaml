size: 25mm
shape: round
layers:
  - rect: {box: bleed, fill: {radial: [white, gold]}}
  - text: {value: "{{ card.value }}", size: 24, align: center, valign: middle}
