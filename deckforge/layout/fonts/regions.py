"""Chinese, Japanese and Korean share characters but draw them differently, so each has fonts of its own."""

import re
from collections.abc import Iterable

from deckforge.layout.fonts.font import FontFile
from deckforge.layout.fonts.segments import script_of

_BY_SCRIPT = {"Hang": "KR", "Hira": "JP", "Kana": "JP", "Bopo": "TC"}
_BY_LANGUAGE = {
    "ko": "KR",
    "ja": "JP",
    r"zh-hans|zh$|zh-(?:cn|sg)": "SC",
    r"zh(?:-hant)?-(?:hk|mo)|yue": "HK",
    "zh": "TC",
}
_CODE_PAGE_BITS = {"JP": 17, "SC": 18, "KR": 19, "TC": 20, "HK": 20}  # in a font's OS/2 table
_HANGUL = re.compile("[\u1100-\u11ff\u3131-\u318e\uac00-\ud7a3]")
_KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa\uff66-\uff9d]")


def language_of(text: str) -> str:
    """Korean or Japanese, if the text has their letters. Han characters alone do not tell."""
    korean, japanese = len(_HANGUL.findall(text)), len(_KANA.findall(text))
    return "ko" if korean > japanese else "ja" if japanese else ""


def region_of(character: str, language: str) -> str:
    """As font families name it, such as KR. Empty if there is no telling."""
    tag = language.lower().replace("_", "-")
    meant = (region for pattern, region in _BY_LANGUAGE.items() if re.match(rf"(?:{pattern})\b", tag))
    return _BY_SCRIPT.get(script_of(character) or "") or next(meant, "")


def suited_first(families: Iterable[tuple[FontFile, ...]], region: str) -> Iterable[tuple[FontFile, ...]]:
    """By name first, since every regional version of a Noto font claims the others' characters too."""

    def unsuited(family: tuple[FontFile, ...]) -> tuple[bool, bool]:
        code_pages = int.from_bytes((family[0].face.reference_table("OS/2").data or b"")[78:82])
        return region not in family[0].family.split(), not code_pages >> _CODE_PAGE_BITS[region] & 1

    return sorted(families, key=unsuited) if region else families
