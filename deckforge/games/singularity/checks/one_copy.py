"""A Technology or an Event has more than one copy.

Each happens only once in the world. Bans and Unbans may have several.

Bad:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    copies: 2

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
"""

from collections.abc import Iterator

from deckforge.findings.finding import Finding
from deckforge.games.singularity.cards import LASTING_KINDS
from deckforge.games.singularity.survey import Survey


def check(survey: Survey) -> Iterator[Finding]:
    for rules in survey.cards:
        card = rules.card
        if rules.kind in LASTING_KINDS and card.copies > 1:
            message = f'"{card.name}" has {card.copies} copies, but a Technology or Event happens only once'
            yield Finding("one-copy", message, card.place_of("copies"), "write copies: 1", card=card.id)
