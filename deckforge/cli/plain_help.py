"""Help and refusals without Python's names for things, such as `<path>`, `int range` and `[1<=x<=256]`."""

import re
from copy import copy
from typing import Any

from typer._click.types import ParamType
from typer.core import TyperCommand, TyperGroup


class _WholeNumber(ParamType):
    name = "int"

    def __init__(self, least: int | None, most: int | None) -> None:
        self.least, self.most = least, most

    def convert(self, value: Any, param: Any, ctx: Any) -> int:
        try:
            number = int(re.sub(r"\.0+\s*$", "", str(value)))
        except ValueError:
            self.fail(f"{value!r} is not a whole number.", param, ctx)
        if self.least is not None and number < self.least:
            self.fail(f"it must be at least {self.least}.", param, ctx)
        if self.most is not None and number > self.most:
            self.fail(f"it must be at most {self.most}.", param, ctx)
        return number


def _reword(parameter: Any) -> None:
    """Typer has no setting for any of this."""
    kind = parameter.type
    if kind.name in ("int", "int range"):
        parameter.type = _WholeNumber(getattr(kind, "min", None), getattr(kind, "max", None))
    if parameter.param_type_name == "argument":
        parameter.type = copy(parameter.type)
        parameter.type.get_metavar = lambda param, ctx: ""
        parameter.get_usage_pieces = lambda ctx: [
            parameter.make_metavar(ctx, usage=True) + "..." * (parameter.nargs != 1)
        ]


class _PlainHelp:
    def __init__(self: Any, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        for parameter in self.params:
            _reword(parameter)

    def format_help(self: Any, ctx: Any, formatter: Any) -> None:
        for option in self.params:
            if option.param_type_name == "option" and not option.is_flag:
                option.metavar = option.make_metavar(ctx).strip("<>")
        super().format_help(ctx, formatter)  # type: ignore[misc]


class PlainCommand(_PlainHelp, TyperCommand):
    pass


class PlainGroup(_PlainHelp, TyperGroup):
    pass
