"""No one person can use up the bot, and whoever has filled it can make room."""

import asyncio

import pytest

from bot.cards.buttons.wire import INERT_SECONDS
from bot.routing import quotas
from bot.server.polling import Poller
from rules.packs import builtin
from storage.change import pack_digest
from storage.freeing import free_packs
from tests.delivery import hostile
from tests.flows.wording import button, says
from tests.flows.world import last, transcript
from tests.process.rig import until

LONG = "The tide comes in. " * 150


async def record(table):
    store = table.world.runtime.store
    return await store.record((await store.games_in(table.group.id))[0])


async def new_game(world, person, *others, title="Innsmouth"):
    group = await world.do(world.tg.group(title, [person, *others], bot_admin=True))
    await world.say(person, group, "/newgame en")
    return group


async def upload(person, world, data):
    await world.do(person.send_document(person.private, "pack.yaml", data))
    return last(person.private)


def pack(title):
    return f"title: {title}\nprojects:\n- {{title: A barn, difficulty: 2}}\n".encode()


async def packs(world):
    return {key.decode().split(":")[3] for key in await world.redis.keys("*:pack:*")}


async def delete(table):
    await table.desk("button-options", "button-delete", "button-confirm")


async def test_a_scenarist_keeps_so_many_games_and_deleting_one_makes_room(table, monkeypatch):
    monkeypatch.setattr(quotas, "GAMES", 1)
    world, sam, ann = table.world, table.scenarist, table.players[0]
    group = await new_game(world, sam, ann)
    assert says(last(group), "oops-quota-games", limit=1, player="Sam")
    own = await new_game(world, ann, sam)
    word = await world.do(sam.say(own, "Hand it to me"))
    asking = await world.say(ann, own, "/handover", reply_to=word)
    assert says(await table.press(ann, asking, "button-confirm"), "oops-quota-games", player="Sam")
    await delete(table)
    await world.say(sam, group, "/newgame en")
    assert await world.runtime.store.games_in(group.id)


async def test_games_begun_at_one_moment_count_each_other(world, monkeypatch):
    monkeypatch.setattr(quotas, "GAMES", 3)
    sam = world.tg.person("Sam")
    groups = [await world.do(world.tg.group(f"Table {n}", [sam])) for n in range(10)]
    await world.do(asyncio.gather(*(sam.say(group, "/newgame en") for group in groups)))
    assert len(await world.runtime.store.games_of(sam.id)) == 3


async def test_a_full_game_takes_short_moves_for_a_while_and_always_its_ending(table, monkeypatch):
    world, sam, (ann, bob, _) = table.world, table.scenarist, table.players
    post = await world.do(ann.say(table.group, f"/say {LONG}"))
    size = (await record(table)).size
    assert size == sum(map(len, await world.redis.lrange(*await world.redis.keys("*:journal"), 0, -1)))
    monkeypatch.setattr(quotas, "GAME_BYTES", size + 100)
    assert says(await table.say(ann, f"/say {LONG}"), "oops-quota-game")
    await world.do(ann.edit(post, f"/say {LONG} Again."))
    assert (await record(table)).size == size
    await table.act(ann, "rows out", "occult lore")
    assert (await record(table)).size > size + 100

    monkeypatch.setattr(quotas, "RESERVE", 0)
    assert says(await table.say(bob, "/say Hm."), "oops-quota-game-over")
    assert len((await table.export())["rolls"]) == 1
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    asking = next(each for each in reversed(table.group.messages) if each.from_bot and each.buttons)
    await table.reply(bob, asking, f"Farewell. {LONG}")
    assert any((hero["epilogue"] or "").startswith("Farewell") for hero in (await table.export())["heroes"])


