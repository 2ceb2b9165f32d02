"""A project's game, ready to play or replay."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from deckforge.engine.engine import Engine
from deckforge.engine.game import State
from deckforge.engine.language import CardLanguage
from deckforge.engine.records import read_records
from deckforge.engine.replay import ReplayError, replay
from deckforge.engine.ruleset import Ruleset
from deckforge.files.source import read_source
from deckforge.findings.finding import DeckError, Finding
from deckforge.project.project import Project


def ruleset_of(project: Project, purpose: str) -> Ruleset:
    """Raises DeckError for a print-only deck. `purpose` reads on from "no rules to"."""
    if project.ruleset is None:
        document = project.deck.document
        place = document.key_place("game" if "game" in document else "cards")
        hint = "if its cards follow a ruleset, name it under game:, like ruleset: singularity"
        raise DeckError(
            Finding("no-ruleset", f"this deck is print-only, so it has no rules to {purpose}", place, hint)
        )
    return project.ruleset


def engine_of(project: Project, purpose: str = "play by") -> Engine:
    return ruleset_of(project, purpose).engine(project.deck)


def language_of(project: Project) -> CardLanguage:
    """Raises DeckError if the deck's ruleset runs no sentences."""
    language = ruleset_of(project, "read its cards by").language(project.deck)
    if language is None:
        message = f"the ruleset {project.deck.ruleset} does not run its cards' sentences"
        hint = "see what its cards do with deckforge cards"
        raise DeckError(Finding("no-sentences", message, project.deck.game.place_of("ruleset"), hint))
    return language


def manual_cards(project: Project) -> list[str]:
    """The names of the cards in play whose text the engine cannot run, which `verify` calls manual."""
    deck = project.deck
    if not any(card.fields.get("text") or card.fields.get("does") for card in deck.cards):
        return []
    subjects = ruleset_of(project, "play by").subjects(deck)
    return [each.card.name for each in subjects if each.card and each.manual]


def replay_file(engine: Engine, path: Path) -> Iterator[State[Any] | ReplayError]:
    """For each record in the file, the game after its last move, or what stopped it."""
    for record in read_records(read_source(path.absolute())):
        try:
            yield ReplayError(record) if isinstance(record, Finding) else replay(engine, record)
        except ReplayError as error:
            yield error
