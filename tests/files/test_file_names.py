import re

from deckforge.files.file_names import file_stems

AWKWARD = [
    "CON",
    "con",
    "../x",
    "x",
    "X",
    "a/b",
    "a\\b",
    "もぐら",
    "Wait...",
    ".",
    "é",
    "e\u0301",
    "z" * 300,
    "z" * 301,
]


def test_stems_are_valid_on_windows_and_distinct_in_any_case():
    stems = file_stems(AWKWARD)
    assert len({stem.casefold() for stem in stems.values()}) == len(AWKWARD)
    assert all(re.fullmatch(r"[\w~-]{1,100}", stem) and stem.lower() != "con" for stem in stems.values())
    assert (stems["x"], stems["もぐら"]) == ("x", "もぐら")
