"""A finding is true, is given once, and points at what must change."""

from pathlib import Path

import pytest

from deckforge.deck.parsing.convert import number_between, whole_between
from deckforge.findings.finding import BadValue
from deckforge.lint.checks import confusable_name
from deckforge.project.project import Project

FRONT = "templates/cards/front.yaml"
MOTH = """
    game: {motto: "Rise {moon}"}
    cards:
      - name: Moth
        draft: "Was {sun} once"
        realm: Dusk
        pick: cost
        cost: "{sun}"
"""


def text_layer(value, box="safe"):
    return f'layers:\n  - text:\n      box: {box}\n      value: "{value}"\n'


def where(finding):
    return finding["code"], finding["file"], finding["line"]


@pytest.mark.parametrize(
    ("value", "file", "line"),
    [
        ("{{ [card.realm, card.cost] | join(' ') }}", "cards.yaml", 7),
        ("{% if card.draft %}{{ card.cost }}{% endif %}", "cards.yaml", 7),
        ("{{ card[card.pick] }}", "cards.yaml", 7),
        ("{{ card.get('cost') }}", "cards.yaml", 7),
        ("{{ card.realm }} {sun}", FRONT, 4),
        ("{{ card.realm }} {{ game.motto }}", "cards.yaml", 1),
    ],
)
def test_an_unknown_icon_is_found_where_it_is_written(write, lint, value, file, line):
    write("cards.yaml", MOTH)
    write(FRONT, text_layer(value))
    assert list(map(where, lint())) == [("unknown-icon", file, line)]


def test_the_built_in_layout_points_at_the_field_too(write, lint):
    write("cards.yaml", MOTH.replace("Was {sun} once", "Old"))
    assert list(map(where, lint())) == [("unknown-icon", "cards.yaml", 7)]


def test_text_that_does_not_fit_is_found_in_the_longest_field(write, lint):
    write("cards.yaml", f"cards:\n  - name: Moth\n    realm: Dusk\n    lore: {'Far too long. ' * 20}\n")
    write(FRONT, text_layer("{{ card.realm }}: {{ card.lore }}", "[5, 5, 40, 5]"))
    (finding,) = lint()
    assert finding["line"] == 4 and "the lore does not fit" in finding["message"]


def test_a_bad_colour_is_found_in_the_field_that_gave_it(write, lint):
    write("cards.yaml", "cards:\n  - name: Moth\n    rare: true\n    tint: bleu\n")
    write(FRONT, "layers: [rect: {fill: '{% if card.rare %}{{ card.tint }}{% endif %}'}]")
    assert list(map(where, lint())) == [("bad-value", "cards.yaml", 4)]


@pytest.mark.parametrize("field", ["text", "flavor", "lore", "name", "title"])
def test_a_text_over_the_limit_is_one_error(write, lint, field):
    values = {"name": "A", "text": "B", "flavor": "C", "lore": "D", "title": "E", field: "ab " * 9000 + "c"}
    deck = "game:\n  title: {title}\n"
    deck += "cards:\n- name: {name}\n  text: {text}\n  flavor: {flavor}\n  lore: {lore}\n"
    write("cards.yaml", (text := deck.format(**values) + "print: {backs: duplex}").encode())
    (finding,) = lint()
    assert finding["code"] == "limit" and "27,001 characters" in finding["message"]
    assert f"{field}: ab" in text.splitlines()[finding["line"] - 1]


def test_a_ruling_too_long_for_the_rulebook_is_found_on_its_card(write, run):
    write("cards.yaml", f"cards:\n  - name: A\n    rulings: {'ab ' * 400_000}")
    said = run("build", status=1).stderr
    assert said.count("error[") == 1 and 'on "A", rulings has 1,199,999' in said and "cards.yaml:3" in said


FAILURES = [
    ("X.cost < 3", "it compares text with a number"),
    ("X.cost + 1", "it uses + on text and a number"),
    ("1 - X.cost", "it uses - on a number and text"),
    ("X.copies / 0", "it divides by zero"),
    ("X.copies | length", "it needs a list or text, and is given a number"),
    ("X.cost | round", "it needs a number, and is given text"),
    ("X.cost | trim(wide=1)", 'there is no setting "wide" here'),
]


@pytest.mark.parametrize(("expression", "reason"), FAILURES)
def test_a_failed_expression_is_one_error_in_plain_words(write, lint, run, expression, reason):
    write("cards.yaml", "cards: [{name: Moth, cost: X}]")
    write("templates/rulebook/1.md", "{{ " + expression.replace("X", "cards[0]") + " }}")
    assert f"this fails: {reason}\n" in run("build --only rulebook", status=1).stderr
    let = "let: {n: '{{ " + expression.replace("X", "card") + " }}'}\n"
    write(FRONT, let + "layers: [{if: n < 3, rect: {radius: '{{ n + 1 }}'}}]")
    assert [each["message"] for each in lint()] == [f'on "Moth", the expression fails: {reason}']


