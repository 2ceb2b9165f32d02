"""`deckforge schema`"""

from contextlib import suppress

from deckforge.cli.options import DeckOption
from deckforge.cli.terminal import print_json
from deckforge.findings.finding import DeckError


def schema(deck: DeckOption = None) -> None:
    """Print a JSON Schema, from which editors complete cards.yaml and its declared fields."""
    from deckforge.lint.schema import deck_schema
    from deckforge.project.project import Project

    fields = None
    with suppress(*(() if deck else (DeckError,))):
        fields = Project.open(deck, tolerant=True).deck.fields
    print_json(deck_schema(fields))
