"""What import-linter cannot hold of the source's arrangement."""

import ast
import re
import tomllib
from collections import Counter

from tests import ROOT


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / "deckforge").rglob("*.py"))
    names = Counter(node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert names["Deck"]
    assert [name for name, count in names.items() if count > 1] == []


def test_the_architecture_page_has_the_layers_that_are_enforced():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"][
        "contracts"
    ]
    (layers,) = (each["layers"] for each in contracts if each.get("containers") == ["deckforge"])
    table = (ROOT / "docs/contributing/architecture.md").read_text("utf-8").partition("\n## ")[0]
    cells = re.findall(r"^\| (`.*?) \|", table, re.MULTILINE)
    assert [re.findall(r"`(\w+)", cell) for cell in cells] == [layer.split(" | ") for layer in layers]
