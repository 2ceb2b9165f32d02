"""What the book does for a game of many kinds of piece: spreads, families, backs, and fonts of its own."""

import io
import json
import re
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from deckforge.files.folder import Folder
from deckforge.layout.fonts.library import SYSTEM_FOLDERS_VARIABLE, FontLibrary
from tests import ROOT
from tests.pdf import Pdf
from tests.rulebook.conftest import open_book, refusal, rules_html

CUSTOM = "templates/rulebook/theme/assets/custom.css"


def search_index(site="build/site"):
    script = Path(site, "assets/index.js").read_text("utf-8")
    return {card["title"]: card for card in json.loads(script.partition("=")[2].rstrip(";\n"))["cards"]}


def test_a_spread_places_pieces_at_their_true_sizes(chapter):
    chapter("""
        # Table
        {% call spread("A *pond*.", alt="Two cards") %}
          {{ put("Frog", 0, 0) }}
          {% for x in [100] %}{{ put("Fly", x, 0, turn=90, back=true) }}{% endfor %}
          {{ label("Your hand", 31.75, 96) }}
        {% endcall %}

        Afterwards.
    """)
    (insert,) = open_book().outline.inserts
    # The turned card reaches to 100 + 31.75 + 44.45, the label has 4 mm, and there is 1 mm all round.
    assert tuple(insert.value["spread"]["drawn"].size) == pytest.approx((178.2, 102))
    html = rules_html()
    assert 'style="left: 18.4%; top: 95.1%">Your hand' in html
    assert 'alt="Two cards"' in html
    assert re.search(r"<em>pond</em>.*</figure>\s*<p>Afterwards", html, re.DOTALL)


def test_the_manuals_spread_works(chapter):
    examples = re.findall(
        r"```jinja\n(.*?)```", (ROOT / "docs/guides/rulebook.md").read_text("utf-8"), re.DOTALL
    )
    chapter("# Table\n" + next(each for each in examples if "spread" in each))
    assert 'class="spread"' in rules_html()


@pytest.mark.parametrize(
    ("inside", "line", "message"),
    [
        ('{{ put("Frg", 0, 0) }}', 3, 'no card is called "Frg"'),
        ('{{ put("Frog", "left", 0) }}', 3, "x must be a number"),
        ('{{ put("Frog", 0, 99999) }}', 3, "y must be from"),
        ('{{ label("Alone", 0, 0) }}', 2, "this spread is empty"),
        ('{% for n in range(301) %}{{ put("Fly", n, 0) }}{% endfor %}', 3, "limit of 300"),
    ],
)
def test_a_fault_in_a_spread_has_its_line(chapter, inside, line, message):
    chapter('# Table\n{% call spread("Caption") %}\n' + inside + "\n{% endcall %}\n")
    finding = refusal()
    assert message in finding.message
    assert finding.place.line == line


@pytest.mark.parametrize("slip", ['{{ put("Frog", 0, 0) }}', '{{ spread("Caption") }}'])
def test_a_spread_without_its_block_is_shown_how(chapter, slip):
    chapter(f"# Table\n{slip}\n")
    assert "{% call spread" in refusal().hint


def test_only_cards_of_one_family_with_the_same_words_share_an_entry(write):
    write(
        "cards.yaml",
        """
        cards:
          - {name: "Pawn {{ art }}", text: Moves., deckforge: {each: {art: [a.svg, b.svg]}}}
          - {name: Rook, text: Moves.}
          - {name: "Coin {{ worth }}", text: Pays., deckforge: {each: {worth: [1, 2]}}}
          - {name: "Tile {{ art }}", deckforge: {each: {art: [a.svg, b.svg]}}}
        """,
    )
    assert [len(alike) for alike in open_book().catalog.alike.values()] == [2, 2, 1, 1, 1, 1, 1]


def test_search_knows_the_words_that_only_a_layout_holds(built):
    index = search_index(built / "site")
    references = [card for card in index.values() if card["tags"]["kind"] == ["reference"]]
    assert len(references) == 3
    assert all(len(card["text"].split()) > 40 for card in references)
    assert "Eco-collapse" in "".join(card["text"] for card in references)
    assert not re.search(r"\d+/\d+", index["Internet"]["text"])


def test_the_theme_chooses_the_fonts_and_the_covers_colour(pond, write, run):
    write(CUSTOM, ':root { --display-font: "Cinzel"; --night: #400000 }')
    run("build --only site,rulebook")
    font = TTFont(io.BytesIO(Path("build/site/assets/display.woff").read_bytes()))
    assert (font["name"].getBestFamilyName(), font["OS/2"].usWeightClass) == ("Cinzel", 700)
    assert "fvar" not in font
    assert Pdf("build/rulebook.pdf").color(3, 3) == (64, 0, 0)
    with Image.open("build/site/assets/preview.jpg") as preview:
        assert preview.getpixel((2, 2)) == pytest.approx((64, 0, 0), abs=3)


def test_a_variable_nested_without_end_is_passed_over(chapter, write):
    chapter("# Rules")
    write(CUSTOM, ":root { --night: " + "(" * 5_000 + ")" * 5_000 + " }")
    assert str(open_book().theme.night) == "#000000"


def test_a_font_that_is_missing_or_only_on_this_computer_is_refused_at_its_line(chapter, write, monkeypatch):
    chapter("# Rules")
    write(CUSTOM, ":root {\n  --text-font: Fira Snas;\n}")
    finding = refusal()
    assert (finding.code, finding.place.line, finding.hint) == (
        "unknown-font",
        2,
        'did you mean "Fira Sans"?',
    )

    font = TTFont(FontLibrary(Folder(Path.cwd())).family("Chakra Petch")[0].path)
    for name in font["name"].names:
        name.string = "Borrowed"
    Path("system").mkdir()
    font.save("system/borrowed.ttf")
    monkeypatch.setenv(SYSTEM_FOLDERS_VARIABLE, str(Path("system").absolute()))
    write(CUSTOM, ":root { --text-font: Borrowed }")
    assert "comes from this computer" in refusal().message
