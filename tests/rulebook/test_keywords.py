"""Keywords, inline styles, icon credits and a spread's pointers, in the book."""

import json
import re
from pathlib import Path

import pytest

from tests.rulebook.conftest import open_book, refusal, rules_html

DECK = """
keywords:
  Guard: {color: navy, reminder: Attack it first.}
  Armour N: Each hit deals N less.
styles: {old: {font: Cinzel}}
cards:
  - {name: Crab, text: "Armour 2. {old:<Snap>}", flavor: En Guard.}
  - {name: Limpet, text: Guard.}
"""


@pytest.fixture(autouse=True)
def deck(write):
    write("cards.yaml", DECK)


def test_a_chapter_styles_its_keywords_but_not_in_links_or_code(chapter):
    chapter("# One\n\nA Guard, [a Guard](#one), `Guard`, {plain:Guard} and Vanguard.")
    paragraph = rules_html().splitlines()[0]
    assert paragraph.count("<strong>Guard</strong>") == 1 and "--on-light: #000080" in paragraph


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("{u:a *b* {sup:c}}", "<u>a <em>b</em> <sup>c</sup></u>"),
        ("{strike:<b>}", "<s>&lt;b&gt;</s>"),
        ("{#000080:a}", "--on-light: #000080"),
        ("{small_caps:Ab}", 'A<span class="small-caps">b</span>'),
        ("{nonesuch:a} {u:b", "{nonesuch:a} {u:b"),
    ],
)
def test_styles_in_a_chapter(chapter, typed, html):
    chapter(f"# One\n\n{typed}")
    assert html in rules_html()


def test_a_colour_is_made_readable_on_both_pages(chapter):
    chapter("# One\n\n{white:a} {black:b}")
    assert re.findall(r"#(\w\w)\1\1", rules_html())[:4] == ["66", "ff", "00", "ad"]


def test_the_glossary_is_a_last_chapter_unless_one_places_it(chapter):
    chapter("# One")
    assert [rule.title for rule in open_book().outline.rules] == ["One", "Keywords"]
    chapter("# One\n\n{{ glossary() }}")
    assert [rule.title for rule in open_book().outline.rules] == ["One"]
    assert "Each hit deals N less." in rules_html()


def test_the_site_has_reminders_fonts_credits_and_a_filter(write, run, page):
    info = {"name": "Toys", "author": {"name": "Toy <Makers>"}, "license": {"title": "CC BY 4.0"}}
    write("art/icons/toys.json", json.dumps({"prefix": "toy", "icons": {}, "info": info}))
    run("build --only site")
    crab = Path("build/site/cards/crab.html").read_text("utf-8")
    assert "Each hit deals 2 less." in crab and "En Guard." in crab and "&lt;Snap&gt;" in crab
    assert "Toys, Toy &lt;Makers&gt; (CC BY 4.0)" in crab
    assert "Book style-0" in crab and Path("build/site/assets/style-0.woff").exists()
    page.goto(Path("build/site/cards.html").absolute().as_uri())
    page.get_by_label("Keyword").select_option("Guard")
    page.get_by_text("1 of 2").wait_for()
    assert page.locator(".gallery li").all_inner_texts() == ["Limpet"]


def test_a_spread_makes_room_for_its_arrows_and_callouts(chapter):
    spread = '# One\n\n{%% call spread("A crab") %%}{{ put("Crab", 0, 0) }}%s{%% endcall %%}'

    def size(more):
        chapter(spread % more)
        return open_book().outline.inserts[0].value["spread"]["size"]

    assert size("{{ arrow(0, 0, 60, 0, bend=20) }}")["height"] == pytest.approx(
        size("")["height"] + 20, abs=3
    )
    assert size("")["width"] + 42 == size('{{ callout("Its *name*", -10, 9, 5, 9, width=30) }}')["width"]
    assert re.search('class="callout left".*Its <em>name</em>', rules_html())
    chapter(spread % "{{ arrow(1, 1, 1, 1) }}")
    assert "ends where it starts" in refusal().message


def test_a_dark_panel_leaves_keywords_in_its_own_light_ink(chapter):
    chapter('# One\n\n{{ figure("steps", steps=[("Attack", "First a Guard")]) }}')
    assert "First a Guard" in rules_html()
