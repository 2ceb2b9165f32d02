"""A rules file, with the cards of the game that its first line names: it plays, or is refused."""

from random import Random

from deckforge.engine.game import Setup
from deckforge.project.games import engine_of
from deckforge.project.project import Project
from deckforge.rules.running.engine import IntricateRules
from fuzz.common import accepted, refusing_politely, sample, write
from fuzz.playing import play_a_little
from tests.rules.running.whole_games import FOLDERS


def seeds():
    return [f"# {name}\n" + sample(f"{folder}/rules.yaml") for name, folder in FOLDERS.items()]


@refusing_politely
def check(text):
    folder = FOLDERS.get(text.partition("\n")[0].removeprefix("# "), FOLDERS["goofspiel"])
    write("rules.yaml", text)
    project = Project.open(write("cards.yaml", sample(f"{folder}/cards.yaml")))
    assert accepted(project.deck.findings)
    engine = engine_of(project)
    try:
        game = engine.game(Setup(players=engine.read.tree.most))
    except IntricateRules:
        return False
    play_a_little(engine, game.start(rng := Random(0)), rng)
    return True
