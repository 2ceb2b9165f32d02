import json
from pathlib import Path

import polib
import pytest

from deckforge.layout.renderer import Renderer
from deckforge.project.project import Project
from deckforge.rulebook.transcripts import _texts_on
from tests.browser import browser, page  # noqa: F401

POND = """
game: {title: Pond}
cards:
  - {name: Frog, home: Reeds, text: "Eats 2 of [[Fly]]."}
  - {name: Fly, home: Air, text: It hums.}
"""
HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n'


def layout(*values):
    """A text layer for each value."""
    layers = (
        {"text": {"box": [5, 5 + 9 * n, 53, 8], "value": each, "size": 8}} for n, each in enumerate(values)
    )
    return json.dumps({"layers": list(layers)})


def printed(name, language="de"):
    """The texts on a card's front."""
    deck = Project.open(language=language).deck
    return _texts_on(Renderer(deck).front(deck.card(name)))


def po(*entries):
    """From each entry's context, original and translation."""
    return HEADER + "\n".join(str(polib.POEntry(msgctxt=c, msgid=i, msgstr=s)) for c, i, s in entries)


def fill_in(translations, language="de"):
    """As a translator would, by each original text."""
    file = polib.pofile(f"translations/{language}.po")
    assert {entry.msgid for entry in file} >= translations.keys()
    for entry in file:
        if entry.msgid in translations:
            entry.msgstr, entry.flags = translations[entry.msgid], []
    file.save()


def entries(language="de"):
    return {entry.msgid: entry for entry in polib.pofile(f"translations/{language}.po")}


def change(name, old, new):
    text = Path(name).read_text("utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new), "utf-8")


@pytest.fixture
def linted(run):
    def findings(flags="", status=0):
        return json.loads(run(f"lint --format json {flags}", status=status).stdout)["findings"]

    return findings


@pytest.fixture
def pond(write):
    write("cards.yaml", POND)
    write("templates/cards/front.yaml", layout("{{ card.name }}", "{{ card.text }}"))
