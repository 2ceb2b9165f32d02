"""`deckforge build --only sheets`, on Singularity and against protograf."""

import tempfile
from pathlib import Path

from benchmarks.make_deck import write_deck
from benchmarks.measure import DECKFORGE, ROOT, compare, peer

BUILD = (*DECKFORGE, "build", "--only", "sheets")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print("Singularity:", *compare((*BUILD, "--deck", ROOT, "--out", folder)))
        write_deck(540, folder)
        protograf = (peer("protograf==0.5.2"), Path(__file__).with_name("with_protograf.py"), folder)
        ours, theirs = compare((*BUILD, "--deck", folder), protograf, runs=3)
        print(f"540 cards: {ours}; protograf: {theirs}; {theirs.cpu / ours.cpu:.1f} times our CPU")
        write_deck(5400, folder)
        (large,) = compare((*BUILD, "--deck", folder), runs=3)
        print(f"5,400 cards: {large}, a file of {(folder / 'build/cards.pdf').stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
