"""`deckforge lint`, on one submission and against yamllint."""

import tempfile
from pathlib import Path

from benchmarks.make_deck import write_deck
from benchmarks.measure import DECKFORGE, ROOT, compare, peer

SUBMISSION = "name: Cell Repair\nkind: technology\npoints: {bio: 3, nano: 2}\nrequires: [Nanomedicine]\n"
# yamllint's default rules, less the two that would have it print a line for each card.
YAMLLINT_RULES = (
    "{extends: default, rules: {line-length: disable, indentation: {indent-sequences: whatever}}}"
)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "idea.yaml").write_text(SUBMISSION)
        print("One submission:", *compare((*DECKFORGE, "lint", folder / "idea.yaml", "--deck", ROOT)))
        write_deck(5400, folder)
        yamllint = (peer("yamllint==1.37.1"), "-m", "yamllint", "-d", YAMLLINT_RULES, folder / "cards.yaml")
        ours, theirs = compare((*DECKFORGE, "lint", "--deck", folder), yamllint)
        print(f"5,400 cards: {ours}; yamllint: {theirs}; we take {ours.cpu / theirs.cpu:.2f} of its CPU")


if __name__ == "__main__":
    main()
