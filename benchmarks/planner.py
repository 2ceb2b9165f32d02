"""How much better than `careful` the `planner` plays."""

from collections.abc import Iterator

from benchmarks.measure import json_from
from benchmarks.results import Row, at_least
from benchmarks.simulate import SIMULATE

SEED = 2002
"""The planner was tuned on other seeds."""


def rows() -> Iterator[Row]:
    flags = ("--bot", "planner,careful", "--rotate", "--games", "800", "--seed", str(SEED))
    lead = json_from((*SIMULATE, *flags))["bots"]["planner"]["lead"]
    interval = "{low:.2f} to {high:.2f}".format(**lead)
    yield at_least("Lead over three `careful` bots", lead["value"], 0.2, "points a game", interval)
