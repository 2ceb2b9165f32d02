"""A card requires one that has 0 copies, and so is never dealt.

Bring that card back, or leave this one out too. If it is one choice of an `any` that has others,
this is a warning.

Bad:

    - name: Cold Fusion
      kind: technology
      copies: 0
    - name: Free Power
      kind: event
      requires: [Cold Fusion]

Good:

    - name: Cold Fusion
      kind: technology
    - name: Free Power
      kind: event
      requires: [Cold Fusion]
"""

from collections.abc import Iterator

from deckforge.findings.finding import Finding, Note, Severity
from deckforge.games.singularity.cards import LASTING_KINDS
from deckforge.games.singularity.survey import Survey


def check(survey: Survey) -> Iterator[Finding]:
    for rules, requirement, option in survey.prerequisites(survey.dealt):
        if (
            (other := survey.by_name.get(option.name))
            and not other.card.copies
            and other.kind in LASTING_KINDS
        ):
            severity: Severity = "warning" if survey.candidates(rules, requirement) else "error"
            message = f'"{option.name}" has 0 copies, so it is never in play'
            hint = f'give it a copy, or take it out of what "{rules.card.name}" requires'
            note = Note("left out here", other.card.place_of("copies"))
            yield Finding(
                "absent-prerequisite", message, option.place, hint, severity, (note,), rules.card.id
            )
