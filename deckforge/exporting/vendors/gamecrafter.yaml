name: The Game Crafter
front: "{id}[face,{copies}]"
back: "{id}[back,{copies}]"
sizes:
  poker: {card: poker, pixels: [825, 1125], safe: 0.125in}
  tarot: {card: tarot, pixels: [900, 1500], safe: 0.125in}
  mini: {card: mini, pixels: [600, 825], safe: 0.125in}
  bridge: {card: bridge, pixels: [750, 1125], safe: 0.125in}
  euro-poker: {card: standard, pixels: [825, 1125], safe: 0.125in}
  us-game: {card: 56x87mm, pixels: [750, 1125], safe: 0.125in}
  jumbo: {card: 3.5x5.5in, pixels: [1125, 1725], safe: 0.125in}
  micro: {card: 1.25x1.75in, pixels: [450, 600], safe: 0.125in}
  domino: {card: 1.75x3.5in, pixels: [600, 1125], safe: 0.125in}
  business: {card: 2x3.5in, pixels: [675, 1125], safe: 0.125in}
  small-square: {card: 2.5x2.5in, pixels: [825, 825], safe: 0.125in}
  euro-square: {card: square, pixels: [900, 900], safe: 0.125in}
  square: {card: 3.5x3.5in, pixels: [1125, 1125], safe: 0.125in}
  circle: {card: 3.5x3.5in, shape: round, pixels: [1125, 1125], safe: 0.125in}
  hex: {card: 3.75x3.25in, shape: hex, pixels: [1200, 1050], safe: 0.125in}
notes: |
  1. Add a deck of that size to your game.
  2. Upload all the pictures together, without renaming them. The end of each name, such as
     [face,3], tells the shop which side it is and how many copies to print.
  3. Proof the cards there before you order.
