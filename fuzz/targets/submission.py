"""A submission, through --fix and accept: the deck gains its cards, or stays as it was."""

from deckforge.findings.finding import DeckError
from deckforge.lint.editing import accept, fix
from deckforge.project.project import Project
from fuzz.common import accepted, manual_examples, refusing_politely, write

DECK = "fields: {cost: {type: int}}\ncards:\n  - name: A  # first\n    cost: 1\n"


def seeds():
    return [text for text in manual_examples() if "ruleset" not in text]


@refusing_politely
def check(text):
    deck, idea = write("cards.yaml", DECK), write("idea.yaml", text)
    write(
        "templates/cards/front.yaml", 'layers: [text: {box: safe, value: "{{ card.name }} {{ card.text }}"}]'
    )
    fix(deck, [idea])
    try:
        report = accept(deck, [idea])
    except DeckError:
        assert deck.read_text("utf-8") == DECK
        raise
    assert deck.read_text("utf-8").startswith(DECK)
    assert [card.name for card in Project.open(deck).deck.cards[1:]] == [card.name for card in report.cards]
    return accepted(report.findings)
