"""Runs the benchmarks, prints their figures, and exits with 1 if one misses its target."""

import argparse
import compileall
import sys
import time

from benchmarks.catalogue import BY_NAME_ONLY, names, run
from benchmarks.results import Row, table, with_table
from tests import ROOT

PAGE = ROOT / "docs/contributing/performance.md"


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(names()))
    parser.add_argument(
        "--write", action="store_true", help="put the figures in docs/contributing/performance.md"
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in names()]:
        parser.error(f"there is no benchmark {unknown[0]}; use {', '.join(names())}")

    compileall.compile_dir(ROOT / "deckforge", quiet=1)  # As pip does for an installed package.
    started, judged = time.monotonic(), list[Row]()
    for name in arguments.names or [name for name in names() if name not in BY_NAME_ONLY]:
        print(f"{name}\n", flush=True)
        rows = run(name)
        print(table(rows), flush=True)
        judged += (row for row in rows if row.met is not None)
        if arguments.write and rows:
            PAGE.write_text(with_table(PAGE.read_text("utf-8"), name, rows), "utf-8")
    missed = [row for row in judged if not row.met]
    print(
        f"Targets met: {len(judged) - len(missed)} of {len(judged)}, in {time.monotonic() - started:.0f} s."
    )
    for row in missed:
        print(f"Missed: {row.work}: {row.measured}; the target is {row.target}.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