@pytest.mark.parametrize("name", ["cards.yaml", FRONT, "idea.yaml"])
def test_an_empty_file_is_named(write, run, name):
    write("cards.yaml", "cards: [{name: A}]")
    write(name, "")
    assert name in run("lint", *[name] * (name == "idea.yaml"), status=1).stdout


def test_cards_of_one_name_in_a_spreadsheet_are_cited_by_cell(write, lint):
    write("c.csv", "Name,Id,Text\nMole,a,Digs\nMole,b,Naps\n")
    write("cards.yaml", "source: {file: c.csv, link: true}\ncards: [{name: Cat, text: 'Eats a [[Mole]]'}]")
    (finding,) = lint()
    assert "c.csv:2:1 (cell A2) and c.csv:3:1 (cell A3)" in finding["message"]


@pytest.mark.parametrize(
    "convert", [whole_between(0, 99), whole_between(3, 9), whole_between(0, 1), number_between(0, 1)]
)
def test_a_hint_suggests_only_numbers_that_are_taken(convert):
    with pytest.raises(BadValue) as raised:
        convert("many")
    for example in raised.value.hint.partition("like ")[2].split(" or "):
        assert convert(example) == float(example)


def test_whole_numbers_are_suggested_for_points_and_declared_fields(singularity, write, lint):
    singularity("bio: 1}", "bio: many}")
    assert [each["hint"] for each in lint()] == ["write it in digits, like 2"]
    write("own/cards.yaml", "fields: {cost: {type: int, min: 5}}\ncards: [{name: A, cost: many}]")
    assert [each["hint"] for each in lint("--deck own")] == ["write it in digits, like 5"]


@pytest.mark.parametrize(
    ("layer", "count"),
    [
        ("rect: {box: bleed, fill: #ffe0e0}", 1),
        ("rect: {fill: #fee, stroke: #ffe0e0}  # pink", 2),
        ("rect: {fill: {linear: [#ffe0e0, #fee]}}", 2),
        ("rect: {fill: #ffe0e0,\n      box: bleed}", 1),
        ("rect:\n      fill: #ffe0e0  # pink", 1),
    ],
)
@pytest.mark.parametrize(
    "after", ["", '  # Its name.\n  - text: {box: safe, value: "No. #123, {{ card.name }}"}\n']
)
def test_an_unquoted_colour_in_a_layout_is_found_on_its_line_and_fixed(write, lint, run, layer, count, after):
    write("cards.yaml", "cards: [{name: A}, {name: B, layout: other}]")
    write("templates/cards/other.yaml", "extends: front")
    write(FRONT, layout := f"layers:\n  - {layer}\n{after}")
    findings = lint("--strict")
    assert len(findings) == count
    for finding in findings:
        assert layout.splitlines()[finding["line"] - 1][finding["column"] - 1 :].startswith("#f")
        assert finding["hint"].startswith('put it in quotes: "#f')
    assert f"--fix can mend {count}." in run("lint --strict", status=1).stdout
    assert "all is well" in run("lint --fix").stdout
    assert Path(FRONT).read_text() == layout.replace("#ffe0e0", '"#ffe0e0"').replace("#fee", '"#fee"')


def test_fix_is_not_offered_for_a_file_that_it_would_leave_alone(write, run):
    write("cards.yaml", "cards: [{name: A}]")
    write(FRONT, layout := "layers:\n  - rect: {fill: #ffe0e0}\n  - rect: {fill: [red}\n")
    assert "--fix" not in run("lint --fix", status=1).stdout
    assert Path(FRONT).read_text() == layout


@pytest.mark.parametrize(
    ("first", "second", "severities"),
    [
        ("Fail Safe", "Fall Safe", []),
        ("Unit 1", "Unit l", ["warning"]),
        ("Modern Age", "Modem Age", ["warning"]),
        ("Résumé", "Resume", ["warning"]),
        ("Iron Age", "íron age", ["warning"]),
        ("a-Rays", "α-Rays", ["warning"]),
        ("Robot Law", "Rօbot Law", ["warning"]),
        ("Robot Law", "Rоbot Law", ["error"]),
        ("दिन", "दान", []),
    ],
)
def test_names_that_look_alike(write, first, second, severities):
    cards = f"[{{name: {first}, id: a}}, {{name: {second}, id: b}}]"
    write("cards.yaml", f"game: {{ruleset: singularity}}\ndefaults: {{kind: reference}}\ncards: {cards}")
    assert [each.severity for each in confusable_name.check_deck(Project.open().deck)] == severities


def test_a_name_like_another_can_be_accepted(singularity, lint):
    ignore = "deckforge: {ignore: {confusable-name: It is a pun.}}"
    singularity(
        "\ncards:\n", "\ncards:\n  - {name: Modern, kind: reference}\n  - {name: Modem, kind: reference}\n"
    )
    assert [each["code"] for each in lint(status=0)] == ["confusable-name"]
    singularity("name: Modem,", f"name: Modem, {ignore},")
    assert lint(status=0) == []
