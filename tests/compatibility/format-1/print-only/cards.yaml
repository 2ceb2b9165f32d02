game: {title: Frozen Market, colors: {sun: darkred, moon: navy}}
print: {card: 2.5x3.5in, paper: letter}
fields:
  cost: {type: int, min: 0, max: 9, required: true}
  suit: {type: choice, of: [sun, moon]}
  upgrades: {type: card}
cards:
  - name: Crème Brûlée
    id: dessert
    cost: 3
    suit: sun
    code: 010
    answer: No
    art: art/hill.svg
    text: "**Pay** 1.10 {dot} for a [[Spoon]].\n\\*Not\\* <b>bold</b> & {{ 1 + 1 }}"
  - {name: Spoon, cost: 1, suit: moon, upgrades: Crème Brûlée, copies: 3, layout: wide}
