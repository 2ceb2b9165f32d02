"""A cards.yaml that was edited by hand, through import --update: each comment is kept, or warned of."""

from deckforge.files.source import read_source
from deckforge.importing.comments import comments_in
from deckforge.importing.importer import update_deck
from deckforge.project.project import Project
from fuzz.common import accepted, refusing_politely, sample, write
from tests.importing.test_keeping_in_step import COMMENTED


def seeds():
    return [
        COMMENTED,
        "x-a: &a {cost: 1}  # shared\n"
        "cards: [  # all\n  {name: Mole, <<: *a, own: [1, 2]},  # one\n]\nprint: {paper: a4}",
        sample("deckforge/starting/starter/cards.yaml"),
    ]


@refusing_politely
def check(text):
    deck = write("cards.yaml", text)
    before = read_source(deck)
    done = update_deck(write("a.csv", 'Name,Cost,Text\nBat,,Fly\nMole,X,"Dig,\nrest."\n'), deck)
    assert len(Project.open(deck).deck.cards) >= 2
    lost = {finding.place.start for finding in done.findings if finding.code == "lost-comment"}
    after = "\n".join(each.text for each in comments_in(read_source(deck)))
    assert all(each.start in lost or each.text.rstrip() in after for each in comments_in(before))
    return accepted(done.findings)
