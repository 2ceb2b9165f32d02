"""A Technology has a lasting effect, which Bans complicate.

Players must remember what becomes of the rule while the card is banned (`rules.banned_effects`). An
Event cannot be banned, so it is the simpler home for such a rule. This is a warning.

Bad:

    name: Seed Vault
    kind: technology
    points: {bio: 2}
    effects:
      - prevent_catastrophe: bio

Good:

    name: Seed Vault
    kind: event
    points: {bio: 2}
    effects:
      - prevent_catastrophe: bio
"""

from collections.abc import Iterator

from deckforge.findings.finding import Finding
from deckforge.games.singularity.cards import Kind
from deckforge.games.singularity.survey import Survey


def check(survey: Survey) -> Iterator[Finding]:
    code = "lasting-effect-on-technology"
    for rules in survey.dealt:
        lasting = [effect for effect in rules.effects if effect.lasting]
        if lasting and rules.kind is Kind.TECHNOLOGY:
            message = f'"{rules.card.name}" is a Technology with a lasting effect, which a Ban complicates'
            hint = f"make it an Event, or accept this with deckforge: {{ignore: {{{code}: your reason}}}}"
            yield Finding(code, message, lasting[0].place, hint, "warning", card=rules.card.id)
