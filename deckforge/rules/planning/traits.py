"""What a situation has in common with others. A policy keeps one weight for each such trait.

Traits are named in the game's own words, so that weights carry over to a changed deck.
"""

from collections.abc import Iterator
from statistics import fmean, pstdev
from typing import Any

from deckforge.rules.compiling.program import Program
from deckforge.rules.planning import situations as forms
from deckforge.rules.planning.situations import MOST_COUNTED, STAGES, Situation

Trait = tuple[str | int, ...]
Amounts = Iterator[tuple[Trait, float]]
_MOST_FIELDS = 6
_FARTHEST = 3


class Traits:
    def __init__(self, program: Program) -> None:
        self._questions, tree = program.questions, program.numbering.tree
        self._names = [card.name for card in tree.cards]
        varied = [field for field in tree.fields if len({*field.values}) > 1]
        self._fields = sorted(varied, key=lambda field: field.is_keyword)[:_MOST_FIELDS]
        self._numbers = [field for field in self._fields if not (field.choices or field.is_keyword)]
        self._printed: list[list[tuple[Trait, float]]] = [[] for _ in tree.cards]
        for field in varied:
            middle, spread = fmean(field.values), pstdev(field.values)
            for printed, value in zip(self._printed, field.values, strict=True):
                if field.is_keyword or field.choices:
                    printed.append(((field.name, value), 0.5))
                if not field.is_keyword and (not field.choices or len(field.choices) > MOST_COUNTED + 1):
                    printed.append(((field.name,), (value - middle) / spread / 2))

    def of(self, situation: Situation) -> Amounts:
        form, number, offer, chosen, setting = situation
        question = self._questions[number]
        verb = "done" if form == forms.DONE else question.offers[offer].label
        asked: Trait = (verb, question.citation.text)
        yield asked, 1
        match form:
            case forms.DONE:
                yield ("done",), 1
                yield (*asked, "late"), _lateness(setting)
            case forms.PLAIN:
                yield (*asked, chosen), 1
                yield from _on_the_table((*asked, chosen), setting)
            case forms.ABILITY:
                ability = (verb, self._names[chosen[0]], chosen[1])
                yield ability, 1
                yield from _on_the_table(ability, setting)
            case forms.NUMBER:
                share = min(chosen / setting[0], 2)
                yield (*asked, chosen), 1
                yield (*asked, "size"), share
                yield (*asked, "square"), share * share
                yield (*asked, "late size"), share * _lateness(setting[1])
            case forms.NAMED:
                yield (*asked, chosen), 1
                yield (*asked, "held"), setting / 2
            case forms.PLAYER:
                yield (*asked, "player", chosen), 1
                yield (*asked, "player", chosen, "late"), _lateness(setting[0])
                if setting[1] >= 0:
                    yield (*asked, "player", chosen, "by", self._names[setting[1]]), 1
            case forms.IN_PLAY | forms.ON_OFFER | forms.HELD:
                yield from self._of_card(form, asked, chosen, setting)

    def _of_card(self, form: int, asked: Trait, chosen: Any, setting: Any) -> Amounts:
        kind, place = chosen
        deed: Trait = (asked[0], place.zone, place.side)
        card = (*deed, self._names[kind])
        yield card, 1
        yield (*asked, place.zone, place.side), 1
        for printed, amount in self._printed[kind]:
            yield (*asked, place.side, *printed), amount
        if form == forms.IN_PLAY:
            yield (*deed, "marks"), min(setting[0], MOST_COUNTED) / 2
            yield from self._against(asked, kind, *setting)
            return
        for printed, amount in self._printed[kind]:
            yield (*deed, *printed, "late"), amount * _lateness(setting[0])
        if form == forms.ON_OFFER:
            yield (*card, "late"), _lateness(setting[0])
            yield (*card, "owned"), setting[1] / 2
            return
        yield from _on_the_table(card, setting)
        if setting[4] >= 0:
            yield from self._beside(deed, kind, *setting[4:])

    def _against(self, asked: Trait, kind: int, marks: int, actor: int) -> Amounts:
        """Such as whether an attacker's strength reaches what is left of the defender's health."""
        for own in self._numbers if actor >= 0 else ():
            for its in self._numbers:
                if own is not its:
                    reaches = own.values[actor] >= its.values[kind] - marks
                    yield (*asked, own.name, "reaches", its.name), 0.5 if reaches else -0.5
                    outlasts = own.values[actor] > its.values[kind]
                    yield (*asked, own.name, "passes", its.name), 0.5 if outlasts else -0.5

    def _beside(self, deed: Trait, kind: int, top: int, size: int) -> Amounts:
        """How a card compares with the one on top of the centre."""
        gaps = [field.values[kind] - field.values[top] for field in self._fields]
        alike = "".join("=" if gap == 0 else "." for gap in gaps)
        for field, gap in zip(self._fields, gaps, strict=True):
            yield (*deed, field.name, alike, "gap", max(-_FARTHEST, min(gap, _FARTHEST))), 1
        for printed, amount in self._printed[kind]:
            yield (*deed, *printed, alike, size), amount


def _lateness(stage: int) -> float:
    return 2 * stage / STAGES - 1


def _on_the_table(trait: Trait, table: tuple[Any, ...]) -> Amounts:
    stage, own, hostile, markers, _, _ = table
    yield (*trait, "late"), _lateness(stage)
    yield (*trait, "own in play"), own / MOST_COUNTED
    yield (*trait, "hostile in play"), hostile / MOST_COUNTED
    for index, value in enumerate(markers):
        yield (*trait, "marker", index), 0.5 if value == 1 else -0.5
