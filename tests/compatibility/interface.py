"""Lists what programs may rely on, a fact a line.

`python -m tests.compatibility.interface` prints those that released.txt lacks. At a release, add them to it.
"""

import dataclasses
import inspect
import re
from pathlib import Path

import typer

import deckforge
from deckforge.cli.app import app
from tests import ROOT

PAGE = ROOT / "docs/reference/python.md"
RELEASED = Path(__file__).with_name("released.txt").read_text("utf-8").splitlines()
# Other packages of deckforge use these, so they have no underscore, but no program is promised them.
INTERNAL = {
    *("Card.without", "Deck.declaration_place", "Deck.private_fields", "ImportChoices.overrules"),
    *("Deck.as_printed", "Deck.compiled", "Deck.declared_languages", "Deck.edition", "Deck.keyword_finder"),
    *("Deck.printed_name", "Deck.translated_names", "Deck.translation_columns", "Project.proofs"),
}


def results():
    """The types that programs only receive, with the attributes that the manual gives each."""
    section = PAGE.read_text("utf-8").partition("\n## Results\n")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| `(\w+)` (.*)", section, re.MULTILINE)
    return {name: set(re.findall(r"`(\w+)", attributes)) for name, attributes in rows}


def facts():
    documented = results()
    for name in deckforge.__all__:
        yield name
        thing = getattr(deckforge, name)
        if name in documented:
            yield from _members(name, thing, attributes(thing) & documented[name])
        elif inspect.isclass(thing):
            yield from _members(name, thing, attributes(thing))
            yield from _making(name, thing)
        elif inspect.isfunction(thing):
            yield from _parameters(name, thing)
    for name, command in typer.main.get_command(app).commands.items():
        for parameter in command.params:
            if parameter.param_type_name == "option":
                yield from (
                    f"deckforge {name} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts)
                )


def attributes(kind):
    own = [base for base in kind.__mro__ if base.__module__.startswith("deckforge")]
    members = {member for base in own for member in (*vars(base), *inspect.get_annotations(base))}
    return {member for member in members if not member.startswith("_")}


def _members(name, kind, members):
    for member in sorted(member for member in members if f"{name}.{member}" not in INTERNAL):
        yield f"{name}.{member}"
        if inspect.isfunction(method := getattr(kind, member, None)) or inspect.ismethod(method):
            yield from _parameters(f"{name}.{member}", method)


def _making(name, kind):
    if inspect.isabstract(kind):
        # A new abstract method would break every ruleset that others have written.
        yield f"{name} needs {', '.join(sorted(kind.__abstractmethods__))}"
    elif dataclasses.is_dataclass(kind) or hasattr(kind, "_fields") or "__init__" in vars(kind):
        yield from _parameters(name, kind)


def _parameters(name, function):
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for position, parameter in enumerate(parameters):
        yield f"{name}({'*' if parameter.kind is parameter.KEYWORD_ONLY else position}: {parameter.name})"
    needed = [each.name for each in parameters if each.default is each.empty]
    yield f"{name}() needs {', '.join(needed) or 'nothing'}"


if __name__ == "__main__":
    for fact in facts():
        if fact not in RELEASED:
            print(fact)
