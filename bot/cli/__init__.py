"""The `redhook` command. A command imports what is slow to load, aiogram above all, only when it runs."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import Any

import typer
from typer.core import TyperGroup

from bot.cli import backup, check, demo, doctor, games, odds, serve, verify
from bot.cli.common import fail
from bot.server.console import Stop, say
from storage.problems import RedisProblem


class _OneLineFailures(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _in_one_line():
            return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if self.get_command(ctx, args[0]) is None:
            raise Stop("cli-no-such-command", name=args[0], known=", ".join(self.list_commands(ctx)))
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _in_one_line():
            return super().invoke(ctx)


@contextmanager
def _in_one_line() -> Iterator[None]:
    try:
        yield
    except (typer.Exit, typer.Abort, BrokenPipeError):
        raise
    except Exception as error:
        fail(_as_stop(error).line())


def _bad_usage(error: Any) -> Stop:
    """Typer does not export the classes of these errors, so they are told apart by name."""
    context = getattr(error, "ctx", None)
    command = context.command_path if context else "redhook"
    match type(error).__name__:
        case "MissingParameter":
            return Stop("cli-usage-missing", name=error.param.name.upper(), command=command)
        case "NoSuchOption":
            return Stop("cli-usage-option", name=error.option_name, command=command)
    return Stop("cli-usage", reason=error.format_message().rstrip("."), command=command)


def _as_stop(error: BaseException) -> Stop:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, Stop):
        return error
    if isinstance(error, RedisProblem):
        return Stop(f"cli-redis-{error.reason}", **error.facts)
    if hasattr(error, "format_message"):
        return _bad_usage(error)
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

for _command in (
    serve.serve,
    demo.demo,
    odds.odds,
    check.check,
    verify.verify,
    backup.backup,
    backup.restore,
    doctor.doctor,
):
    main.command(help=say(f"cli-help-{_command.__name__}"))(_command)
main.add_typer(games.app, name="games")


@main.callback(invoke_without_command=True)
def _bare(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        (serve.serve if demo.token_is_meant() else demo.demo)()
