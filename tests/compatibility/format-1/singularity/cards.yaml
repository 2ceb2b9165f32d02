format: 1
game: {title: Frozen Singularity, ruleset: singularity, colors: {technology: "#1f6f5c", event: "#8a4b12"}}
rules: {tracks: [bio, nano, robo], start: 5, target: 9, hand: 2, idle_rounds: 2, banned_effects: suspend}
print: {card: poker, paper: a4, backs: duplex}
defaults: {artist: Unknown}
cards:
  - name: Loom
    kind: technology
    points: {robo: 2}
    type: robo
    flavor: It *weaves* {dot} all night.
    art: art/hill.svg
    rulings: ["[[Strike]] can ban it."]
  - {name: Yeast, kind: technology, points: {bio: 2, nano: 1}}
  - {name: Dye, kind: technology, points: {nano: 2}, requires: [{any: [Loom, Yeast]}]}
  - {name: Mill, kind: technology, points: {bio: 2, robo: 2}, requires: [Loom], effects: [extra_turn]}
  - {name: Lens, kind: technology, points: {nano: 2}, requires: [{at_least: {robo: 7}}]}
  - {name: Brake, kind: event, effects: [{prevent_catastrophe: robo}]}
  - {name: Panic, kind: event, effects: [{trigger_catastrophe: {tracks: [bio, nano], within: 4}}]}
  - {name: Rust, kind: event, effects: [{catastrophe_ratio: {track: robo, ratio: 3/4}}]}
  - {name: Charter, id: the-charter, kind: event, effects: [{prevent_ban: robo}]}
  - {name: Strike, kind: ban, type: robo, copies: 2}
  - {name: Truce, kind: unban}
  - {name: Shelved, kind: event, copies: 0}
  - {name: Summary, kind: reference, text: "Draw, then play.", back: none}
