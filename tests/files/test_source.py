from pathlib import Path

import pytest

from deckforge.files.source import decode, encode

TEXTS = [
    "a: é",
    "BMW,Café\n",
    "ID3,Name\n1,Café\n",
    "Name,Cost\nCafé,1\n\x1a",
    "Name,Text\nCafé,D\0ig\n",
    "name: “É…” €5",
    "# coding: utf-8\nname: Café",
    "name: 🐀 もぐら",
]
SAVINGS = [
    ("utf-8", ""),
    ("cp1252", ""),
    ("utf-16-le", ""),
    ("utf-16-be", ""),
    *((encoding, "\ufeff") for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")),
]


@pytest.mark.parametrize(
    ("text", "encoding", "mark"),
    [(text, *saving) for text in TEXTS for saving in SAVINGS if saving[0] != "cp1252" or "🐀" not in text],
)
def test_a_file_is_read_as_it_was_saved_and_written_back_the_same(text, encoding, mark):
    source = decode(Path("a.csv"), data := (mark + text).encode(encoding))
    assert (source.text, source.encoding, encode(source)) == (text, encoding, data)
