"""The kit's rulebook: on paper, in a browser, and after a designer has changed the game."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from deckforge.building.build import build
from deckforge.layout.display.items import Text, leaves, on_card
from deckforge.project.project import Project
from tests.browser import browser, overflow, page, violations, weight  # noqa: F401
from tests.games.chairman.test_kit import KIT, edited
from tests.pdf import Pdf
from tests.rulebook.conftest import open_book, refusal, require_pango

ROUND = Path("templates/rulebook/parts/first-round.jinja")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    require_pango()
    build(Project.open(KIT), out=(out := tmp_path_factory.mktemp("kit")))
    return out


def words_of_the_rules():
    book = open_book()
    return " ".join(book.outline.words(rule.body) for rule in book.outline.rules)


def example_rows():
    steps = next(each.value["steps"] for each in open_book().outline.inserts if "example" in each.kind)
    return ["".join(step["parts"]) for step in steps]


def test_the_pdf_credits_the_designer_marks_the_rulings_and_lists_alike_pieces_once(built):
    pdf = Pdf(built / "rulebook.pdf")
    assert "Matthew David Moss (1993, The Game Cabinet)" in pdf.text(0)
    assert "The answers are this edition’s, not the designer’s" in pdf.text()
    assert "Player 1 to Player 6 ×15 each" in pdf.text()
    assert pdf.text().count("Names a player in your proposal") == 1


def test_the_site_has_only_pages_that_suit_the_game(built):
    pages = {path.stem.partition("-")[0] for path in (built / "site").glob("*.html")}
    assert pages == {"index", "cards", "downloads"}
    assert "Cinzel" in (built / "site/assets/font-licences.txt").read_text("utf-8")


@pytest.mark.parametrize("name", ["index", "cards", "cards/ballot", "cards/screen-2"])
def test_a_page_is_light_accessible_and_fits_a_phone(built, page, name):  # noqa: F811
    page.goto(f"{built.as_uri()}/site/{name}.html")
    page.evaluate(
        "Promise.all([...document.images].map((image) => (image.loading = 'eager', image.decode())))"
    )
    assert weight(page) <= 500_000
    assert violations(page) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 320, "height": 640})
    assert overflow(page) == 0
    assert violations(page) == []
    assert page.errors == []


def test_search_reads_the_inside_of_the_screens_and_gives_one_for_all(built, page):  # noqa: F811
    page.goto(f"{built.as_uri()}/site/index.html")
    titles = page.locator(".results strong")
    page.get_by_role("searchbox").fill("disguise")
    expect(titles).to_have_text(["Screen 1"])
    page.get_by_role("searchbox").fill("screen 4 disguise")
    expect(titles.first).to_have_text("Screen 4")
    expect(titles.filter(has_text="Screen")).to_have_count(1)


def test_the_pictured_votes_lie_on_their_squares():
    spreads = [each.value["spread"] for each in open_book(KIT).outline.inserts if "spread" in each.kind]
    texts = [
        ("".join(part.text for run in item.runs for part in run.parts), on_card(item.bounds, within).center)
        for item, within in leaves(spreads[2]["drawn"].items)
        if isinstance(item, Text)
    ]
    squares = [(name, centre) for name, centre in texts if re.fullmatch(r"\d\.\d", name)]
    cast = {
        name: vote
        for vote, (x, y) in texts
        for name, (middle_x, middle_y) in squares
        if vote in ("FOR", "AGAINST") and abs(x - middle_x) < 0.5 and 0 < y - middle_y < 5
    }
    assert [name for name, vote in cast.items() if vote == "FOR"] == ["1.1", "1.2", "1.3", "2.2", "2.3"]
    assert [name for name, vote in cast.items() if vote == "AGAINST"] == ["3.1", "3.2", "3.3", "4.1", "4.3"]


def test_a_reworded_or_dropped_word_changes_the_rules_and_the_example():
    edited(("I promise I will <deed>", "I swear to <deed>"), ("      if: <offer> if you will <deed>\n", ""))
    rules, rows = words_of_the_rules(), example_rows()
    assert "I swear to deed" in rules
    assert "if you will" not in rules + "".join(rows)
    assert any("I swear to not take points from seat 1" in row for row in rows)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("talk: vocabulary", "talk: none", "played in silence"),
        ("talk: vocabulary", "talk: free", "You may lie"),
        ("report: all", "report: involved", "shown only to the player that it names"),
        ("goal: 20", "goal: 15\n  max_points: 3", "from 1 to 3"),
        ("players: 6", "players: 3", "this kit has pieces for 3"),
    ],
)
def test_the_book_follows_the_settings(old, new, said):
    edited((old, new))
    assert said in words_of_the_rules()


@pytest.mark.parametrize(
    ("old", "new", "code", "message"),
    [
        ('"vote": {"3.1": F}', '"vote": {"3.1": A}', "stale-example", "the seats end on [15, 15, 1, 9]"),
        ('{"give": 2, "points": 2}', '{"give": 1, "points": 2}', "stale-example", "is illegal"),
        ("I accept the offer", "I acept the offer", "bad-example", "not in the vocabulary"),
    ],
)
def test_an_example_that_the_engine_does_not_bear_out_stops_the_build(old, new, code, message):
    edited()
    ROUND.write_text(ROUND.read_text("utf-8").replace(old, new), "utf-8")
    finding = refusal()
    assert (finding.code, finding.place.source.path.name) == (code, "06-example.md")
    assert message in finding.message
