"""`deckforge lint`, on one submission and against yamllint."""

import tempfile
from pathlib import Path

from benchmarks.make_deck import write_deck
from benchmarks.measure import DECKFORGE, ROOT, compare, peer

SUBMISSION = "name: Cell Repair\nkind: technology\npoints: {bio: 3, nano: 2}\nrequires: [Nanomedicine]\n"
# All of yamllint's default rules. The two that this file breaks only warn, so that it exits with 0.
YAMLLINT_RULES = "{extends: default, rules: {line-length: {level: warning}, indentation: {level: warning}}}"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "idea.yaml").write_text(SUBMISSION)
        print("One submission:", *compare((*DECKFORGE, "lint", folder / "idea.yaml", "--deck", ROOT)))
        write_deck(5400, folder)
        yamllint = (peer("yamllint==1.37.1"), "-m", "yamllint", "-d", YAMLLINT_RULES, folder / "cards.yaml")
        ours, theirs = compare((*DECKFORGE, "lint", "--deck", folder), yamllint, runs=9)
        print(f"5,400 cards: {ours}; yamllint: {theirs}; we take {ours.cpu / theirs.cpu:.3f} of its CPU")


if __name__ == "__main__":
    main()
