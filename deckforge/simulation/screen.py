"""Shows a simulation's figures in the terminal."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from deckforge.console import open_console, safe
from deckforge.findings.finding import shown_path
from deckforge.simulation import wording
from deckforge.simulation.contest import Contest
from deckforge.simulation.estimates import Estimate
from deckforge.simulation.figures import Figures, Standing
from deckforge.simulation.results import Simulation
from deckforge.simulation.wording import as_amount, as_change, as_rate, as_score, sentence_case

if TYPE_CHECKING:
    from deckforge.simulation.balance.report import CitedGame

_BAR = 24
_SHADES = "█▒░▓"
"""They tell the endings apart without colour."""
_MOST_COMPARED = 3


class Summary:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._main, self._console = simulation, simulation.main, open_console()
        self._endings = simulation.endings_shown

    def print(self, report: Path | None, cited: Sequence[CitedGame], deck: Path | None) -> None:
        simulation, show = self._simulation, self._console.print
        show(safe(simulation.title, "bold") + safe(f"  {simulation.conditions}"))
        if simulation.was_interrupted:
            show(safe("Stopped early: these are the games that had finished.", "yellow"))
        if names := simulation.plan.manual_rules:
            show(safe(wording.about_manual_rules(names), "yellow"))
        if simulation.changed:
            self._comparison(simulation.question, simulation.changed)
            for sentence in simulation.about_added_cards:
                show(safe(sentence))
        elif sweep := simulation.plan.request.sweep:
            self._sweep(sweep.name)
        else:
            self._overview()
        show(Text("\nThe ranges are 95% intervals.", "dim"))
        if report:
            self._highlights(report, cited, deck)

    def _overview(self) -> None:
        main, analyst = self._main, self._main.analyst
        rows = [_rate_row(label.text, main.endings[n], label.color) for n, label in self._endings.items()]
        rows.append([])
        for track, share in main.catastrophes.items():
            label = analyst.catastrophes[track]
            rows.append(_rate_row(sentence_case(label.text), share, label.color))
        rows += [[]] if main.catastrophes else []
        for who, share in main.ended_by.items() if main.has_enders else ():
            rows.append(_rate_row(f"{wording.ender(who)} ends it", share))
        rows += (_rate_row(sentence_case(analyst.marks[mark]), share) for mark, share in main.marks.items())
        rows += (_rate_row(analyst.shares[name], share) for name, share in main.shares.items())
        rows.append([safe("Rounds a game"), *_cells(as_amount(main.rounds))])
        self._table("", [""], rows)
        self._standings("Seat", main.seats)
        if len(main.bots) > 1:
            self._standings("Bot", main.bots)

    def _standings(self, heading: str, standings: Mapping[Any, Standing]) -> None:
        rows = (
            [safe(str(name)), *_cells(as_rate(each.wins), as_score(each.score), as_score(each.lead))]
            for name, each in standings.items()
        )
        self._table(heading, ["Wins", "Points", "Lead"], rows)

    def _comparison(self, question: str, changed: Figures) -> None:
        self._console.print(Text("\n") + safe(question, "bold"))
        rows, verdicts = [], []
        for seat, shift in changed.shifts.items():
            if seat:
                verdict = f"Seat {seat} wins {'more' if shift.value > 0 else 'less'} often."
                wins = (as_rate(each.seats[seat].wins) for each in (self._main, changed))
                rows.append([safe(f"Seat {seat} wins"), *_cells(*wins, as_change(shift))])
            else:
                verdict = f"Games become {'longer' if shift.value > 0 else 'shorter'}."
                lengths = (as_amount(each.rounds) for each in (self._main, changed))
                rows.append([safe("Rounds a game"), *_cells(*lengths, as_score(shift))])
            if self._simulation.is_clear(shift):
                verdicts.append(verdict)
        for name in self._endings:
            label, change = self._endings[name].text, changed.changes[name]
            before, after = as_rate(self._main.endings[name]), as_rate(changed.endings[name])
            rows.append([safe(label), *_cells(before, after, as_change(change))])
            if self._simulation.is_clear(change):
                verdicts.append(f"{label} becomes {'more' if change.value > 0 else 'less'} likely.")
        self._table("", ["Before", "After", "Change"], rows, gap=False)
        verdict = (
            " ".join(verdicts)
            or "No change here can be told from chance. More --games would show a smaller one."
        )
        differing = f"Of the same deals, {wording.with_interval(changed.ended_otherwise)} end differently."
        self._console.print(safe(verdict, "bold"))
        if not self._simulation.is_contest:
            self._console.print(safe(differing))

    def _sweep(self, name: str) -> None:
        swept = self._simulation.swept
        labels, shares = self._simulation.swept_shares
        rows = (
            [safe(value), *_cells(*map(as_rate, shares[value].values()), as_amount(each.rounds, 1))]
            for value, each in swept.items()
        )
        self._table(name, [*(label.text for label in labels.values()), "Rounds"], rows)
        if len(self._endings) > 1:
            self._bars_of_endings()
        if len(swept) <= _MOST_COMPARED:
            for value, each in swept.items():
                if each.ended_otherwise.value or any(shift.value for shift in each.shifts.values()):
                    self._comparison(f"With {name} {value}", each)

    def _bars_of_endings(self) -> None:
        swept = self._simulation.swept
        shades = dict(zip(self._endings, cycle(_SHADES)))
        margin = max(len(value) for value in swept)
        width = max(10, min(60, self._console.width - margin - 2))
        keys = (
            Text(shades[n] * 2, label.color) + safe(f" {label.text}") for n, label in self._endings.items()
        )
        self._console.print(Text("\n" + " " * (margin + 2)) + Text("  ").join(keys))
        for value, each in swept.items():
            line, reached = safe(value.rjust(margin)) + "  ", 0.0
            for ending in self._endings:
                share = each.endings[ending]
                cells = round((reached + share.value) * width) - round(reached * width)
                line.append(shades[ending] * cells, self._endings[ending].color)
                reached += share.value
            self._console.print(line)

    def _highlights(self, report: Path, cited: Sequence[CitedGame], deck: Path | None) -> None:
        show = self._console.print
        if self._simulation.is_contest:
            show(Text("\n") + safe(Contest(self._simulation).about_the_bot))
        for each in cited:
            words = ["deckforge", "replay", shown_path(each.path), *(["--deck", str(deck)] if deck else [])]
            command = " ".join(f'"{word}"' if " " in word else word for word in words)
            show(Text("\n") + safe(each.highlight.claim, "bold"))
            show(Padding(safe(each.highlight.evidence), (0, 0, 0, 2), expand=False))
            show(safe(f"  {command}", "dim"), soft_wrap=True)
        show(Text("\n") + safe(f"Wrote {shown_path(report)}. Open it in a browser."), soft_wrap=True)

    def _table(
        self, heading: str, figures: Sequence[str], rows: Iterable[Sequence[Text]], gap: bool = True
    ) -> None:
        table = Table(box=None, pad_edge=False, show_header=any(figures), header_style="dim")
        table.add_column(safe(heading), overflow="fold")
        for name in figures:
            table.add_column(safe(name), overflow="fold")
        if not table.show_header:
            table.add_column(overflow="crop")
        for row in rows:
            table.add_row(*row)
        if gap:
            self._console.print()
        self._console.print(table)


def _cells(*figures: tuple[str, str]) -> list[Text]:
    return [Text.assemble((f"{value:>5}", "bold"), " ", (interval, "dim")) for value, interval in figures]


def _rate_row(name: str, share: Estimate, color: str = "dim") -> list[Text]:
    whole, eighths = divmod(round(share.value * _BAR * 8), 8)
    return [safe(name), *_cells(as_rate(share)), Text("█" * whole + " ▏▎▍▌▋▊▉"[eighths], color)]
