"""The engine has shown that a card, or one of its rules, can never work.

Reading the file cannot show this: a prerequisite may always end the game, the game may never last
until a threshold, or another card may always make an effect redundant. The message gives the
reason, and `deckforge verify` gives the details.

Bad:

    name: Robot Charter
    kind: event
    requires: [Many People Uploaded]
    effects:
      - prevent_catastrophe: robo
      - prevent_catastrophe: robo

Good:

    name: Robot Charter
    kind: event
    requires: [Friendly AI]
    effects:
      - prevent_catastrophe: robo
"""
