"""What the host may choose, and what a seat's page draws."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from deckforge.deck import markup
from deckforge.engine.deck_reading import color_at
from deckforge.engine.game import Game, View
from deckforge.engine.hosting import Hosting, TimeLimit, VariantOption
from deckforge.engine.screen import Choice
from deckforge.games.singularity.engine import SingularityEngine
from deckforge.games.singularity.game import SingularityGame
from deckforge.games.singularity.notation import write_move
from deckforge.games.singularity.rules import LEAVE, REDRAW, Move
from deckforge.games.singularity.screen import card_choice
from deckforge.games.singularity.settings import SETTINGS
from deckforge.games.singularity.variants import SOLO, STANDARD, VILLAINS
from deckforge.games.singularity.view import SingularityView

_MOST_SEATS = 10
_WORDS_OF_A_CHOICE = ("label", "detail", "question", "refusal", "warning", "promise")
_CREDIT = "Singularity was designed by Adrian Tymes (© 2002). Free for noncommercial use, without warranty."
_HELP = (
    "The three tracks belong to everyone. Each card that is played moves them.",
    "If every track reaches the target, that is the Singularity.",
    "If one track has as many points as the other two together, that is a Catastrophe.",
    "On your turn you draw a card. Then play one, or swap your whole hand for a new one.",
    "A Ban takes a Technology's points away, and an Unban brings them back.",
    "After the last player, the world turns up a card and plays it if it can.",
)
_VARIANT_HELP = {
    STANDARD.name: ["Whoever plays the card that sets off the Singularity wins. In a Catastrophe, all lose."],
    SOLO.name: ["You play alone. You win by any Singularity, even the world's, and lose by a Catastrophe."],
    VILLAINS.name: ["Each player wins by the Catastrophe of one track. In a Singularity, all three lose."],
}
_LEAST_CLIMB = _LEAST_START = 3  # With less, a card or two end most games.


class SingularityHosting(Hosting):
    page = Path(__file__).with_name("page")
    aliases = ()
    pace = 2.5
    time_limits = (TimeLimit("turn", "A turn", 0),)
    usual_seats = 4
    bots = {
        "careful": "Keeps the world alive",
        "planner": "Thinks ahead, and plays to win",
        "villain": "Wants a Catastrophe",
        "random": "Plays any card that it can",
    }
    story_length = 200
    fonts = {"text": ("Fira Sans", 400), "bold": ("Fira Sans", 600), "display": ("Chakra Petch", 700)}

    def __init__(self, engine: SingularityEngine) -> None:
        rules, settings = engine.rules, engine.rules.settings
        most = max(2, min(_MOST_SEATS, len(rules.deck) // settings.hand))
        self.ways = (
            VariantOption(STANDARD.name, "Standard", "Race to set off the Singularity.", 2, most),
            VariantOption(SOLO.name, SOLO.title, "Keep the world alive, alone.", 1, 1),
            VariantOption(VILLAINS.name, VILLAINS.title, "Each wants one Catastrophe.", 3, 3),
        )
        self.options = sorted(SETTINGS.options(vars(settings)), key=lambda option: option.name != "target")
        self.cards = [card.source.card for card in rules.cards]
        self.art = {f"track-{index}": f"art/icons/{name}.svg" for index, name in enumerate(settings.tracks)}
        self.facts = {
            "credit": _CREDIT,
            "help": _HELP,
            "variant_help": _VARIANT_HELP,
            "when_late": "your turn was ended for you",
            "track_colors": {
                track: color_at(engine.deck.game, "tracks", track, "bright") for track in settings.tracks
            },
            "rules": {card.name: markup.plain(str(card.fields.get("rule") or "")) for card in self.cards},
        }

    def scene(self, view: View[Any]) -> dict[str, Any]:
        assert isinstance(view, SingularityView)
        screen, board, rules = view.screen(), view.board, view.game.rules

        def choice(each: Choice[Move]) -> dict[str, Any]:
            return {
                **{part: getattr(each, part) for part in _WORDS_OF_A_CHOICE},
                "move": each.move and write_move(rules, each.move),
                "after": each.move and each.move in view.plays and view.forecast(each.move).board.totals,
                "choices": [choice(inner) for inner in (each.more() if each.more else ())],
            }

        facts: Mapping[str, str] = dict(screen.facts)
        scene = view.as_json() | {
            "tracks": [
                vars(gauge) | {"margin": board.laws.margin(track, board.totals)}
                for track, gauge in enumerate(screen.gauges)
            ],
            "aim": facts.get("Your aim"),
            "in_force": facts.get("In force"),
            "stagnation": facts.get("Stagnation"),
            "cards": [choice(card_choice(view, rules.cards[number])) for number in view.hand],
            "actions": [choice(each) for each in screen.choices if each.move in (REDRAW, LEAVE)],
        }
        if view.memory:
            replies = zip(view.query.replies if view.query else (), screen.choices, strict=False)
            scene["replies"] = [
                choice(each)
                | {"card": None if reply.card is None else rules.name_of(reply.card), "seat": reply.seat}
                for reply, each in replies
            ]
        return scene

    def warning(self, game: Game[Any]) -> str:
        assert isinstance(game, SingularityGame)
        start, target = game.rules.settings.start, game.rules.settings.target
        if start < _LEAST_START:
            return f"With tracks that start at {start}, almost any card is a Catastrophe. Start them higher."
        if target - start < _LEAST_CLIMB:
            return f"The tracks start at {start}, so a target of {target} is met almost at once. Raise it."
        return ""

    def is_talk(self, move: Any) -> bool:
        return False

    def stand_ins(self, game: Game[Any]) -> Sequence[str]:
        return (game.usual_bot,)
