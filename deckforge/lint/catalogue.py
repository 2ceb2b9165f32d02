"""Every code that a finding can have, and its manual, which is kept beside the code that raises it.

A check's manual is its docstring. Any other follows `## its-code: ` in its package's codes.md.
A manual is a summary line, an explanation, then "Bad:" and "Good:" with indented YAML, if a small deck can
show the fault. An example is a deck if it has a `cards:` line, and else a submission to Singularity.
A line `# file: NAME` in it starts another file.
"""

import re
import textwrap
from collections.abc import Iterable
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import NamedTuple

from deckforge.engine.ruleset import installed_rulesets, load_ruleset
from deckforge.findings.check import checks_in

GENERAL = "deckforge.lint.checks"
_PAGE = "codes.md"
_ROOT = Path(__file__).parents[1]


class Manual(NamedTuple):
    code: str
    summary: str
    explanation: str
    examples: list[str]
    """The bad one and the good one, or none."""


def manuals_by_ruleset() -> dict[str, list[Manual]]:
    """Those for any deck are under "". A ruleset's codes.md is beside its `checks` package."""
    pages = (page for page in _ROOT.rglob(_PAGE) if not page.is_relative_to(_ROOT / "games"))
    found = {"": _manuals(GENERAL, pages)}
    for name in installed_rulesets():
        if package := load_ruleset(name).checks:
            found[name] = _manuals(package, [files(package.removesuffix(".checks")) / _PAGE])
    return found


def all_manuals() -> list[Manual]:
    manuals = (manual for each in manuals_by_ruleset().values() for manual in each)
    return sorted(manuals, key=lambda manual: manual.code)


def all_codes() -> list[str]:
    return [manual.code for manual in all_manuals()]


def _manuals(package: str, pages: Iterable[Traversable]) -> list[Manual]:
    texts = [(each.__name__.rpartition(".")[2], each.__doc__ or "") for each in checks_in(package)]
    for page in (page for page in pages if page.is_file()):
        _, *parts = re.split(r"(?m)^## ([^:]+): ", page.read_text("utf-8"))
        texts += zip(parts[::2], parts[1::2], strict=True)
    return sorted(_manual(name.replace("_", "-"), text) for name, text in texts)


def _manual(code: str, text: str) -> Manual:
    about, *examples = (textwrap.dedent(part).strip("\n") for part in re.split(r"\n(?:Bad|Good):\n", text))
    summary, _, explanation = about.partition("\n")
    return Manual(code, summary, explanation.strip(), examples[:2])
