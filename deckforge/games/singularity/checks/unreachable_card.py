"""A card can never be played, because one that it needs cannot.

There is nothing wrong with this card itself: mend the other, which has a finding of its own.

Bad:

    - name: Star Drive
      kind: technology
      requires: [{at_least: {nano: 99}}]
    - name: First Contact
      kind: event
      requires: [Star Drive]

Good:

    - name: Star Drive
      kind: technology
      requires: [{at_least: {nano: 10}}]
    - name: First Contact
      kind: event
      requires: [Star Drive]
"""

from collections.abc import Iterator

from deckforge.findings.finding import Finding
from deckforge.games.singularity.survey import Survey


def check(survey: Survey) -> Iterator[Finding]:
    in_circles = {rules for circle in survey.circles for rules in circle}
    for rules, needed in survey.waits_for.items():
        if rules not in in_circles:
            message = f'"{rules.card.name}" can never be played, because "{needed.name}" cannot'
            hint = f'mend "{needed.name}", and this will follow'
            yield Finding("unreachable-card", message, needed.place, hint, card=rules.card.id)
