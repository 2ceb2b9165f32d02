# The deck of the saved tables beside it. Neither may change: they stand for what users have on disk.
game: {title: Small Singularity, ruleset: singularity}
rules: {hand: 3, target: 12}
cards:
  - {name: Seeds, kind: technology, points: {bio: 2}}
  - {name: Dust, kind: technology, points: {nano: 2}}
  - {name: Gears, kind: technology, points: {robo: 2}}
  - {name: Cells, kind: technology, points: {bio: 1, nano: 1}}
  - {name: Arms, kind: technology, points: {nano: 1, robo: 1}}
  - {name: Fair, kind: event, points: {bio: 1, nano: 1, robo: 1}}
  - {name: Prize, kind: event, points: {bio: 2, nano: 2, robo: 2}}
  - {name: Boom, kind: event, points: {bio: 2, nano: 1, robo: 2}}
  - {name: Quarantine, kind: ban, type: bio, copies: 3}
  - {name: Strike, kind: ban, type: robo, copies: 3}
  - {name: Repeal, kind: unban, copies: 4}
