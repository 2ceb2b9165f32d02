import doctest
import inspect
import re
import subprocess
import sys
import typing

import deckforge
from tests.compatibility.interface import PAGE, RELEASED, attributes, facts, results


def test_every_released_name_argument_and_flag_is_still_there():
    assert sorted({*RELEASED} - {*facts()}) == []


def test_the_manual_names_the_whole_api():
    assert {*deckforge.__all__} - {*re.findall(r"`(\w+)", PAGE.read_text("utf-8"))} == set()


def test_a_result_has_the_attributes_that_the_manual_gives_it():
    assert len(results()) >= 10
    for name, documented in results().items():
        assert documented <= attributes(getattr(deckforge, name)), name


def test_what_a_public_function_returns_is_public():
    functions = filter(inspect.isfunction, (getattr(deckforge, name) for name in deckforge.__all__))
    returned = " ".join(str(typing.get_type_hints(each)["return"]) for each in functions)
    ours = set(re.findall(r"deckforge\.[\w.]+\.(\w+)", returned))
    assert "Built" in ours and ours <= {*deckforge.__all__}


def test_errors_carry_what_the_manual_says():
    finding = deckforge.Finding("code", "message")
    assert deckforge.DeckError(finding).findings == (finding,)
    error = deckforge.ReplayError(finding, 2, state := object())
    assert (error.move, error.state) == (2, state)


def test_the_manuals_examples_run():
    outcome = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (outcome.failed, outcome.attempted > 10) == (0, True)


def test_importing_the_package_loads_none_of_it():
    code = "import sys, deckforge; print([name for name in sys.modules if name.startswith('deckforge.')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
