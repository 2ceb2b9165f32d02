from pathlib import Path

import pytest

from deckforge.deck.parsing.sentence_lists import whole_sentences
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.findings.finding import Source


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("[If it is empty, draw a card, then stop.]", ["If it is empty, draw a card, then stop."]),
        ("[most life, then most gold]", ["most life, then most gold"]),
        ("[Draw a card, Discard a card]", ["Draw a card", "Discard a card"]),
        ("[draw a card, discard a card]", ["draw a card", "discard a card"]),
        ("[Draw a card., discard a card.]", ["Draw a card.", "discard a card."]),
        ('["Draw a card", "then stop"]', ["Draw a card", "then stop"]),
        ("- Draw a card\n- then stop", ["Draw a card", "then stop"]),
    ],
)
def test_only_a_comma_inside_a_sentence_is_mended(typed, meant):
    found = whole_sentences(read_yaml(Source(Path("rules.yaml"), typed), []))
    assert [text for text, _ in found] == [place.text.strip('"') for _, place in found] == meant
