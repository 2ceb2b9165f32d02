"""A card has a rule in free `text`, which the engine cannot run.

It prints, but it is never proved, and computer games are played without it. If `requires` and
`effects` can say it, use them; if it is only colour, make it `flavor`. This is a warning.

Bad:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    text: Take another turn.

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    effects: [extra_turn]
"""

from collections.abc import Iterator

from deckforge.findings.finding import Finding
from deckforge.games.singularity.survey import Survey


def check(survey: Survey) -> Iterator[Finding]:
    for card in (rules.card for rules in survey.dealt if rules.card.fields.get("text")):
        message = f'"{card.name}" has a rule in its own words, which the engine cannot run'
        hint = "use requires or effects if they can say it, or flavor if it is not a rule"
        yield Finding("manual-rule", message, card.place_of("text"), hint, "warning", card=card.id)
