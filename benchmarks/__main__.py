"""Runs the benchmarks that are named, or all of them."""

import sys
from importlib import import_module

for name in sys.argv[1:] or ("sheets", "lint", "verify", "rulebook", "export", "preview"):
    print(f"\n{name}", flush=True)
    import_module(f"benchmarks.{name}").main()
