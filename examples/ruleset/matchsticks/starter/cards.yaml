game: {title: Matchsticks, ruleset: matchsticks}
rules: {pile: 12}
cards:
  - {name: Pinch, takes: 1}
  - {name: Handful, takes: 3}
