"""Every command refuses a number such as 1.000, which Typer would read as 1."""

from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperOption

from pisti_runtime.numbers import require_unambiguous


class _Command(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        given, _, _ = self.make_parser(ctx).parse_args(list(args))
        for param in self.params:
            assert isinstance(param, TyperOption | TyperArgument)
            typed = given.get(param.name or "")
            if isinstance(typed, str) and param.type_descriptor.annotation in (int, float):
                try:
                    require_unambiguous(typed)
                except ValueError as error:
                    raise typer.BadParameter(f"{error}.", ctx, param) from None
        return super().parse_args(ctx, args)


def refuse_ambiguous_numbers(app: typer.Typer) -> None:
    """In the commands that it has by now, and in those of its groups."""
    for command in app.registered_commands:
        command.cls = _Command
    for group in app.registered_groups:
        assert group.typer_instance
        refuse_ambiguous_numbers(group.typer_instance)
