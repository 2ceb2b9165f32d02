"""What designers call their columns."""

import re
import unicodedata

_ROLES = {
    "name": "name cardname title cardtitle card nom nombre nome naam titel titre título kartenname 名前",
    "copies": "copies qty quantity count cardcount numcopies numberofcopies copy amount quant howmany "
    "frequency anzahl menge quantité cantidad quantità quantidade aantal 枚数",
    "id": "id cardid",
    "text": "text cardtext rulestext ruletext rules rule effect effecttext ability abilitytext abilities "
    "description desc body texte texto testo beschreibung effekt descripción",
    "art": "art artwork image img picture pic illustration artfile imagefile imagepath artpath imageurl "
    "cardart cardimage photo graphic bild imagen immagine",
    "flavor": "flavor flavour flavortext flavourtext lore quote fluff snark",
    "artist": "artist illustrator",
    "rulings": "rulings",
    "layout": "layout",
    "back": "back",
}
ROLES = tuple(_ROLES)
_RANKED = {word: (role, rank) for role, words in _ROLES.items() for rank, word in enumerate(words.split())}
WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def squashed(heading: str) -> str:
    """Equal for `Card Name`, `card_name` and `CardName:`."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", heading).casefold()) or heading


def role_of(heading: object) -> str | None:
    """The standard field that a heading suggests."""
    return _RANKED.get(squashed(heading[:40]), (None,))[0] if isinstance(heading, str) else None


def rank_of(heading: str) -> int:
    """Of two headings with one role, the lower is the likelier."""
    return _RANKED[squashed(heading[:40])][1]


def field_name(heading: str) -> str:
    """A name that a layout can write after `card.`, such as mana_cost for `Mana Cost`."""
    words = WORD_START.sub("_", unicodedata.normalize("NFKC", heading.replace("#", " number ")))
    name = re.sub(r"[\W_]+", "_", words.lower()).strip("_")[:60]
    return name if name.isidentifier() else f"field_{name}" if f"_{name}".isidentifier() and name else "field"
