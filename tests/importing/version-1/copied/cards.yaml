# yaml-language-server: $schema=cards.schema.json
# Change cards here, or change the spreadsheet and run: deckforge import FILE --update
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

cards:
  - name: "# fast ones"

  - name: Skiff
    card_quantity: 3
    chance: 0.25
    text: |
      Pay 50
      ow, 2\*3\*4.
    notes: too cheap

  - name: Barge
    card_quantity: 2
    chance: 1
    text: Haul.

  # Cards below this line are your own: --update leaves them alone.
