import json
import textwrap

import pytest

from deckforge.layout.renderer import Renderer
from deckforge.press.single_cards import card_pages
from deckforge.project.project import Project
from tests.pdf import Pdf

RULES = '- text: {box: [5, 5, 50, 20], value: "{{ card.text }}", size: 10%s}'

ART = '- image: {box: [10, 10, 40, 40], src: "{{ card.art }}"%s}'


@pytest.fixture(autouse=True)
def no_system_fonts(monkeypatch):
    monkeypatch.setenv("DECKFORGE_SYSTEM_FONTS", "")


@pytest.fixture
def draw(write):
    """Prints cards on pages of their own size, and gives the PDF with its `findings`.

    Unless `faults` lists their codes, any finding fails the test.
    """

    def draw_cards(layers, cards="[{name: Mole}]", *, head="", deck="", faults=()):
        layers = textwrap.indent(textwrap.dedent(layers).strip("\n"), "  ")
        write("templates/cards/front.yaml", f"{textwrap.dedent(head)}\nlayers:\n{layers}\n".lstrip().encode())
        write("cards.yaml", f"cards: {cards}\nprint: {{card: 60x80mm}}\n{deck}\n".encode())
        renderer = Renderer(Project.open().deck)
        faces = [renderer.front(card) for card in renderer.deck.cards]
        pdf = Pdf(card_pages([face.items for face in faces], renderer.settings.card))
        pdf.findings = [*renderer.findings, *(finding for face in faces for finding in face.findings)]
        assert [finding.code for finding in pdf.findings] == list(faults), pdf.findings
        return pdf

    return draw_cards


@pytest.fixture
def show(draw, write):
    def show_picture(name, content, options="", **more):
        if content is not None:
            write(name, content)
        return draw(ART % (options and ", " + options), f"[{{name: Mole, art: '{name}'}}]", **more)

    return show_picture


@pytest.fixture
def say(draw):
    return lambda text, options="", **more: draw(
        RULES % (options and ", " + options),
        f"[{{name: Mole, text: {json.dumps(text, ensure_ascii=False)}}}]",
        **more,
    )
