extends: low-tide
let:
  picture: art/high-tide.svg
  heading: High Tide
  color: "{{ game.inks.blue }}"
layers:
  - {id: income, value: "Draw **1** card\nGain **5** {food}"}
