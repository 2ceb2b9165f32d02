"""Computer players. Each works from its seat's view alone, and keeps nothing between moves."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from deckforge.engine.game import Bot
from deckforge.games.chairman import moves
from deckforge.games.chairman.bots.acting import pick_winner, propose, vote
from deckforge.games.chairman.bots.characters import CHARACTERS, Character
from deckforge.games.chairman.bots.outlook import Outlook
from deckforge.games.chairman.bots.speaking import speak
from deckforge.games.chairman.moves import Move, Say
from deckforge.games.chairman.view import ChairmanView

USUAL_BOT = "reciprocating"
_RANDOM_SENTENCES = 2


@dataclass(frozen=True)
class Player:
    character: Character

    def __call__(self, view: ChairmanView, rng: Random) -> Move:
        if view.seat == moves.CHAIRMAN:
            return rng.choice(view.moves)
        outlook = Outlook(view, self.character)
        if view.stage == moves.TALK:
            return speak(outlook, rng)
        if view.stage == moves.PROPOSE:
            return propose(outlook, rng)
        return pick_winner(outlook) if view.stage == moves.WINNER else vote(outlook)


def random_bot(view: ChairmanView, rng: Random) -> Move:
    game, left = view.game, view.sentences_left
    if left and game.settings.max_sentences - left < _RANDOM_SENTENCES and rng.random() < 0.5:
        seat = int(view.seat)
        if said := game.grammar(seat).sample(rng):
            return Say(said, rng.choice((None, *game.others(seat))))
    return rng.choice(view.moves)


BOTS: Mapping[str, Bot] = {**{name: Player(each) for name, each in CHARACTERS.items()}, "random": random_bot}
