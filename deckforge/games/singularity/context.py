"""What a requirement or an effect needs in order to read itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from deckforge.deck.model import Deck
from deckforge.deck.parsing.convert import Converter, wrong
from deckforge.deck.parsing.reading import Reader
from deckforge.deck.parsing.values import Table
from deckforge.findings.finding import Finding, Place
from deckforge.games.singularity.settings import SingularitySettings, to_points


@dataclass(frozen=True)
class Context:
    deck: Deck
    settings: SingularitySettings
    reader: Reader

    def points(self, parent: Table, key: str) -> dict[str, int]:
        """The points that are given under `key`, in track order."""
        tracks = self.settings.tracks
        table = self.reader.table(parent, key, f"{key}: {{{tracks[0]}: 2, {tracks[1]}: 1}}")
        table = self.reader.known_keys(table, tracks, "this game's tracks", "unknown-track")
        return {track: self.reader.get(table, track, to_points, 0) for track in tracks if track in table}

    def arguments(
        self, value: Any, place: Place, converters: Mapping[str, Converter[Any]], name: str, example: str
    ) -> dict[str, Any] | None:
        """A value for every key of `converters`; None, and a finding, if one is missing or at fault."""
        if not isinstance(value, Table):
            self.reader.report(wrong(value, "a set of settings", f"write it like {example}").at(place, name))
            return None
        reported = len(self.reader.findings)
        arguments = self.reader.settings(value, converters, name)
        missing = [key for key in converters if key not in arguments]
        if missing and len(self.reader.findings) == reported:
            message = f'{name} needs "{missing[0]}"'
            self.reader.report(Finding("missing-key", message, place, f"write it like {example}"))
        return None if missing else arguments
