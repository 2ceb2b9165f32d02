import json

import pytest

from tests.samples import BLUE, GREEN, RED, WHITE

CARD = """[{name: Mole, cost: 010, version: 1.10, bonus: +1, time: 1:30, foil: true, sure: No,
    items: [a, b], faction: Beast}, {name: Bat, rare: 100000}]"""
GAME = "game: {title: Cave, factions: {Beast: {color: red}}, ranks: {10: ten}}"


def text(value):
    return f"- text: {{value: {json.dumps(value)}}}"


@pytest.mark.parametrize(
    ("value", "printed"),
    [
        ("{{ card.cost }} {{ card.version }} {{ card.bonus }} {{ card.time }}", "010 1.10 +1 1:30"),
        ("{{ card.cost + 1 }} {{ card.cost / 2 }} {{ card.cost ~ card.foil }}", "11 5 010true"),
        ("{{ card.foil }} {{ card.sure }}", "true No"),
        ("{{ card.items }} / {{ card.items | join('+') }}", "a, b / a+b"),
        ("[{{ card.rare }}{{ card.rare + 1 }}{{ card.rare.deep | upper }}{{ card.flavor }}]", "[]"),
        ("{{ card.rare | default('common') }} {{ card.rare > 0 }}", "common false"),
        ("{{ game.title }} {{ game.ranks[card.cost + 0] }} {{ set.number }}/{{ set.total }}", "Cave ten 1/2"),
        ("{% for item in card.items %}{{ loop.index }}{{ item.upper() }}{% endfor %}", "1A2B"),
        ("{{ '%03d' | format(set.number) }} {{ 'red' | lighten(0.5) }}", "001 #ff8080"),
        ("x{{ card.__class__ }}{{ card.name.__class__.__mro__ }}", "x"),
    ],
)
def test_expressions(draw, value, printed):
    pdf = draw(text(value), CARD.replace("name: Mole", "name: Mole, __class__: ''"), deck=GAME)
    assert pdf.text(0) == printed


def test_card_text_is_never_a_template(draw):
    assert (
        draw(text("{{ card.text }}"), '[{name: A, text: "{{ 1 + 1 }} <b> & 2 * 3"}]').text()
        == "{{ 1 + 1 }} <b> & 2 * 3"
    )


@pytest.mark.parametrize(
    ("layer", "code", "hint"),
    [
        (text("{{ card.factoin }}"), "unknown-field", '"faction"'),
        (text("{{ faction }}"), "unknown-field", "card.faction"),
        (text("{{ card.name"), "expression", "brackets"),
        (text("{{ card.name | uper }}"), "expression", '"upper"'),
        (text("{% include 'cards.yaml' %}"), "expression", "{% if %}"),
        ("- rect: {fil: red}", "unknown-key", '"fill"'),
        ("- rectangel: {fill: red}", "unknown-key", "rect"),
        ("- rect: {fill: rde}", "bad-value", "#"),
        ("- rect: {box: [1, 2, 3]}", "bad-value", "[5, 54, 53, 21]"),
        ("- rect: {style: fancy}", "unknown-style", "styles:"),
        ("- text: {box: trim}", "missing-key", "value:"),
        ("- rect:\n    fill: {{ card.rare }}", "syntax", 'fill: "{{ card.rare }}"'),
        ("- rect:\n    fill: #ff0000", "lost-text", '"#ff0000"'),
    ],
)
def test_a_fault_in_a_layout_is_reported_once_at_its_line(draw, layer, code, hint):
    (finding,) = draw(layer, CARD, faults=[code]).findings
    assert finding.place.source.name == "templates/cards/front.yaml"
    assert finding.place.line == 2 + layer.count("\n") and hint in finding.hint


def test_a_declared_field_may_be_on_no_card(draw):
    assert draw(text("a{{ card.cost }}"), deck="fields: {cost: int}").text() == "a"


def test_lookups_in_game(draw):
    layer = '- rect: {fill: "{{ game.factions[card.faction].color }}"}'
    cards = "[{name: A, faction: Beast}, {name: B}, {name: C, faction: Beest}]"
    pdf = draw(layer, cards, deck=GAME, faults=["unknown-lookup"])
    assert (pdf.color(9, 9, 0), pdf.color(9, 9, 1)) == (RED, WHITE)
    assert (pdf.findings[0].place.text, pdf.findings[0].hint) == ("Beest", 'did you mean "Beast"?')


