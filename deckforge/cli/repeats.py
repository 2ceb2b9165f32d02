"""An option that takes one value keeps the last that it is given. Scripts rely on that, so it only warns."""

from collections import Counter
from typing import Any

import typer

from deckforge.cli.plain_help import PlainCommand

_LISTS = ("--only", "--marks")


class Command(PlainCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        *_, given = self.make_parser(ctx).parse_args(list(args))
        rest = super().parse_args(ctx, args)
        for option, times in Counter[Any](given).items():
            if times > 1 and not (option.multiple or option.is_flag):
                flag = option.opts[0]
                advice = "; put commas between its values" if flag in _LISTS else ""
                typer.echo(
                    f"warning: {flag} is given {times} times, and only the last counts{advice}", err=True
                )
        return rest
