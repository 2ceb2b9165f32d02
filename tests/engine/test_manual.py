import doctest

from tests.singularity.decks import ROOT


def test_the_manuals_examples_run(root_deck):
    outcome = doctest.testfile(str(ROOT / "docs/engine.md"), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 10) == (0, True)
