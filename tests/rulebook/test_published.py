"""Marker words are planted in a deck, and looked for in everything that is built from it."""

import json
import re
from pathlib import Path

import pytest

from deckforge.project.project import Project
from deckforge.rulebook.published import PublishedFields
from tests.pdf import Pdf
from tests.rulebook.conftest import files_in, require_pango
from tests.samples import svg

FRONT = "templates/cards/front.yaml"
NAME_ONLY = 'layers: [text: {box: safe, value: "{{ card.name }}"}]'


@pytest.fixture(autouse=True)
def pango():
    require_pango()


def words_in(path):
    return Pdf(path).text() if path.suffix == ".pdf" else path.read_bytes().decode(errors="replace")


def markers(*paths):
    """By default, in all that is published. File names count too."""
    paths = paths or [Path("build/rulebook.pdf"), *Path("build/site").rglob("*")]
    texts = (f"{path} {words_in(Path(path))}" for path in paths if Path(path).is_file())
    return {found.lower() for text in texts for found in re.findall(r"(?i)zzq([a-z]+)", text)}


def downloaded_cards():
    return json.loads(Path("build/site/downloads/cards.json").read_bytes())


def test_only_what_a_layout_reads_or_is_declared_public_is_published(write, run):
    write(
        "cards.yaml",
        """
        fields:
          lore: {public: true}
          zzqstatus: {type: choice, of: [zzqdraft, zzqfinal]}
          notes: {public: false}
          set_code: {type: choice, of: [TW-DE, xYz]}
          zzqpower: int
        cards:
          - {name: Crab, lore: zzqlore, zzqstatus: zzqdraft, notes: zzqnotes, set_code: TW-DE, zzqpower: 3}
          - {name: Gull, text: zzqtext, set_code: xYz, zzqpower: 1}
          - {name: zzqcut, copies: 0, lore: zzqcutlore, text: zzqcuttext}
        """,
    )
    write(FRONT, 'layers: [text: {box: safe, value: "{{ card.name }} {{ card.set_code[:1] }}"}]')
    assert "warning" not in run("build").output
    assert markers() == {"lore", "text"}
    assert downloaded_cards() == [
        {"name": "Crab", "id": "crab", "copies": 1, "lore": "zzqlore", "set_code": "TW-DE"},
        {"name": "Gull", "id": "gull", "copies": 1, "text": "zzqtext", "set_code": "xYz"},
    ]
    for name in ("rulebook.pdf", "site/index.html", "site/assets/index.js", "site/suggest.html"):
        assert {"TW-DE", "xYz"} <= set(re.findall(r"[\w-]+", words_in(Path("build", name))))


@pytest.mark.parametrize(
    ("layout", "crab", "gull"),
    [
        (NAME_ONLY, "", ""),
        ("layers: [{if: card.cost > 1, text: {value: '{{ card.notes }}'}}]", "cost notes", "cost"),
        ("layers: [{if: \"'notes' in card\", rect: {}}]", "notes", "notes"),
        ("let: {c: '{{ card }}', n: '{{ c.cost }}'}\nlayers: []", "cost", "cost"),
        ("layers: [text: {value: '{{ card[card.pick] }}'}]", "pick suit", "notes pick"),
        ("layers: [text: {value: \"{{ card['SU' ~ 'IT'] }}\"}]", "suit", "suit"),
        ("layers: [text: {value: \"{{ card.get('suit') }}\"}]", "suit", "suit"),
        ("layers: [text: {value: '{{ card.art }}{{ card.keys() | length }}'}]", "", ""),
        ("layers: [text: {value: '{{ card.items() }}'}]", "cost notes pick suit", "cost notes pick suit"),
        ("size: \"{{ 'mini' if card.cost > 1 else 'poker' }}\"\nlayers: []", "cost", "cost"),
        ("layers: [rect: {fill: '{{ summary.color }}'}]", "suit", "suit"),
        ("extends: default", "cost notes pick suit", "cost notes pick suit"),
    ],
)
@pytest.mark.parametrize("side", ["front", "back"])
def test_a_layout_reads_a_field_for_one_card_and_not_another(write, side, layout, crab, gull):
    write(
        "cards.yaml",
        """
        cards:
          - {name: Crab, suit: Sea, cost: 2, pick: suit, notes: Far too strong when it is played early}
          - {name: Gull, suit: Air, cost: 1, pick: notes, notes: Weak}
        """,
    )
    write(FRONT, NAME_ONLY)
    write(f"templates/cards/{side}.yaml", layout)
    deck = Project.open().deck
    shown = [
        sorted(each.keys() - {"name", "id", "copies"})
        for each in PublishedFields(deck, deck.print).fields.values()
    ]
    assert shown == [crab.split(), gull.split()]


def test_a_chapter_or_theme_shows_the_field_that_it_names_and_no_other(write, run):
    write(
        "cards.yaml",
        """
        fields: {lore: text, motto: text, todo: text, notes: {public: false}}
        cards:
          - {name: Crab, lore: zzqcrab, motto: zzqmotto, todo: zzqtodo, notes: zzqnotes}
          - {name: Gull, lore: zzqgull}
        """,
    )
    write(FRONT, NAME_ONLY)
    write(
        "templates/rulebook/01.md",
        """
        # Rules

        {{ card("Crab").lore }} {{ card("Crab").items() }} {{ cards[0] | items | list }}

        {{ cards | map(attribute="Notes") | join }}
        """,
    )
    write("templates/rulebook/theme/credit.html", "{{ cards[0].motto }}\n{{ cards[0]['notes'] }}")
    said = run("build").output
    assert markers() == {"crab", "motto"}
    assert said.count("warning[private-field]") == 1
    assert "templates/rulebook/01.md:5" in said and "templates/rulebook/theme/credit.html:2" in said


