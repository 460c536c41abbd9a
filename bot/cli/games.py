"""`redhook games` and `games delete`. Neither needs the token, and both are safe beside a running bot."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import load_settings
from bot.server.console import Stop, say

if TYPE_CHECKING:
    from redis.asyncio import Redis

    from storage.survey import Surveyed

_COLUMNS = ("id", "size", "moves", "last", "state", "scenarist", "group")
_NAME = 40

app = typer.Typer(help=say("cli-help-games"), rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def games(
    context: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help=say("games-help-json"))] = False,
) -> None:
    if context.invoked_subcommand:
        return
    found = sorted(asyncio.run(_survey()), key=lambda each: -each.size)
    if as_json:
        print(json.dumps([_fields(each) for each in found], indent=2))
    elif found:
        _print_table(found)
    else:
        print(say("backup-no-games"))


@app.command(help=say("games-help-delete"))
def delete(ids: Annotated[list[str], typer.Argument(metavar="ID...", help=say("games-help-ids"))]) -> None:
    wanted = list(dict.fromkeys(ids))
    asyncio.run(_delete(wanted))
    print(say("games-deleted", ids=", ".join(wanted)))


@asynccontextmanager
async def _opened() -> AsyncIterator["Redis"]:
    from redis.exceptions import RedisError

    from storage.connection import open_redis
    from storage.records import FORMAT, NewerFormat

    settings = load_settings()
    try:
        async with open_redis(settings.redis, settings.data_dir, serving=False) as redis:
            yield redis
    except NewerFormat as newer:
        raise Stop("backup-newer-data", found=newer.found, known=FORMAT) from None
    except RedisError:
        raise Stop("games-redis-failed") from None


async def _survey() -> list["Surveyed"]:
    from storage.survey import survey

    async with _opened() as redis:
        return [each async for each in survey(redis)]


async def _delete(wanted: list[str]) -> None:
    from storage.damage import number
    from storage.freeing import delete_games
    from storage.records import check_format
    from storage.store import Store
    from storage.survey import games_by_bot

    async with _opened() as redis:
        bots = await games_by_bot(redis)
        if unknown := [each for each in wanted if not any(each in stored for stored in bots.values())]:
            raise Stop("games-unknown", ids=_shown(", ".join(unknown), 200))
        doomed = [(Store(redis, bot), stored.intersection(wanted)) for bot, stored in bots.items()]
        doomed = [(store, own) for store, own in doomed if own]
        for store, _ in doomed:
            check_format(number(await store.redis.get(store.keys.format)))
        for store, own in doomed:
            await delete_games(store, own)


def _when(game: "Surveyed") -> datetime | None:
    # A damaged move may bear any time.
    return datetime.fromtimestamp(game.last_move, UTC) if 0 < game.last_move < 2**35 else None


def _scenarist(game: "Surveyed") -> dict[str, object] | None:
    if not (table := game.table):
        return None
    if table.automatic:
        return {"id": game.bot, "name": say("the-bot")}
    return {"id": table.scenarist.id, "name": table.scenarist.name}


def _fields(game: "Surveyed") -> dict[str, object]:
    room, table, when = game.room, game.table, _when(game)
    return {
        "id": game.id,
        "bot": game.bot,
        "size": game.size,
        "pack_size": game.pack_size,
        "moves": game.moves,
        "last_move": when.isoformat() if when else None,
        "phase": table.phase if table else None,
        "scenarist": _scenarist(game),
        "organiser": {"id": table.organiser.id, "name": table.organiser.name}
        if table and table.organiser
        else None,
        "chat": {"id": room.chat, "title": room.title, "topic": room.topic} if room else None,
        "damage": game.damage,
    }


def _shown(text: str, most: int = _NAME) -> str:
    """Strangers choose these names, and must not be able to drive the operator's terminal."""
    return "".join(each if each.isprintable() else "?" for each in text[:most])


def _row(game: "Surveyed") -> list[str]:
    room, table, when = game.room, game.table, _when(game)
    person = f"{_shown(table.in_charge.name)} ({table.in_charge.id})" if table else "?"
    return [
        _shown(game.id),
        str(_kilobytes(game.size)),
        str(game.moves),
        f"{when:%Y-%m-%d %H:%M}" if when else "?",
        say(f"games-state-{table.phase if table and not game.damage else 'damaged'}"),
        say("games-run-by-bot", organiser=person) if table and table.automatic else person,
        _shown(" · ".join(filter(None, (room.title, room.topic)))) if room else "?",
    ]


def _kilobytes(size: int) -> int:
    return -(-size // 1024)


def _print_table(found: list["Surveyed"]) -> None:
    rows = [[say(f"games-column-{name}") for name in _COLUMNS], *map(_row, found)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    packs = {(each.bot, each.table.pack): each.pack_size for each in found if each.table}
    size = _kilobytes(sum(each.size for each in found))
    print(say("games-total", count=len(found), size=size, packs=_kilobytes(sum(packs.values()))))
