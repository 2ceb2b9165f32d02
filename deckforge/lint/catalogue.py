"""Every code that a finding can have, and what it means."""

from deckforge.engine.ruleset import installed_rulesets, load_ruleset
from deckforge.findings.check import Check, checks_in
from deckforge.lint.other_codes import OTHER_CODES

GENERAL = "deckforge.lint.checks"


def all_checks() -> dict[str, tuple[Check, ...]]:
    """By the decks that they apply to: "" for any, and else a ruleset's name."""
    packages = {"": GENERAL} | {name: load_ruleset(name).checks for name in installed_rulesets()}
    return {name: checks_in(package) for name, package in packages.items() if package}


def all_codes() -> list[str]:
    return sorted([*(check.code for checks in all_checks().values() for check in checks), *OTHER_CODES])
