"""The flags with which `play` and `simulate` set a game up."""

from typing import TYPE_CHECKING, Annotated

import typer

from deckforge.cli.terminal import printable
from deckforge.findings.finding import DeckError, Finding

if TYPE_CHECKING:
    from deckforge.engine.game import BadSetup

VariantOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="Singularity has standard, solo and villains; Chairman, standard and involved."
    ),
]
SettingsOption = Annotated[
    list[str] | None, typer.Option("--set", metavar="RULE", help="Change a setting, like target=15.")
]


def read_settings(settings: list[str]) -> dict[str, str]:
    if malformed := [setting for setting in settings if "=" not in setting]:
        raise typer.BadParameter(printable(f'write "{malformed[0]}" like target=15'), param_hint="--set")
    return {key.strip(): value.strip() for key, _, value in (each.partition("=") for each in settings)}


def wrong_usage(fault: "BadSetup", flag: str | None = None, *, by_flags: bool) -> Exception:
    """By default it blames the flag that is named for the part at fault. Without `by_flags`, the deck."""
    if not by_flags:
        return DeckError(Finding("cannot-deal", fault.message, hint=fault.hint))
    flag = flag or ("--set" if fault.path[0] == "rules" else f"--{fault.path[0]}")
    return typer.BadParameter(printable(f"{fault.message}; {fault.hint}"), param_hint=flag)
