"""A PO file: the cards print with it, and an update keeps every translation."""

from deckforge.building.translating import write_po_file
from deckforge.layout.renderer import Renderer
from deckforge.project.project import Project
from deckforge.translations.po_file import forms_of, read_po_file
from fuzz.common import accepted, refusing_politely, write

DECK = """\
keywords: {Armour N: Takes N less.}
cards: [{name: Frog, text: "Armour 2. Eats *two* of [[Fly]]."}, {name: Fly, text: It hums.}]
"""
LAYOUT = """\
layers: [text: {box: safe, value: "{{ card.name }}: {{ card.text }}", reminders: inline}]
"""
HEADER = """\
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 ? 1 : 2);\\n"

"""
ENTRIES = """\
# A note
#: cards/frog
msgctxt "name"
msgid "Fly"
msgstr "Fliege"

msgctxt "text"
msgid "Armour 2. Eats *two* of [[Fly]]."
msgstr ""
"Panzer 2. Frißt \\"*zwei*\\"\\n"
"von [[Fly]]."

msgctxt "keyword"
msgid "Armour N"
msgstr "Panzer N"
"""
OTHERS = """\
#, fuzzy
#| msgid "It buzzes."
msgid "It hums."
msgstr "Sie summt."

msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "{count} Karte"
msgstr[1] "{count} Karten"

#~ msgid "Toad"
#~ msgstr "Kröte"
"""


def seeds():
    return [HEADER + ENTRIES, HEADER + OTHERS, f"{ENTRIES}\n{OTHERS}"]


@refusing_politely
def check(text):
    write("cards.yaml", DECK)
    write("templates/cards/front.yaml", LAYOUT)
    path = write("translations/de.po", text)
    project = Project.open(language="de")
    faces = map(Renderer(project.deck).front, project.deck.cards)
    is_taken = accepted(finding for face in faces for finding in face.findings)
    before = {form for entry in read_po_file(path).entries.values() for form in forms_of(entry)}
    write_po_file(project, "de", theme=False)
    assert before - {""} <= {form for entry in read_po_file(path).parsed for form in forms_of(entry)}
    return is_taken
