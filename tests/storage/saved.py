"""Games committed to a store as the bot would commit them."""

import secrets

from rules import commands as do
from rules.deciding import decide
from rules.pack import Pack
from rules.table import Game
from storage.change import pack_digest
from storage.posts import Card, Post, Say, Shown, Stale, Urgency
from storage.records import Draft, Live, Person, Room, Slot, Timer
from tests.rules.playing import ANN, SCENARIST, player, sheet

BOT, GROUP = 42, -500
PACK = Pack("Набор")


def post(text, chat=GROUP, game=""):
    return Post(secrets.token_hex(6), 1000, chat, Say(Card(text)), game)


def creation(store, game_id="g1", chat=GROUP, holder=""):
    """A change that makes a game with one of everything that can belong to it."""
    game, created = decide(Game(game_id), do.CreateGame(player(SCENARIST), "ru", pack_digest(PACK), "seed"))
    game, joined = decide(game, do.TakeHero(player(ANN), sheet(ANN), actor=ANN))
    slots = {"walk": Slot("talents", Draft(7, 1, ANN, 900, text="поёт 🦑"))}
    live = Live(Room(chat, "Group"), slots=slots, timers={"wait": Timer(5000, 4000)}, lost=30)
    change = store.change()
    change.save_game(None, game, live, [created, joined])
    change.save_pack(PACK, game_id)
    change.point(chat, 0, holder, game_id)
    change.schedule(game_id, 4000)
    change.note_shown(game_id, chat, "board", Shown(11, 99))
    change.note_prompt(chat, 11, f"act:{game_id}")
    change.mark_stale(chat, Stale(game_id, "board", Urgency.BOARD), 1)
    for user in (SCENARIST, ANN):
        change.set_member(user, game_id, True)
    for to in (chat, ANN):
        change.post(post("hello", to, game_id))
    return change


async def create(store, *where, **more):
    change = creation(store, *where, **more)
    await store.commit(change)
    return change.records[0]


def moving(store, record, command):
    game, move = decide(record.game, command)
    change = store.change()
    change.save_game(record, game, record.live, [move])
    return change


def narration(store, record, text="Fog"):
    change = moving(store, record, do.Narrate(text, actor=SCENARIST))
    change.post(post(text, record.live.room.chat, record.game.id))
    return change


async def narrate(store, record, text="Fog"):
    change = narration(store, record, text)
    await store.commit(change)
    return change.records[0]


async def commit(store, write, *arguments):
    change = store.change()
    getattr(change, write)(*arguments)
    await store.commit(change)


async def set_person(store, user, language):
    await commit(store, "save_person", user, await store.stored_person(user), Person(language))


async def contents(redis):
    """Every key and its value."""
    readers = {
        b"string": redis.get,
        b"hash": redis.hgetall,
        b"set": redis.smembers,
        b"list": lambda key: redis.lrange(key, 0, -1),
        b"zset": lambda key: redis.zrange(key, 0, -1, withscores=True),
    }
    return {key.decode(): await readers[await redis.type(key)](key) for key in await redis.keys()}
