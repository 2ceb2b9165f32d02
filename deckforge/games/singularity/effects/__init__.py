"""The entries of `effects`, one a file. A new effect is a file here and a line in EFFECTS."""

from deckforge.deck.parsing.convert import to_text
from deckforge.deck.parsing.keys import table_of
from deckforge.deck.parsing.values import Table
from deckforge.findings.finding import Finding
from deckforge.games.singularity.context import Context
from deckforge.games.singularity.effects.base import Effect
from deckforge.games.singularity.effects.catastrophe_ratio import CatastropheRatio
from deckforge.games.singularity.effects.extra_turn import ExtraTurn
from deckforge.games.singularity.effects.prevent_ban import PreventBan
from deckforge.games.singularity.effects.prevent_catastrophe import PreventCatastrophe
from deckforge.games.singularity.effects.sentence import SentenceEffect, as_words, whole_entries
from deckforge.games.singularity.effects.trigger_catastrophe import TriggerCatastrophe
from deckforge.names import did_you_mean, fold_key, suggest

EFFECTS: dict[str, type[Effect]] = {
    effect.key: effect
    for effect in (TriggerCatastrophe, PreventCatastrophe, CatastropheRatio, PreventBan, ExtraTurn)
}
EFFECT_SCHEMA = table_of({key: effect.schema() for key, effect in EFFECTS.items()}) | {
    "type": ["string", "object"],
    "examples": [ExtraTurn.key, "Draw 2 cards.", "Add 1 bio for each Event in play."],
}


def read_effects(card: Table, context: Context) -> tuple[Effect, ...]:
    effects: list[Effect | None] = []
    for value, place in whole_entries(card, context, EFFECTS):
        if (words := as_words(value)) and not _names_an_effect(words):
            effects.append(SentenceEffect.read(words, place, context))
        elif isinstance(value, Table):
            table = context.reader.known_keys(value, EFFECTS, "the effects", "unknown-effect")
            effects += (EFFECTS[key].read(table[key], table.place_of(key), context) for key in table)
        elif name := context.reader.convert(value, place, "an effect", to_text):
            if effect := EFFECTS.get(fold_key(name)):
                effects.append(effect.read(None, place, context))
            else:
                hint = f"{suggest(name, EFFECTS)} (or write a whole sentence, like Draw 2 cards.)"
                context.reader.report(Finding("unknown-effect", f'there is no effect "{name}"', place, hint))
    return tuple(filter(None, effects))


def _names_an_effect(words: str) -> bool:
    """As "extra turn" and "prevent ban: bio" do, and "extra trun" is meant to."""
    name = words.partition(":")[0]
    return len(name.split()) == 2 and not name.endswith(".") and bool(did_you_mean(fold_key(name), EFFECTS))
