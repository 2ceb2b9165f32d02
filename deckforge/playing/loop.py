"""Runs a match in the terminal, from the deal to the final scores."""

from pathlib import Path

from rich.table import Table

from deckforge.console import open_console, safe
from deckforge.deck.model import Deck
from deckforge.engine.events import Event, Seat
from deckforge.findings.finding import shown_path
from deckforge.names import counted, listing
from deckforge.playing.asking import HOW_TO_ANSWER, StopPlaying, ask, choose
from deckforge.playing.narration import print_events
from deckforge.playing.saved_match import SavedMatch
from deckforge.playing.screen import print_screen


class PlayLoop:
    def __init__(self, match: SavedMatch, deck: Deck, deck_flag: str) -> None:
        self.match, self.deck, self.deck_flag, self.console = match, deck, deck_flag, open_console()
        self.people = sum(name not in match.engine.bots for name in match.players)
        self.told = 0
        """How many events of this game have been shown."""
        self.at_keyboard: Seat | None = None
        self.seen: dict[Seat, int] = {}
        """The same for each person who shares the screen with others."""

    def run(self) -> None:
        match, path = self.match, shown_path(self.match.path)
        path = f'"{path}"' if " " in path else path
        try:
            if match.states:
                self._play_game()
            while len(match.states) < match.games:
                if match.states and self.people:
                    ask(self.console, "Press Enter for the next game (q saves and quits):")
                match.deal()
                self._play_game()
            match.save()
        except (StopPlaying, KeyboardInterrupt):
            match.save()
            self.console.print("\nSaved. To go on:")
            self.console.print(safe(f"  deckforge play --resume {path}{self.deck_flag}"), soft_wrap=True)
        else:
            self.console.print("Saved. To watch it again:")
            self.console.print(safe(f"  deckforge replay {path}{self.deck_flag}"), soft_wrap=True)

    def _play_game(self) -> None:
        match, console, state = self.match, self.console, self.match.state
        self.told, self.at_keyboard, self.seen = 0, None, {}
        console.rule(safe(self._heading(), "bold"), style="blue")
        console.print(safe(f"In turn order: {listing(self._names().values())}."))
        if self.people and len(match.states) == 1:
            console.print(safe(HOW_TO_ANSWER, "dim"))
        console.print()
        while state.to_move:
            if match.is_person(seat := state.to_move[0]):
                match.save()
                self._persons_turn(seat)
            else:
                match.move_bot(seat)
        self._tell(state.story(self.at_keyboard, self._names()), self.told)
        self._print_scores()

    def _heading(self) -> str:
        match, engine = self.match, self.match.engine
        parts = [self.deck.title or Path(engine.ruleset).stem.capitalize()]
        if len(engine.variants) > 1:
            parts.append(match.game.variant)
        if match.games > 1:
            parts.append(f"game {len(match.states)} of {match.games}")
        return " · ".join(parts)

    def _persons_turn(self, seat: Seat) -> None:
        console, names, state = self.console, self._names(), self.match.state
        story = state.story(seat, names)
        if self.people > 1 and seat != self.at_keyboard:
            console.clear()
            # The story comes after the handover, as it may hold this seat's secrets.
            ask(console, f"Pass the keyboard to {names[seat]}, then press Enter:")
            self.told = self.seen.get(seat, 0)
        self._tell(story, self.told)
        self.at_keyboard, self.seen[seat] = seat, len(story)
        screen = state.view(seat).screen()
        print_screen(console, screen, seat, names)
        self.match.move(seat, choose(console, screen, self.deck))
        console.print()

    def _tell(self, story: list[Event], start: int) -> None:
        if story[start:]:
            print_events(self.console, story[start:])
            self.console.print()
        self.told = len(story)

    def _names(self) -> dict[Seat, str]:
        match = self.match
        return {seat: match.names[match.player_at(seat)] for seat in range(1, match.game.players + 1)}

    def _print_scores(self) -> None:
        match, totals = self.match, self.match.totals()
        scores = {match.player_at(seat): score for seat, score in enumerate(match.state.result().scores, 1)}
        table = Table(box=None, pad_edge=False, header_style="dim")
        table.add_column("Player")
        for heading in ("Score", "Total")[: 1 + (match.games > 1)]:
            table.add_column(heading, justify="right")
        is_low_best = match.game.low_score_wins
        for player in sorted(scores, key=lambda player: totals[player] if is_low_best else -totals[player]):
            figures = (scores[player], totals[player])[: 1 + (match.games > 1)]
            table.add_row(safe(match.names[player]), *map(str, figures))
        self.console.print(table)
        if match.games > 1 and match.is_over:
            winning = min(totals) if is_low_best else max(totals)
            best = [name for name, total in zip(match.names, totals, strict=True) if total == winning]
            verb = "wins" if len(best) == 1 else "share"
            ending = f"{listing(best)} {verb} the tournament, with {counted(winning, 'point')}."
            self.console.print()
            self.console.print(safe(ending, "bold"))
        self.console.print()
