from pathlib import Path

import pytest

from deckforge.findings.finding import BadValue
from deckforge.project.project import Project
from tests.rulebook.conftest import files_in
from tests.rules.planning.games import PICNIC, write_deck

CARDS = {
    "Cake": "Gain 3 points.",
    "Wasp <b>": "Draw a card.",
    "Jam": "If a Cake is in your basket, gain 2 points.",
}
SCENARIOS = """
- name: Jam goes on Cake
  position:
    deck: [Cake]
    seat 1: {hand: [Jam], basket: [Cake], points: 3}
  moves: [play Jam]
  expect: {scores: [5, 0]}
"""


@pytest.fixture
def guide(write):
    write("scenarios.yaml", SCENARIOS)
    project = Project.open(write_deck(".", PICNIC, CARDS, copies=4))
    return project.ruleset.guide(project.deck)


def test_a_scenario_is_told_from_its_position_with_the_score(guide):
    story = guide.example({"scenario": "jam goes on cake"})
    assert story[0].text.endswith("In Player 1's basket: Cake. Player 1 starts with points at 3.")
    assert [event.text for event in story[1:3]] == [
        "It is Player 1's turn. Player 1 draws Cake.",
        "Player 1 plays Jam. Player 1 gains 2 points, and has 5.",
    ]
    assert [story[at].figures for at in (0, -1)] == [{"P1 points": n, "P2 points": 0} for n in (3, 5)]


def test_a_sample_game_repeats_and_its_parts_are_its_ends(guide):
    whole, start, end = (guide.example({"part": part, "seed": 4}) for part in ("all", "start", "end"))
    assert len(start) < len(whole) > len(end)
    assert (whole[: len(start)], whole[-len(end) :]) == (start, end)
    assert whole != guide.example({"seed": 5})


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ({"scenario": "Jam goes on Coke"}, 'there is no scenario called "Jam goes on Coke"'),
        ({"part": "middle"}, 'a game has no part "middle"'),
        ({"part": ["end"]}, "a game has no part"),
        ({"seed": "x"}, "a whole number"),
        ({"players": 9}, "this game is for 2 to 3 players"),
        ({"rules": {"nothing": 1}}, "nothing"),
        ({"turns": []}, 'cannot have "turns"'),
        ({"moves": ["done"]}, "needs expect"),
    ],
)
def test_a_wrong_example_says_why(guide, script, message):
    with pytest.raises(BadValue, match=message):
        guide.example(script)


def test_with_rules_and_cards_alone_the_site_has_examples_and_each_card_its_game(run):
    write_deck(".", PICNIC, CARDS, copies=4)
    run("build --only site")
    pages = {path.stem: path.read_text("utf-8") for path in Path("build/site").rglob("*.html")}
    assert "How a game starts" in pages["index"]
    assert 'class="witness"' in pages["jam"]
    assert "gains 2 points, and has" in pages["jam"]
    assert "Without this rule of " in pages["jam"]
    assert "It is named by" in pages["cake"]
    assert not any("Wasp <b>" in page for page in pages.values())


def test_an_example_that_no_longer_happens_stops_the_build(run, write):
    write_deck(".", PICNIC, CARDS | {"Jam": "Gain 1 point."}, copies=4)
    write("scenarios.yaml", SCENARIOS)
    write("templates/rulebook/1.md", '# Jam\n\n{{ example("Jam", scenario="Jam goes on Cake") }}\n')
    assert "this example no longer happens" in run("build --only site", status=1).output


def test_the_forms_phrases_use_the_published_fields_alone(run, write):
    write_deck(".", PICNIC, CARDS, copies=4)
    write(
        "cards.yaml",
        """
        game: {ruleset: rules.yaml}
        fields: {zzq_status: {public: false}, zzqfee: {public: false}, course: {public: true}}
        defaults: {zzq_status: Zzqdraft, zzqfee: 40, zzqowner: Zzqanna, copies: 9}
        cards:
          - {name: Kite, zzqwings: 2, copies: 0}
          - {name: Cake, course: Pudding, text: Gain 3 points.}
          - {name: Jam, text: Gain 1 point.}
        """,
    )
    write("templates/cards/front.yaml", 'layers: [text: {value: "{{ card.name }} {{ card.text }}"}]')
    run("build --only site")
    assert "Puddings" in Path("build/site/suggest.html").read_text("utf-8")
    assert [
        name for name, data in files_in("build/site").items() if b"zzq" in data.lower() and "webp" not in name
    ] == []


def test_a_translated_game_calls_a_card_by_one_name_throughout(run, write):
    write_deck(".", PICNIC, {})
    write(
        "cards.yaml",
        "game: {ruleset: rules.yaml, suggestions: false}\n"
        "cards: [{name: Cake, name_de: Kuchen, text: Gain 3 points., copies: 20}]",
    )
    run("build --only site --lang de")
    game = Path("build/de/site/cards/cake.html").read_text("utf-8").partition('class="witness"')[2]
    steps = game.partition("</summary>")[2]
    assert steps.count("Kuchen") > 2 and "Cake" not in steps
