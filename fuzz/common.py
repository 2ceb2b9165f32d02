"""What the targets share: samples to start from, and what every finding must be."""

import json
import re
from pathlib import Path

from deckforge.findings.finding import DeckError, has_errors
from deckforge.findings.report import as_json, as_text
from deckforge.lint.annotations import annotation
from deckforge.lint.catalogue import all_manuals
from tests import ROOT

_CONTROL_CODE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def sample(path):
    return (ROOT / path).read_text("utf-8")


def manual_examples():
    """The first file of each code's bad and good example."""
    examples = (text for manual in all_manuals() for text in manual.examples)
    return sorted({text.partition("\n# file:")[0] + "\n" for text in examples})


def write(name, text):
    (path := Path(name).absolute()).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(errors="surrogateescape"))
    return path


def accepted(findings):
    """Whether there is no error. Each finding must say where it is and what to do, in every format."""
    findings = list(findings)
    for finding in findings:
        assert finding.message and finding.hint, finding
        assert not (place := finding.place) or 0 <= place.start <= len(place.source.text), finding
        assert json.dumps(as_json(finding)) and "\n" not in annotation(finding)
    assert not _CONTROL_CODE.search(as_text(findings))
    return not has_errors(findings)


def refusing_politely(check):
    """A DeckError is a refusal, and anything else that is raised is a fault."""

    def checked(text):
        try:
            return check(text)
        except DeckError as error:
            assert not accepted(error.findings)
            return False

    return checked
