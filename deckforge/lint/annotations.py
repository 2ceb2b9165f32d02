"""Findings as GitHub Actions annotations, which show on the lines of a pull request."""

from deckforge.findings.finding import Finding
from deckforge.findings.report import as_json, printable


def annotation(finding: Finding) -> str:
    """Always one line, so that no card's text can start a command of its own."""
    data = as_json(finding)
    properties = {"title": finding.code, "file": data["file"], "line": data["line"], "col": data["column"]}
    listed = ",".join(f"{name}={_property(str(value))}" for name, value in properties.items() if value)
    lines = (data.get("cell"), finding.message, finding.hint)
    return f"::{finding.severity} {listed}::{'%0A'.join(_data(line) for line in lines if line)}"


def _data(text: str) -> str:
    return printable(text).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
