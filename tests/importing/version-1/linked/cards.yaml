# yaml-language-server: $schema=cards.schema.json
# The cards are read from the spreadsheet under source:, each time you run: deckforge build
format: 1

game:
  title: Boats

print:
  card: poker      # poker, standard, bridge, tarot, mini, square, or a size like 63x88mm
  paper: a4        # or letter
  outputs: [sheets]

# Which column became which field.
source:
  file: boats.xlsx
  link: true
  columns:
    name: Name
    card_quantity: Card Quantity
    chance: Chance
    text: Text
    notes: Notes

# Your own fields. templates/cards/front.yaml says where each is printed.
fields:
  card_quantity: {type: int}
  chance: {type: number}
  notes: {type: text}
