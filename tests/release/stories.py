"""The further stored games. Each is played up to the moment at which it is kept."""

from tests.flows.world import last
from tests.release.files import FIXTURES
from tests.release.stored import old

PACK = FIXTURES / "packs" / "small.yaml"


async def _project(table, title):
    """The first player's project, entered on the sheet."""
    ann, *others = table.players
    await table.say(ann, f"/project {title}")
    await table.tap(table.scenarist, table.decision("button-open-scene"), "2")
    await table.roll(ann, await table.fill(ann, last(table.group, "Ann,"), "priestess"))
    await table.pass_(*others)
    await table.announce()


async def _menu(world, person, command, *labels):
    await world.tap(person, await world.private(person, command), *labels)


async def drafts(world):
    """A draft at every step of the walk, and one in a scene."""
    table = await world.table(players=4)
    (ann, bob, cat, dan), t = table.players, table.t
    await _project(table, "Raffle")
    await table.desk("Moira", "button-modifier")
    await table.answer("wet wool -1")
    ahead, aim = t("button-next"), t("button-aim")
    await table.say(ann, "/act")
    for person, step, *taps in [
        (ann, "talents", "occult lore"),
        (ann, "aim", "herbs", aim),
        (bob, "resources", "threads", ahead, "yarn"),
        (bob, "extras", "knits", ahead, "newspaper", ahead, t("button-secret")),
        (cat, "summary", "fine print", ahead, "admirers", "admirers", ahead, t("button-weakness"), ahead),
        (cat, "edge", "guile", aim, t("button-edge")),
    ]:
        await table.tap(person, await table.say(person, f"/act stops at {step}"), *taps)
    await table.say(dan, "/project Regatta")
    card = last(table.group, "Dan,")
    await table.reply(dan, card, "stops in a scene")
    await table.tap(dan, card, "haggles")
    return table


async def actions(world):
    """A declared action in every state in which it waits, each with its timer."""
    table = await world.table(players=4)
    ann, bob, cat, dan = table.players
    withdrawn = await table.fill(dan, await table.say(dan, "/act thinks again"), "haggles")
    await table.press(dan, withdrawn, "button-call-help", "button-withdraw")
    await table.act(bob, "awaits a verdict", "threads")
    await table.act(dan, "may reroll", "kin in the deep", "shoulders", keep=False)
    lead = await table.fill(ann, await table.say(ann, "/act calls for help"), "occult lore")
    await table.press(ann, lead, "button-call-help")
    helping = await table.begin(bob, "button-help")
    await table.reply(bob, helping, "lends a hand")
    await table.tap(bob, helping, "knits")
    await table.real_dice()
    await table.act(cat, "owes faces", "fine print", keep=False)
    second = await table.act(bob, "owes a reroll", "gossip", faces="2 3", keep=False)
    await table.press(bob, second, "button-effort-fatigue")
    await table.desk("button-options", "button-house", "house-dice", "house-dice-bot")
    return table


async def desk(world):
    """The festival, with every decision due and every screen of the desk open."""
    table = await world.table()
    sam, (ann, bob, cat), t = table.scenarist, table.players, table.t
    await _project(table, "Raffle")
    await world.wait(25)
    await table.next_stage()
    await table.real_dice()

    # A weakness earns experience, an exposure is struck, and a die that was added is never typed.
    await table.act(cat, "stumbles", "fine print", t("button-weakness"), faces="6")
    await table.announce()
    await table.act(bob, "blabs", "clever talk", t("button-secret"), faces="2 2 3 4")
    scenes = t("button-scenes", count=1)
    await table.desk(scenes, "blabs", t("button-fix", hero="Moira"), t("button-secret"), "evil eye")
    await world.wait(25)
    await table.announce()

    await table.next_stage()
    for title in ("Eels", "Mould"):
        await table.trouble(title, 6, 2)
        await table.pass_(ann, bob, cat)
        await table.announce()
        await table.desk(scenes, title, "button-closing-1", "button-confirm")
    await table.tap(sam, old(sam.private, "rate:*", "Eels")[0], "3")
    for title, talent in (("Fog", "herbs"), ("Gulls", "stare")):
        await table.trouble(title, 1, 2)
        await table.join_in(ann, talent, faces="6 6")
        await table.pass_(bob, cat)
        await table.announce()
    await table.tap(sam, last(sam.private, "🏆"), t("button-award", value="+2"))
    await table.trouble("Tide", 6, 2)
    await table.join_in(ann, "occult lore", "persuasive", t("button-secret"), faces="6 6 6 2 3 4")
    await table.desk(scenes, "Tide", "button-barred", "wordsmith")
    await table.say(bob, "/project Regatta")
    await world.private(cat, "/hero Name: Imp\nTalents: biting 2")
    await _screens(table)
    return table


