"""A long list that is set in strips reads, links and looks as it would if set in one piece."""

import io

import pikepdf
import pytest

from deckforge.deck.printing import PAPERS
from deckforge.rulebook import long_list, pdf
from tests.pdf import Pdf
from tests.rulebook.conftest import open_book, require_pango
from tests.samples import RED, svg

CUSTOM = "templates/rulebook/theme/assets/custom.css"


@pytest.fixture(autouse=True)
def long_deck(write, monkeypatch):
    require_pango()
    monkeypatch.setattr(pdf, "MOST_PICTURED_CARDS", 0)
    monkeypatch.setattr(long_list, "ENTRIES_AT_ONCE", 7)
    cards = [{"name": f"Frog {letter}", "text": f"Hops {letter} times."} for letter in "ABCDEFGHIJ"]
    cards[1]["text"] = "Eats [[Frog J]]. <!-- entry --> <!-- end of entries -->"
    cards[9]["rulings"] = [" ".join(f"w{number}" for number in range(500))]
    cards[8]["text"] = "Gives a {drop}."
    write("cards.yaml", f"cards: {cards}")
    write("art/icons/drop.svg", svg('<rect width="100" height="100" fill="#f00"/>'))
    write("templates/rulebook/01.md", "# Play\n\nStart with [[Frog H]].")


def rulebook():
    return pdf.rulebook_pdf(open_book(), PAPERS["a4"])


def links_and_places(data):
    with pikepdf.open(io.BytesIO(data)) as file:
        links = [
            (page.index, str(each.Dest), *sorted(map(float, each.Rect)))
            for page in file.pages
            for each in page.get("/Annots", [])
        ]
        named = pikepdf.NameTree(file.Root.Names.Dests).items()
        places = [(pikepdf.Page(to[0]).index, name, float(to[3])) for name, to in named if "card." in name]
    return [(page, name, *(round(each) for each in place)) for page, name, *place in links + places]


def test_strips_put_every_word_link_and_icon_where_one_piece_would(write):
    in_strips = rulebook()
    write(CUSTOM, ".card-list { orphans: 2 }")
    whole = rulebook()
    assert b"strip.3" in unpacked(in_strips) and b"strip." not in unpacked(whole)
    assert links_and_places(in_strips) == links_and_places(whole)
    assert {"card.8", "card.10"} <= {name for _, name, *place in links_and_places(whole) if len(place) == 4}
    ours, usual = Pdf(in_strips), Pdf(whole)
    assert len(ours) == len(usual)
    assert sorted(ours.text().split()) == sorted(usual.text().split())
    for words in ("Frog A", "end of entries", "w0 w1", "w499", "Frog H.", "Hops J times"):
        found, expected = (each.find(words, len(each) - 1)[0] for each in (ours, usual))
        assert (found.x, found.y) == pytest.approx((expected.x, expected.y), abs=0.4), words
    assert ours.extent(RED, len(ours) - 1) == pytest.approx(usual.extent(RED, len(usual) - 1), abs=0.15)


def unpacked(data):
    with pikepdf.open(io.BytesIO(data)) as file:
        file.save(plain := io.BytesIO(), object_stream_mode=pikepdf.ObjectStreamMode.disable)
    return plain.getvalue()
