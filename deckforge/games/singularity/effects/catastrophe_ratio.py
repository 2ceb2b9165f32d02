import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

from deckforge.deck.parsing.convert import to_text, wrong
from deckforge.findings.finding import BadValue, Place
from deckforge.games.singularity.context import Context
from deckforge.games.singularity.effects.base import LastingEffect, emphasised
from deckforge.games.singularity.laws import Laws

_RATIO = re.compile(r"(-?[0-9]{0,9}\.?[0-9]{1,9})(?:/([0-9]{1,9})|(%))?")


def to_ratio(value: Any) -> Fraction:
    match = _RATIO.fullmatch(to_text(value).replace(" ", ""))
    if not match or not (divisor := 100 if match[3] else int(match[2] or 1)):
        raise wrong(value, "a fraction", "write it like 3/4 or 0.75")
    if not 0 < (ratio := Fraction(match[1]) / divisor) <= 1:
        message = f"must be more than 0 and at most 1, but is {match[0]}"
        raise BadValue(message, "it is a share of the other two tracks, like 3/4", "bad-ratio")
    return ratio


@dataclass(frozen=True)
class CatastropheRatio(LastingEffect):
    """This track needs only a share of the other two for its Catastrophe."""

    key = "catastrophe_ratio"

    track: str
    ratio: Fraction

    @classmethod
    def read(cls, argument: Any, place: Place, context: Context) -> Self | None:
        example = f"{{{cls.key}: {{track: {context.settings.tracks[-1]}, ratio: 3/4}}}}"
        converters = {"track": context.settings.to_track, "ratio": to_ratio}
        arguments = context.arguments(argument, place, converters, cls.key, example)
        return cls(**arguments, place=place) if arguments else None

    def sentence(self) -> str:
        track = emphasised(self.track)
        return f"The {track} Catastrophe needs only **{self.ratio}** of the other two tracks together."

    def as_data(self) -> Any:
        return {self.key: {"track": self.track, "ratio": str(self.ratio)}}

    def amend(self, laws: Laws) -> Laws:
        ratio = laws.ratio(self.track)
        return laws if ratio is None else laws.with_ratio(self.track, min(ratio, self.ratio))
