# The deck of the saved tables beside it. Neither may change: they stand for what users have on disk.
game: {title: Small Chairman, ruleset: chairman}
cards:
  - {name: Give, piece: give}
