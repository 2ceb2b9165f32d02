# What a sentence on a Singularity card can speak of. $tracks and $any_track name the deck's own tracks.
# Turns, endings, and what playing, banning and lifting do are the game's own affair: see words.py.
format: 1
players: 1

zones:
  shared:
    deck / draw pile: hidden
    table: open, in play
    banned pile: open
  each player:
    hand: private

counters:
  shared: $tracks

markers:
  world: a player

terms:
  track / field: $any_track
  Tech: a Technology
  banned Technology / banned Tech / banned card: a card in the banned pile

words:
  draw a card: Put the top card of the deck into your hand.
  discard <a card from your hand>: Put it under the deck.
  play <a card from your hand>: Put it onto the table.
  ban <a Technology in play>: Put it into the banned pile.
  unban <a card in the banned pile>: Put it onto the table.
  lift <a Ban in play> / repeal <a Ban in play>: Remove it from the game.
  destroy <a card in play>: Remove it from the game.
  <a card> needs <number> points on each track: Do nothing.

turn: Draw a card.
