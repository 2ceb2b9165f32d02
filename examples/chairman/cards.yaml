# yaml-language-server: $schema=cards.schema.json
# Chairman: an untitled negotiation game by Matthew David Moss (1993). See NOTICE.
#
# What each piece does is worded for you, from `piece`, `value` and the rules.
# After changing `players` or `start`, run `deckforge lint`: it says which pieces are short.
format: 1

game:
  title: Chairman
  ruleset: chairman
  designer: Matthew David Moss
  tagline: Promise anything. Vote on it unseen.
  # Looked up by the layouts and the rulebook. Each shape is a picture in art/shapes/.
  inks: {paper: "#f7f0dc", green: "#123a32", gold: "#b98f3a", red: "#8c1f2b", blue: "#1f4470"}
  seats:
    - {color: "#a82630", shape: circle}
    - {color: "#1f56a0", shape: diamond}
    - {color: "#1c7346", shape: triangle}
    - {color: "#b35a00", shape: square}
    - {color: "#6b3491", shape: star}
    - {color: "#30343a", shape: hexagon}
    - {color: "#0b7480", shape: shield}
    - {color: "#a82a72", shape: cross}

rules:
  players: 6
  fewest_players: 3
  start: 10
  goal: 20
  round_limit: 20
  report: all
  talk: vocabulary
  max_sentences: 20
  # Reword or remove any word. The card, the rulebook and the computer players all follow.
  vocabulary:
    acts:
      offer: I offer to <deed>
      promise: I promise I will <deed>
      request: I ask you to <deed>
      accept: I accept the offer from <player>
      refuse: I refuse the offer from <player>
      accuse: I accuse <player> of <fault>
      claim: I hold <amount>
    verbs:
      give: give <player> <amount>
      take: take <amount> from <player>
      look: look at <player>
      vote_for: vote for <whom>
      vote_against: vote against <whom>
    nouns:
      me: me
      you: you
      seat: seat <n>
      proposal: proposal <n>
      points: <n> point(s)
      lying: lying
      leading: being ahead
    modifiers:
      few: a few points
      many: many points
      any: points
      not: not <deed>
      if: <offer> if you will <deed>

print:
  card: 38x38mm
  paper: a4
  backs: duplex

cards:
  # A proposal is a pile of five: a verb, a player, and one of each amount card.

  - {name: Give, piece: give, copies: 18, layout: verb, art: art/give.svg}
  - {name: Take, piece: take, copies: 18, layout: verb, art: art/take.svg}
  - {name: Look, piece: look, copies: 18, layout: verb, art: art/look.svg}

  - name: Player {{ value }}
    piece: player
    copies: 15
    layout: player
    deckforge: {each: {value: [1..6]}}

  - {name: Ones, piece: amount, value: [0, 1, 2, 3], copies: 18, layout: amount}
  - {name: Fours, piece: amount, value: [0, 4, 8, 12], copies: 18, layout: amount}
  - {name: Sixteens, piece: amount, value: [0, 16, 32, 48], copies: 18, layout: amount}

  # For the table

  - {name: Chairman, piece: chairman, layout: office, back: office, art: art/gavel.svg}
  - {name: First Seat, piece: first seat, layout: office, back: office, art: art/chair.svg}

  # For each player

  - name: Seat {{ value }}
    piece: seat
    layout: seat
    back: slip-back
    deckforge: {each: {value: [1..6]}}

  - {name: Ballot, piece: ballot, copies: 6, layout: ballot, back: slip-back}
  - {name: Vocabulary, piece: vocabulary, copies: 4, layout: vocabulary, back: vocabulary-back}

  - name: Purse {{ value }}
    piece: purse
    layout: purse
    back: slip-back
    deckforge: {each: {value: [1..6]}}

  - {name: Courier, piece: courier, layout: purse, back: slip-back}
  - {name: Round Track, piece: round track, layout: round-track, back: slip-back}

  - name: Screen {{ value }}
    piece: screen
    layout: screen
    back: screen-inside
    deckforge: {each: {value: [1..6]}}

  # Tokens

  - {name: Vote, piece: vote, copies: 108, layout: vote-for, back: vote-against}
  - {name: Point, piece: points, value: 1, copies: 60, layout: point, back: point}
  - {name: Round Marker, piece: round marker, layout: round-marker, back: round-marker}
