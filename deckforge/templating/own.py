"""Jinja for deckforge's own templates, which need no sandbox."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined


def own_templates(folder: Path, *brackets: Any, **options: Any) -> Environment:
    options.update(loader=FileSystemLoader(folder), undefined=StrictUndefined)
    options.update(trim_blocks=True, lstrip_blocks=True)
    return Environment(*brackets, **options)
