"""There are too few cards to deal two hands.

The standard game takes at least two players, with `rules.hand` cards each. Reference cards are not
dealt.

Bad:

    game: {ruleset: singularity}
    rules: {hand: 5, target: 7}
    cards:
      - {name: Seeds, kind: technology, points: {bio: 9}}
      - {name: Dust, kind: technology, points: {nano: 9}}
      - {name: Cogs, kind: technology, points: {robo: 9}}
      - {name: Fair, kind: event, points: {bio: 2, nano: 2, robo: 2}}

Good:

    game: {ruleset: singularity}
    rules: {hand: 1, target: 7}
    cards:
      - {name: Seeds, kind: technology, points: {bio: 9}}
      - {name: Dust, kind: technology, points: {nano: 9}}
      - {name: Cogs, kind: technology, points: {robo: 9}}
      - {name: Fair, kind: event, points: {bio: 2, nano: 2, robo: 2}}
"""

from collections.abc import Iterator

from deckforge.findings.finding import Finding
from deckforge.games.singularity.survey import Survey
from deckforge.names import counted


def check(survey: Survey) -> Iterator[Finding]:
    hand = survey.settings.hand
    dealt = sum(rules.card.copies for rules in survey.dealt) + sum(card.copies for card in survey.kindless)
    if dealt < 2 * hand:
        message = f"the deck has {counted(dealt, 'card')} to deal, and two hands of {hand} take {2 * hand}"
        hint = "add cards, or set a smaller hand under rules:"
        yield Finding("too-few-cards", message, survey.setting_place("hand"), hint)
