"""A scenarios file, in the duel: each scenario holds, or fails with advice."""

import re

from deckforge.files.source import read_source
from deckforge.rules.scenarios import play_scenarios
from fuzz.common import accepted, refusing_politely, sample, write
from tests.rules.running.whole_games import engine_of


def seeds():
    return re.findall(r"^- name:.*\n(?:  .*\n)+", sample("examples/duel/scenarios.yaml"), re.MULTILINE)


@refusing_politely
def check(text):
    results = play_scenarios(engine_of("duel"), read_source(write("scenarios.yaml", text)))
    return accepted(each.fault for each in results if each.fault)
