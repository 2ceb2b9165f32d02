"""Small games, put together at random from sentences. Many of their clauses are dead."""

import json
import re
from pathlib import Path
from random import Random

RULES = """\
format: 1
players: 2 to 3
zones:
  shared: {vault: open}
  each player: {deck: DECK, hand: private, field: "open, in play", graveyard: open}
counters:
  shared: [doom]
  each player: {life: 6, gold: GOLD, fame: 0}
  each turn: {mana: MANA}
  each card: [wounds]
states: {tired: ready}
stats: [attack, health]
words:
  draw a card: Put the top card of your deck into your hand.
  discard <a card from your hand>: Put it into its owner's graveyard.
  tire <a Unit>: It becomes tired.
  bury <a card from your hand>: Put it into the vault.
  play <a card from your hand>:
    - Pay its cost in mana. Put it into your field. Do its text.
    - If it is a Spell in play, put it into its owner's graveyard.
  destroy <a card in play> / <a card in play> dies: Put it into its owner's graveyard.
  deal <number> damage to <a Unit or a player>:
    - If it is a Unit, it gets <number> wounds. Otherwise, it loses <number> life.
keywords:
  Armor <number>: If this would take damage, prevent <number> of that damage.
always:
  - Destroy each Unit with wounds at least its health.
  - Each player with 0 life loses the game.
setup:
  - each player: Put one of each card into your deck. Shuffle your deck. Draw 3 cards.
turn:
  - UPKEEP
  - ACTIONS
ends when:
  dusk: the round number is at least 5
  doom: the doom is at least 6
winner: most life
"""
_PARTS = {
    "DECK": ["hidden", '"hidden, refilled from the graveyard"'],
    "GOLD": ["0", "2", "{max: 3}"],
    "MANA": ["0", "1", "3"],
    "UPKEEP": [
        "Draw a card.",
        "Draw a card. Gain 1 mana.",
        "Draw a card. Set your mana to the round number.",
        "Draw a card. If you have less than 2 gold, gain 1 gold.",
        "Gain 2 mana. Add 1 to the doom.",
    ],
    "ACTIONS": [
        "You may play a card.",
        "Play up to 2 cards.",
        "repeat: {up to one of: [Play a card., Use an ability.]}",
        "repeat 2 times: {up to one of: [Play a card., Use an ability.]}",
    ],
    "N": ["1", "1", "2", "3", "5", "9"],
    "COUNTER": ["gold", "gold", "mana", "life", "fame"],
    "KIND": ["Unit", "Unit", "Spell", "Relic"],
    "ZONE": ["your hand", "your graveyard", "the vault", "your field"],
    "STAT": ["attack", "health", "cost"],
    "DEED": [
        "gain N COUNTER",
        "gain N COUNTER",
        "lose N COUNTER",
        "set your COUNTER to N",
        "double your COUNTER",
        "add N to the doom",
        "draw N cards",
        "discard a card",
        "bury a KIND",
        "destroy a KIND",
        "tire a Unit",
        "each player secretly discards a card",
        "deal N damage to a Unit",
        "deal N damage to each opponent",
        "each opponent discards a card",
        "put a KIND from ZONE into your hand",
        "shuffle your graveyard into your deck",
        "reveal your hand",
        "take a random card from an opponent's hand",
        "create an Imp",
        "steal N gold from an opponent",
        "gain 1 COUNTER for each KIND in ZONE",
        "roll a die, then gain that many COUNTER",
        "a Unit in play gets +N STAT until end of turn",
        "look at the top 2 cards of your deck and put them back in any order",
        "play a card without paying its cost",
        "take another turn",
        "reverse the turn order",
        "end the turn",
        "you win the game",
    ],
    "TEST": [
        "you have N or more COUNTER",
        "you have exactly N COUNTER",
        "you have less than N COUNTER",
        "the doom is at least N",
        "the round number is at least N",
        "you control a KIND",
        "there are at least N cards in ZONE",
        "there is a KIND in ZONE",
        "an opponent has more COUNTER than you",
        "you have played a KIND this turn",
        "you have N or more gold and you have less than N gold",
        "you have N or more fame or you control a KIND",
    ],
    "EVENT": [
        "When this dies",
        "When this enters play",
        "When you discard this",
        "When you bury a KIND",
        "When an opponent plays a KIND",
        "When an opponent gains COUNTER",
        "When you draw a KIND",
        "At the start of your turn",
        "At the end of each round",
    ],
    "SENTENCE": [
        "DEED.",
        "DEED.",
        "DEED, then DEED.",
        "If TEST, DEED.",
        "If TEST, DEED. Otherwise, DEED.",
        "You may pay N COUNTER. If you do, DEED.",
        "You may DEED. If you do, DEED.",
        "Choose one: DEED; or DEED.",
        "EVENT, DEED.",
        "EVENT, if TEST, DEED.",
        "Pay N COUNTER: DEED.",
        "Once per turn, discard a KIND: DEED.",
        "Play this only if TEST.",
        "As an additional cost, pay N COUNTER.",
        "Each opponent loses N life unless they discard a KIND.",
        "Next turn, DEED.",
        "Your other Units have +N STAT.",
        "KINDs cost N less.",
        "While TEST, this has +N STAT.",
        "Your opponents cannot play KINDs.",
        "If you would take damage, DEED instead.",
        "Armor N.",
    ],
}
_PART = re.compile(rf"\b({'|'.join(_PARTS)})(?=s?\b)")


def write_random_deck(folder: Path, seed: int, cards: int = 7) -> Path:
    rng = Random(seed)

    def filled(text: str) -> str:
        return _PART.sub(lambda part: filled(rng.choice(_PARTS[part[1]])), text)

    listed = [
        {
            "name": f"Card {chr(65 + number % 26)}{number // 26 or ''}",
            "type": ["Unit", "Spell", "Relic"][number % 3],
            "cost": rng.choice([0, 0, 1, 1, 2, 4, 7]),
            "text": "\n".join(filled("SENTENCE") for _ in range(rng.choice([1, 1, 2]))),
        }
        for number in range(cards)
    ]
    deck = {
        "game": {"ruleset": "rules.yaml"},
        "defaults": {"copies": 3, "attack": 1, "health": 2},
        "cards": [*listed, {"name": "Imp", "type": "Unit", "cost": 1, "token": True}],
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "rules.yaml").write_text(filled(RULES), "utf-8")
    (folder / "cards.yaml").write_text(json.dumps(deck, indent=1), "utf-8")
    return folder
