extends: reference

let:
  entries:
    - heading: Singularity
      words: >-
        Every track reaches **{{ rules.target }}**. Everyone scores 1, but the player who caused it
        wins and scores 2.
    - heading: Catastrophe
      words: |-
        One track has at least as many points as the other two together. Everyone loses and scores −1.
        {%- for track in rules.tracks %}
        {{ '{' ~ track ~ '}' }} **{{ game.tracks[track].catastrophe }}**
        {%- endfor %}
        Check after every card. If both endings hold, it is a Catastrophe.
    - heading: Stagnation
      words: >-
        Nobody, not even the world, plays a card for **{{ rules.idle_rounds }}** rounds in a row.
        Everyone scores 0.
