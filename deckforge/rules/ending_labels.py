"""The ways in which a game can end, as a simulation names them."""

from itertools import cycle

from deckforge.engine.analyst import Label
from deckforge.rules.reading.course_of_play import USUAL_ENDING
from deckforge.rules.running import course
from deckforge.rules.tree.game import GameTree
from deckforge.rules.tree.steps import Course

_COLORS = ("#2f9e68", "#3f8fd9", "#8467e0", "#e0a21f", "#d9709f")
_TEXTS = {
    course.ENDED: "Ended by a rule",
    "won": "Outright win",
    "last_left": "Last player left",
    "lost": "All lose",
}
STOPPED = {
    course.UNFINISHED: Label("Unfinished", "#8f9bbf"),
    course.ENDLESS: Label("Endless loop", "#d9534f"),
}


def endings_of(tree: GameTree) -> dict[str, Label]:
    said = {each.what for each in tree.nodes if isinstance(each, Course)}
    can_happen = {
        USUAL_ENDING: not tree.parts.keys() & {"turn", "round"},
        course.ENDED: bool(said & {"game", "deal"}),
        "won": "win" in said,
        "last_left": "lose" in said and tree.most > 1 and tree.teams != 1,
        "lost": "lose" in said,
    }
    names = [*tree.endings, *(name for name in can_happen if can_happen[name])]
    return {
        name: Label(_TEXTS.get(name) or name.replace("_", " ").capitalize(), color)
        for name, color in zip(names, cycle(_COLORS))
    } | STOPPED
