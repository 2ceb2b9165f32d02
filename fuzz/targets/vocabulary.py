"""Chairman's vocabulary and a sentence, with a line of --- between: what it writes, it reads back."""

import re
from random import Random

from deckforge.files.source import read_source
from deckforge.findings.finding import BadValue
from deckforge.games.chairman.grammar import Grammar
from deckforge.games.chairman.settings import read_settings
from deckforge.project.project import Project
from fuzz.common import accepted, refusing_politely, sample, write

SENTENCES = [
    "I offer to give you 2 points if you will not vote against proposal 2.1",
    "I accuse seat 3 of being ahead!",
    "i promise I will take a few points from seat 2",
]


def seeds():
    words = re.search(r"  vocabulary:\n(    .*\n)+", sample("examples/chairman/cards.yaml"))[0]
    return [f"{each}---\n{sentence}" for sentence in SENTENCES for each in ("", words)]


@refusing_politely
def check(text):
    words, _, sentence = text.rpartition("---\n")
    source = read_source(write("cards.yaml", f"game: {{ruleset: chairman}}\ncards: []\nrules:\n{words}"))
    deck = Project.from_source(source).deck
    if not accepted(deck.findings):
        return False
    vocabulary, rng = read_settings(deck, []).vocabulary, Random(1)
    grammar = Grammar(vocabulary, seat=1, players=3, most_points=30)
    for said in filter(None, (grammar.sample(rng) for _ in range(5))):
        assert grammar.read(vocabulary.write(said)) == said, vocabulary.write(said)
    try:
        assert grammar.allows(grammar.read(sentence))
    except BadValue as fault:
        assert fault.hint
        return False
    return True
