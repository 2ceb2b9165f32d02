"""`requires` names a card that is not in the deck.

Capitals and curly quotes do not matter; the letters do. Several cards go in brackets, and a name
that holds a comma goes in quotes.

Bad:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    requires: [Nanomedecine]

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    requires: [Nanomedicine]
"""

from collections.abc import Iterator
from functools import partial

from deckforge.findings.finding import Finding
from deckforge.games.singularity.cards import CardRules
from deckforge.games.singularity.survey import Survey
from deckforge.names import Suggester


def check(survey: Survey) -> Iterator[Finding]:
    did_you_mean = Suggester()
    for rules, _, option in survey.prerequisites(survey.cards):
        if not survey.deck.cards_called(option.name):
            hint = did_you_mean(option.name, partial(_other_names, survey, rules))
            hint = hint or "name a card in the deck, or add this one to it"
            if "," in option.name and survey.deck.cards_called(option.name.partition(",")[0]):
                hint = f"put several cards in brackets: [{option.name}]"
            message = f'no card is called "{option.name}"'
            yield Finding("unknown-prerequisite", message, option.place, hint, card=rules.card.id)


def _other_names(survey: Survey, rules: CardRules) -> Iterator[str]:
    return (card.name for card in survey.deck.cards if card is not rules.card)
