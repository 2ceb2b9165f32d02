# The side that its owner sees: the rules in short.
extends: stationery
let:
  ink: "{{ game.seats[card.value - 1].color }}"
  steps:
    - [Talk, "Offer, ask, promise and accuse until the Chairman calls time. No promise is binding."]
    - [Propose, "Build three piles in secret, and lay them face down on your seat card."]
    - [Vote, "On your ballot, put {for} or {against} on each proposal, or nothing to abstain. All lift their screens together."]
    - [Tally, "More for than against passes. Settle the ties, then {{ 'turn every pile over' if rules.report == 'all' else 'show each pile to the player it names,' }} and carry out those that passed."]
styles:
  heading: {font: Cinzel, weight: black, size: 13, align: center, case: upper, letter_spacing: 0.08, color: "{{ ink }}"}
  note: {size: 10.2, min_size: 7, line_height: 1.22, paragraph_spacing: 0.5}
layers:
  - repeat: [65, 195]
    line: {from: ["{{ item }}", 0], to: ["{{ item }}", 100%], stroke: "{{ green }}", stroke_width: 0.15, dash: [1.2, 1.2]}
  - repeat: [[5, 56], [69, 122], [199, 56]]
    group:
      box: ["{{ item[0] }}", 5, "{{ item[1] }}", 85]
      layers:
        - rect: {stroke: "{{ ink }}", stroke_width: 0.4}
        - rect: {inset: 0.8, stroke: "{{ ink }}", stroke_width: 0.13}
        - image: {box: [3, 11.5, 100% - 6, 3], src: art/band.svg, fit: cover, color: "{{ gold }}"}

  - text: {box: [8, 9, 50, 7], value: A proposal, style: heading}
  - text:
      box: [9, 22, 48, 65]
      style: note
      value: |
        Stack face up, from the bottom:
        **A verb:** give, take or look.
        **A player,** other than you.
        **One of each amount card,** turned so that the top numbers add up to your amount{{ ', ' ~ rules.max_points ~ ' at most' if rules.max_points else '' }}. A look has them too, as a disguise.
        Always turn a pile over **sideways,** like the page of a book, so that its top edge stays on top.

  - text: {box: [72, 9, 116, 7], value: A round, style: heading}
  - repeat: steps
    group:
      box: [74, "{{ 22 + index * 13.6 }}", 112, 12]
      layers:
        - ellipse: {box: [0, 1.5, 9, 9], fill: "{{ ink }}"}
        - text: {box: [0, 1.5, 9, 9], value: "{{ index + 1 }}", style: engraved, font: Jost, size: 13, color: "{{ paper }}"}
        - text: {box: [11, 0, 22, 12], value: "{{ item[0] }}", style: engraved, size: 12, align: left}
        - text: {box: [34, 0, 78, 12], value: "{{ item[1] }}", style: note, size: 9.6, valign: middle}
  - line: {box: [74, 77.5, 112, 0.2], stroke: "{{ gold }}", stroke_width: 0.25}
  - text:
      box: [74, 79, 112, 8]
      value: "Play until someone has **{{ rules.goal }} points,** or for **{{ rules.round_limit }} rounds.** The highest score wins."
      size: 9.6
      style: note
      align: center
      valign: middle

  - text: {box: [202, 9, 50, 7], value: The tally, style: heading}
  - text:
      box: [203, 22, 48, 65]
      style: note
      value: |
        **A tie:** those who abstained must now vote, in secret. If it is still level, the Chairman decides, unseen.
        **The order:** everyone’s first proposal, then second, then third, each time from the first seat.
        **Paying:** pass points in the courier. If you hold too few, send what you have.
        **Looks** come last.
