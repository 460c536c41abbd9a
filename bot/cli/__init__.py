"""The `redhook` command. A command imports what is slow to load, aiogram above all, only when it runs."""

import traceback
from pathlib import PurePath
from typing import Any

import typer
from typer.core import TyperGroup

from bot.cli import check, doctor, odds, serve
from bot.cli.common import Stop, fail, say
from storage.problems import RedisProblem


class _OneLineFailures(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except (typer.Exit, typer.Abort, BrokenPipeError):
            raise
        except Exception as error:
            if hasattr(error, "format_message"):
                raise  # a mistake in the arguments, which Typer explains
            fail(_as_stop(error).line())


def _as_stop(error: BaseException) -> Stop:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, Stop):
        return error
    if isinstance(error, RedisProblem):
        return Stop(f"cli-redis-{error.reason}", **error.facts)
    # Its message might quote a secret, so only the type and the place are shown.
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{'/'.join(PurePath(frame.filename).parts[-2:])}:{frame.lineno}"
    return Stop("cli-unexpected", kind=type(error).__name__, place=place)


main = typer.Typer(
    name="redhook",
    cls=_OneLineFailures,
    help=say("cli-help"),
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

for _command in (serve.serve, odds.odds, check.check, doctor.doctor):
    main.command(help=say(f"cli-help-{_command.__name__}"))(_command)


@main.callback(invoke_without_command=True)
def _bare(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        serve.serve()