@pytest.mark.parametrize("layout", [None, "extends: default"])
def test_a_private_standard_field_is_not_on_the_built_in_layout(write, run, layout):
    private = ", ".join(
        f"{name}: {{public: false}}" for name in ["art", "artist", "text", "flavor", "rulings", "notes"]
    )
    card = "art: zzqart.svg, artist: zzqa, text: zzqt, flavor: zzqf, rulings: zzqr, notes: zzqn"
    write("cards.yaml", f"fields: {{{private}}}\ncards: [{{name: Crab, {card}}}]")
    write("zzqart.svg", svg("<title>zzqtitle</title>"))
    if layout:
        write(FRONT, layout)
    assert "warning" not in run("build").output
    assert markers() == markers("build/cards.pdf") == set()


@pytest.mark.parametrize("flags", ["", "--low-ink"])
def test_a_private_field_that_the_decks_layout_prints_is_on_the_sheets_alone(write, run, flags):
    deck = "fields: {answer: {public: false}, map: {public: false}}\n"
    deck += "print: {backs: duplex}\ncards: [{name: Q%s}]"
    write("zzqmap.svg", svg('<rect width="50" height="50"/>'))
    write(FRONT, "layers: [text: {box: safe, value: '{{ card.answer }}'}, image: {src: '{{ card.map }}'}]")
    write("templates/cards/back.yaml", "layers: [text: {box: safe, value: \"{{ card.get('answer') }}\"}]")
    write("cards.yaml", deck % "")
    run(f"build {flags} --out without")
    write("cards.yaml", deck % ", answer: zzqanswer, map: zzqmap.svg")
    for _ in range(2):
        assert (
            '"answer" is declared public: false, but a layout reads it for "Q"'
            in run(f"build {flags}").output
        )
    assert markers("build/cards.pdf") == {"answer"}
    assert markers() == set()
    assert files_in("build/site/cards") == files_in("without/site/cards")


def test_a_rebuild_leaves_nothing_of_what_has_become_private(write, run):
    deck = (
        "fields: {notes: {public: %s}}\ncards: [{name: Crab, notes: zzqnotes}, {name: zzqgull, copies: %d}]"
    )
    write("cards.yaml", deck % ("true", 1))
    run("build")
    assert markers() == {"notes", "gull"}
    write("cards.yaml", deck % ("null", 1))
    write(FRONT, "layers: [text: {box: safe, value: '{{ card.name }}'}]")
    write("templates/cards/back.yaml", "layers: [text: {box: safe, value: '{{ card.notes }}'}]")
    run("build")
    assert markers() == {"notes", "gull"}
    Path("templates/cards/back.yaml").unlink()
    run("build")
    assert markers() == {"gull"}
    write("cards.yaml", deck % ("null", 0))
    run("build")
    assert markers() == set()


def test_under_a_ruleset_a_card_with_no_copies_is_in_no_list_graph_or_game(write, run):
    write(
        "cards.yaml",
        """
        game: {ruleset: singularity}
        rules: {start: 5, target: 6, hand: 1}
        fields: {notes: text}
        cards:
          - {name: zzqcut, kind: technology, points: {bio: 1}, requires: [Internet], copies: 0}
          - {name: zzqban, kind: ban, type: bio, copies: 0}
          - {name: zzqkept, kind: technology, points: {bio: 1}, requires: [Internet], notes: zzqnotes}
          - {name: Internet, kind: technology, points: {robo: 1}}
          - {name: Spark, kind: event, points: {nano: 1}}
          - {name: Bloom, kind: event, points: {bio: 7}}
          - {name: Dust, kind: event, points: {nano: 7}}
          - {name: Gears, kind: event, points: {robo: 7}}
        """,
    )
    write(FRONT, NAME_ONLY)
    run("build --only site,rulebook")
    assert markers() == {"kept"} and markers("build/site/graph.html") == {"kept"}
    assert downloaded_cards()[0]["requires"] == ["Internet"]


def test_a_private_value_is_not_made_into_an_id(write, run):
    card = "{name: Role, votes: 1, deckforge: {each: {notes: [zzqtraitor, zzqloyal]}}}"
    write("cards.yaml", f"fields: {{notes: {{public: false}}}}\ncards: [{card}, {{name: B, votes: 2}}]")
    assert "warning" not in run("build").output
    assert markers() == set() and [card["id"] for card in downloaded_cards()] == ["role-1", "role-2", "b"]


def test_a_layout_that_cannot_do_without_a_private_field_says_why(write, run):
    write("cards.yaml", "fields: {w: {public: false}}\ncards: [{name: A, w: 20}]")
    write(FRONT, 'layers: [rect: {box: [5, 5, "{{ card.w }}", 10]}]')
    assert '"w" is declared public: false' in run("build", status=1).stderr
