"""`deckforge lint`, on one submission and against yamllint."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import DECKFORGE, compare, workload
from benchmarks.peers import python_with
from benchmarks.results import Row, at_most
from tests.frozen import frozen_deck

SUBMISSION = "name: Cell Repair\nkind: technology\npoints: {bio: 3, nano: 2}\nrequires: [Nanomedicine]\n"
WITH_A_SENTENCE = f"{SUBMISSION}effects:\n  - If there are 3 or more Bans in play, draw 2 cards.\n"
# All of yamllint's default rules. The two that this file breaks only warn, so that it exits with 0.
YAMLLINT_RULES = "{extends: default, rules: {line-length: {level: warning}, indentation: {level: warning}}}"


def rows() -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        (idea := Path(scratch, "idea.yaml")).write_text(SUBMISSION)
        (cost,) = compare((*DECKFORGE, "lint", idea, "--deck", frozen_deck()))
        yield Row("One submission to Singularity", str(cost))
        idea.write_text(WITH_A_SENTENCE)
        # With --strict, a sentence that is not proved fails the run.
        (cost,) = compare((*DECKFORGE, "lint", idea, "--strict", "--deck", frozen_deck()))
        yield at_most("One submission with a sentence, linted and proved: CPU seconds", cost.cpu, 2)

        deck = workload(5_400, scratch)
        yamllint = (python_with("yamllint"), "-m", "yamllint", "-d", YAMLLINT_RULES, deck / "cards.yaml")
        ours, theirs = compare((*DECKFORGE, "lint", "--deck", deck), yamllint)
        yield Row("5,400 cards", str(ours))
        yield Row("5,400 cards, yamllint", str(theirs))
        yield at_most("5,400 cards: our CPU ÷ yamllint's", ours.cpu / theirs.cpu, 0.25)
