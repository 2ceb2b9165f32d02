import doctest
import re
import subprocess
import sys
from pathlib import Path

import deckforge
from tests import ROOT
from tests.compatibility.interface import facts

PAGE = ROOT / "docs/python.md"


def test_every_released_name_argument_and_flag_is_still_there():
    released = Path(__file__).with_name("released.txt").read_text("utf-8").splitlines()
    assert sorted({*released} - {*facts()}) == []


def test_the_manual_names_the_whole_api():
    assert {*deckforge.__all__} - {*re.findall(r"`(\w+)", PAGE.read_text("utf-8"))} == set()


def test_the_manuals_examples_run(frozen_starter):
    outcome = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 10) == (0, True)


def test_importing_the_package_loads_none_of_it():
    code = "import sys, deckforge; print([name for name in sys.modules if name.startswith('deckforge.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
