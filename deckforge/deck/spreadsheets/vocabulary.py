"""What designers call their columns."""

import re
import unicodedata
from functools import lru_cache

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
# Version 1 does not know these, so that a linked deck keeps its fields.
_FURTHER_ROLES = {
    "name": "nazwa název jméno név navn namn nimi nomo isim titolo titulo tytuł название имя назва "
    "名称 名字 卡名 卡牌名称 卡牌名 名稱 カード名 이름 karte carte carta 牌名 卡片名称 卡片名 "
    "卡牌",
    "copies": "qte qté qnt qtd qtde anz stückzahl exemplaires copias copie cópias quantite nb ilość "
    "liczba počet darab antal määrä adet количество колво 数量 數量 张数 張數 수량 printcount "
    "deckcount duplication duplicates dupes",
    "text": "effects effet effets efecto efeito effetto efekt tekst opis popis descrição descricao "
    "descrizione beschrijving omschrijving regeltext kartentext fähigkeit règle règles "
    "descriptiontext gametext bodytext maintext action instructions contents content эффект "
    "текст описание 効果 テキスト 説明 效果 描述 能力 효과",
    "art": "imagem imagens images afbeelding obraz obrázek bildo картинка изображение 画像 图片 "
    "イラスト 이미지 imagename imagefilename picturefile",
    "flavor": "citation cita zitat flavortexte saveur ambiance フレーバー",
    "face": "front face frontimage faceimage frontart frontfile recto vorderseite",
    "back_art": "back backimage backart backfile backface verso rückseite dos reverse",
}
ROLES = tuple(_ROLES)
_RANKED = {word: (role, rank) for role, words in _ROLES.items() for rank, word in enumerate(words.split())}
_ALL_RANKED = {
    word: (role, 100 + rank)
    for role, words in _FURTHER_ROLES.items()
    for rank, word in enumerate(words.split())
} | _RANKED
_FILLERS = (
    "card cards of the in per deck to print total file path de la des da do cartes carte karty kart w talii"
)
_LANGUAGES = "en fr de es it pt nl pl cs ru ja jp zh cn ko sv eng english french german spanish"
_HOW_MANY_CARDS = re.compile(
    r"(number|num|no|n|nombre) (of|de|in|per) (cards|cartes|deck)|number (of )?(cards|copies)"
)
_PRIVATE = re.compile(
    r"""\b(notes?|comments?|remarks?|to\ ?do|ideas?|internal|private|feedback|playtest\w*|balanc(e|ed|ing)
        |changelog|wip|urls?|notiz(en)?|kommentare?|anmerkung(en)?|bemerkung(en)?|remarques?|commentaires?|notas?
        |comentarios?|uwagi|pozn[aá]mk[ay]|комментари[йи]|примечани[ея]|заметки)\b
      | ^(status|statut|done|finished|approved|implemented|tested|printed|reviewed|changes|author)$
      | ^(art|artwork|image|design|dev|card|print)\ (status|done|description|desc|direction|brief|prompt)$
      | ^(last\ )?(created|updated|modified|changed|edited)\b | 備考 | メモ | 备注 | 備註""",
    re.VERBOSE,
)
WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")


def heading_key(heading: str) -> str:
    """Equal for `Card Name`, `card_name` and `CardName:`."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", heading).casefold()) or heading


def role_of(heading: object) -> str | None:
    """The standard field that a heading suggests."""
    return _RANKED.get(heading_key(heading[:40]), (None,))[0] if isinstance(heading, str) else None


def rank_of(heading: str) -> int:
    """Of two headings with one role, the lower is the likelier."""
    return _RANKED[heading_key(heading[:40])][1]


def words_of(heading: str) -> list[str]:
    """In lower case: card, name for `CardName`."""
    spaced = WORD_START.sub(" ", unicodedata.normalize("NFKC", heading[:80]).replace("#", " number "))
    return re.findall(r"[^\W\d_]+|[0-9]+", spaced.casefold())


def without_language(heading: str) -> str:
    """Equal for `Text`, `text_de` and `Text (FR)`."""
    *words, last = words_of(heading) or [heading]
    return "".join(words if words and last in _LANGUAGES.split() else (*words, last))


@lru_cache(maxsize=4096)
def meaning_of(heading: str) -> tuple[str | None, int]:
    """As `role_of` and `rank_of`, in more languages, and for headings like `Qty in deck` or `Name (EN)`."""
    if exact := _ALL_RANKED.get(heading_key(heading[:40])):
        return exact
    words = words_of(re.sub(r"\(.*\)", "", heading[:80]))
    if _HOW_MANY_CARDS.fullmatch(" ".join(words)):
        return "copies", 200
    bare = without_language(" ".join(word for word in words if word not in _FILLERS.split()))
    role, rank = _ALL_RANKED.get(bare, (None, 0))
    return role, rank + 200


def field_name(heading: str) -> str:
    """A name that a layout can write after `card.`, such as mana_cost for `Mana Cost`."""
    words = WORD_START.sub("_", unicodedata.normalize("NFKC", heading.replace("#", " number ")))
    name = re.sub(r"[\W_]+", "_", words.lower()).strip("_")[:60]
    return name if name.isidentifier() else f"field_{name}" if f"_{name}".isidentifier() and name else "field"


def is_private(heading: str) -> bool:
    """Whether such a column is the designer's own business, like Notes or Status."""
    return bool(_PRIVATE.search(" ".join(words_of(heading))))
