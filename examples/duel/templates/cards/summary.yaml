extends: notice
let:
  heading: Your Turn
layers:
  - text:
      box: [5.5, 14.5, 52.5, 70]
      style: rule
      size: 9
      align: left
      paragraph_spacing: 0.55
      hang: true
      min_size: 8
      value: |-
        **1. Ready** your tired Creatures.
        **2. Draw and feed,** as the tide says.
        **3. Do any of these,** in any order.
        – **Play a card,** paying its {food}. A Creature arrives tired.
        – **Use an ability,** paying what stands before its colon.
        – **Attack,** up to twice. A ready Creature tires, and deals its {claw} to the other player or to one of their Creatures, which hits back.
        A Creature dies when its wounds reach its {shell}. A player loses a {pearl} for each point of damage.