async def test_a_scenarists_games_share_a_quota(table, monkeypatch):
    world, sam, ann = table.world, table.scenarist, table.players[0]
    group = await new_game(world, sam, ann)
    await world.say(ann, group, "/join Medea")
    store = world.runtime.store
    used = sum([(await store.record(game)).size for game in await store.games_of(sam.id)])
    used += await store.pack_size(pack_digest(builtin()))
    monkeypatch.setattr(quotas, "SCENARIST_BYTES", used + 2 * len(LONG) - 1)
    await table.say(ann, f"/say {LONG}")
    assert says(await world.say(ann, group, f"/say {LONG}"), "oops-quota-person", player="Sam")
    monkeypatch.setattr(quotas, "SCENARIST_BYTES", used)
    assert says(last(await new_game(world, sam)), "oops-quota-person")


async def test_a_game_of_the_first_release_is_measured_when_it_is_read(table):
    stored = await record(table)
    await table.world.redis.hdel(table.world.runtime.store.keys.game(stored.game.id), "size")
    assert (await table.world.runtime.store.glance(stored.game.id)).record.size == stored.size > 0


async def test_a_pack_is_limited_by_what_it_takes_in_redis(table):
    world, before = table.world, await packs(table.world)
    assert len(hostile.aliases("Squid")) < 20_000
    assert says(await upload(table.scenarist, world, hostile.aliases("Squid")), "oops-quota-pack")
    assert await packs(world) == before


async def test_a_replaced_pack_is_freed_unless_another_game_has_it(table):
    world, other = table.world, await table.world.table(title="Innsmouth", players=0)
    for n in range(4):
        await upload(table.scenarist, world, pack(f"Take {n}"))
    own = (await record(table)).game.table.pack
    assert await packs(world) == {own, pack_digest(builtin())}
    await upload(other.scenarist, world, pack("Take 3"))
    await delete(table)
    assert await packs(world) == {own}
    await delete(other)
    assert await packs(world) == set()


async def test_packs_that_the_first_release_left_behind_are_freed(table):
    world, store, game = table.world, table.world.runtime.store, (await record(table)).game
    for digest, holder in (("old", game.id), ("orphan", "deleted"), ("coming", "restoring")):
        await world.redis.set(store.keys.pack(digest), "{}")
        await world.redis.sadd(store.keys.pack_games(digest), holder)
    await free_packs(store)
    assert await packs(world) == {game.table.pack, "coming"}


async def test_uploads_count_whether_or_not_they_can_be_read(table, monkeypatch):
    monkeypatch.setattr(quotas, "UPLOADS", 2)
    world, sam = table.world, table.scenarist
    await upload(sam, world, b"[[[")
    await upload(sam, world, pack("Dunwich"))
    assert last(sam.private, "Dunwich")
    assert says(await upload(sam, world, pack("Arkham")), "oops-quota-uploads", limit=2)
    assert sum(call.method == "getFile" for call in world.tg.calls) == 2
    assert 0 < await world.redis.ttl(world.runtime.store.keys.uploads(sam.id)) <= 24 * 60 * 60


async def test_texts_that_wait_for_a_tap_have_a_daily_quota(table, monkeypatch):
    monkeypatch.setattr(quotas, "KEPT_BYTES", 2 * len(LONG))
    world, sam = table.world, table.scenarist
    assert (await world.private(sam, LONG)).buttons
    world.clock.ahead += 600
    assert says(await world.private(sam, LONG), "oops-quota-kept")
    world.clock.ahead += 600
    assert (await world.private(sam, "Fog.")).buttons


async def test_only_the_named_may_start_a_game_and_anyone_may_play(world, monkeypatch):
    sam, eve = world.tg.person("Sam"), world.tg.person("Eve")
    monkeypatch.setenv("REDHOOK_ALLOWED_USERS", f"7, {sam.id}")
    await world.restart()
    group = await world.do(world.tg.group("Red Hook", [eve, sam]))
    assert says(
        await world.tap(eve, last(group), button(last(group), "button-new-game").text), "oops-not-allowed"
    )
    assert says(await world.say(eve, group, "/newgame"), "oops-not-allowed", id=str(eve.id))
    await world.say(sam, group, "/newgame en")
    await world.say(eve, group, "/join Medea")
    assert await world.runtime.store.games_of(eve.id)


