"""Holds the reasoning and the probed game to real games."""

from collections.abc import Iterator
from random import Random

from deckforge.engine.chance import RandomChance
from deckforge.engine.game import Setup
from deckforge.project.project import Project
from deckforge.rules.proving.claims import RulesProver
from deckforge.rules.proving.readings import NO_CLAUSE
from deckforge.rules.proving.twins import TwinGames
from deckforge.rules.running.moves import labels_of

MOST_MOVES = 400


def prover_of(folder) -> RulesProver:
    return Project.open(folder).deck.compiled.prover


def random_game(prover: RulesProver, setup: Setup, seed: int, clause: int = NO_CLAUSE) -> Iterator[TwinGames]:
    """After the setup and after each move. Moves are seldom declined, so that more happens."""
    rng = Random(seed)
    prover.variants.readings.start(range(10**6), seed % len(prover.engine.read.cards))
    games = TwinGames(prover.variants, setup, RandomChance(Random(seed)), clause)
    yield games
    while (question := games.machine.question) and len(games.moves) < MOST_MOVES and not games.difference:
        may_decline = question[3] and rng.random() < 0.5
        games.answer(rng.randrange(len(question[2]) + may_decline))
        yield games


def unsound(prover: RulesProver, setup: Setup, seed: int) -> Iterator[str]:
    """What one random game does that the reasoning says that none can."""
    reasoning, clauses = prover.reasoning, prover.variants.marked.clauses
    value, tree = reasoning.reach.value, prover.engine.read.tree
    held = {zone: value.zone(zone).kinds for zone in tree.zones}
    ranges = {counter: value.counter(counter) for counter in tree.counters if counter.holds == "number"}
    for games in random_game(prover, setup, seed):
        machine, numbering = games.machine, games.machine.numbering
        for zone, cards in zip(numbering.zones, machine.zones, strict=True):
            strays = (card for card in cards if zone and not held[zone] >> numbering.kinds[card] & 2)
            yield from (f"{numbering.names[card]} is in the {zone.name}" for card in strays)
        for counter, allowed in ranges.items():
            owners = range(1, len(numbering.kinds) if "card" in counter.holders else numbering.players + 1)
            numbers = {machine.counters[numbering.slot(counter, owner)] for owner in owners}
            yield from (f"{counter.name} is {n}" for n in numbers if not allowed.low <= n <= allowed.high)
    if not machine.question and machine.ending not in ("endless_loop", "unfinished"):
        yield from filter(None, [reasoning.against_ending(machine.ending)])
    for clause in [clauses[number] for number in sorted(prover.variants.readings.happened)]:
        if obstacle := reasoning.against_clause(clause):
            *_, games = random_game(prover, setup, seed, clause.number)
            if games.difference or (clause.form == "deed" and not obstacle.is_attempted):
                yield f"{clause} happens, though {obstacle.cause}: {games.difference}"


def unfaithful(prover: RulesProver, setup: Setup, seed: int) -> Iterator[str]:
    """Where the probed game, with every gauge read, parts from the ordinary one."""
    state = prover.engine.game(setup).start(luck := Random(seed))
    for games in random_game(prover, setup, seed):
        if (index := games.moves[-1][0]) is not None:
            state.apply(state.to_move[0], labels_of(state.machine)[index], luck)
        if {"endless_loop", "unfinished"} & {games.machine.ending, state.machine.ending}:
            return  # Probes use up steps too.
        seen = [
            (labels_of(each), each.locations, each.ending, each.winners)
            for each in (games.machine, state.machine)
        ]
        if seen[0] != seen[1]:
            yield f"after move {len(games.moves) - 1}: {seen[0][0]} and {seen[1][0]}"
            return
