"""What `import` chooses and writes, and that the result prints."""

import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from deckforge.deck import markup
from deckforge.deck.parsing.values import to_json
from deckforge.deck.parsing.yaml_reader import read_yaml
from deckforge.deck.spreadsheets.version_1 import converted
from deckforge.findings.finding import Source
from deckforge.importing import yaml_text
from deckforge.project.project import Project
from tests.pdf import Pdf
from tests.samples import halves, saved, svg

BEASTS = """
    Card Title,Count,Code,Mana Cost,Power,Suit,Rules Text,Tags,Rare
    Mole,2,m1,1,3,Earth,Dig deep.,digger,TRUE
    Bat,1,b1,2,,Air,Fly away.,flier,FALSE
    Owl,3,o1,4,5,Air,See all.,watcher,FALSE
"""


def test_it_says_what_it_chose_and_declares_the_rest(imported):
    imported("beasts.csv", BEASTS)
    assert all(f'from "{heading}"' in imported.said for heading in ("Card Title", "Count", "Rules Text"))
    deck = Project.open("game").deck
    types = {name: field.type for name, field in deck.fields.items()}
    assert types == {
        "code": "text",
        "mana_cost": "int",
        "power": "int",
        "suit": "text",
        "tags": "text",
        "rare": "bool",
    }
    assert (deck.title, deck.print.outputs) == ("Beasts", ("sheets",))


def test_the_starter_layout_shows_every_column_and_passes_lint(imported, run):
    imported("beasts.csv", BEASTS)
    run("lint --strict --deck game")
    run("build --deck game --cards Owl")
    text = Pdf("game/build/cards.pdf").text().lower()
    assert all(words in text for words in ("owl", "4", "5 power", "air", "see all.", "o1", "watcher"))


def test_flags_override_the_guesses(imported):
    mole = imported("beasts.csv", BEASTS, "--id code --copies none --text H --title Zoo --card-size mini")[0]
    assert (mole["id"], mole["copies"], mole["count"], mole["text"]) == ("m1", 1, 2, "digger")
    assert Project.open("game").deck.print.card == (44.45, 63.5)


def test_a_flag_that_names_no_column_gets_a_suggestion(write, run):
    write("beasts.csv", BEASTS)
    assert 'did you mean "Power"?' in run("import beasts.csv --into game --copies Powr", status=1).stderr


def test_repeated_names_get_distinct_ids(imported):
    cards = imported("a.csv", "Name\nMole\nmole!\nMole 2\nMole\n")
    assert [card["id"] for card in cards] == ["mole", "mole-3", "mole-2", "mole-4"]


def test_a_column_that_clashes_with_a_standard_field_is_renamed(imported):
    cards = imported(
        "a.csv", "Name,ID,Back,Layout,Art,deckforge\nMole,7,red,wide,A mole digging,x\nBat,7,,,,\n"
    )
    own = {"my_id": 7, "my_back": "red", "my_layout": "wide", "my_art": "A mole digging", "my_deckforge": "x"}
    assert cards[0] == {"name": "Mole", "id": "mole", "copies": 1, **own}
    assert '"Back" became my_back' in imported.said


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("<b>Dig:</b> draw <i>two</i>.", "**Dig:** draw *two*."),
        ("<B>Cost: </B>2<br/>Then%nrest", "**Cost:** 2\nThen\nrest"),
        ("<b>bold <i>both</i></b>", "**bold *both***"),
        ("<i>never closed", "*never closed*"),
        ("*At game end, <i>score</i>", "\\*At game end, *score*"),
        ("*At game end, score", "*At game end, score"),
        ("Gain :coin: at 10:30:15", "Gain {coin} at 10:30:15"),
        ("<p>Salt &amp; pepper, R&D</p>", "Salt & pepper, R&D"),
        ("if cost < 3 or > 5, 2*3*4", "if cost < 3 or > 5, 2\\*3\\*4"),
        ("[[Mole]] [[Nobody]] {red:hot}", "[[Mole]] \\[[Nobody]] \\{red:hot}"),
    ],
)
def test_other_tools_markup_is_converted(theirs, ours):
    assert converted(theirs, {"mole"}) == ours


def test_overlapping_tags_leave_no_stars_in_print():
    assert markup.plain(converted("<b>a <i>b</b> c</i>", ())) == "a b c"


def test_pictures_beside_the_spreadsheet_come_along(imported, write, run):
    write("work/images/mole.png", saved(halves()))
    write("work/icons/coin.svg", svg('<circle r="9"/>'))
    write("secret.png", saved(halves()))
    cards = imported("work/a.csv", "Name,Image,Text\nMole,mole,{coin}\nSpy,../secret.png,\n")
    assert [card["art"] for card in cards] == ["art/mole.png", "art/secret.png"]
    assert {path.name for path in Path("game/art").rglob("*.*")} == {"mole.png", "coin.svg"}
    said = run("build --deck game").stderr
    assert 'warning[missing-art]: on "Spy"' in said
    assert "Mole" not in said


@pytest.mark.parametrize("size", ["poker", "mini", "square"])
def test_the_result_always_builds(imported, run, size):
    crowded = {f"Field {n}": f"{'many words ' * (n % 9)}{n}" for n in range(45)}
    records = [
        {
            "name": "{x} *" + "W" * 90,
            "text": "Pay {coin} \U0010fffd [[Nobody]] {red:x} {{ 1 + 1 }}",
            "cost": "X",
        },
        {"name": "Long", "text": "word " * 3000, "flavor": "a\n" * 200, "art": "gone.png", "cost": 2},
        {"name": "Crowded", "2nd {{ odd }} 'key'": "a", "type": "{{ x }}", "color": "not one", **crowded},
    ]
    imported("a.json", json.dumps(records), f"--card-size {size}")
    said = run("build --deck game --backs duplex").stderr
    assert all(
        f"warning[{code}]" in said for code in ("unknown-icon", "overflow", "missing-art", "missing-glyph")
    )
    text = Pdf("game/build/cards.pdf").text()
    assert "word…" in text
    assert "[[Nobody]] {red:x} {{ 1 + 1 }}" in text
    run("lint --deck game")


def test_it_never_overwrites_a_deck(write, run):
    write("a.csv", BEASTS)
    deck = write("game/cards.yaml", "cards: [{name: Mine}]")
    assert "--update" in run("import a.csv --into game", status=1).stderr
    assert deck.read_text() == "cards: [{name: Mine}]"


def test_it_keeps_a_layout_that_is_there(imported, write):
    layout = write("game/templates/cards/front.yaml", "layers: []")
    imported("a.csv", BEASTS)
    assert layout.read_text() == "layers: []"


_WORDS = (
    st.text(st.sampled_from(list("ab :#-*&!{}[],'\"\n\\%@`|>?~é\u2028\x85")), min_size=1)
    .map(str.strip)
    .filter(bool)
)
_VALUES = st.recursive(
    _WORDS, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(_WORDS, inner, max_size=3)
)


@settings(max_examples=150, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(_VALUES)
def test_any_value_reads_back_as_it_was_written(value):
    findings = []
    document = read_yaml(Source(Path("cards.yaml"), yaml_text.item({"key": value, "next": 1}, 2)), findings)
    assert (to_json(document), findings) == ([{"key": value, "next": 1}], [])
