layers:
  - rect: {box: bleed, fill: ivory}
  - polygon: {box: safe, sides: 6, stroke: darkgreen, stroke_width: 0.6}
  - text: {box: safe, value: "{{ card.piece }} {dot} {{ rules.goal }}", size: 12, case: upper, align: center, valign: middle}
