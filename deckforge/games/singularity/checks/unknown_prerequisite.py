"""`requires` names a card that is not in the deck."""

from collections.abc import Iterator

from deckforge.deck.findings import Finding
from deckforge.deck.names import did_you_mean
from deckforge.games.singularity.card_set import CardSet
from deckforge.games.singularity.requirements import InPlay


def check(card_set: CardSet) -> Iterator[Finding]:
    names = dict.fromkeys(rules.card.name for rules in card_set.cards)
    for rules in card_set.cards:
        for requirement in rules.requires:
            for option in requirement.options if isinstance(requirement, InPlay) else ():
                if option.name not in names:
                    hint = did_you_mean(option.name, names) or "name a card in the deck, or add this one"
                    if "," in option.name:
                        hint = f"put several cards in brackets: [{option.name}]"
                    message = f'no card is called "{option.name}"'
                    yield Finding("unknown-prerequisite", message, option.place, hint, card=rules.card.id)
