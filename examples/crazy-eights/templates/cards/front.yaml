# A playing card, worked out from its rank and suit. Boxes are [x, y, width, height] in millimetres.
let:
  # Each rank's index, and the rows in which its pips stand: -3 is the top, 0 the centre and 3 the bottom.
  ranks:
    Two:   {index: 2,  sides: [],             middle: [-3, 3]}
    Three: {index: 3,  sides: [],             middle: [-3, 0, 3]}
    Four:  {index: 4,  sides: [-3, 3],        middle: []}
    Five:  {index: 5,  sides: [-3, 3],        middle: [0]}
    Six:   {index: 6,  sides: [-3, 0, 3],     middle: []}
    Seven: {index: 7,  sides: [-3, 0, 3],     middle: [-1.5]}
    Eight: {index: 8,  sides: [-3, 0, 3],     middle: [-1.5, 1.5]}
    Nine:  {index: 9,  sides: [-3, -1, 1, 3], middle: [0]}
    Ten:   {index: 10, sides: [-3, -1, 1, 3], middle: [-2, 2]}
    Jack:  {index: J,  sides: [],             middle: []}
    Queen: {index: Q,  sides: [],             middle: []}
    King:  {index: K,  sides: [],             middle: []}
    Ace:   {index: A,  sides: [],             middle: []}
  robes: {Clubs: "#17604f", Diamonds: "#d4532a", Hearts: "#b01e35", Spades: "#233c73"}
  ink: "{{ '#c4202f' if card.suit in ['Diamonds', 'Hearts'] else '#191c2e' }}"
  rank: "{{ card.rank | lower }}"
  suit: "{{ card.suit | lower }}"
  court: "{{ card.rank in ['Jack', 'Queen', 'King'] }}"

styles:
  text: {font: Jost, weight: medium, align: center, color: "{{ ink }}"}
  image: {fit: contain, color: "{{ ink }}"}

layers:
  - rect: {box: bleed, fill: white}

  # The pips. Those below the centre are upside down.
  - repeat: ranks[card.rank].sides
    as: row
    row:
      box: [13.75, "{{ 38.45 + row * 8.5 }}", 36, 12]
      rotate: "{{ 180 if row > 0 else 0 }}"
      align: spread
      layers:
        - {repeat: 2, image: {src: "art/suits/{{ suit }}.svg"}}
  - repeat: ranks[card.rank].middle
    as: row
    image:
      box: [25.75, "{{ 38.45 + row * 8.5 }}", 12, 12]
      rotate: "{{ 180 if row > 0 else 0 }}"
      src: "art/suits/{{ suit }}.svg"

  - if: card.rank == "Ace"
    group:
      layers:
        - image: {box: [6.75, 12.45, 50, 64], src: art/sunburst.svg}
        - image: {box: [18.75, 31.45, 26, 26], src: "art/aces/{{ suit }}.svg"}

  # A court card is four pictures, one over another.
  - if: court
    group:
      box: [11.75, 8.45, 40, 72]
      layers:
        - {if: not low_ink, image: {src: "art/backdrops/{{ suit }}.svg"}}
        - image: {src: "art/robes/{{ rank }}.svg", color: "{{ robes[card.suit] }}"}
        - image: {src: "art/heads/{{ rank }}-{{ suit }}.svg", color: "{{ robes[card.suit] }}"}
        - image: {src: "art/staffs/{{ suit }}.svg"}

  # The index and any text, drawn once each way up. A star shows in the hand which cards have text.
  - repeat: [0, 180]
    as: turn
    group:
      rotate: "{{ turn }}"
      layers:
        - text: {box: [2.5, 2.6, 9, 9], value: "{{ ranks[card.rank].index }}", size: 21, letter_spacing: -0.06}
        - image: {box: [4.2, 12.2, 5.6, 5.6], src: "art/suits/{{ suit }}.svg"}
        - {if: card.text, polygon: {box: [5.2, 19.2, 3.6, 3.6], sides: 5, star: 0.45, fill: "#b9832a"}}
        - text:
            box: [16, 4.2, 31.5, "{{ 4 if court else 7.5 }}"]
            value: "{{ card.text }}"
            size: 8
            min_size: 6
            italic: true
