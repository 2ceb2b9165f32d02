"""A card needs more points than the world can ever have.

The most is the starting score plus the points of every card that can be played before this one.

Bad:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    requires:
      - at_least: {bio: 50}

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    requires:
      - at_least: {bio: 15}
"""

from collections.abc import Iterator

from deckforge.findings.finding import Finding
from deckforge.games.singularity.requirements import AtLeast
from deckforge.games.singularity.survey import Survey


def check(survey: Survey) -> Iterator[Finding]:
    for rules in survey.stuck:
        # A card that waits for another is at fault only if even that one's points would not be enough.
        most = survey.most_points if rules in survey.short_of_points else survey.all_points_but(rules)
        for requirement in (each for each in rules.requires if isinstance(each, AtLeast)):
            for track, least in requirement.points.items():
                if least > most[track]:
                    message = (
                        f'"{rules.card.name}" needs {least} {track}, '
                        f"but the most that can be reached before it is {most[track]}"
                    )
                    hint = f"ask for less, or add cards that give {track} points"
                    yield Finding("threshold-too-high", message, requirement.place, hint, card=rules.card.id)
