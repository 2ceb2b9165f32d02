# Sentences that work, for `deckforge phrases` and for suggestions. $first, $second and $third are the tracks.
Points:
  - Add 2 $first.
  - Remove 2 $second.
  - Add 1 to each track.
  - Add 2 to a track of your choice.
  - Add 1 $first for each Event in play.
  - If $third is the lowest track, add 2 $first.
  - Move 2 points from the highest track to the lowest.
Hands and the deck:
  - Draw 2 cards.
  - Each player discards a card.
  - Discard your hand, then draw that many cards.
  - Look at another player's hand.
  - Take a random card from another player's hand.
  - Swap hands with a player of your choice.
  - Each player passes a card to the left.
  - Look at the top 3 cards of the deck and put them back in any order.
  - Search the deck for a Technology and put it into your hand. Then shuffle the deck.
Turns:
  - Take another turn.
  - You may play another card.
  - The next player skips their next turn.
  - The world skips its next turn.
Bans and cards in play:
  - Ban a $third Technology of your choice.
  - Lift the oldest Ban.
  - Lift all Bans.
  - Return a Technology in play to your hand.
  - Remove an Event from the game.
Choices, conditions and luck:
  - "Choose one: add 2 $first, or draw 2 cards."
  - You may discard a card. If you do, add 2 $second.
  - If there are 3 or more Bans in play, draw 2 cards.
  - Play this only if there are 2 or more Events in play.
  - Flip a coin. If heads, add 3 $first.
Rules that wait for something:
  - When this is banned, add 3 $first.
  - When another Technology is played, add 1 $third.
  - When a Ban is played, its player draws a card.
  - When a Ban is lifted, draw a card.
  - At the start of your turn, draw an extra card.
  - At the end of each round, add 1 $second.
Rules that hold while the card is in play:
  - Each other $second Technology has +1 $first.
  - This has +1 $first for each Event in play.
  - This cannot be banned.
  - Bans cannot be played.
  - Players cannot play $third Technologies.
  - The Singularity needs 2 more points on each track.
