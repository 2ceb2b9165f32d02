"""How long `deckforge verify` takes, as a whole process, and how fast the engine plays."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from deckforge.engine.game import Setup
from deckforge.project.games import engine_of
from deckforge.project.project import Project

ROOT = Path(__file__).parents[1]
TRACKS = ("bio", "nano", "robo")
RUNS = 3


def generated_cards(count: int, seed: int = 1) -> list[dict[str, Any]]:
    """Chains and branches of prerequisites, thresholds, every effect, and a fifth Bans and Unbans."""
    rng = Random(seed)
    cards: list[dict[str, Any]] = []
    for number in range(count - count // 5):
        points = {track: rng.randint(1, 3) for track in rng.sample(TRACKS, rng.randint(1, 2))}
        kind = rng.choice(["technology"] * 3 + ["event"])
        card: dict[str, Any] = {"name": f"Card {number}", "kind": kind, "points": points, "requires": []}
        if number >= count // 10:
            earlier = [each["name"] for each in rng.sample(cards, 4)]
            threshold = {"at_least": {track: rng.randint(8, 25) for track in rng.sample(TRACKS, 2)}}
            options = [earlier[0], earlier[1], {"any": earlier[2:]}, threshold]
            card["requires"] = rng.sample(options, rng.choice([1, 1, 2]))
        if number % 12 == 11:
            card["effects"] = [_effect(number // 12, rng.choice(TRACKS))]
        cards.append(card)
    for number in range(count // 5):
        ban = {"name": f"Ban {number}", "kind": "ban", "type": TRACKS[number % 3]}
        cards.append(ban if number % 5 < 3 else {"name": f"Unban {number}", "kind": "unban"})
    return cards


def _effect(number: int, track: str) -> Any:
    return [
        "extra_turn",
        {"trigger_catastrophe": {"tracks": [track], "within": 3}},
        {"prevent_catastrophe": track},
        {"catastrophe_ratio": {"track": track, "ratio": "3/4"}},
        {"prevent_ban": track},
    ][number % 5]


def _verify(deck: Path) -> tuple[float, float, float, dict[str, Any]]:
    """Wall seconds, CPU seconds, peak megabytes and the report, with no witness on disk beforehand."""
    with tempfile.TemporaryDirectory() as out, tempfile.TemporaryFile() as report:
        command = [sys.executable, "-m", "deckforge", "verify", "--deck", str(deck), "--out", out]
        started = time.perf_counter()
        process = subprocess.Popen([*command, "--format", "json"], stdout=report)
        _, status, usage = os.wait4(process.pid, 0)
        wall, process.returncode = time.perf_counter() - started, status
        report.seek(0)
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        return wall, usage.ru_utime + usage.ru_stime, megabytes, json.load(report)


def _report(label: str, deck: Path) -> None:
    walls, cpus, peaks, reports = zip(*(_verify(deck) for _ in range(RUNS)), strict=True)
    judged = [*reports[0]["cards"], *reports[0]["endings"]]
    verdicts = ", ".join(
        f"{n} {verdict}" for verdict, n in Counter(each["verdict"] for each in judged).items()
    )
    print(
        f"verify, {label}: {statistics.median(walls):.2f} s, {statistics.median(cpus):.2f} CPU s, "
        f"{max(peaks):.0f} MB ({verdicts}; {sum(len(each['witnesses']) for each in judged)} witnesses)"
    )


def decisions_per_cpu_second(seconds: float = 3) -> float:
    engine = engine_of(Project.open(ROOT))
    game, bot, rng = engine.game(Setup(players=4)), engine.bots["random"], Random(1)
    decisions, started = 0, time.process_time()
    while (spent := time.process_time() - started) < seconds:
        state = game.start(rng)
        while state.to_move:
            seat = state.to_move[0]
            state.apply(seat, bot(state.view(seat), rng), rng)
            decisions += 1
    return decisions / spent


def main() -> None:
    _report("the root deck", ROOT)
    with tempfile.TemporaryDirectory() as folder:
        deck = {"game": {"ruleset": "singularity"}, "rules": {"target": 40}, "cards": generated_cards(500)}
        (Path(folder) / "cards.yaml").write_text(json.dumps(deck, indent=1))
        _report("500 generated cards", Path(folder))
    print(f"random four-player games: {decisions_per_cpu_second():,.0f} decisions per CPU second")


if __name__ == "__main__":
    main()
