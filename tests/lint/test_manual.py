"""Every code has one manual, and its examples run."""

import json
import re

import jsonschema
import pytest
import yaml
from PIL import Image

from deckforge.deck.loader import SECTIONS
from deckforge.deck.model import STANDARD_FIELDS
from deckforge.deck.printing import PRINT_OPTIONS
from deckforge.lint.catalogue import all_codes, all_manuals
from deckforge.lint.linting import lint
from tests import ROOT
from tests.frozen import FROZEN_YAML, frozen_deck
from tests.samples import saved

MANUALS = [manual for manual in all_manuals() if manual.examples]
PICTURES = {
    "art/tiny.png": saved(Image.new("1", (40, 40))),
    "art/large.png": saved(Image.new("1", (900, 900))),
}


def codes_for(example, write):
    main, *files = re.split(r"\n# file: (.*)\n", example)
    for name, content in (*PICTURES.items(), *zip(files[::2], files[1::2], strict=True)):
        write(name, content)
    if re.search(r"^cards:", main, re.MULTILINE):
        report = lint(write("cards.yaml", main))
    else:
        report = lint(frozen_deck(), [write("idea.yaml", main)])
    assert all(finding.hint and finding.place.source.text for finding in report.findings)
    return {finding.code for finding in report.findings}


@pytest.mark.parametrize("manual", MANUALS, ids=lambda manual: manual.code)
def test_the_bad_example_gives_the_code_and_no_cascade(manual, write):
    also = {"bad-ignore": {"low-resolution"}, "unreachable-card": {"threshold-too-high"}}
    assert codes_for(manual.examples[0], write) == {manual.code, *also.get(manual.code, ())}


@pytest.mark.parametrize("manual", MANUALS, ids=lambda manual: manual.code)
def test_the_good_example_is_clean(manual, write):
    assert codes_for(manual.examples[1], write) == set()


def test_no_code_has_two_manuals():
    assert all_codes() == sorted(set(all_codes()))


def test_every_file_among_the_checks_checks_something_and_has_examples():
    for path in (ROOT / "deckforge").glob("**/checks/[!_]*.py"):
        assert re.search(r"(?ms)^Bad:.*^Good:.*^def check(_deck|_face)?\(", path.read_text("utf-8")), path


def test_explain(run):
    assert "requires: [Nanomedecine]" in run("explain Unknown_Prerequisite").stdout
    assert '"wrong-type"' in run("explain wrong-typ", status=1).stderr
    assert [line.split()[0] for line in run("explain").stdout.splitlines()] == all_codes()


def test_every_code_in_the_source_is_explained():
    source = "\n".join(path.read_text("utf-8") for path in (ROOT / "deckforge").rglob("*.py"))
    first = re.findall(r'\b(?:Finding|Problem)\(\s*"([a-z-]+)"', source)
    last = re.findall(r'BadValue\((?:[^()]|\([^()]*\))*,\s*(?:code=)?"([a-z]+(?:-[a-z]+)*)",?\s*\)', source)
    assert len(set(first + last)) > 40 and set(first + last) <= set(all_codes())


def test_the_docs_page_and_the_schema_file_are_current(run):
    assert (ROOT / "docs/reference/lint-codes.md").read_text("utf-8") == run("explain --all").stdout
    assert (ROOT / "cards.schema.json").read_text("utf-8") == run("schema").stdout


def test_the_schema_knows_every_key_and_tells_good_from_bad(run):
    schema = json.loads(run("schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    assert set(schema["properties"]) == set(SECTIONS)
    assert set(schema["properties"]["print"]["properties"]) == set(PRINT_OPTIONS)
    assert set(schema["definitions"]["card"]["properties"]) == set(STANDARD_FIELDS)
    text = FROZEN_YAML.read_text("utf-8")
    jsonschema.validate(yaml.safe_load(text), schema)
    for old, new in (("kind: event", "kind: party"), ("bio: 1}", "bio: -1}"), ("  target:", "  goal:")):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(yaml.safe_load(text.replace(old, new, 1)), schema)
