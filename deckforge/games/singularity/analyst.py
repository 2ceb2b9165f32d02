"""What a simulation counts in Singularity, and how it deals two decks alike."""

from collections.abc import Callable, Collection
from random import Random

from deckforge.engine.analyst import CardAnalyst, Label, Outcome
from deckforge.engine.chance import shuffled
from deckforge.engine.events import cards_played
from deckforge.games.singularity.game import SingularityGame, TrackLooks
from deckforge.games.singularity.rules import Rules
from deckforge.games.singularity.state import SingularityState
from deckforge.games.singularity.view import SingularityView

_TRACK_COLORS = ("#2f9e68", "#8467e0", "#e07b1f")
_MOST_CACHED_OUTCOMES = 20_000
_GONE = -1


class SingularityAnalyst(CardAnalyst):
    endings = {
        "singularity": Label("Singularity", "#f6c445"),
        "catastrophe": Label("Catastrophe", "#d9534f"),
        "stagnation": Label("Stagnation", "#8f9bbf"),
    }
    marks = {"deck_ran_out": "the deck runs out", "ended_by_effect": "a card's effect ends the game"}
    usual_players = 4
    reckless_bot = "random"

    def __init__(self, rules: Rules, looks: TrackLooks) -> None:
        self.cards = [card.name for card in rules.cards]
        tracks = zip(rules.settings.tracks, looks.catastrophes, _TRACK_COLORS, strict=True)
        self.catastrophes = {track: Label(name, color) for track, name, color in tracks}
        self._outcomes: dict[tuple[object, ...], Outcome] = {}

    def usual_games(self, bots: Collection[str]) -> int:
        return 200 if "planner" in bots else 10_000

    def outcome(self, state: SingularityState) -> Outcome:
        game, ran_out, triggered = state.game, state.deck_ran_out, state.board.triggered
        key = (
            game.variant,
            game.players,
            state.seated,
            state.ending,
            state.by,
            state.rounds,
            ran_out,
            triggered,
        )
        if (outcome := self._outcomes.get(key)) is None:
            if len(self._outcomes) >= _MOST_CACHED_OUTCOMES:
                self._outcomes.clear()
            result = state.result()
            marks = tuple(mark for mark, holds in zip(self.marks, (ran_out, triggered), strict=True) if holds)
            outcome = self._outcomes[key] = Outcome(
                str(result.ending),
                result.rounds,
                result.winners,
                result.scores,
                result.by,
                result.catastrophes,
                marks,
            )
        return outcome

    def hand(self, view: SingularityView) -> list[tuple[str, bool]]:
        if view.query:
            return []  # A sentence's question is no chance to play a card.
        playable = dict(view.plays)
        return [(self.cards[number], number in playable) for number in {*view.hand}]

    def played(self, state: SingularityState) -> list[str]:
        return cards_played(state.facts())

    def without(self, game: SingularityGame, cards: Collection[str]) -> SingularityGame:
        # The other cards keep their numbers, so a bot chooses alike until the difference matters.
        return game.dealing([number for number in game.rules.deck if self.cards[number] not in cards])

    def dealer(self, game: SingularityGame, like: SingularityGame) -> Callable[[Random], SingularityState]:
        """A missing card's place goes to the bottom card, and a new card takes a random card's place.

        Both leave every order equally likely, and every other card where it was.
        """
        ours = {(game.rules.cards[n].name, game.rules.cards[n].copies): n for n in game.rules.deck}
        theirs = [ours.get((card.name, card.copies), _GONE) for card in like.rules.cards]
        shared = [theirs[number] for number in like.rules.deck]
        new = sorted({*game.rules.deck} - {*shared})
        added = [number for number in new for _ in range(game.rules.cards[number].copies)]
        missing = shared.count(_GONE)

        def start(rng: Random) -> SingularityState:
            deck = shuffled(shared, rng)
            for _ in range(missing):
                place = deck.index(_GONE)
                deck[place] = deck[-1]
                deck.pop()
            if added:
                # Drawing on `rng` itself would put every later choice out of step.
                aside = Random(hash(rng.getstate()[1]))
                for number in added:
                    deck.append(number)
                    place = aside.randrange(len(deck))
                    deck[place], deck[-1] = number, deck[place]
            return SingularityState(game, deck)

        return start

    def main_setting(self, game: SingularityGame) -> tuple[str, list[int]]:
        target = game.rules.settings.target
        return "target", sorted({max(1, target * quarters // 4) for quarters in (3, 4, 5, 6)})
