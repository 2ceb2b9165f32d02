format: 1
game: {title: Frozen Chairman, ruleset: chairman}
rules:
  players: 4
  fewest_players: 3
  start: 6
  goal: 12
  round_limit: 3
  max_points: 5
  report: involved
  talk: vocabulary
  max_sentences: 9
  vocabulary:
    acts: {offer: I could <deed>, promise: I will <deed>, accept: "Agreed, <player>", claim: I have <amount>}
    verbs: {give: pay <player> <amount>, take: take <amount> from <player>, vote_for: back <whom>}
    nouns: {me: me, you: you, seat: chair <n>, proposal: motion <n>, points: <n> coin(s)}
    modifiers: {few: a little, any: anything, not: never <deed>, if: <offer> if you <deed>}
print: {card: 38x38mm}
cards:
  - {name: Give, piece: give, copies: 12}
  - {name: "Player {{ value }}", piece: player, copies: 9, deckforge: {each: {value: [1..4]}}}
  - {name: Ones, piece: amount, value: [0, 1, 2, 3], copies: 12}
  - {name: Coin, piece: points, value: 1, copies: 24, layout: token}
  - {name: Fours, piece: amount, value: [0, 4], copies: 12}
  - {name: "{{ piece }}", copies: 12, deckforge: {each: {piece: [take, look]}}}
  - {name: "{{ piece }}", copies: 4, deckforge: {each: {piece: [screen, ballot, purse]}}}
  - {name: "Seat {{ value }}", piece: seat, deckforge: {each: {value: [1..4]}}}
  - {name: Vote, piece: vote, copies: 48, layout: token}
  - name: "{{ piece }}"
    deckforge: {each: {piece: [courier, chairman, first seat, round track, round marker, vocabulary, reference]}}
