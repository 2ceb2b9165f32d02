"""The programs to compare with. Each has its own virtual environment, so that its pins cannot move ours."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import HERE, Command
from tests import ROOT

VERSIONS = {
    "typst": "0.15.2",
    "protograf": "0.5.2",
    "yamllint": "1.37.1",
    "rlcard": "1.2.0",
    "open_spiel": "2.0.2",
    "pyminion": "0.4.0",
}
RELEASE = "889ab95d665d"
_EXTRAS = {"typst": ["fontpkg-fira-sans==4.203"]}


def python_with(name: str) -> Path:
    """Installs the peer on first use, and again when its pin changes."""
    folder = ROOT / ".venv" / "peers" / name
    requirements = [f"{name}=={VERSIONS[name]}", *_EXTRAS.get(name, ())]
    ready = folder / ".ready"
    if not ready.exists() or ready.read_text().split() != requirements:
        print(f"Installing {name} in {folder}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        install = [folder / "bin/pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*install, *requirements], check=True)
        ready.write_text(" ".join(requirements))
    return folder / "bin/python"


def last_release() -> Command:
    """The command that runs it. It is installed on first use from this repository, with its own pins."""
    folder = ROOT / ".venv" / "peers" / f"deckforge-{RELEASE}"
    if not (ready := folder / ".ready").exists():
        print(f"Installing release {RELEASE} in {folder}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        with TemporaryDirectory() as source:
            archive = subprocess.run(
                ["git", "archive", RELEASE], cwd=ROOT, check=True, stdout=subprocess.PIPE
            )
            subprocess.run(["tar", "-x"], cwd=source, check=True, input=archive.stdout)
            install = [
                folder / "bin/python",
                "-I",
                "-m",
                "pip",
                "install",
                "--quiet",
                "--disable-pip-version-check",
            ]
            subprocess.run([*install, "-c", "constraints.txt", "."], cwd=source, check=True)
        ready.touch()
    return (folder / "bin/python", "-I", "-m", "deckforge")  # Isolated, or it would find this checkout.


def peer(name: str, *arguments: str | Path) -> Command:
    """The command that runs with_NAME.py."""
    return (python_with(name), HERE / f"with_{name}.py", *arguments)
