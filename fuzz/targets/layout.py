"""A layout, with its expressions, as far as a PDF that a viewer opens."""

import re

from deckforge.layout.renderer import Renderer
from deckforge.press.single_cards import card_pages, page_images
from deckforge.project.project import Project
from fuzz.common import accepted, refusing_politely, sample, write
from tests import ROOT

DECK = """\
game: {title: Moles, colors: {Beast: teal}, homes: {Cave: "#7a4a9c"}}
cards:
  - {name: Mole, faction: Beast, home: Cave, cost: 2, strength: 1, tags: [a, b], points: {bio: 1}, art: a.svg,
     text: "**Dig** for {acorn}.", flavor: Deep}
"""
PICTURE = '<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="currentColor"/></svg>'
EVERYTHING = """\
size: 60x80mm
shape: round
orientation: landscape
layers:
  - line: {box: [1, 1, 20, 5], from: [0, 0], to: [100%, 50%], dash: [2, 1], cap: round, stroke_width: 1}
  - polygon: {box: [5, 5, 9, 9], points: [[0, 0], [100%, 0], [50%, 100%]]}
    rotate: 30
    opacity: 0.5
  - ellipse: {inset: [1, 2], fill: {radial: [white, "gold 30%", transparent]}}
  - image: {src: a.svg, fit: contain, zoom: 1.5, focus: [50%, 20%], color: red}
  - image: {src: a.svg, box: [9, 9, 9, 9], sides: 5, star: 0.4}
  - group: {box: [20, 20, 30, 20], clip: true, radius: [1, 2, 3, 4], layers: [rect: {fill: "hsl(9, 9%, 9%)"}]}
  - column:
      box: [20, 15, 30, 30]
      valign: spread
      gap: 1
      layers:
        - text: {value: A b, size: 8, min_size: 4, grow: 1, align: justify}
          line_height: 1.1
          letter_spacing: 0.1
        - text: {value: C, height: 5, overflow: ellipsis, direction: rtl, language: ja}
          case: upper
          weight: 700
        - image: {src: a.svg, height: 4, min_height: 2, missing: badge}
"""
EXPRESSIONS = [
    "{{ card.tags | map('upper') | sort(reverse=true) | join(', ') }} {{ card.points.items() | first }}",
    "{% for key, n in card.points | items if n is odd %}{{ loop.index ~ key[0:2] * n }}{% endfor %}",
    "{{ '%02d' | format(card.cost ** 2 // 1) }} {{ (card.cost / 3) | round(1, 'ceil') }}",
    "{{ 'a' in card.tags }} {{ card.name.split('o') | select | list }}",
    "{{ {1: 'teal'}[1] | mix('red', 0.2) | fade(0.5) | contrast }}",
    "{{ range(1, 9, 2) | sum }} {{ card.text | truncate(9) | replace('a', 'b') | int(3) | abs | d(0) }}",
]


def seeds():
    layouts = [
        *(ROOT / "deckforge/layout/builtin").glob("*.yaml"),
        *ROOT.glob("deckforge/starting/starter/templates/cards/*"),
    ]
    return [
        EVERYTHING,
        *(f'layers:\n  - text:\n      box: safe\n      value: "{each}"\n' for each in EXPRESSIONS),
        *re.findall(r"```yaml\n(.*?)```", sample("docs/reference/layouts.md"), re.DOTALL),
        *map(sample, sorted(layouts)),
    ]


def check(text):
    return drawn(text, PICTURE)


def drawn(layout, picture):
    write("templates/cards/front.yaml", layout)
    write("a.svg", picture)
    write("art/icons/acorn.svg", PICTURE)
    return _printed(write("cards.yaml", DECK))


@refusing_politely
def _printed(path):
    renderer = Renderer(Project.open(path).deck)
    face = renderer.front(renderer.deck.cards[0])
    assert next(page_images(card_pages([face.items], renderer.settings.card), 10))
    return accepted([*renderer.findings, *face.findings])
