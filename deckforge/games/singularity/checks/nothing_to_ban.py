"""A Ban has no Technology of its type to go on, or an Unban has no Ban.

It could never be played. Events have no type, and cannot be banned.

Bad:

    game: {ruleset: singularity}
    rules: {hand: 1, target: 7}
    cards:
      - {name: Seeds, kind: technology, points: {bio: 9}}
      - {name: Dust, kind: technology, points: {nano: 9}}
      - {name: Cogs, kind: event, points: {robo: 9}}
      - {name: Fair, kind: event, points: {bio: 2, nano: 2, robo: 2}}
      - {name: Moratorium, kind: ban, type: robo}

Good:

    game: {ruleset: singularity}
    rules: {hand: 1, target: 7}
    cards:
      - {name: Seeds, kind: technology, points: {bio: 9}}
      - {name: Dust, kind: technology, points: {nano: 9}}
      - {name: Cogs, kind: event, points: {robo: 9}}
      - {name: Fair, kind: event, points: {bio: 2, nano: 2, robo: 2}}
      - {name: Lever, kind: technology, points: {robo: 1}}
      - {name: Moratorium, kind: ban, type: robo}
"""

from collections.abc import Iterator

from deckforge.findings.finding import Finding
from deckforge.games.singularity.cards import Kind
from deckforge.games.singularity.survey import Survey


def check(survey: Survey) -> Iterator[Finding]:
    for rules in survey.without_target:
        card = rules.card
        if rules.kind is Kind.BAN:
            message = f'"{card.name}" bans {rules.types[0]} Technologies, and the deck has none'
            place, hint = card.place_of("type"), f"add a Technology whose highest track is {rules.types[0]}"
        else:
            message = f'"{card.name}" lifts a Ban, and the deck has none'
            place, hint = card.place_of("kind"), "add a Ban"
        yield Finding("nothing-to-ban", message, place, f"{hint}, or leave this card out", card=card.id)
