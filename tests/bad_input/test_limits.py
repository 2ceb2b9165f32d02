"""Past each limit in docs/reference/limits.md, a real process refuses within 5 CPU seconds and 1 GB."""

import os
import re
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image

from deckforge import limits
from deckforge.rulebook import templates, theme
from tests import ROOT
from tests.bad_input.processes import Process, needs_linux
from tests.bad_input.test_rules_limits import BEAR, REFUSED, TRIED_HERE, small
from tests.rules.running.small_games import files
from tests.samples import saved, svg
from tests.workbooks import ods, xlsx, zipped

pytestmark = needs_linux
MB = limits.MEGABYTE
SHEETS = "build --only sheets"


class Excess(NamedTuple):
    named: str
    """The limit, as the message gives it."""
    command: str
    contents: dict
    """A number stands for a file of that many zero bytes, and a function for what it gives."""


def deck(named, text, command="cards"):
    return Excess(named, command, {"cards.yaml": text})


def layout(named, layers):
    return Excess(named, SHEETS, {"templates/cards/front.yaml": f"layers: {layers}"})


def expression(named, value):
    return layout(named, f'[text: {{value: "{value}"}}]')


def art(named, name, content):
    return Excess(named, SHEETS, {"cards.yaml": f"cards: [{{name: A, art: {name}}}]", name: content})


def sheet(named, name, content):
    return Excess(named, f"import {name} --into game", {name: content})


def chapter(named, text):
    return Excess(named, "build --only rulebook", {"templates/rulebook/rules.md": text})


def record(named, content):
    game = "game: {ruleset: singularity}\ncards: [{name: A, kind: event}]"
    return Excess(named, "replay game.json", {"cards.yaml": game, "game.json": content})


def doubling(first, step, count):
    return first + "".join(step.format(n=n, m=n + 1) for n in range(count))


