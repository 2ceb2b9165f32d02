"""A card requires a Ban, an Unban or a reference card.

Only Technologies and Events stay in play as prerequisites.

Bad:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    requires: [Monopoly]

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    requires: [Internet]
"""

from collections.abc import Iterator

from deckforge.findings.finding import Finding
from deckforge.games.singularity.cards import LASTING_KINDS
from deckforge.games.singularity.survey import Survey


def check(survey: Survey) -> Iterator[Finding]:
    for rules, _, option in survey.prerequisites(survey.dealt):
        if (
            (other := survey.by_name.get(option.name))
            and other is not rules
            and other.kind not in LASTING_KINDS
        ):
            kind = {"ban": "a Ban", "unban": "an Unban"}.get(other.kind, "a reference card")
            message = f'"{option.name}" is {kind}, which cannot be a prerequisite'
            hint = "name a Technology or an Event"
            yield Finding("ban-prerequisite", message, option.place, hint, card=rules.card.id)
