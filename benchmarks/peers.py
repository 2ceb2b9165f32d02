"""The programs to compare with. Each has its own virtual environment, so that its pins cannot move ours."""

import subprocess
import sys
from pathlib import Path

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


def peer(name: str, *arguments: str | Path) -> Command:
    """The command that runs with_NAME.py."""
    return (python_with(name), HERE / f"with_{name}.py", *arguments)
