import ast
from pathlib import Path

import pytest

from deckforge.building.rulebooks import OutputBuilder
from deckforge.deck.edition import SLOT
from deckforge.findings.finding import Source
from deckforge.project.project import Project
from deckforge.translations.paragraphs import paragraphs_of
from deckforge.translations.po_file import forms_of
from deckforge.translations.theme_words import phrases_in, supplied, theme_messages
from tests import ROOT
from tests.translations.conftest import change, fill_in, po

CHAPTER = """
# How to play

Each takes a [[Frog]]
and one more.

- Hop first.
- Then see [[#the-end]].

| Who | Says |
|---|---|
{% for each in cards %}| {{ each }} | hello |
{% endfor %}| Nobody | nothing |

{{ show("Fly", caption="A small one") }}

```
kept as it is
```

## The end
"""
GERMAN = {
    "How to play": "So wird gespielt",
    "Each takes a [[Frog]] and one more.": "Nehmt je einen [[Frog]].",
    "Hop first.": "Hüpft <b>zuerst</b>.",
    "Then see [[#the-end]].": "Dann gilt [[#the-end]].",
    "| {{ each }} | hello |": "| {{ each }} | hallo |",
    "A small one": "Eine kleine",
    "The end": "Das Ende",
    "Frog": "Frosch",
    "Fly": "Fliege",
}


def site(name="index.html", language="de"):
    return Path(f"build/{language}/site/{name}").read_text("utf-8")


@pytest.fixture
def translated(pond, write, run, monkeypatch):
    monkeypatch.setattr("deckforge.building.rulebooks.OutputBuilder._rulebook", None)
    write("templates/rulebook/1.md", CHAPTER)
    run("translate de")
    fill_in(GERMAN)


def test_a_chapter_is_offered_a_paragraph_at_a_time():
    texts = [each.text for each in paragraphs_of(Source(Path("1.md"), CHAPTER.replace("\n", "\r\n")))]
    assert texts == [
        *("How to play", "Each takes a [[Frog]] and one more.", "Hop first.", "Then see [[#the-end]]."),
        *("| Who | Says |", "| {{ each }} | hello |", "| Nobody | nothing |", "The end"),
    ]


def test_the_site_is_translated_and_its_links_hold(translated, run, page):
    assert (
        '"| Who | Says |" and 1 other text in templates/rulebook/1.md'
        in run("build --only site --lang de").output
    )
    page.goto(Path("build/de/site/index.html").absolute().as_uri())
    text = " ".join(page.inner_text("body").split())
    for words in (
        "Nehmt je einen Frosch.",
        "Hüpft <b>zuerst</b>.",
        "Regel 1.1",
        "Fliege hallo",
        "Nobody nothing",
    ):
        assert words in text
    assert "Eine kleine" in text and "Drucken und spielen" in text
    assert 'id="the-end"' in site() and 'href="cards/frog.html"' in site() and '<html lang="de"' in site()
    page.fill(".search input", "fliege hums")
    page.wait_for_selector("text=1 gefunden")
    assert page.errors == []


def test_a_changed_file_is_built_again(pond, write, run, monkeypatch):
    monkeypatch.setattr("deckforge.building.rulebooks.OutputBuilder._rulebook", None)
    write("cards.yaml", "cards: [{name: Fly}]")
    for name in ("Mouche", "Moucheron"):
        write("translations/fr.po", po(("name", "Fly", name), ("theme", "Search", "Chercher")))
        run("build --only site --lang fr")
        assert f"<h1>{name}</h1>" in site("cards/fly.html", "fr")
    assert 'placeholder="Chercher"' in site(language="fr") and "1 carte<" in site(language="fr")
    assert "up to date" in run("build --only site --lang fr").output


def test_a_fault_in_a_translated_chapter_is_shown_where_it_is_written(translated, run):
    fill_in({"Each takes a [[Frog]] and one more.": "Eins\nund\nzwei."})
    change("templates/rulebook/1.md", "Nobody", "[[Nobody]]")
    fill_in({"Hop first.": "Wie [[Frohsc]]."})
    output = run("build --only site --lang de", status=1).output
    assert "translations/de.po:" in output and "templates/rulebook/1.md:12:" in output


def test_a_deck_written_in_spanish_gets_the_themes_spanish(write, run, monkeypatch):
    monkeypatch.setattr("deckforge.building.rulebooks.OutputBuilder._rulebook", None)
    write("cards.yaml", "game: {language: es}\ncards: [{name: Rana}]")
    assert "warning" not in run("build --only site").output
    assert 'placeholder="Buscar"' in Path("build/site/index.html").read_text("utf-8")


def _phrases_in_python(path):
    for call in (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)):
        name = ast.unparse(call.func)
        is_counted = name.endswith(("edition.counted", "say_counted"))
        if is_counted or name.endswith("phrase") or name in ("say", "book.say", "self.book.say"):
            texts = [each.value for each in call.args if isinstance(getattr(each, "value", None), str)]
            yield from texts[:1]


def test_all_of_the_themes_words_are_supplied():
    package = ROOT / "deckforge"
    files = [path for path in (package / "rulebook/theme").rglob("*") if path.suffix in (".html", ".js")]
    used = {message.text for path in files for message in phrases_in(path.read_text("utf-8"))}
    for folder in ("building", "exporting", "press", "rulebook"):
        used.update(text for path in (package / folder).rglob("*.py") for text in _phrases_in_python(path))
    for path in (*package.glob("rulebook/theme/*.md"), *package.glob("rules/*/theme/*.md")):
        used.update(each.text for each in paragraphs_of(Source(path, path.read_text("utf-8"))))
    assert len(used) > 100
    assert used - {message.text for message in theme_messages()} == set()


@pytest.mark.parametrize("language", ["de", "fr", "es"])
def test_each_supplied_language_is_whole_and_keeps_its_slots(language):
    for message in theme_messages():
        slots = set(SLOT.findall(message.text)) - {"noun", "capital_noun"}
        for form in forms_of(supplied(language).entries[message.key]):
            assert form and set(SLOT.findall(form)) == slots, message.text


def test_a_chapter_joins_and_compares_the_original_words(pond, write):
    write(
        "templates/rulebook/1.md",
        "{% if card('Fly').home ~ '!' == 'Air!' %}{{ ['Air', 'Reeds'] | listing }}{% endif %}",
    )
    write("translations/de.po", po(("home", "Air", "Luft"), ("home", "Reeds", "Schilf")))
    project = Project.open(language="de")
    book = OutputBuilder(project, project.deck.print, [], lambda *_: None).book
    assert book.outline.words(book.outline.rules[0].body) == "Luft und Schilf"
