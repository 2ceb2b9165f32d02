name: MakePlayingCards
front: front-{number}-{id}
back: back-{number}-{id}
shared_back: back
most_cards: 612
sizes:
  poker: {card: poker, pixels: [822, 1122], safe: 0.12in}
  standard: {card: standard, pixels: [816, 1110], safe: 0.1in}
  tarot: {card: tarot, pixels: [897, 1497], safe: 0.12in}
notes: |
  1. Choose blank custom cards of that size, and a deck that holds at least that many.
  2. For the fronts, choose different images, and upload every front-… file. There is one for each
     copy, so place them in order, one in each slot.
  3. If there is a back.png, choose the same image for all backs. Otherwise place the back-… files
     in order too: each belongs to the front with its number.
