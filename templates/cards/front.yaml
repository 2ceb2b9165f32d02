# A dealt card. The strip down its left edge is what shows in a fanned hand: kind, points and name.
extends: frame

let:
  # A Technology wears the colours of its types, side by side; the other kinds have their own.
  typed: "{{ card.kind == 'technology' }}"
  left: "{{ game.tracks[card.type[0]].color if typed else kind.color }}"
  right: "{{ game.tracks[card.type[-1]].color if typed else kind.color }}"
  scores: "{{ card.kind in ['technology', 'event'] or card.points.values() | sum > 0 }}"

styles:
  banner:
    fill: {linear: ["{{ left }} 30%", "{{ right }} 70%"], angle: 90}
  edge: {fill: "{{ left }}"}
  track-name: {font: Chakra Petch, weight: semibold, size: 5.5, min_size: 4, case: upper, align: center,
               letter_spacing: 0.06, line_height: 1, height: 2.2}

layers:
  - id: points
    column:
      box: [3.3, 15.4, 9.4, 39]
      gap: 1.3
      layers:
        - repeat: rules.tracks if scores else []
          as: track
          column:
            gap: 0.3
            layers:
              - group:
                  height: 9.4
                  layers:
                    - if: card.points[track] or not low_ink
                      image:
                        src: "art/shapes/{{ track }}.svg"
                        color: "{{ game.tracks[track].bright if card.points[track] else '#2b3560' }}"
                        opacity: "{{ 0.2 if low_ink else 1 }}"
                    - text:
                        value: "{{ card.points[track] }}"
                        style: display
                        inset: ["{{ 1.5 if track == 'robo' else 0 }}", 1.2, 0, 1.2]
                        align: center
                        size: "{{ 16 if card.points[track] else 10 }}"
                        min_size: 7
                        color: "{{ night if card.points[track] else '#8c95bd' }}"
              - text:
                  value: "{{ track }}"
                  style: track-name
                  color: "{{ game.tracks[track].bright if card.points[track] else '#8c95bd' }}"
        - repeat: card.type if not scores else []
          as: track
          column:
            gap: 0.3
            layers:
              - image: {src: "art/icons/{{ track }}.svg", height: 9.4, fit: contain}
              - text: {value: "{{ track }}", style: track-name, color: "{{ game.tracks[track].bright }}"}

  - id: spine-name
    text:
      value: "{{ card.name }}"
      style: display
      box: "{{ [-7.3, 65.3, 30.6, 9] if scores else [-20, 52.6, 56, 9] }}"
      rotate: -90
      size: "{{ 8.5 if scores else 10 }}"
      min_size: 6
      line_height: 1.0
      weight: semibold
      color: "{{ paper }}"

  - id: body
    group:
      box: [13.9, 2.6, 47, 83.7]
      radius: 2
      layers:
        - rect: {fill: "{{ paper }}"}
        - column:
            layers:
              - id: title
                group:
                  height: 11.6
                  layers:
                    - rect: {style: banner}
                    - text: {value: "{{ card.name }}", style: [display, title], inset: [0.9, 2, 0.5, 2.2]}

              # The picture gives way when a card has many words.
              - id: picture
                group:
                  grow: 1
                  min_height: 22
                  layers:
                    - if: not card.art
                      group:
                        clip: true
                        layers:
                          - rect: {fill: {radial: ["{{ left | lighten(0.55) }}", "{{ left | darken(0.3) }}"]}}
                          - polygon: {box: [50% - 45, 50% - 45, 90, 90], sides: 14, star: 0.3, fill: "#ffffff26"}
                          - ellipse: {box: [50% - 13, 50% - 13, 26, 26], fill: "{{ night }}"}
                          - image: {box: [50% - 9, 50% - 9, 18, 18], src: "art/icons/{{ card.kind }}.svg"}
                    - image: {src: "{{ card.art }}", fit: cover}
                    - line: {from: [0, 0], to: [100%, 0], stroke: "{{ night }}", stroke_width: 0.5}

              # Each kind has an edge of its own: straight, rayed, striped or scalloped.
              - id: ribbon
                group:
                  height: 5.2
                  layers:
                    - if: card.kind == 'event'
                      repeat: 15
                      polygon: {style: edge, box: ["{{ index * 47 / 15 }}", -1.7, "{{ 47 / 15 }}", 1.8],
                                points: [[0, 100%], [50%, 0], [100%, 100%]]}
                    - if: card.kind == 'unban'
                      repeat: 10
                      ellipse: {style: edge, box: ["{{ index * 4.7 - 0.2 }}", -1.5, 5.1, 5.1]}
                    - rect: {style: banner}
                    - if: card.kind == 'ban'
                      group:
                        box: [0, -1.8, 100%, 1.8]
                        clip: true
                        layers:
                          - rect: {fill: "{{ night }}"}
                          - repeat: 12
                            polygon: {box: ["{{ index * 4 - 1 }}", 0, 3.8, 100%], fill: "{{ paper }}",
                                      points: [[0, 100%], [1.8, 0], [100%, 0], [2, 100%]]}
                    - text:
                        value: "{{ card.type | join(' + ') }} {{ card.kind }}"
                        style: display
                        inset: [0.2, 2.2, 0, 2.2]
                        case: upper
                        letter_spacing: 0.04
                        size: 8.5
                        min_size: 5
                        wrap: false
                        color: "{{ kind.ink }}"
                    - row:
                        box: [1.2, "{{ -7.2 if card.type | length > 1 else -4.6 }}", 100% - 2.4, 8.4]
                        align: right
                        gap: 0.2
                        layers:
                          - repeat: card.type
                            image: {src: "art/icons/{{ item }}.svg", fit: contain}

              - id: words
                column:
                  min_height: 25
                  inset: [1.4, 2.2, 0.7, 2.2]
                  gap: 1
                  valign: middle
                  layers:
                    - text: {value: "{{ card.styled_rule }}", style: rule}
                    - text: {value: "{{ card.text }}", style: rule}
                    - if: (card.rule or card.text) and card.flavor
                      line: {stroke: "#d8cdb0"}
                    - text:
                        value: "{{ card.flavor }}"
                        italic: true
                        size: "{{ 7 if card.rule or card.text else 8.6 }}"
                        min_size: 6.5
                        line_height: "{{ 1.12 if card.rule or card.text else 1.25 }}"
                        color: "#4b4f63"

              - id: footer
                row:
                  height: 3.4
                  inset: [0, 2.2, 0.9, 2.2]
                  gap: 1
                  layers:
                    - text: {value: "{{ game.title }}{{ ' · ' ~ card.artist if card.artist }}", style: small,
                             grow: 1, min_size: 4}
                    - text: {value: "{{ set.number }}/{{ set.total }}", style: small}
