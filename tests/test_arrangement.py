"""What import-linter cannot hold of the source's arrangement."""

import ast
from collections import Counter

from tests import ROOT


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / "deckforge").rglob("*.py"))
    names = Counter(node.name for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    assert names["Deck"]
    assert [name for name, count in names.items() if count > 1] == []