ALIASES = doubling("x-0: &a0 [x]\n", "x-{m}: &a{m} [*a{n}, *a{n}]\n", 40)
USES = doubling('<rect id="g0"/>', '<g id="g{m}"><use href="#g{n}"/><use href="#g{n}"/></g>', 30)
FAR_CELL = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
WITH_RULES = files(small("Gain 1 point."), BEAR)
CASES = {
    "YAML_BYTES": deck("32 MB", 33 * MB),
    "YAML_BYTES, a layout": Excess("32 MB", SHEETS, {"templates/cards/front.yaml": 33 * MB}),
    "YAML_BYTES, a submission": Excess("32 MB", "accept idea.yaml", {"idea.yaml": 33 * MB}),
    "YAML_BYTES, a spreadsheet": sheet("32 MB", "a.csv", 33 * MB),
    "YAML_BYTES, a record": record("32 MB", 33 * MB),
    "YAML_BYTES, a rules file": Excess("32 MB", "lint", WITH_RULES | {"rules.yaml": 33 * MB}),
    "YAML_BYTES, scenarios": Excess("32 MB", "verify", WITH_RULES | {"scenarios.yaml": 33 * MB}),
    "YAML_BYTES, a translation": Excess("32 MB", "lint --lang de", {"translations/de.po": 33 * MB}),
    "YAML_BYTES, by aliases": deck("32 MB", f"x-a: &a {'x' * MB}\ncards: [{'*a, ' * 33}]"),
    "YAML_DEPTH": deck("50 levels", "cards: " + "[" * 100_000),
    "YAML_DEPTH, a spreadsheet": sheet("levels", "a.json", "[" * 100_000),
    "YAML_DEPTH, a record": record("50 levels", '{"moves": ' + "[" * 100_000),
    "YAML_VALUES": deck("2,000,000", lambda: "cards: [" + "a," * 2_000_000 + "]"),
    "YAML_VALUES, by aliases": deck("2,000,000", ALIASES),
    "YAML_VALUES, a spreadsheet": sheet("2,000,000", "a.json", lambda: "[" + "{}," * 2_000_001 + "{}]"),
    "YAML_VALUES, a record": record("2,000,000", lambda: '{"moves": [' + "{}," * 2_000_001 + "{}]}"),
    "YAML_VALUES, by defaults": deck(
        "2,000,000",
        doubling("defaults:\n", "  k{n}: 1\n", 2001) + doubling("cards:\n", "- name: A{n}\n", 1000),
    ),
    "PRINTED_CARDS, entries": deck("200,000", "cards: [" + "a," * 200_001 + "]"),
    "COPIES": deck("9,999", "cards: [{name: A, copies: 480213}]", SHEETS),
    "PRINTED_CARDS": deck("200,000", doubling("cards:\n", "- {{name: A{n}, copies: 9999}}\n", 21), SHEETS),
    "FAMILY_CARDS": deck("50,000", "cards: [{name: A, deckforge: {each: {a: 1..999, b: 1..999}}}]"),
    "TEXT_CHARACTERS": deck("20,000", f"cards: [{{name: A, text: {'a *b* ' * 100_000}}}]", SHEETS),
    "TEXT_CHARACTERS, a name": deck("20,000", f"cards: [{{name: {'é ' * 100_000}}}]", SHEETS),
    "TEXT_CHARACTERS, a cell": sheet("20,000", "a.csv", "Name,Text\nA," + "<b>" * 100_000),
    "TEXT_CHARACTERS, an expression": expression("20,000", "{{ 'x' * 10 ** 9 }}"),
    "LENGTH_MM": deck("5,000 mm", "print: {paper: 9000x9000mm}\ncards: [name: A]", SHEETS),
    "SHEET_ROWS": sheet("100,000 rows", "a.csv", "Name\n" + "x\n" * 100_001),
    "SHEET_LINES": sheet("1,100,000 lines", "a.csv", "Name\n" + "\n" * 1_100_001),
    "SHEET_COLUMNS": sheet("500 columns", "a.csv", "x," * 501 + "\n" + "y," * 501),
    "SHEET_CELLS": sheet("1,000,000 cells", "a.ods", lambda: ods([["A", "B"]], repeat_last=900_000)),
    "SHEET_AREA": sheet("10,000,000 cells", "a.xlsx", lambda: xlsx({"D": [["A"]]}, last_row=FAR_CELL)),
    "WORKBOOK_BYTES": sheet("100 MB", "a.xlsx", lambda: zipped({"xl/workbook.xml": bytes(101 * MB)})),
    "SHEET_AREA, over many sheets": sheet(
        "10,000,000 cells",
        "a.xlsx",
        lambda: xlsx(dict.fromkeys(map(str, range(99)), ()), last_row=FAR_CELL.replace("XFD", "F")),
    ),
    "WORKBOOK_BYTES, by one text in many cells": sheet(
        "100 MB",
        "a.xlsx",
        lambda: xlsx({"D": []}, shared_text="x" * MB, last_row='<row><c t="s"><v>0</v></c></row>' * 9999),
    ),
    "WORKBOOK_BYTES, by a repeated row": sheet(
        "100 MB", "a.ods", lambda: ods([["x" * MB]], repeat_last=9999)
    ),
    "ASSET_BYTES": art("100 MB", "a.png", 101 * MB),
    "PICTURE_PIXELS": art("64,000,000", "a.png", lambda: saved(Image.new("1", (9000, 9000)))),
    "SVG_BYTES": art("16 MB", "a.svg", lambda: svg(" " * 17 * MB)),
    "SVG_BYTES, by entities": art(
        "too large", "a.svg", f'<!DOCTYPE svg [<!ENTITY e "{"x" * 300}">]>' + svg("&e;" * 100_000)
    ),
    "PICTURE_PIXELS, in an SVG": Excess(
        "64,000,000",
        SHEETS,
        art("", "a.svg", svg('<image href="a.png"/>' * 9999)).contents
        | {"a.png": lambda: saved(Image.new("1", (2000, 2000)))},
    ),
    "SVG_ELEMENTS": art("200,000", "a.svg", lambda: svg("<g/>" * 500_000)),
    "SVG_ELEMENTS, by use": art("200,000", "a.svg", svg(USES)),
    "SVG_STYLE_STEPS": art(
        "5,000,000", "a.svg", svg("<style>a g g g g g g g g{fill:red}</style>" + "<g>" * 90 + "</g>" * 90)
    ),
    "SVG_DEPTH": art("100 levels", "a.svg", svg("<g>" * 5000 + "</g>" * 5000)),
    "EXPRESSION_CHARACTERS": expression("4,000", "{{ 1" + " + 1" * 1000 + " }}"),
    "LOOP_STEPS": expression("10,000", "{% for a in range(999) %}" * 3 + "{% endfor %}" * 3),
    "STEPS_PER_CARD": expression(
        "1,000,000 steps", "{% for a in range(9999) %}{{ range(9999) | sort | first }}{% endfor %}"
    ),
    "STEPS_PER_CARD, by repeat": layout(
        "1,000,000 steps", '[{repeat: 4000, if: "range(index + 5000) | sort | first", rect: {}}]'
    ),
    "LAYERS_PER_CARD": layout("5,000", "[{repeat: 5000, group: {layers: [{repeat: 5000, rect: {}}]}}]"),
    "LAYERS_PER_CARD, written out": layout("5,000", "[" + "rect: {}, " * 5001 + "]"),
    "KEYWORDS": deck(
        "500", "cards: [name: A]\nkeywords:\n" + "".join(f"  k{n}: A word.\n" for n in range(501))
    ),
    "CARDS_ON_A_CARD": Excess(
        "30",
        SHEETS,
        {
            "cards.yaml": "cards: ["
            + "".join(f"{{name: c{n}, on: c{n + 1}}}, " for n in range(40))
            + "name: c40]",
            "templates/cards/front.yaml": 'layers: [{if: card.on, card: {name: "{{ card.on }}", width: 9}}]',
        },
    ),
    "EXPORT_PIXELS": deck(
        "100,000,000,000", "cards: [{name: A, deckforge: {each: {n: 1..9000}}}]", "export png --dpi 1200"
    ),
    "TEMPLATE_BYTES": chapter("1 MB", "word " * MB),
    "STEPS": chapter("steps", "{% for a in range(999) %}" * 3 + "{% endfor %}" * 3),
    "CHARACTERS": chapter("characters", "{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 50),
}
# To go past these takes gigabytes of real output, so they are tried with a lower number.
CASES |= {case: Excess(named, "lint", contents) for case, (named, contents) in REFUSED.items()}
OUTPUT_CASES = {"OUTPUT_BYTES": (SHEETS, "build --only site"), "DRAWING_BYTES": (SHEETS, "export png")}


def capped(seconds=5):
    import resource

    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + 1024 * MB,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))


