name: The Game Crafter
front: "{id}[face,{copies}]"
back: "{id}[back,{copies}]"
sizes:
  poker: {card: poker, pixels: [825, 1125], safe: 0.125in}
  tarot: {card: tarot, pixels: [900, 1500], safe: 0.125in}
  mini: {card: mini, pixels: [600, 825], safe: 0.125in}
notes: |
  1. Add a deck of that size to your game.
  2. Upload all the pictures together, without renaming them. The end of each name, such as
     [face,3], tells the shop which side it is and how many copies to print.
  3. Proof the cards there before you order.
