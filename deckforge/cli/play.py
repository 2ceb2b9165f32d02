"""`deckforge play`"""

import itertools
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from deckforge.cli.options import DeckOption
from deckforge.cli.setup_flags import SettingsOption, VariantOption, read_settings, wrong_usage
from deckforge.cli.terminal import printable
from deckforge.findings.finding import DeckError, Finding, shown_path

if TYPE_CHECKING:
    from deckforge.engine.engine import Engine
    from deckforge.engine.game import Game


def play(
    deck: DeckOption = None,
    variant: VariantOption = None,
    players: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="How many play. Bots fill the seats not named.")
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES",
            help="People and bots in turn order, like Ada,Ben,random. The docs name each game's bots.",
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=1000, help="Play a tournament of this many games.")
    ] = 1,
    settings: SettingsOption = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same number gives the same deal.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to keep the record. Default: in build/games/.")
    ] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")] = None,
) -> None:
    """Play in the terminal, with people and bots."""
    from random import Random

    from deckforge.engine.bots import LEARNING
    from deckforge.playing.loop import PlayLoop
    from deckforge.playing.narration import about_manual_cards
    from deckforge.playing.saved_match import SavedMatch
    from deckforge.project.games import engine_of, manual_cards
    from deckforge.project.project import Project

    if resume and (variant or players or seats or settings or games > 1):
        raise typer.BadParameter("a saved game keeps its own players and rules", param_hint="--resume")
    project = Project.open(deck)
    engine = engine_of(project)
    if save and save.exists() and not (resume and resume.exists() and save.samefile(resume)):
        hint = "choose another name, or go on with that game by --resume"
        raise DeckError(Finding("cannot-write", f"{shown_path(save.absolute())} already exists", hint=hint))
    path = save.absolute() if save else _unused_path(project.build_folder("games"), games)
    if resume:
        match = SavedMatch.resume(engine, resume.absolute(), path, Random(seed))
        match.path = path if save else match.path
    else:
        names = [name.strip() for name in (seats or "").split(",") if name.strip()]
        game = _set_up(engine, variant, players, len(names), settings or [])
        names = [name.lower() if name.lower() in engine.bots else name for name in names or ["Player"]]
        names += [game.usual_bot] * (game.players - len(names))
        if game.no_bots and any(name in engine.bots for name in names):
            raise typer.BadParameter(f"{game.no_bots}; name a person for every seat", param_hint="--seats")
        match = SavedMatch(engine, game, names, games, path, Random(seed))
    if manual := manual_cards(project):
        typer.echo(printable(about_manual_cards(manual)) + "\n", err=True)
    engine.prepare(match.game, match.players, lambda: typer.echo(LEARNING, err=True))
    PlayLoop(match, project.deck, f' --deck "{deck}"' if deck else "").run()


def _set_up(
    engine: "Engine", variant: str | None, players: int | None, named: int, settings: list[str]
) -> "Game[Any]":
    from deckforge.engine.game import BadSetup, Setup

    rules = read_settings(settings)
    if players and named > players:
        raise typer.BadParameter(
            f"it names {named} players, but --players is {players}", param_hint="--seats"
        )
    try:
        if named > 2 and not players:  # Two people may want bots beside them; more are a full table.
            return engine.game(Setup(variant, named, rules))
        game = engine.game(Setup(variant, players, rules))
        return game if named <= game.players else engine.game(Setup(variant, named, rules))
    except BadSetup as fault:
        flag = "--seats" if named and not players and fault.path == ("players",) else None
        raise wrong_usage(fault, flag, by_flags=bool(variant or players or named or settings)) from None


def _unused_path(folder: Path, games: int) -> Path:
    name = "game-{}.json" if games == 1 else "tournament-{}.jsonl"
    return next(path for number in itertools.count(1) if not (path := folder / name.format(number)).exists())
