"""The manual's examples work, and its tables name what the code accepts."""

import re
import shlex
from textwrap import indent

import pytest
import yaml

import deckforge
from deckforge.deck.printing import CARDS, PAPERS, PRINT_OPTIONS, PrintSettings
from deckforge.layout.compile.files import CONTROLS
from deckforge.layout.compile.language import PUBLIC_FILTERS
from deckforge.layout.layers import KINDS
from deckforge.layout.layers.base import COMMON_OPTIONS
from deckforge.press.imposition import best_grid
from tests import ROOT
from tests.pdf import Pdf


def page(name):
    (path,) = ROOT.glob(f"docs/*/{name}")
    return path.read_text("utf-8")


def examples(name, language="yaml"):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def first_column(name):
    cells = re.findall(r"^\| (.*?) \|", page(name), re.MULTILINE)
    return {word for cell in cells for word in re.findall(r"`(\w+)`", cell)}


def anchors(path):
    headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("layout", examples("layouts.md"), ids=["front", "extends"])
def test_the_example_deck_prints_with_each_example_layout(write, run, layout):
    write("cards.yaml", examples("deck-format.md")[0])
    write("templates/cards/front.yaml", layout)
    run("lint --strict")
    run("build --only sheets")
    assert "play a Spark" in Pdf().text()


def test_every_layout_option_and_filter_is_documented():
    options = {*COMMON_OPTIONS, *CONTROLS, *(name for kind in KINDS.values() for name in kind.options)}
    others = {"card", "game", "rules", "low_ink", "summary", "continued", "blur", "offset", "strength"}
    assert first_column("layouts.md") - others == options
    assert all(f"`{name}`" in page("layouts.md") for name in PUBLIC_FILTERS)


def test_every_print_setting_and_preset_is_documented():
    assert first_column("printing.md") | {"mini-us", "mini-euro"} == {*PRINT_OPTIONS, *CARDS}
    for name, size in CARDS.items():
        a4, letter = (best_grid(PrintSettings(size, PAPERS[paper])).capacity for paper in ("a4", "letter"))
        assert f"| `{name}` | {size.width:g} × {size.height:g} | {a4} | {letter} |" in page("printing.md")


def test_the_commands_for_printing_and_submitting_run(singularity, write, run):
    write("cell-repair.yaml", examples("submitting.md")[0])
    for line in (examples("printing.md", "sh")[0] + examples("submitting.md", "sh")[0]).splitlines():
        assert run(shlex.join(shlex.split(line, comments=True)[1:])).stdout


def test_links_between_pages_lead_somewhere():
    for path in (ROOT / "README.md", *ROOT.glob("docs/**/*.md")):
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", path.read_text("utf-8"), flags=re.DOTALL)
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose):
            linked = path.parent / (target or path.name)
            assert linked.exists(), (path.name, target)
            assert not anchor or anchor in anchors(linked), (path.name, target, anchor)


def test_the_contents_list_every_page():
    contents = (ROOT / "docs/README.md").read_text("utf-8")
    pages = [path.relative_to(ROOT / "docs").as_posix() for path in ROOT.glob("docs/*/*.md")]
    assert pages and [name for name in pages if f"({name})" not in contents] == []


def test_the_readmes_card_is_the_duels_and_so_is_its_proof():
    readme = (ROOT / "README.md").read_text("utf-8")
    (shown,) = yaml.safe_load(re.findall(r"```yaml\n(.*?)```", readme, re.DOTALL)[0])
    duel = deckforge.Project.open(ROOT / "examples/duel")
    card = duel.deck.card(shown.pop("name"))
    assert shown == {field: card.fields[field] for field in shown}
    ((witness,),) = (each.witnesses for each in deckforge.verify(duel, only=[card.id]).cards)
    statement, evidence = re.findall(r"^> (.*)", readme, re.MULTILINE)
    assert statement == f"{witness.statement}."
    # The numbers depend on the deal that is found.
    assert re.sub(r"\d+", "N", evidence) == re.sub(r"\d+", "N", witness.evidence)


def test_the_examples_of_keywords_and_styles_print(write, run):
    keywords, layout, _, styles = examples("keywords.md")
    write("templates/cards/front.yaml", layout)
    for deck, words in ((keywords, "Each hit on it deals 2 less."), (styles, "Lose 2 life.")):
        write("cards.yaml", deck)
        run("lint --strict")
        run("build --only sheets")
        assert words in Pdf().text()


def test_every_picture_is_on_a_page():
    pages = "".join(path.read_text("utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/**/*.md")))
    assert set(re.findall(r"pictures/([\w-]+\.webp)", pages)) == {
        path.name for path in ROOT.glob("docs/pictures/*")
    }


def test_the_number_formats_print_as_the_table_says(write, run):
    rows = re.findall(r"^\| `([\"'].*)` \| (1.*) \|$", page("deck-format.md"), re.MULTILINE)
    fields = "".join(f"  n{n}: {{type: number, format: {code}}}\n" for n, (code, _) in enumerate(rows))
    numbers = ", ".join(f"n{n}: 1234.5" for n in range(len(rows)))
    write("cards.yaml", f"fields:\n{fields}cards: [{{name: A, {numbers}}}]")
    shown = " and ".join(f"{{{{ card.n{n} }}}}" for n in range(len(rows)))
    write("templates/cards/front.yaml", f'layers: [text: {{value: "{shown}"}}]')
    run("build --only sheets")
    assert len(rows) == 4
    assert " and ".join(printed for _, printed in rows) in Pdf().text()


def test_the_example_expressions_work_on_the_example_deck(write, run):
    write("cards.yaml", examples("deck-format.md")[0])
    options = re.findall(r"^\| [A-Z].* \| `((?:value|fill|if): .*)` \|$", page("layouts.md"), re.MULTILINE)
    forms = {
        "value": "  - text:\n      {}\n",
        "fill": "  - rect:\n      height: 5\n      {}\n",
        "if": "  - {}\n    text: {{value: Drawn}}\n",
    }
    layers = "".join(forms[option.partition(":")[0]].format(option) for option in options)
    write("templates/cards/front.yaml", f"layers:\n- column:\n    layers:\n{indent(layers, '  ')}")
    run("build --only sheets --cards fire-drake")
    assert "Fire Drake Costs 5 gold 10 Drawn Drawn" in Pdf().text()
