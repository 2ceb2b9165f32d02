"""Writes the page, and the games that it cites."""

import re
from base64 import b64encode
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from deckforge.engine.records import as_json_text
from deckforge.files.atomic import write_atomically
from deckforge.names import counted
from deckforge.simulation import wording
from deckforge.simulation.balance import charts
from deckforge.simulation.balance.highlights import Highlight, highlights
from deckforge.simulation.contest import Contest
from deckforge.simulation.results import Simulation
from deckforge.templating.own import own_templates

_GAME_NAME = re.compile(r"[0-9]+-[a-z-]+\.json")
_GAME_START = b'{\n  "highlight": '


@dataclass(frozen=True)
class CitedGame:
    highlight: Highlight
    path: Path

    @property
    def record(self) -> bytes:
        return as_json_text({"highlight": self.highlight.claim} | self.highlight.game.record()).encode()

    @property
    def address(self) -> str:
        """The record itself, so that the page needs no other file."""
        return f"data:application/json;base64,{b64encode(self.record).decode()}"


def write_report(simulation: Simulation, path: Path) -> list[CitedGame]:
    """The games go in a folder beside the page, in place of those of an earlier report."""
    folder = path.with_name(f"{path.stem}-games")
    found = enumerate(highlights(simulation), 1)
    cited = [CitedGame(each, folder / f"{number}-{each.kind}.json") for number, each in found]
    write_atomically(path, _page(simulation, cited).encode(errors="replace"))
    with suppress(OSError):
        for old in folder.glob("*.json"):
            if _GAME_NAME.fullmatch(old.name) and old.is_file() and old.read_bytes().startswith(_GAME_START):
                old.unlink()
    for each in cited:
        write_atomically(each.path, each.record)
    return cited


def _page(simulation: Simulation, cited: list[CitedGame]) -> str:
    templates = own_templates(Path(__file__).with_name("page"), autoescape=True)
    plan, main = simulation.plan, simulation.main
    templates.globals |= {"charts": charts, "say": wording, "simulation": simulation, "analyst": plan.analyst}
    templates.filters["counted"] = counted
    if simulation.is_contest:
        return templates.get_template("contest.html").render(
            main=main, cited=cited, contest=Contest(simulation)
        )
    effects = {name: [each[name] for each in simulation.card_effects.values()] for name in main.endings}
    waits = [each.dead_turns.high for each in main.cards.values() if each.dead_turns]
    hoped_for = next(iter(plan.analyst.endings))
    helps = {card: each[hoped_for].value for card, each in simulation.card_effects.items()}
    setting, values = plan.analyst.main_setting(plan.game)
    setups = {(each.players, each.arm.setup.rules[setting]): each for each in simulation.studies["setups"]}
    return templates.get_template("report.html").render(
        main=main,
        cited=cited,
        setting=setting,
        values=values,
        setups=setups,
        player_counts=sorted({players for players, _ in setups}),
        cards=sorted(main.cards, key=lambda card: -helps.get(card, 0)),
        largest_effect={name: charts.reach(each) for name, each in effects.items()},
        longest_wait=max(waits, default=1),
        likeliest_end=max((each.ended_game.high for each in main.cards.values()), default=1),
    )
