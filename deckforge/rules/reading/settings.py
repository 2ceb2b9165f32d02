"""Reads the settings that a game declares."""

from collections.abc import Callable
from typing import Any

from deckforge import limits
from deckforge.deck.parsing.convert import list_of, one_of, to_bool, to_text, whole_between
from deckforge.deck.parsing.values import Table, spelling
from deckforge.engine.settings import Setting
from deckforge.rules.meaning.glossary import CardNoun
from deckforge.rules.meaning.scope import Scope
from deckforge.rules.meaning.sentences import TextScope
from deckforge.rules.parsing.lexicon import Lexicon
from deckforge.rules.parsing.parser import Node
from deckforge.rules.reading.blocks import BlockReader
from deckforge.rules.reading.declarations import to_game_number
from deckforge.rules.reading.document import Declared, RulesDocument
from deckforge.rules.tree.parts import GameSetting
from deckforge.rules.tree.printed import printed_test
from deckforge.rules.tree.values import Constant, IsListed, Named, SettingValue

_OPTIONS: dict[str, Callable[[Any], Any]] = {
    "default": lambda value: value,
    "min": to_game_number,
    "max": to_game_number,
    "one of": list_of(to_text, commas=True),
    "some of": to_text,
    "about": to_text,
}
_SWITCHED = ("true", "false", "yes", "no", "on", "off")


def read_settings(blocks: BlockReader, document: RulesDocument) -> dict[GameSetting, Setting]:
    settings = {}
    for entry in document.declared("settings", "setting"):
        name, options = entry.names[0], _options(document, entry)
        with document.going_on_after_faults():
            setting, convert, usual = _form(blocks, entry, options)
            given = usual if options.get("default") is None else options["default"]
            default = document.reader.convert(given, entry.value_place, f"the setting {name}", convert)
            label = "" if setting.form == "cards" else name.capitalize()
            settings[setting] = Setting(
                name.replace(" ", "_"), default, convert, options.get("about", ""), label
            )
            _add_names(blocks.texts.game.lexicon, entry.names, setting)
    return settings


def _options(document: RulesDocument, entry: Declared) -> dict[str, Any]:
    if isinstance(entry.value, Table):
        return document.reader.settings(entry.value, _OPTIONS, f"the setting {entry.key}")
    if isinstance(entry.value, list):
        return {"one of": tuple(map(spelling, entry.value))}
    return {"default": entry.value}


def _form(
    blocks: BlockReader, entry: Declared, options: dict[str, Any]
) -> tuple[GameSetting, Callable[[Any], Any], Any]:
    """The setting, what reads its value, and its value where it has no default."""
    name = entry.names[0]
    if "some of" in options:
        scope = TextScope(blocks.texts.game, "game")
        cards = list(blocks.phrase(scope, options["some of"], entry.value_place, "thing", _cards_meant)[0])
        return GameSetting(name, "cards", cards), list_of(one_of(cards), commas=True), cards
    if choices := list(options.get("one of", ())):
        return GameSetting(name, "choice", choices), one_of(choices), choices[0]
    if spelling(options.get("default")).casefold() in _SWITCHED:
        return GameSetting(name, "switch"), to_bool, False
    return (
        GameSetting(name, "number"),
        whole_between(options.get("min", 0), options.get("max", limits.GAME_NUMBER)),
        "",
    )


def _cards_meant(scope: Scope, node: Node) -> tuple[str, ...]:
    phrase = scope.thing(node)
    if phrase.source or phrase.known or not (fits_it := printed_test(phrase.test, phrase.member)):
        raise scope.misread(node, "must describe cards as they are printed", 'say it like "Spells or Relics"')
    return tuple(name for kind, name in enumerate(scope.game.cards) if fits_it(kind))


def _add_names(lexicon: Lexicon, names: list[str], setting: GameSetting) -> None:
    for name in names:
        if setting.form == "cards":
            member = Named(2, "card")
            lexicon.add(name, "KIND", CardNoun(f"{name} card", member, IsListed(member, setting)))
        else:
            lexicon.add(name, "VALUE", SettingValue(setting))
    for number, choice in enumerate(setting.choices, 1) if setting.form == "choice" else ():
        lexicon.add(choice, "CHOICE", Constant(number, setting))
