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
