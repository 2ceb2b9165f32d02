"""python -m fuzz TARGET [--seconds N] [--out DIR]"""

import argparse
import os
import sys
import traceback
from importlib import import_module
from pathlib import Path
from random import Random

import atheris

from fuzz.mangling import mangled
from fuzz.targets import NAMES

parser = argparse.ArgumentParser(prog="python -m fuzz")
parser.add_argument("target", choices=NAMES)
parser.add_argument("--seconds", type=int, default=120)
parser.add_argument(
    "--out", type=Path, default=Path("build/fuzz"), help="for inputs worth keeping, and faults"
)
options = parser.parse_args()
home = (options.out / options.target).absolute()
for name in ("corpus", "faults", "work"):
    (home / name).mkdir(parents=True, exist_ok=True)
os.environ["DECKFORGE_SYSTEM_FONTS"] = ""
os.chdir(home / "work")

# Some of deckforge is imported only when it is first needed, so this lasts for the whole run.
instrumenting = atheris.instrument_imports(include=["deckforge"], enable_loader_override=False)
instrumenting.__enter__()
target = import_module(f"fuzz.targets.{options.target}")
seeds, seen = target.seeds(), set()
for number, seed in enumerate(seeds):
    (home / f"corpus/seed-{number}").write_text(seed, "utf-8")
for seed in seeds[
    :: len(seeds) // 20 + 1
]:  # What they import is instrumented now, and not in an input's time.
    target.check(seed)


def mutate(data, most_bytes, seed):
    if (rng := Random(seed)).random() < 0.2:
        return atheris.Mutate(data, most_bytes)
    return mangled(data.decode(errors="surrogateescape"), seeds, rng).encode(errors="surrogateescape")[
        :most_bytes
    ]


def try_one(data):
    """Keeps the first input for each place that fails, and goes on."""
    try:
        target.check(data.decode(errors="surrogateescape"))
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in a Rust library is no Exception.
        frames = [
            each for each in traceback.extract_tb(error.__traceback__) if "site-packages" not in each.filename
        ]
        name = f"{type(error).__name__}-{Path(frames[-1].filename).stem}-{frames[-1].lineno}"
        if name not in seen:
            seen.add(name)
            (home / "faults" / name).write_bytes(data)
            (home / f"faults/{name}.txt").write_text(traceback.format_exc(), "utf-8", "backslashreplace")
            print(f"FAULT {home / 'faults' / name}", file=sys.stderr)


flags = [f"-max_total_time={options.seconds}", "-max_len=20000", "-timeout=10", "-rss_limit_mb=1024"]
atheris.Setup(
    [sys.argv[0], str(home / "corpus"), f"-artifact_prefix={home}/faults/", *flags],
    try_one,
    custom_mutator=mutate,
)
atheris.Fuzz()
