"""What the host may choose, and what a seat's page draws."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from deckforge.engine.deck_reading import color_at, value_at
from deckforge.engine.game import Game, View
from deckforge.engine.hosting import Hosting, TimeLimit, VariantOption
from deckforge.games.chairman import moves
from deckforge.games.chairman.bots.characters import CHARACTERS
from deckforge.games.chairman.bots.chatting import Chatter
from deckforge.games.chairman.engine import OVERRIDABLE, ChairmanEngine
from deckforge.games.chairman.game import ChairmanGame
from deckforge.games.chairman.round_log import RoundLog
from deckforge.games.chairman.settings import FEWEST_PLAYERS, MOST_PLAYERS, ChairmanSettings
from deckforge.games.chairman.view import ChairmanView
from deckforge.games.chairman.vocabulary import Phrase, phrase

_CREDIT = "An untitled game by Matthew David Moss (1993), published by The Game Cabinet."
_HELP = (
    "The first to reach the goal wins, or else the richest after the last round. Only you see your points.",
    "Each round opens with talk. Strike deals, in the open or in whispers. Nobody has to keep one.",
    "Then make three secret proposals: to give points, to take points, or to look at a score.",
    "Everyone votes on every proposal, knowing who made it but not what it says.",
    "On a tie, those who abstained must pick a side. If it is still level, the Chairman decides.",
    "Then those that passed take effect.",
)
_VARIANT_HELP = {
    "standard": ["In this game, every proposal is revealed to all after the vote."],
    "involved": ["In this game, only its author and the player it names ever see a proposal."],
}
_ANSWERS = ("accept", "refuse")
_INKS = ("paper", "green", "gold", "red", "blue")


class ChairmanHosting(Hosting):
    page = Path(__file__).with_name("page")
    aliases = (
        *("Badger", "Crane", "Falcon", "Fox", "Hare", "Heron", "Ibex", "Lynx"),
        *("Magpie", "Mole", "Newt", "Otter", "Raven", "Stoat", "Viper", "Wren"),
    )
    pace = 4
    time_limits = (
        TimeLimit(moves.TALK, "Talk", 180),
        TimeLimit(moves.PROPOSE, "Proposals", 90),
        TimeLimit(moves.VOTE, "The vote", 90),
        TimeLimit(moves.FORCED_VOTE, "A forced vote", 25),
        TimeLimit(moves.TIE_BREAK, "Breaking ties", 25),
        TimeLimit(moves.WINNER, "Picking a winner", 15),
    )
    usual_seats = 5
    bots = {
        "loyal": "Keeps its word",
        "reciprocating": "Treats you as you treat it",
        "treacherous": "Lies when it pays",
        "random": "Follows no plan",
    }
    story_length = 0
    fonts = {"text": ("Jost", 400), "bold": ("Jost", 600), "display": ("Cinzel", 700)}

    def __init__(self, engine: ChairmanEngine) -> None:
        self.own_engine = copy(engine)
        self.own_engine.bots = {**engine.bots, **{name: Chatter(each) for name, each in CHARACTERS.items()}}
        settings, looks, seats = engine.settings, engine.deck.game, (FEWEST_PLAYERS, MOST_PLAYERS)
        ways = (
            VariantOption("standard", "Standard", "Every proposal is revealed to all.", *seats),
            VariantOption(
                "involved", "Involved", "Only its author and the player it names see a proposal.", *seats
            ),
        )
        self.ways = ways if settings.report == "all" else ways[::-1]
        self.options = OVERRIDABLE.options(vars(settings))
        if settings.max_points is None:
            self.opening_rules = {"max_points": _fair_proposal(settings)}
        self._closed: WeakKeyDictionary[RoundLog, Any] = WeakKeyDictionary()
        """By the round as one seat saw it."""
        self.cards = ()
        self.art = {name: f"art/{name}.svg" for name in (*moves.VERBS, "gavel", "rosette")}
        self.art |= {"point": "art/icons/point.svg"}
        colors = {name: color_at(looks, "inks", name) for name in _INKS}
        for seat in range(1, MOST_PLAYERS + 1):
            self.art |= {f"seat-{seat}": f"art/shapes/{value_at(looks, 'seats', seat - 1, 'shape')}.svg"}
            colors[f"seat-{seat}"] = color_at(looks, "seats", seat - 1, "color")
        self.facts = {
            "credit": _CREDIT,
            "help": _HELP,
            "variant_help": _VARIANT_HELP,
            "colors": {name: color for name, color in colors.items() if color},
            # So that the page can put aliases where a sentence names a seat.
            "seat_wording": settings.vocabulary.wordings.get("seat"),
        }

    def scene(self, view: View[Any]) -> dict[str, Any]:
        assert isinstance(view, ChairmanView)
        # Closed rounds are most of a long game, so each is worded once, and they are sent apart.
        for round_log in view.past:
            if round_log not in self._closed:
                (self._closed[round_log],) = replace(view, past=(round_log,), now=None).as_json()["minutes"]
        scene = replace(view, past=()).as_json()
        now, past = next(iter(scene.pop("minutes")), None), [self._closed[each] for each in view.past]
        scene |= {"past": past, "now": now, "offers": _open_offers(view)}
        return scene | {"was_pick_missed": view.was_pick_missed}

    def is_talk(self, move: Any) -> bool:
        return isinstance(move, moves.Say)

    def is_answer(self, move: Any) -> bool:
        return isinstance(move, moves.Say) and isinstance(move.said, Phrase) and move.said.word in _ANSWERS

    def why_outdated(self, view: View[Any], move: Any, heard: int) -> str:
        assert isinstance(view, ChairmanView)
        if not self.is_answer(move):
            return ""
        (whom,) = move.said.parts
        answered = whom.parts or ([move.to] if move.to else view.game.seats)
        if any(offer["seat"] in answered and offer["remarks"][-1] >= heard for offer in _open_offers(view)):
            return "another offer from that seat has just come. Read it, and answer again"
        return ""

    def warning(self, game: Game[Any]) -> str:
        assert isinstance(game, ChairmanGame)
        fair = _fair_proposal(game.settings)
        if game.most_points <= fair:
            return ""
        return f"One round of lucky votes can win this game. A largest proposal of {fair} makes it last."

    def stand_ins(self, game: Game[Any]) -> Sequence[str]:
        return tuple(CHARACTERS)


def _fair_proposal(settings: ChairmanSettings) -> int:
    """The largest with which a seat's own proposals cannot take it from the start to the goal at once."""
    return max(1, (settings.goal - settings.start - 1) // moves.PROPOSALS)


def _open_offers(view: ChairmanView) -> list[dict[str, Any]]:
    """For each seat whose offers await an answer: where they are in the talk, and what can be said to them.

    The answers are worded as a bot's would be.
    """
    offers: dict[int, list[int]] = {}
    for index, (seat, said, to) in enumerate(view.now.talk if view.now and view.sentences_left else ()):
        if not isinstance(said, Phrase):
            continue
        if seat != view.seat and said.word in ("offer", "if"):
            offers.setdefault(seat, []).append(index)
        elif seat == view.seat and said.word in _ANSWERS:
            (whom,) = said.parts
            for answered in whom.parts or ([to] if to else list(offers)):
                offers.pop(answered, None)

    def answers(seat: int) -> dict[str, str]:
        allows = view.game.grammar(int(view.seat)).allows
        ways = (phrase(word, whom) for whom in (phrase("seat", seat), phrase("you")) for word in _ANSWERS)
        return {said.word: view.game.wording(said) for said in ways if allows(said)}

    return [{"seat": seat, "remarks": remarks, "answers": answers(seat)} for seat, remarks in offers.items()]
