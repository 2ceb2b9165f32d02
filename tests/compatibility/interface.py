"""Lists what programs may rely on, a fact a line.

At a release: python -m tests.compatibility.interface > tests/compatibility/released.txt
"""

import dataclasses
import inspect

import typer

import deckforge
from deckforge.cli.app import app


def facts():
    for name in deckforge.__all__:
        yield name
        thing = getattr(deckforge, name)
        yield from _class_facts(name, thing) if inspect.isclass(thing) else _parameters(name, thing)
    for name, command in typer.main.get_command(app).commands.items():
        for parameter in command.params:
            if parameter.param_type_name == "option":
                yield from (
                    f"deckforge {name} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts)
                )


def _class_facts(name, kind):
    own = [base for base in kind.__mro__ if base.__module__.startswith("deckforge")]
    members = {member for base in own for member in (*vars(base), *inspect.get_annotations(base))}
    for member in sorted(member for member in members if not member.startswith("_")):
        yield f"{name}.{member}"
        if inspect.isfunction(method := getattr(kind, member, None)) or inspect.ismethod(method):
            yield from _parameters(f"{name}.{member}", method)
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
    print(*facts(), sep="\n")