def set_out(write, contents):
    for name, content in ({"cards.yaml": "cards: [name: A]"} | contents).items():
        content = content() if callable(content) else content
        if isinstance(content, int):
            os.truncate(write(name, b"\n"), content)
        else:
            write(name, content.encode() if isinstance(content, str) else content)


def refusal(command, seconds=5):
    before = {path: path.stat().st_mtime_ns for path in Path().rglob("*") if path.is_file()}
    ended = Process(command, lambda: capped(seconds)).wait()
    assert ended.status == 1 and "error[limit]" in ended.said, ended
    assert {path: path.stat().st_mtime_ns for path in Path().rglob("*") if path.is_file()} == before
    assert len(ended.said) < 5000
    return ended.said


@pytest.mark.parametrize("case", CASES)
def test_too_much_is_refused_at_once_naming_the_limit(write, case):
    named, command, contents = CASES[case]
    set_out(write, contents)
    # Values are counted as they are read, so this takes as long as reading the largest deck.
    assert named in refusal(command, 15 if case == "YAML_VALUES" else 5)


@pytest.mark.parametrize(
    ("limit", "command"), [(limit, each) for limit, commands in OUTPUT_CASES.items() for each in commands]
)
def test_too_much_output_is_refused(write, monkeypatch, limit, command):
    write("cards.yaml", "cards: [name: A]")
    monkeypatch.setattr(limits, limit, 100)
    assert "larger than the limit" in refusal(command)


def test_every_limit_is_tried_here_and_stated_in_the_docs():
    every = {name: value for name, value in vars(limits).items() if name.isupper() and name != "MEGABYTE"}
    every |= {
        "TEMPLATE_BYTES": theme.TEMPLATE_BYTES,
        "STEPS": templates.STEPS,
        "CHARACTERS": templates.CHARACTERS,
    }
    assert every.keys() == {case.partition(",")[0] for case in (*CASES, *OUTPUT_CASES, *TRIED_HERE)}
    page = (ROOT / "docs/reference/limits.md").read_text("utf-8")
    for name, value in every.items():
        stated = f"{value // MB:,} MB" if name.endswith("BYTES") else f"{value:,}"
        assert re.search(rf"\b{stated}\b(?!,\d)", page), name


def test_an_icon_set_that_is_too_large_is_named_where_its_icon_is_wanted(write):
    set_out(write, {"cards.yaml": 'cards: [{name: A, text: "{wolf}"}]', "art/icons/set.json": 33 * MB})
    assert "set.json is larger than the limit of 32 MB" in Process("lint", capped).wait().said


RUN = " " * 200_000
PADDED = {
    "a size": deck("", f"print: {{card: 1{RUN}y}}\ncards: [name: A]"),
    "a slip": deck("", f"cards:\n  - name: a{RUN}b: c"),
    "a condition": deck("", "cards: [name: A]", f"cards --where '{RUN[:9000]}cost'"),
    "a line of a translation": Excess("", "lint --lang de", {"translations/de.po": f'msgid{RUN}"a{RUN}\\'}),
    "a name in a cell": sheet("", "a.csv", f"Name,Qty\na{RUN}b,2\nc,two"),
    "a gradient": layout("", f"[rect: {{fill: {{linear: [red, a{RUN}b]}}}}]"),
    "a length in an SVG": art("", "a.svg", f'<svg width="{"1" * 200_000}y"/>'),
    "a link in an SVG": art("", "a.svg", svg(f'<g fill="{"url(" * 50_000}"/>')),
}


@pytest.mark.parametrize("case", PADDED)
def test_a_long_run_of_one_character_does_not_stall_a_pattern(write, case):
    set_out(write, PADDED[case].contents)
    assert Process(PADDED[case].command, capped).wait().status in (1, 2)
