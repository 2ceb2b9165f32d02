"""A check: one module, whose name is a finding's code and whose docstring is its page of the manual."""

import pkgutil
import re
import textwrap
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from types import ModuleType

_EXAMPLES = re.compile(r"\n(?:Bad|Good):\n")


@dataclass(frozen=True)
class Check:
    """The docstring is a summary line, an explanation, then "Bad:" and "Good:" with indented YAML.

    An example is a deck if it has a `cards:` line, and else a submission to Singularity.
    A line `# file: NAME` in it starts another file.
    """

    module: ModuleType

    @property
    def code(self) -> str:
        return self.module.__name__.rpartition(".")[2].replace("_", "-")

    @property
    def _parts(self) -> list[str]:
        return [textwrap.dedent(part).strip("\n") for part in _EXAMPLES.split(self.module.__doc__ or "")]

    @property
    def summary(self) -> str:
        return self._parts[0].partition("\n")[0]

    @property
    def explanation(self) -> str:
        return self._parts[0].partition("\n")[2].strip()

    @property
    def bad(self) -> str:
        return self._parts[1]

    @property
    def good(self) -> str:
        return self._parts[2]


@cache
def checks_in(package: str) -> tuple[Check, ...]:
    names = sorted(module.name for module in pkgutil.iter_modules(import_module(package).__path__))
    return tuple(Check(import_module(f"{package}.{name}")) for name in names)
