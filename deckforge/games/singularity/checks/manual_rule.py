"""A card has a rule under `text`, which the engine never runs.

It prints, but it is never proved, and computer games are played without it. A sentence under `effects`
runs, and the warning says so where the text would work as it stands. If it is only colour, make it
`flavor`. This is a warning.

Bad:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    text: Draw 2 cards.

Good:

    name: Cell Repair
    kind: technology
    points: {bio: 2}
    effects:
      - Draw 2 cards.
"""

from collections.abc import Iterator

from deckforge.deck.model import Card
from deckforge.findings.finding import DeckError, Finding
from deckforge.games.singularity.survey import Survey

_MOST_TRIED = 200


def check(survey: Survey) -> Iterator[Finding]:
    cards = [rules.card for rules in survey.dealt if rules.card.fields.get("text")]
    runnable = _runnable(survey, cards[:_MOST_TRIED]) if cards else []
    for card in cards:
        message = f'"{card.name}" has a rule in its own words, which the engine cannot run'
        hint = "use requires or effects if they can say it, or flavor if it is not a rule"
        if card in runnable:
            message = f'"{card.name}" has a rule under text, where it prints but does not run'
            hint = "move it to effects, where it would run as it is written"
        yield Finding("manual-rule", message, card.place_of("text"), hint, "warning", card=card.id)


def _runnable(survey: Survey, cards: list[Card]) -> list[Card]:
    from deckforge.games.singularity.sentences.reading import SentenceReader  # Other decks need no parser.

    try:
        reader = SentenceReader(survey.deck, survey.settings.tracks, survey.cards)
    except DeckError:
        return []
    return [card for card in cards if reader.can_run(str(card.fields["text"]), card.name)]
