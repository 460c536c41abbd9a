"""The games that pin a format. Each is played up to the moment at which it is kept."""

from tests.flows.wording import newest, words
from tests.flows.world import labels, last
from tests.release.files import FIXTURES

PACK = FIXTURES / "packs" / "small.yaml"
SHEET = "Name: Mother Brine\nTalents: sermons 2, net mending 1\nResources: a wet bell 2\nSecret: fears fish"


async def _project(table, title, faces=None):
    """The first player's project, entered on the sheet."""
    ann, *others = table.players
    await table.say(ann, f"/project {title}")
    await table.tap(table.scenarist, table.decision("button-open-scene"), "1")
    await table.roll(ann, await table.fill(ann, table.walk(ann), "priestess"), faces)
    await table.pass_(*others)
    await table.announce()


async def _drawn_dice(table):
    await table.desk("button-options", "button-house", "house-dice", "house-dice-bot")


async def _correct(table):
    """Medea loses dice, and then gains others."""
    sam = table.scenarist
    await table.press(sam, table.decision("button-correct"), "button-correct")
    screen = last(sam.private)
    await table.press(sam, screen, "button-fix", "political", "button-apply", "dragon", "button-apply")


async def _menu(world, person, command, *labels):
    await world.tap(person, await world.private(person, command), *labels)


async def midplay(world):
    """A long game, left with a trouble open."""
    table = await world.table(players=4)
    sam, (ann, bob, cat, dan), t = table.scenarist, table.players, table.t
    await world.private(ann, "/settings")
    await table.press(ann, last(ann.private), "button-reminders")
    await world.private(sam, f"/hero {SHEET}")
    await table.desk("Mother Brine", "button-numbers", "button-rewrite")
    await table.answer(SHEET.replace("sermons 2", "sermons 3").replace("fish", "eels"))
    await _menu(world, bob, "/hero Name: Moira\nTalents: everything 20", t("button-build-send"))
    await table.press(sam, table.decision("button-reject"), "button-reject")
    await table.desk("button-options", words("button-pace", hours=72))
    for _ in range(2):
        await table.desk("button-options", "button-auto")
    await table.say(dan, "/away")
    await world.private(sam, "/pause")
    await table.press(sam, table.decision("button-resume"), "button-resume")
    await table.desk("Barnaby", "button-seat", "button-proxy")
    await table.say(dan, "/leave")
    await table.say(dan, "/join Barnaby")

    # Drawn dice: an effort, corrections, a cancellation and an undo.
    card = await table.act(ann, "argues", "occult lore", "political", "fleece", keep=False)
    await table.effort(ann, card)
    await _correct(table)
    await table.announce()
    await table.act(bob, "knits", "knits")
    await table.undo()
    await table.act(bob, "knits", "knits")
    await table.desk("button-scenes", "knits", "button-closing-3", "button-confirm")
    await table.desk("Medea", "button-numbers", t("button-refresh-all"))
    await table.desk("Medea", "button-numbers", "experience", "3")

    # Typed dice: a project with help and an exposed secret, then two troubles.
    await table.real_dice()
    await table.say(ann, "/project Writers' conference")
    await table.tap(sam, table.decision("button-open-scene"), "2")
    lead = await table.fill(ann, table.walk(ann), "occult lore", "political")
    lead = await table.call_help(ann, lead)
    await table.press(dan, lead, "button-decline")
    helping = await table.fill(cat, await table.begin(cat, "button-help"), "wordsmith")
    await table.roll(cat, helping, "2")
    await table.roll(ann, table.current(lead), "666")
    await table.join_in(bob, t("button-secret"), faces="2 3 4")
    await table.tap(sam, table.decision("button-no-state"), f"2 · {t('exposure-idea-0')}")
    await table.pass_(cat, dan)
    await table.reply(sam, table.decision("button-announce"), "The lamps burn green.")
    await table.next_stage()
    await table.trouble("Fog", 1, 2)
    await table.join_in(ann, "occult lore", faces="6")
    await table.pass_(bob, cat, dan)
    await table.announce()
    await table.press(sam, newest(sam.private, "decide-reward"), "button-award")
    await table.reply(dan, table.card("button-keep-name"), "Foghorn")
    await table.press(dan, table.card("button-keep-name"), "🏆")
    await table.trouble("Eels", 6, 2)
    await table.pass_(ann, bob, cat, dan)
    await table.announce()
    await table.desk("button-scenes", "Eels", "button-closing-1", "button-confirm")
    await table.tap(sam, newest(sam.private, "decide-rating"), "3")
    await table.desk("button-narrate")
    await table.answer("Туман густеет. <b>Fog</b> & more fog.")
    await table.desk("Medea", "button-whisper")
    await table.answer("The idol winks at you.")
    await table.desk("button-troubles", "button-own-trouble")
    await table.answer("The mayor molts")

    # What is left open: a verdict, a roll to keep, a draft, and a trouble with a round to play.
    await table.trouble("Gulls", 4, 2)
    await table.act(bob, "has just rolled", "threads", "gossip", faces="2 3 4", keep=False)
    await _drawn_dice(table)
    await table.act(cat, "awaits a verdict", "guile")
    await table.tap(ann, await table.say(ann, "/act is still choosing"), "persuasive speech")
    return table


