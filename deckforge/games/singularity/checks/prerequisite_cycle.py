"""Cards require each other in a circle, with no way in.

None of them can be the first. A circle is sound if an `any` offers a way in from outside it.

Bad:

    - name: Hen
      kind: event
      requires: [Egg]
    - name: Egg
      kind: event
      requires: [Hen]

Good:

    - name: Hen
      kind: event
      requires: [Egg]
    - name: Egg
      kind: event
      requires: [{any: [Hen, Reliable Cloning]}]
"""

from collections.abc import Iterator

from deckforge.findings.finding import Finding
from deckforge.games.singularity.survey import Survey


def check(survey: Survey) -> Iterator[Finding]:
    for circle in survey.circles:
        path = " → ".join(f'"{rules.card.name}"' for rules in (*circle, circle[0]))
        message = f"these cards need each other in a circle, so none can be played first: {path}"
        hint = "remove one link, or offer another way in with {any: [this card, another card]}"
        place = survey.waits_for[circle[0]].place
        yield Finding("prerequisite-cycle", message, place, hint, card=circle[0].card.id)
