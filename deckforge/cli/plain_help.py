"""Help without Python's names for things, such as `<bool>`, `<list[Path]>` and `[1<=x<=256]`."""

from typing import Any

from typer.core import TyperCommand, TyperGroup


def _reword(parameter: Any, ctx: Any) -> None:
    takes_value = parameter.param_type_name == "option" and not parameter.is_flag
    label = parameter.display_type_rich(ctx=ctx).strip("<>") if takes_value else None
    # Typer has no setting for either. A number that is out of range is told its bound when it is refused.
    parameter.display_type_rich = lambda ctx: label
    parameter._get_number_range_help_str = lambda: None


class _PlainHelp:
    def format_help(self: Any, ctx: Any, formatter: Any) -> None:
        for parameter in self.get_params(ctx):
            _reword(parameter, ctx)
        super().format_help(ctx, formatter)  # type: ignore[misc]


class PlainCommand(_PlainHelp, TyperCommand):
    pass


class PlainGroup(_PlainHelp, TyperGroup):
    pass