async def drafts(world):
    """A draft at every step of the walk, and one in a scene."""
    table = await world.table(players=4)
    ann, bob, cat, dan = table.players
    await table.real_dice()
    await _project(table, "Raffle", faces="6 6")
    await _drawn_dice(table)
    await table.desk("Moira", "button-modifier")
    await table.answer("wet wool -1")
    await table.say(ann, "/act")
    onward = ("button-to-resources", "button-to-extras")
    for person, step, *taps in [
        (ann, "talents", "occult lore"),
        (ann, "aim", "herbs", "button-aim"),
        (bob, "resources", "threads", onward[0], "yarn"),
        (bob, "extras", "knits", onward[0], "newspaper", onward[1], "button-secret"),
        (cat, "claim", "fine print", onward[0], "admirers", onward[1], "button-weakness", "button-claim"),
        (cat, "edge", "guile", "button-aim", "button-edge"),
    ]:
        await table.press(person, await table.say(person, f"/act stops at {step}"), *taps)
    await table.say(dan, "/project Regatta")
    card = table.walk(dan)
    await table.reply(dan, card, "stops in a scene")
    await table.tap(dan, card, "haggles")
    return table


async def actions(world):
    """A declared action in every state in which it waits, each with its timer."""
    table = await world.table(players=4)
    ann, bob, cat, dan = table.players
    withdrawn = await table.fill(dan, await table.say(dan, "/act thinks again"), "haggles")
    await table.press(dan, await table.call_help(dan, withdrawn), "button-withdraw")
    unaided = await table.call_help(cat, await table.draft(cat, "owes a roll", "guile"))
    for person in (ann, bob, dan):
        await table.press(person, table.current(unaided), "button-decline")
    await table.act(bob, "awaits a verdict", "threads")
    await table.real_dice()
    await table.act(dan, "may reroll", "haggles", faces="2 3", keep=False)
    await _drawn_dice(table)
    lead = await table.fill(ann, await table.say(ann, "/act calls for help"), "occult lore")
    await table.call_help(ann, lead)
    helping = await table.begin(bob, "button-help")
    await table.reply(bob, helping, "lends a hand")
    await table.tap(bob, helping, "knits")
    await table.real_dice()
    await table.act(cat, "owes faces", "fine print", keep=False)
    second = await table.act(bob, "owes a reroll", "gossip", faces="2 3", keep=False)
    await table.effort(bob, second)
    await _drawn_dice(table)
    return table


async def desk(world):
    """The festival, with every decision due and every screen of the desk open."""
    table = await world.table()
    sam, (ann, bob, cat), t = table.scenarist, table.players, table.t
    await _project(table, "Raffle")
    await world.wait(25)
    await table.press(sam, newest(sam.private, "offer-absent", hero="Moira"), "button-keep-waiting")
    await table.next_stage()
    await table.real_dice()

    # A weakness earns experience, an exposure is struck, and a die that was added is never typed.
    await table.act(cat, "stumbles", "fine print", t("button-weakness"), faces="6")
    await table.announce()
    await table.act(bob, "blabs", "clever talk", t("button-secret"), faces="2 2 3 4")
    await table.tap(sam, newest(sam.private, "decide-exposure"), f"2 · {t('exposure-idea-0')}")
    await table.desk("button-scenes", "blabs", "button-fix", "button-fix-secret", "evil eye", "button-apply")
    await world.wait(25)
    await table.announce()

    await table.next_stage()
    for title in ("Eels", "Mould"):
        await table.trouble(title, 6, 2)
        await table.pass_(ann, bob, cat)
        await table.announce()
        await table.desk("button-scenes", title, "button-closing-1", "button-confirm")
    await table.tap(sam, newest(sam.private, "decide-rating", title="Eels"), "3")
    for title, talent in (("Fog", "herbs"), ("Gulls", "stare")):
        await table.trouble(title, 1, 2)
        await table.join_in(ann, talent, faces="6 6")
        await table.pass_(bob, cat)
        await table.announce()
    await table.press(sam, newest(sam.private, "decide-reward"), "button-award")
    await table.trouble("Tide", 6, 2)
    await table.join_in(ann, "occult lore", "persuasive", t("button-secret"), faces="6 6 6 2 3 4")
    await table.desk("button-scenes", "Tide", "button-barred", "wordsmith")
    await table.desk("button-scenes", "Tide", "button-concerns", "Raffle")
    await table.act(cat, "awaits a verdict", "guile", faces="6")
    await table.say(bob, "/project Regatta")
    await _menu(world, cat, "/hero Name: Imp\nTalents: biting 2", table.t("button-build-send"))
    await _screens(table)
    return table


