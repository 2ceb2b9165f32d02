"""The entries of `effects`, one a file. A new effect is a file here and a line in EFFECTS."""

from deckforge.deck.parsing.convert import to_text
from deckforge.deck.parsing.keys import table_of
from deckforge.deck.parsing.reading import entries
from deckforge.deck.parsing.values import Table
from deckforge.findings.finding import Finding
from deckforge.games.singularity.context import Context
from deckforge.games.singularity.effects.base import Effect
from deckforge.games.singularity.effects.catastrophe_ratio import CatastropheRatio
from deckforge.games.singularity.effects.extra_turn import ExtraTurn
from deckforge.games.singularity.effects.prevent_ban import PreventBan
from deckforge.games.singularity.effects.prevent_catastrophe import PreventCatastrophe
from deckforge.games.singularity.effects.trigger_catastrophe import TriggerCatastrophe
from deckforge.names import fold_key, suggest

EFFECTS: dict[str, type[Effect]] = {
    effect.key: effect
    for effect in (TriggerCatastrophe, PreventCatastrophe, CatastropheRatio, PreventBan, ExtraTurn)
}
EFFECT_SCHEMA = table_of({key: effect.schema() for key, effect in EFFECTS.items()}) | {
    "type": ["string", "object"],
    "examples": [ExtraTurn.key],
}


def read_effects(card: Table, context: Context) -> tuple[Effect, ...]:
    effects: list[Effect | None] = []
    for value, place in entries(card, "effects"):
        if isinstance(value, Table):
            table = context.reader.known_keys(value, EFFECTS, "the effects", "unknown-effect")
            effects += (EFFECTS[key].read(table[key], table.place_of(key), context) for key in table)
        elif name := context.reader.convert(value, place, "an effect", to_text):
            if effect := EFFECTS.get(fold_key(name)):
                effects.append(effect.read(None, place, context))
            else:
                hint = f"{suggest(name, EFFECTS)} (a rule in your own words goes under text:)"
                context.reader.report(Finding("unknown-effect", f'there is no effect "{name}"', place, hint))
    return tuple(filter(None, effects))
