"""A Ban, an Unban or a reference card has points, which would print but never count.

Only Technologies and Events add points to the world.

Bad:

    name: Red Tape
    kind: ban
    type: bio
    points: {bio: 2}

Good:

    name: Red Tape
    kind: ban
    type: bio
"""

from collections.abc import Iterator

from deckforge.findings.finding import Finding
from deckforge.games.singularity.cards import LASTING_KINDS
from deckforge.games.singularity.survey import Survey


def check(survey: Survey) -> Iterator[Finding]:
    for rules in survey.cards:
        card = rules.card
        if rules.kind not in LASTING_KINDS and any(rules.points.values()) and "points" in card.entry:
            message = f'"{card.name}" has points, which only Technologies and Events add'
            yield Finding("unused-points", message, card.place_of("points"), "remove this line", card=card.id)
