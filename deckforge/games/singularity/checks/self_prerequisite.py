"""A card requires itself.

It would have to be in play before it could be played.

Bad:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    requires: [Cell Repair]

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    requires: [Nanomedicine]
"""

from collections.abc import Iterator

from deckforge.findings.finding import Finding
from deckforge.games.singularity.survey import Survey


def check(survey: Survey) -> Iterator[Finding]:
    for rules, _, option in survey.prerequisites(survey.dealt):
        if option.name == rules.card.name:
            message, hint = (
                f'"{option.name}" requires itself',
                "name the card that leads to it, or remove this",
            )
            yield Finding("self-prerequisite", message, option.place, hint, card=rules.card.id)
