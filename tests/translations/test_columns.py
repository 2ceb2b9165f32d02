import json
from pathlib import Path

import pypdfium2
import pytest

from deckforge.preview.live_deck import LiveDeck
from deckforge.preview.messages import state
from deckforge.project.project import Project
from tests.translations.conftest import change, entries, fill_in, layout, printed

DECK = """
languages: [de]
cards:
  - {name: Frog, name_de: Frosch, text: "Eats [[Fly]].", text_de: "Frisst [[Fly]] und [[Fliege]]."}
  - {name: Fly, name_de: Fliege, text: It hums., text_de: Sie summt.}
"""


@pytest.fixture
def deck(write):
    write("cards.yaml", DECK)
    write("templates/cards/front.yaml", layout("{{ card.name }}", "{{ card.text }}"))


def test_a_reference_by_either_name_prints_the_translated_one(deck, linted):
    assert printed("Frog") == ["Frosch", "Frisst Fliege und Fliege."]
    assert printed("Frog", "") == ["Frog", "Eats Fly."]
    assert linted() == []


def test_a_build_goes_in_the_languages_folder_and_ids_hold(deck, run):
    run("build --only sheets --lang DE")
    text = pypdfium2.PdfDocument("build/de/cards.pdf")[0].get_textpage().get_text_range()
    assert "Sie summt." in text and "Bogen 1 von 1" in text
    assert not Path("build/cards.pdf").exists()
    run("export png --lang de --dpi 20 --jobs 1")
    assert {"frog.png", "fly.png"} <= {path.name for path in Path("build/de/png").rglob("*.png")}


def test_a_deck_that_lists_no_language_prints_such_a_field_as_any_other(write):
    write("cards.yaml", "cards: [{name: Frog, name_de: Frosch}]")
    assert {"Frog", "Frosch"} <= set(printed("Frog", ""))
    assert "Frog" not in printed("Frog") and printed("Frog").count("Frosch") == 1


def test_a_listed_language_stays_off_the_original_and_needs_no_declaring(write, linted):
    write("cards.yaml", "languages: de\nfields: {cost: int}\ncards: [{name: Frog, name_de: Frosch}]")
    assert "Frosch" not in " ".join(printed("Frog", ""))
    assert linted() == []


def test_a_missing_translation_falls_back_with_a_warning(deck, linted):
    change("cards.yaml", ", text_de: Sie summt.", "")
    assert printed("Fly") == ["Fliege", "It hums."]
    (finding,) = linted()
    assert (finding["code"], finding["severity"], finding["line"]) == ("missing-translation", "warning", 4)
    assert 'the text of "Fly"' in finding["message"]


def test_a_translation_that_does_not_fit_is_an_error_at_its_own_place(deck, linted):
    change("cards.yaml", " text_de: Sie summt.", "\n     text_de: " + "Sie summt sehr laut. " * 12)
    (finding,) = linted(status=1)
    assert (finding["code"], finding["line"]) == ("overflow", 5)
    assert finding["message"].startswith('in de, on "Fliege", the text does not fit')


def test_a_column_is_outdated_once_only_its_original_changes(deck, run, linted):
    run("translate")
    change("cards.yaml", "It hums.", "It bites.")
    for _ in ("before", "and after the file is updated"):
        assert printed("Fly") == ["Fliege", "It bites."]
        assert [each["code"] for each in linted()] == ["outdated-translation"]
        run("translate")
    change("cards.yaml", "Sie summt.", "Sie sticht.")
    assert printed("Fly") == ["Fliege", "Sie sticht."]
    run("translate")
    assert not entries()["It bites."].fuzzy


def test_an_outdated_column_can_be_confirmed(deck, run):
    run("translate")
    change("cards.yaml", "It hums.", "It buzzes.")
    run("translate")
    fill_in({"It buzzes.": "Sie summt."})
    assert printed("Fly") == ["Fliege", "Sie summt."]


def test_a_layout_chooses_by_the_original_and_prints_the_translation(write):
    write(
        "cards.yaml",
        """
        game: {signs: {Beast: claw}, signs_de: {Beast: Klaue}}
        cards:
          - {name: Poison, name_de: Gift, type: Beast, type_de: Tier, tags: [wet, old], tags_de: "nass, alt"}
          - {name: Gift, name_de: Geschenk, type: Beast}
        """,
    )
    values = (
        "{{ card.name | upper }}",
        "{{ card.type if card.type == 'Beast' }} · {{ game.signs[card.type] }}",
        "{{ card.tags | join('/') }}",
        "{{ card.name[:2] }}{{ card.name[0] }} {{ [card.type] | map('string') | join }} {{ language }}",
    )
    write("templates/cards/front.yaml", layout(*values))
    assert printed("Poison") == ["GIFT", "Tier · Klaue", "nass/alt", "GiG Tier de"]
    assert printed("Gift") == ["GESCHENK", "Tier · Klaue", "GeG Tier de"]


