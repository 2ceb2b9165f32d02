import shlex
import textwrap
from pathlib import Path

import pytest
from typer.testing import CliRunner

from deckforge.cli.app import app


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def write():
    """write("cards.yaml", text or bytes), in the test's own folder."""

    def write_file(name, content):
        path = Path(name).absolute()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode()
        )
        return path

    return write_file


@pytest.fixture
def run():
    """run("build --paper letter") runs the command line, and fails the test on any other exit status."""

    def run_command(command, *more, status=0, input=None):
        arguments = [*shlex.split(command), *map(str, more)]
        result = CliRunner().invoke(app, arguments, input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run_command
