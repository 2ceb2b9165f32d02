"""What the host of a game with a rules file may choose, and what its page is told."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from deckforge.engine.game import Game
from deckforge.engine.hosting import TimeLimit, VariantOption
from deckforge.names import listing, some
from deckforge.rules.running.engine import RulesEngine
from deckforge.rules.table.default_page import DefaultPageHosting, faces_of
from deckforge.rules.table.state import CHOOSING, REACTING, PausingEngine

_HELP = (
    "Tap any card or pile to read it. Those that you can choose now have a gold edge.",
    "The game waits for anyone who might hold a reaction, so a pause says nothing of their hand.",
)


class RulesHosting(DefaultPageHosting):
    pace = 1.2
    time_limits = (TimeLimit(CHOOSING, "A choice", 0), TimeLimit(REACTING, "A reaction", 0))
    bots = {
        "random": "Makes any move that it can",
        "learner": "Plays at a glance, from practice",
        "planner": "Thinks ahead, and plays to win",
    }

    def __init__(self, engine: RulesEngine) -> None:
        read, tree = engine.read, engine.read.tree
        self.own_engine, self.usual_seats = PausingEngine(engine), engine.usual_players
        self.ways = (VariantOption("standard", "Standard", "", tree.fewest, tree.most),)
        self.options, self.cards = read.settings.options(engine.values), read.cards
        faces = faces_of(read.cards)
        for face, kind in zip(faces, tree.cards, strict=True):
            face["is_manual"] = kind.is_manual
        manual = [kind.name for kind in tree.cards if kind.is_manual and kind.copies]
        warning = [f"The engine cannot run the text of {some(manual)}, so that does nothing here."]
        self.facts = {
            "credit": "",
            "help": [*_aim(read.document), *_HELP, *(warning if manual else ())],
            "faces": faces,
            "scored": tree.rankings[0].label if tree.rankings else "",
            "states": [counter.name for counter in tree.counters if counter.use == "state"],
            "hurry": "Choose for them",
        }

    def stand_ins(self, game: Game[Any]) -> Sequence[str]:
        assert self.own_engine
        return ("learner" if "learner" in self.own_engine.bots else game.usual_bot,)


def _aim(document: Mapping[str, Any]) -> Iterator[str]:
    """In the designer's own words."""
    if winner := _texts(document.get("winner")):
        yield f"The winner: {', then '.join(winner)}."
    if endings := _texts(document.get("ends when")):
        yield f"The game ends when {listing(endings, 'or')}."
    for rule in _texts(document.get("always")):
        if rule.endswith(("win the game", "wins the game", "lose the game", "loses the game")):
            yield f"{rule}."


def _texts(value: Any) -> list[str]:
    parts = value.values() if isinstance(value, Mapping) else value if isinstance(value, list) else [value]
    return [part.strip().removesuffix(".") for part in parts if isinstance(part, str)]
