"""cards.yaml, through the loader, the checks that need no search, and the fixes."""

from deckforge.deck.spreadsheets.writing import as_csv, card_rows
from deckforge.files.source import read_source
from deckforge.findings.check import checks_in
from deckforge.findings.finding import DeckError
from deckforge.lint.catalogue import GENERAL
from deckforge.lint.fixes import fixed_text
from deckforge.lint.ignoring import useless_entries, with_cards
from deckforge.lint.schema import schema_file
from deckforge.project.project import Project
from fuzz.common import accepted, manual_examples, refusing_politely, sample, write
from tests.frozen import FROZEN_YAML


def seeds():
    decks = [text for text in manual_examples() if "cards:" in text]
    return [
        *decks,
        *map(sample, ("deckforge/starting/starter/cards.yaml", "examples/chairman/cards.yaml", FROZEN_YAML)),
    ]


@refusing_politely
def check(text):
    source = read_source(write("cards.yaml", text))
    try:
        project = Project.from_source(source)
    except DeckError as error:
        fixed_text(source, error.findings)
        raise
    deck, findings = project.deck, list(project.deck.findings)
    for each in checks_in(GENERAL):
        findings += getattr(each, "check_deck", lambda deck: ())(deck)
    findings += (*useless_entries(deck), *(project.ruleset.check(deck).findings if project.ruleset else ()))
    assert len({card.id for card in deck.cards}) == len(deck.cards)
    assert as_csv(card_rows(deck.cards)) and schema_file(deck.fields)
    mended, fixes = fixed_text(source, findings)
    assert bool(fixes) == (mended != source.text)
    return accepted(with_cards(findings, deck))