@pytest.mark.parametrize("mode", ["webhook", "polling"])
async def test_a_game_is_deleted_from_the_chat_on_a_full_redis_and_the_waiting_move_goes_on(table, mode):
    world, sam, other = table.world, table.scenarist, await table.world.table(title="Innsmouth")
    poller, polling = Poller(world.runtime), None
    if mode == "polling":
        await world.runtime.api.call("deleteWebhook")
        polling = asyncio.create_task(poller.run())
    game = (await record(table)).game.id
    await world.redis.rpush(world.runtime.store.keys.journal(game), *[b"x" * 100_000] * 100)
    await world.redis.config_set("maxmemory", (await world.redis.info("memory"))["used_memory"] - 5_000_000)
    try:
        await other.players[0].say(other.group, "/act waits", wait=False)
        # Polling confirms nothing past the move that waits, so each step is awaited by what it shows.
        await sam.say(sam.private, "/desk", wait=False)
        for key in ("button-options", "button-delete", "button-confirm"):

            async def shown(key=key):
                return sam.private.with_button(table.t(key))

            screen = await until(shown)
            assert not other.group.with_button(other.t("button-cancel"))
            world.clock.ahead += INERT_SECONDS
            await sam.tap(screen, table.t(key), wait=False)

        async def moved():
            return other.group.with_button(other.t("button-cancel"))

        await until(moved)
        await world.settle()
        assert says(screen, "deleted") and not await world.redis.keys(f"*{game}*")
    finally:
        await world.redis.config_set("maxmemory", 0)
        if polling:
            polling.cancel()
            await poller.finish()


@pytest.mark.parametrize("told", [True, False], ids=["Telegram tells", "Telegram does not"])
async def test_a_banned_scenarist_loses_the_game_until_they_are_let_back(world, told):
    table = await world.table(bot_admin=told)
    sam, ann, group = table.scenarist, table.players[0], table.group
    group.members |= {ann.id: "creator", sam.id: "member"}
    deleting = await table.desk("button-options", "button-delete")
    prompt = await table.desk("button-narrate")
    await world.do(ann.ban(group, sam, announce=told))
    assert says(await table.press(sam, deleting, "button-confirm"), "oops-banned")
    if not told:
        await world.wait(2)
    assert says(await table.reply(sam, prompt, "I am still here"), "oops-banned")
    assert says(await world.private(sam, "/desk"), "oops-banned")
    assert "still here" not in transcript(group)
    heard = len(sam.private.messages)
    await table.act(ann, "rows out", "occult lore")
    assert not told or len(sam.private.messages) == heard

    await world.do(ann.unban(group, sam))
    await world.do(sam.enter(group))
    assert not says(await world.private(sam, "/desk"), "oops-banned")


async def test_a_scenarist_who_leaves_or_of_whom_telegram_says_nothing_keeps_the_desk(table):
    world, sam = table.world, table.scenarist
    await world.do(sam.leave(table.group))
    await world.wait(2)
    assert (await world.private(sam, "/desk")).buttons


async def test_a_banned_guest_can_propose_no_hero(table):
    world, sam, eve = table.world, table.scenarist, table.world.tg.person("Eve")
    link, sheet = f"/start h_{(await record(table)).game.id}", "/hero Name: Eve\nTalents: rowing 3, lying 2"
    await world.do(eve.enter(table.group))
    assert (await world.private(eve, link)).buttons
    await world.do(sam.ban(table.group, eve))
    assert says(await world.private(eve, sheet), "oops-banned")
    assert says(await world.private(eve, link), "oops-banned")
    assert not (await record(table)).game.vault.proposals
