# The two sides of the Tide Marker.
extends: plate
let:
  picture: art/low-tide.svg
  heading: Low Tide
  color: "{{ game.inks.rust }}"
layers:
  - text: {box: [5, 58, 53.5, 4], value: At the start of your turn, style: caption}
  - {id: income, text: {box: [5, 62.5, 53.5, 15], value: "Draw **2** cards\nGain **3** {food}", size: 15}}
  - text: {box: [5, 79, 53.5, 5], value: Turn this over at the end of each round., style: aside}
