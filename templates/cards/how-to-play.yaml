extends: reference

let:
  entries:
    - heading: Set up
      words: >-
        Deal **{{ rules.hand }}** cards each. Note the world’s points on paper:
        {% for track in rules.tracks %}{{ '{' ~ track ~ '}' }} {{ track }}{{ ', ' if not loop.last }}{% endfor %}
        all start at **{{ rules.start }}**.
    - heading: On your turn
      words: >-
        **Draw** a card, if any are left. Then **play** one card, or shuffle your whole hand
        into the deck and draw {{ rules.hand }}. A card that *needs* another can be played only
        while that one is in play and not banned.
    - heading: Then the world moves
      words: >-
        After the last player, turn up the top card and play it if it can be played; if not, put it
        under the deck. The world’s Ban hits the newest Technology that it can. Its Unban lifts the oldest Ban.
