# yaml-language-server: $schema=cards.schema.json
# Change cards here, or change the spreadsheet and run: deckforge import FILE --update
format: 1

game:
  title: Crowded

print:
  card: poker      # poker, standard, bridge, tarot, mini, square, or a size like 63x88mm
  paper: a4        # or letter
  outputs: [sheets]

# Which column became which field.
source:
  file: crowded.csv
  columns:
    name: Name
    kind: Kind
    power: Power
    text: Text

# Your own fields. templates/cards/front.yaml says where each is printed.
fields:
  kind: {type: text}
  power: {type: int}

cards:
  - name: Moth
    kind: Bug
    power: 1
    text: Land.

  - name: Earwig
    kind: Bug
    power: 7
    text: |
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Land.

  - name: Quince
    kind: Bug
    power: 8
    text: |
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Land.

  - name: Locust
    kind: Bug
    power: 9
    text: |
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Land.

  - name: Jay
    kind: Bug
    power: 10
    text: |
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Land.

  - name: Midge
    kind: Bug
    power: 20
    text: |
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Fly.
      Land.

  # Cards below this line are your own: --update leaves them alone.
