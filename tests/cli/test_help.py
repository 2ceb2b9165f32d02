import re
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from deckforge.cli.app import COMMANDS, app

NAMES = [name.rstrip("_") for names in COMMANDS.values() for name in names]


def help_of(*command):
    result = CliRunner().invoke(app, [*command, "--help"], env={"COLUMNS": "200", "NO_COLOR": "1"})
    assert result.exit_code == 0
    return " ".join(result.output.split())


@pytest.mark.parametrize("command", [[], *([name] for name in NAMES)], ids=["deckforge", *NAMES])
def test_help_names_no_python_type(command):
    text = help_of(*command)
    assert "--help Show this message" in text
    assert re.findall(r"<\S+>|\[\S*x[<>]=\S+", text) == []


def test_help_shows_what_an_option_takes():
    text = help_of("simulate")
    assert "--format text|json For people" in text
    assert "--jobs N How many cores" in text
    assert "--rotate Move the bots" in text


@pytest.mark.parametrize(
    ("given", "refusal"),
    [("x", "'x' is not a whole number"), ("2.5", "not a whole"), ("0", "at least 1"), ("257", "at most 256")],
)
def test_a_number_is_refused_in_plain_words(run, given, refusal):
    assert refusal in run("simulate --jobs", given, status=2).stderr


def test_a_whole_number_may_have_a_point(run):
    assert "no-deck" in run("simulate --jobs 2.0", status=1).stderr


def test_a_misspelt_command_is_told_the_nearest(run):
    assert "'build'" in run("buld", status=2).stderr


def test_a_command_loads_no_other(write):
    write("cards.yaml", "cards: [{name: Ant}]")
    script = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); import deckforge.__main__"
    result = subprocess.run(
        [sys.executable, "-c", script, "lint"], capture_output=True, text=True, check=True
    )
    loaded = set(result.stdout.split())
    assert "deckforge.cli.lint" in loaded
    assert not loaded & {"deckforge.cli.build", "pydantic", "reportlab"}


def test_help_imports_no_pdf_image_or_web_library():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "deckforge", "--help"],
        capture_output=True,
        text=True,
        check=True,
    )
    imported = {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {
        "reportlab",
        "PIL",
        "uharfbuzz",
        "weasyprint",
        "pypdfium2",
        "pikepdf",
        "starlette",
        "jinja2",
    }
