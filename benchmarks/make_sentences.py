"""A deck for the battle game in tests/games/arena, whose cards all have different sentences."""

import json
from itertools import count, islice
from pathlib import Path
from random import Random

from tests import ROOT

SPELLS = [
    "Deal {n} damage to any target.",
    "Deal {n} damage to each enemy {kind}.",
    "Draw {words} cards, then discard a card.",
    "Destroy a {kind} with cost {n} or less.",
    "Each opponent discards down to {n} cards.",
    "Your {kinds} get +{m}/+{n} until end of turn.",
    "You may sacrifice a {kind}. If you do, gain {n} {counter}.",
    "Gain {m} {counter} for each {kind} you control.",
    "If you have at least {n} {counter}, draw {words} cards.",
    "Return a {kind} costing up to {n} from your graveyard to your hand.",
    "Choose one: gain {n} {counter}; or deal {m} damage to a {kind}.",
    "Look at the top {words} cards of your deck. Put them back in any order.",
    "Roll a die. If you roll {m} or more, each opponent loses {n} {counter}.",
    "+{n} {counter}.",
]
UNITS = [
    "When this dies, deal {n} damage to a random enemy {kind}.",
    "When you play a {kind}, gain {n} {counter}.",
    "Your other {kinds} have +{n} attack.",
    "At the start of your turn, if you control a {kind}, gain {n} {counter}.",
    "Pay {n} {counter}: Deal {m} damage to a {kind}.",
    "Whenever an enemy {kind} attacks, its player loses {n} {counter}.",
    "If this would take damage, prevent {n} of that damage.",
    "Your {kinds} cost {m} less.",
]
_TRIBES = ("Soldier", "Beast", "Mage")


def _filled(sentence: str, rng: Random) -> str:
    kind, counter = rng.choice(("Unit", *_TRIBES)), rng.choice(("life", "mana", "gold"))
    words = rng.choice(("two", "three", "four", "five"))
    return sentence.format(
        n=rng.randint(1, 9), m=rng.randint(1, 4), words=words, kind=kind, kinds=f"{kind}s", counter=counter
    )


def _cards(rng: Random):
    """A third of them have a second line."""
    texts = set()
    for number in count(1):
        is_unit = number % 2
        text = "\n".join(
            _filled(each, rng) for each in rng.sample(UNITS if is_unit else SPELLS, rng.choice((1, 1, 2)))
        )
        if text not in texts:
            texts.add(text)
            card = {"name": f"Card {number}", "type": "Spell", "cost": rng.randint(0, 5), "text": text}
            unit = {
                "type": "Unit",
                "tribe": rng.choice(_TRIBES),
                "attack": rng.randint(1, 5),
                "health": rng.randint(1, 5),
            }
            yield card | unit if is_unit else card


def make_deck(folder: Path, size: int, has_text: bool) -> Path:
    cards = list(islice(_cards(Random(0)), size))
    if not has_text:
        cards = [{key: value for key, value in card.items() if key != "text"} for card in cards]
    folder.mkdir()
    (folder / "rules.yaml").write_bytes((ROOT / "tests/games/arena/rules.yaml").read_bytes())
    lines = ["game: {title: Sentences, ruleset: rules.yaml}", "defaults: {copies: 2}", "cards:"]
    (folder / "cards.yaml").write_text(
        "\n".join([*lines, *(f"  - {json.dumps(card)}" for card in cards)]), "utf-8"
    )
    return folder
