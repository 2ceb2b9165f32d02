"""Keywords and styles, in cards.yaml or on a workbook's sheet: the cards print, or get advice."""

import csv
import io

from deckforge.layout.renderer import Renderer
from deckforge.project.project import Project
from fuzz.common import accepted, refusing_politely, write
from tests.workbooks import xlsx

TEXT = "Guard. Armour 2, Armoured. {danger:Lose {red:2} life} {reminder:(or not)}"
IN_YAML = """\
keywords:
  Guard: {color: "#2c5fa5", reminder: Enemies *must* attack this., style: danger, icon: dot}
  Armour N: {reminder: Each hit deals N less., also: [Armoured]}
  Swift: It can attack at once.
styles:
  danger: {color: crimson, bold: true, underline: true, size: 0.9, position: raised}
  red: "#b8322f"
  keyword: {small_caps: true}
"""
LINKED = """\
source: {file: a.xlsx, link: true, version: 2, keywords: Keywords}
styles: {danger: red}
cards: [{name: K, layout: keywords}]
"""
ON_A_SHEET = """\
Keyword,Reminder,Colour,Also,Style
Guard,Enemies *must* attack this.,#2c5fa5,,danger
Armour N,Each hit deals N less.,teal,"Armoured, Armored",
"""


def seeds():
    return [IN_YAML, ON_A_SHEET]


@refusing_politely
def check(text):
    write("art/icons/dot.svg", '<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>')
    write("templates/cards/front.yaml", 'layers: [text: {value: "{{ card.text }}", reminders: inline}]')
    if text.startswith("Keyword,"):
        rows = list(csv.reader(io.StringIO("".join(c for c in text if c.isprintable() or c == "\n"))))
        write("a.xlsx", "").write_bytes(xlsx({"Cards": [["Name", "Text"], ["A", TEXT]], "Keywords": rows}))
        text = LINKED
    else:
        text = f'cards: [{{name: A, text: "{TEXT}"}}, {{name: K, layout: keywords}}]\n{text}'
    deck = Project.open(write("cards.yaml", text)).deck
    if not accepted(deck.findings):
        return False
    faces = map(Renderer(deck).front, deck.cards)
    return accepted(finding for face in faces for finding in face.findings)
