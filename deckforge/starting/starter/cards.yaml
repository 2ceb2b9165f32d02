# yaml-language-server: $schema=cards.schema.json
# Your game. Change a card, save, and run: deckforge build
# A line that starts with # is a note to yourself.
format: 1

game:
  title: Wild Hollow
  # These go on the front page of your website. The rules are in templates/rulebook/.
  tagline: Gather your friends before the snow falls.
  players: 2–3
  minutes: 10
  suggestions: false   # true adds a form on which players can suggest cards
  # The layouts in templates/cards/ can look up anything that you put here.
  homes:
    Forest: "#2f7a4d"
    River: "#2467a8"
    Cave: "#7a4a9c"

print:
  card: poker      # or standard, bridge, tarot, mini, square, or a size like 63x88mm
  paper: a4        # or letter
  backs: none      # or duplex, or fold

# Your own fields. Invent as many as you like, and show them in templates/cards/front.yaml.
fields:
  home: {type: choice, of: [Forest, River, Cave], required: true}
  cost: {type: int, min: 0, max: 5, required: true}
  strength: {type: int, min: 0, max: 9}

cards:
  - name: Squirrel
    home: Forest
    cost: 1
    strength: 1
    copies: 3
    # {acorn} is the picture art/icons/acorn.svg. Text that holds ": " or " #", or starts
    # with a mark such as { or *, goes in quotes.
    text: "**Gather:** take 1 {acorn}."
    flavor: Most of the forest was planted by forgetfulness.

  - name: Badger
    home: Cave
    cost: 3
    strength: 4
    copies: 2
    text: Other players cannot take your {acorn}.
    flavor: Visitors by appointment. There are no appointments.
    # art: art/badger.png     <- put a picture in art/ and name it here

  - name: Otter
    home: River
    cost: 2
    strength: 2
    copies: 2
    text: Pay 1 {acorn} to draw *two* cards.

  - name: Old Oak
    home: Forest
    cost: 4
    text: Each [[Squirrel]] that you have gathers {acorn}{acorn} instead.

  - name: Spring Flood
    home: River
    cost: 0
    text: |
      Everyone discards a Cave card.
      Then draw a card.