@pytest.mark.parametrize(
    "value",
    [
        "{{ 'x' * 10 ** 9 }}",
        "{{ 9 ** 9 ** 9 }}",
        "{{ range(10 ** 9) | sum }}",
        "{% for a in range(999) %}{% for b in range(999) %}{% endfor %}{% endfor %}",
        "{{ '%999999999d' % 1 }}",
        "{{ ('x' * 9999) | replace('x', 'x' * 9999) }}",
        "{{ range(9999) | join('x' * 9999) }}",
        "{% for a in range(9999) %}{{ 'x' * 9999 }}{% endfor %}",
        "{% for a in [0] %}" + "{% for a in [[a, a, a, a, a, a, a, a]] %}" * 12 + "{% endfor %}" * 13,
    ],
)
def test_an_expression_cannot_run_away(draw, value):
    draw(text(value), faults=["limit"])


def test_a_large_table_can_be_chosen_from_many_times(draw):
    game = {"words": {f"k{n}": ["word " * 20] * 9 for n in range(100)}}
    chosen = "{{ [game.words, {}][0] | length }} {{ 'k7' in game.words }}"
    layers = f"- {{repeat: 1000, if: \"'k' in game.words\", rect: {{}}}}\n{text(chosen)}"
    assert draw(layers, deck=f"game: {json.dumps(game)}").text() == "100 true"


def test_repetition_is_capped(draw):
    draw("- {repeat: 4000, group: {layers: [{repeat: 4000, group: {}}]}}", faults=["limit"])


def test_if(draw):
    pdf = draw("- rect: {fill: red}\n  if: card.cost is defined", "[{name: A, cost: 0}, {name: B}]")
    assert (pdf.color(9, 9, 0), pdf.color(9, 9, 1)) == (RED, WHITE)


def test_styles_stack_under_a_layers_own_options(draw):
    head = "styles: {text: {size: 7}, big: {size: 20, weight: bold}, Beast: {size: 13}}"
    layers = """
        - text: {box: [0, 0, 60, 10], value: a}
        - text: {box: [0, 10, 60, 10], value: b, style: big}
        - text: {box: [0, 20, 60, 10], value: c, style: big, size: 11}
        - text: {box: [0, 30, 60, 10], value: d, style: [big, "{{ card.faction }}"]}
    """
    letters = draw(layers, "[{name: A, faction: Beast}]", head=head).letters()
    assert [(letter.size, "Bold" in letter.font) for letter in letters] == [
        (7, False),
        (20, True),
        (11, True),
        (13, True),
    ]


def test_a_layout_extends_another(draw, write):
    write(
        "templates/cards/base.yaml",
        """
        let: {tone: black}
        layers:
          - rect: {box: [0, 0, 60, 20], fill: "{{ tone }}"}
          - group: {layers: [{id: band, rect: {box: [0, 20, 60, 20], fill: black}}]}
          - {id: foot, rect: {box: [0, 40, 60, 40], fill: black}}
        """,
    )
    layers = """
        - {id: band, fill: lime}
        - {id: foot, if: false}
        - rect: {box: [0, 60, 60, 20], fill: blue}
    """
    pdf = draw(layers, head="extends: base\nlet: {tone: red}")
    assert [pdf.color(30, y) for y in (10, 30, 50, 70)] == [RED, GREEN, WHITE, BLUE]


@pytest.mark.parametrize(
    ("parent", "code"),
    [("front", "unknown-layout"), ("nope", "unknown-layout"), ("../../../x", "outside-deck")],
)
def test_extending_what_cannot_be_extended(draw, parent, code):
    assert draw("- rect: {}", head=f"extends: {parent}", faults=[code]).findings[0].place.text == parent


def test_a_card_names_its_layout(draw, write):
    write("templates/cards/token.yaml", "layers: [rect: {fill: blue}]")
    cards = "[{name: A}, {name: B, layout: token}, {name: C, layout: tokn}]"
    pdf = draw("- rect: {fill: red}", cards, faults=["unknown-layout"])
    assert (pdf.color(9, 9, 0), pdf.color(9, 9, 1)) == (RED, BLUE)
    assert pdf.findings[0].hint == 'did you mean "token"?'


def test_named_values_cannot_double_without_end(draw):
    doubling = "".join(f'\n  a{n + 1}: {{x: "{{{{ a{n} }}}}", y: "{{{{ a{n} }}}}"}}' for n in range(16))
    draw(text("{{ a16 }}"), head="let:\n  a0: xx" + doubling, faults=["limit"])
