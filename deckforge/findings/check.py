"""A check is one module, whose name is a finding's code and whose docstring is that code's manual."""

import pkgutil
from functools import cache
from importlib import import_module
from types import ModuleType


@cache
def checks_in(package: str) -> tuple[ModuleType, ...]:
    names = sorted(module.name for module in pkgutil.iter_modules(import_module(package).__path__))
    return tuple(import_module(f"{package}.{name}") for name in names)