def test_a_text_that_a_layout_splits_is_translated_line_by_line(write):
    write("cards.yaml", 'cards: [{name: A, text: "Run.\\nHide.", text_de: "Lauf.\\nVersteck dich."}]')
    line = {"box": [5, "{{ 9 * index + 5 }}", 50, 8], "value": "{{ item }}"}
    layer = {"repeat": "card.text.split('\\n')", "text": line}
    write("templates/cards/front.yaml", json.dumps({"layers": [layer]}))
    assert printed("A") == ["Lauf.", "Versteck dich."]


def test_a_keyword_is_found_and_reminded_in_the_translation(write, linted):
    write(
        "cards.yaml",
        """
        languages: [de]
        keywords:
          Armour N: {reminder: Take N less., name_de: Panzer, also_de: Panzers, reminder_de: Nimm N weniger.}
        cards: [{name: Crab, name_de: Krabbe, text: Armour 2., text_de: Panzer 2.}]
        """,
    )
    write(
        "templates/cards/front.yaml",
        'layers: [{text: {box: safe, value: "{{ card.text }}", reminders: true}}]',
    )
    assert " ".join(printed("Crab")[0].split()) == "Panzer 2. (Nimm 2 weniger.)"
    assert linted() == []


@pytest.mark.parametrize(
    "headings",
    ["name,text,name_de,text_de", "Card Name,Effect,Card Name (DE),Effect DE", "Name,Text,Name-de,TEXT_DE"],
)
def test_a_linked_spreadsheets_columns_are_translations(write, run, headings, monkeypatch):
    write("game/cards.csv", f"{headings}\nToad,It hops.,Kröte,Sie hüpft.\nFly,It hums.,Fliege,\n")
    run("import game/cards.csv --into game --link")
    monkeypatch.chdir("game")
    assert printed("Toad") == ["Kröte", "K", "Sie hüpft."]
    assert printed("Fly") == ["Fliege", "F", "It hums."]


def test_the_engine_runs_the_original(run):
    run("new game --from goofspiel")
    first = Project.open("game").deck.cards[0]
    change("game/cards.yaml", "\ncards:", "\nlanguages: [de]\ndefaults: {text_de: Unsinn.}\ncards:")
    as_written, german = Project.open("game"), Project.open("game", language="de")
    assert (
        german.ruleset.engine(german.deck).fingerprint
        == as_written.ruleset.engine(as_written.deck).fingerprint
    )
    assert german.deck.cards[0].name == first.name
    assert "text_de" not in german.deck.field_names


def test_a_submission_may_bring_its_translation(singularity, write, run):
    singularity("\ncards:", "\nlanguages: [de]\ncards:")
    write("new.yaml", "{name: Quiet Loom, name_de: Stiller Webstuhl, kind: technology, points: {nano: 1}}")
    findings = json.loads(run("lint new.yaml --format json").stdout)["findings"]
    assert [each for each in findings if each["severity"] == "error" or "name" in each["message"]] == []


def test_a_code_that_is_no_language_is_wrong_usage(deck, run):
    assert "pt-BR" in run("build --lang ../german", status=2).output


def test_a_layout_may_print_two_languages_side_by_side(deck, write):
    write("templates/cards/front.yaml", layout("{{ card.name }}", "{{ card.name_de }}"))
    assert printed("Fly", "") == ["Fly", "Fliege"]


def test_the_preview_shows_the_translation_and_its_warnings(deck):
    change("cards.yaml", ", text_de: Sie summt.", "")
    live = LiveDeck(Path("cards.yaml").absolute(), "de")
    live.reload()
    shown = state(live, "cards", ["fly"], low_ink=False, backs=False, dpi=20)
    assert [card["name"] for card in shown["cards"]] == ["Frosch", "Fliege"]
    assert [each.code for each in live.findings()] == ["missing-translation"]


def test_a_tabletops_description_has_the_translated_names(deck, run):
    run("export tts --lang de --cards frog --jobs 1")
    saved = Path("build/de/tts/cards.json")
    (card,) = json.loads(saved.read_text("utf-8"))["ObjectStates"]
    assert (card["Nickname"], card["Description"]) == ("Frosch", "Frisst Fliege und Fliege.")
