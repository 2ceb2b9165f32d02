"""The deck has too few points to reach the target.

Even with every card in play, some track stays below `rules.target`, so the Singularity cannot
happen.

Bad:

    game: {ruleset: singularity}
    rules: {hand: 1, target: 20}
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
from deckforge.names import listing


def check(survey: Survey) -> Iterator[Finding]:
    if any(rules.powers.moves_target for rules in survey.dealt):
        return
    target, most = survey.settings.target, survey.all_points_but(None)
    if (short := [track for track in most if most[track] < target]) and not survey.has_unknown_points:
        reach = listing(f"{most[track]} {track}" for track in short)
        message = f"the target is {target}, but all the cards together reach only {reach}"
        hint = f"set target: {min(most.values())} or less under rules:, or add cards with points"
        yield Finding("target-out-of-reach", message, survey.setting_place("target"), hint)