async def _screens(table):
    t = table.t
    scene = ("button-scenes", "Tide")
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
        ("button-project-sheet", "Raffle"),
        ("button-project-sheet", "button-festival"),
        ("button-project-sheet", "button-modifier"),
        scene[:1],
        scene,
        (*scene, "button-barred"),
        (*scene, "button-closing-0"),
        (*scene, "button-concerns"),
        (*scene, "button-fix"),
        (*scene, "button-fix", "persuasive"),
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
    await table.tap(table.scenarist, deck, labels(deck)[1])

    # Typed words that wait: a near miss of a state, a text with no purpose yet, and a preview.
    sam, say = table.scenarist, table.world.private
    await say(sam, "/state Medea wounded 1")
    await say(sam, "/state Medea wouned +1")
    await table.desk("button-narrate")
    await table.press(sam, await say(sam, "A gull reads the minutes."), "button-other-use")
    await table.desk("button-narrate")
    await say(sam, "The tide turns.")


async def offers(world):
    """A hero who has missed a deadline, and a round that is won without waiting for her."""
    table = await world.table(players=2)
    ann, bob = table.players
    await _project(table, "Raffle")
    await table.desk("button-project-sheet", "Raffle", "button-retire")
    await table.say(bob, "/project Regatta")
    await table.press(bob, table.card("button-withdraw-project"), "button-withdraw-project")
    await table.real_dice()
    await table.next_stage()
    await table.desk("button-troubles", "Ghouls on strike", "button-unleash")
    await table.desk("button-scenes", "Ghouls", "button-closing-3", "button-confirm")

    # A roll that was kept unasked is opened again when a correction makes it fail.
    await table.act(ann, "argues", "broad outlook", "political", faces="2 2 6")
    await table.desk("button-scenes", "argues", "button-fix", "political", "button-apply")
    await table.desk("button-scenes", "argues", "button-closing-3", "button-confirm")

    await table.trouble("Fog", 3, 2)
    await table.join_in(ann, "occult lore", faces="6 6")
    await world.wait(25)
    await table.announce()
    await table.join_in(ann, "persuasive", faces="6")
    await table.say(bob, "/act is awaited elsewhere")
    return table


async def hopeless(world):
    """A trouble for which nobody has dice, and a hero and the chair about to change hands."""
    table = await world.table(players=2)
    sam, (ann, bob) = table.scenarist, table.players
    for person in (ann, bob):
        await table.say(person, "/leave")
    await world.private(sam, "/hero Name: Imp\nTalents: biting 2")
    await table.say(ann, "/join Imp")
    await table.real_dice()
    await table.next_stage()
    await table.trouble("Fog", 6, 2)
    await table.join_in(ann, "biting", faces="6 6")
    await table.announce()
    for command in ("/give Imp", "/handover"):
        await table.say(sam, command, reply_to=await world.do(bob.say(table.group, "Me!")))
    await table.desk("Imp", "button-whisper")
    return table


async def post(world):
    """An uploaded pack, people's settings and menus, a whisper not yet heard and a post not yet sent."""
    table = await world.table(begun=False)
    sam, (ann, bob, cat), t = table.scenarist, table.players, table.t
    screen = await table.desk("button-options", "button-pack")
    await world.do(sam.send_document(sam.private, PACK.name, PACK.read_bytes(), reply_to=screen))
    await table.desk("button-options", "button-successor", "Cat", "button-confirm")
    table.scenarist, table.players = cat, [ann, bob, sam]

    await table.press(ann, await table.say(ann, "/board"), "button-more")
    await table.press(ann, last(table.group), "button-leave")
    await table.say(ann, "/project")
    ideas = await table.say(bob, "/project")
    await table.tap(bob, ideas, labels(ideas)[0])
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
    await table.say(ann, "/project Raffle")
    await table.tap(sam, table.decision("button-open-scene"), "1")
    card = await table.fill(ann, table.walk(ann), "occult lore", "political", "fleece", t("button-secret"))
    await table.effort(ann, await table.roll(ann, card, keep=False))
    await table.pass_(bob)
    await _correct(table)
    await table.announce()
    await table.act(bob, "knits", "knits", keep=False)
    await table.undo()
    await table.act(bob, "gossips", "gossip")
    await table.desk("button-scenes", "gossips", "button-closing-3", "button-confirm")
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


STORIES = (midplay, drafts, actions, desk, offers, hopeless, post, finale, ended)
