"""`deckforge phrases`"""

from deckforge.cli.options import DeckOption, Format, FormatOption, errors_also_as
from deckforge.cli.terminal import print_json


def phrases(deck: DeckOption = None, output: FormatOption = Format.TEXT) -> None:
    """List what this game's cards can say: its names, and sentences that work in it."""
    from deckforge.listing.passages import passages_as_json, print_passages
    from deckforge.project.games import language_of
    from deckforge.project.project import Project

    with errors_also_as(output):
        topics = language_of(Project.open(deck)).phrases()
    if output is Format.JSON:
        print_json(passages_as_json(topics))
    else:
        print_passages(topics)
