"""Loads WeasyPrint, and says how to install the system library that it needs."""

import io
import platform
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from deckforge.findings.finding import Finding


class NoPango(Exception):
    def __init__(self) -> None:
        message = "the rulebook PDF was not made, because the Pango library could not be loaded"
        self.warning = Finding("no-pango", message, hint=install_advice(), severity="warning")


def install_advice() -> str:
    if sys.platform == "darwin":
        # On Apple silicon, only Homebrew's own Python looks in Homebrew's folder.
        return (
            "install it with: brew install pango; on Apple silicon, then also run: "
            "export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib"
        )
    if sys.platform == "win32":
        return "install MSYS2, and in its UCRT64 shell run: pacman -S mingw-w64-ucrt-x86_64-pango"
    commands = {
        "fedora": "sudo dnf install pango",
        "suse": "sudo zypper install libpango-1_0-0",
        "arch": "sudo pacman -S pango",
        "alpine": "sudo apk add pango",
        "debian": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    }
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        release = {}
    family = f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".split()
    command = next((commands[name] for name in family if name in commands), None)
    return f"install it with: {command}" if command else "install your system's package called pango"


def load_weasyprint() -> Any:
    """Raises NoPango."""
    try:
        with (
            redirect_stdout(io.StringIO()),
            redirect_stderr(io.StringIO()),
        ):  # It prints a banner as it fails.
            import weasyprint
    except OSError:
        raise NoPango from None
    return weasyprint


def pango_version() -> int:
    """Once WeasyPrint is loaded."""
    from weasyprint.text.ffi import pango

    return int(pango.pango_version())
