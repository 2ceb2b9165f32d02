import gc
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from typer.testing import CliRunner

from deckforge.cli.app import app
from deckforge.engine.ruleset import load_ruleset
from tests.frozen import FROZEN_YAML, copy_frozen_deck, frozen_deck

gc.set_threshold(100_000)  # As the command line does. The usual one adds a tenth to the time.


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True, scope="session")
def short_lessons(tmp_path_factory):
    """The bots of a rules file learn only a little, and keep it apart from the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        patch.setattr("deckforge.rules.planning.learning.MOVES", 1_000)
        yield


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


@pytest.fixture
def run_process():
    """run_process("build", cwd="game") runs the command line in a process of its own, which must succeed."""
    command = [sys.executable, "-m", "deckforge"]
    return lambda *arguments, **options: subprocess.run([*command, *arguments], check=True, **options)


@pytest.fixture
def frozen_yaml(write):
    """The frozen deck's cards.yaml alone, in the test's own folder."""
    return write("cards.yaml", FROZEN_YAML.read_bytes())


@pytest.fixture
def singularity(tmp_path):
    """The whole frozen deck, in the test's own folder. Gives a function that edits its cards.yaml."""
    path = copy_frozen_deck(tmp_path) / "cards.yaml"

    def edit(old, new):
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), "utf-8")

    return edit


@pytest.fixture(autouse=True)
def frozen_starter(monkeypatch):
    """In this process, `new --from singularity` copies the frozen deck."""
    parts = {path.name: path for path in frozen_deck().iterdir()}
    monkeypatch.setattr(type(load_ruleset("singularity")), "starter", lambda self: parts)
