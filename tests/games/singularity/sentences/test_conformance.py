"""A deck with sentences passes the suite that every ruleset does."""

import pytest

from deckforge.engine.game import Setup
from tests.engine.conformance import RULES, Case
from tests.engine.test_conformance import deal_again
from tests.games.singularity.sentences.fans import fans_engine


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.__name__)
def test_a_deck_with_sentences_conforms(rule):
    rule(Case(fans_engine, [Setup(players=3)], deal_again, imagines=True, games=2, looks=4))