async def _screens(table):
    t = table.t
    scene = (t("button-scenes", count=2), "Tide")
    await table.desk("button-troubles", "button-own-trouble")
    await table.answer("The mayor molts")
    for path in [
        (),
        ("🎭 Medea",),
        ("🎭 Medea", f"+ {t('state-idea-0')}"),
        ("🎭 Medea", "button-own-state"),
        ("🎭 Medea", "button-task", "2"),
        ("🎭 Medea", "button-modifier"),
        ("🎭 Medea", "button-numbers", "button-rewrite"),
        ("🎭 Medea", "button-numbers", "experience"),
        ("🎭 Medea", "button-seat"),
        ("button-project-sheet", "button-festival"),
        ("button-project-sheet", "button-modifier"),
        scene[:1],
        scene,
        (*scene, "button-barred"),
        (*scene, "button-closing-0"),
        (*scene, t("button-fix", hero="Medea")),
        ("button-troubles",),
        ("button-narrate", "button-voice"),
        ("button-undo",),
        ("button-finale",),
        ("button-options",),
        ("button-options", "button-house"),
        ("button-options", "button-house", "house-fiasco"),
        ("button-options", "button-pack"),
        ("button-options", "button-delete"),
        ("button-options", "button-successor", "button-offer-chair"),
        ("button-options", "button-successor", "Ann"),
    ]:
        await table.desk(*path)
    await table.desk("button-narrate", "button-voice")
    await table.answer("The mayor")
    deck = await table.desk("button-troubles")
    await table.tap(table.scenarist, deck, deck.buttons[1].text)


async def post(world):
    """An uploaded pack, people's settings and menus, a whisper not yet heard and a post not yet sent."""
    table = await world.table()
    sam, (ann, bob, cat), t = table.scenarist, table.players, table.t
    screen = await table.desk("button-options", "button-pack")
    await world.do(sam.send_document(sam.private, PACK.name, PACK.read_bytes(), reply_to=screen))
    await table.desk("button-options", "button-successor", "Cat", "button-confirm")
    table.scenarist, table.players = cat, [ann, bob, sam]

    await table.press(ann, await table.say(ann, "/board"), "button-more")
    await table.press(ann, last(table.group), "button-leave")
    await table.say(ann, "/project")
    await table.say(sam, "/join")
    await table.tap(sam, await table.say(sam, "/join"), "Ada")
    await table.say(cat, "/finish")
    await table.say(sam, "/sheet Medea", anonymous=True)
    await table.desk("button-next-stage")
    for command in ("/roll", "/odds", "/games", "/todo", "/sheet", "/settings"):
        await world.private(ann, command)
    await _menu(world, ann, "/settings", t("button-reminders"), t("button-quiet"), "23–9", t("button-quiet"))
    await _menu(world, ann, "/settings", t("button-zone"))
    await world.reply(ann, last(ann.private), "Asia/Tokyo")
    await _menu(world, ann, "/settings", t("button-forget"))
    await world.private(ann, "/hero")
    for part, text in (("part-0", "Imp"), ("part-1", "biting 2")):
        await table.press(ann, last(ann.private), part)
        await world.reply(ann, last(ann.private), text)
    await world.private(ann, "/language ru")

    await world.do(bob.block())
    await table.desk("Moira", "button-whisper")
    await table.answer("The yarn is counting you.")
    await table.desk("button-options", "Русский")
    world.tg.faults.fail(429, None, chat=table.group, retry_after=600)
    await table.desk("button-narrate")
    await table.answer("The tide is late.")
    table.language = "ru"
    return table


async def finale(world):
    """Dice of every fate, then the finale with one epilogue told."""
    table = await world.table(players=2)
    sam, (ann, bob), t = table.scenarist, table.players, table.t
    await _project(table, "Raffle")
    card = await table.act(
        ann, "argues", "occult lore", "political", "fleece", t("button-secret"), keep=False
    )
    await table.press(ann, card, "button-effort-fatigue")
    await table.press(sam, table.decision("button-correct"), "button-correct")
    await table.tap(sam, last(sam.private), t("button-fix", hero="Medea"), "political", "dragon")
    await table.announce()
    await table.act(bob, "knits", "knits", keep=False)
    await table.undo()
    await table.act(bob, "gossips", "gossip")
    await table.desk(t("button-scenes", count=1), "gossips", "button-closing-3", "button-confirm")
    await table.real_dice()
    await table.act(bob, "spins", "threads", faces="6 5 1")
    await table.announce()
    await table.press(sam, await table.say(sam, "/finish"), "button-confirm")
    await table.reply(ann, table.card("button-no-epilogue"), "Medea keeps the raffle drum.")
    return table


async def ended(world):
    table = await finale(world)
    await table.press(table.players[1], table.card("button-no-epilogue"), "button-no-epilogue")
    await table.reply(table.scenarist, table.decision("button-end"), "And the sea said nothing.")
    return table
