"""Runs the benchmarks that are named, or all of them."""

import compileall
import sys
from importlib import import_module

from benchmarks.measure import ROOT

compileall.compile_dir(ROOT / "deckforge", quiet=1)  # As pip does for an installed package.
for name in sys.argv[1:] or ("sheets", "lint", "verify", "simulate", "rulebook", "export", "preview"):
    print(f"\n{name}", flush=True)
    import_module(f"benchmarks.{name}").main()
