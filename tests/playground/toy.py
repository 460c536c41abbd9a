"""A toy bot and its director: just enough of a game to show everything that the page can draw."""

import asyncio
from html import escape

from aiohttp import web

from bot.playground.director import ExampleStep, Gathering, Hint

NAMES = {"en": ["Howard", "Ann", "Bob", "Clara", "Dan"], "ru": ["Говард", "Аня", "Борис", "Вера", "Глеб"]}
TALENTS = ["Occult lore", "Persuasive speech at very great length", "Guile"]
DEADLINE = 1_800_000_000 + 2 * 86400


def key(text, data=None, **more):
    return {"text": text, **({} if "url" in more else {"callback_data": data or text}), **more}


def keys(*rows):
    return {"inline_keyboard": list(rows)}


class Toy:
    def __init__(self, api, clock):
        self.api, self.tg, self.clock = api, api.tg, clock
        self.chosen, self.human, self.steps, self.next_hint, self.moving = set(), None, [], None, [1]

    async def start(self, hook):
        hook.respond = self.respond
        commands = {"act": "Do something", "board": "Whose move it is", "export": "The chronicle"}
        await self.api(
            "setMyCommands", commands=[{"command": c, "description": d} for c, d in commands.items()]
        )
        await self.api("setMyDescription", description="A comic story game of rival cults and one festival.")
        await self.start_afresh("en")

    async def send(self, chat, text, **params):
        return await self.api.send(chat, text, parse_mode="HTML", **params)

    def card(self):
        ann, lore, speech, guile = self.table.cast[1], *TALENTS
        lore, speech, guile = (key(("✓ " if t in self.chosen else "") + t, t) for t in (lore, speech, guile))
        return {
            "text": f'🎲 <b>Medea</b> · <a href="tg://user?id={ann.id}">{ann.name}</a>\n'
            "<blockquote>I talk the harbour master into lending us the lighthouse.</blockquote>\n"
            f"Pool: <code>{len(self.chosen)}</code>. <i>Choose talents.</i>",
            "reply_markup": keys(
                [lore, speech],
                [guile, key("Name it"), key("Peek", style="primary")],
                [key("Cancel", style="danger"), key("Roll", style="success")],
                [key("Open the desk", url=f"https://t.me/{self.tg.username}?start=desk")],
            ),
        }

    async def respond(self, update):
        if tap := update.get("callback_query"):
            answer = await self.tapped(tap)
            return web.json_response(
                {"method": "answerCallbackQuery", "callback_query_id": tap["id"], **answer}
            )
        if message := update.get("message"):
            await self.heard(self.tg.chats[message["chat"]["id"]].history[message["message_id"]])
        return web.Response()

    async def heard(self, message):
        chat, command = message.chat, message.text.split("@")[0]
        if command == "/act":
            await self.send(chat, **self.card())
        elif command == "/board":
            board = await self.send(
                chat,
                f'<b>Stage 1. Preparation</b>\nDue at <tg-time unix="{DEADLINE}" format="t">then</tg-time>, '
                f'<tg-time unix="{DEADLINE}" format="r">soon</tg-time>. '
                "<tg-spoiler>It wakes.</tg-spoiler> Try /act",
            )
            await self.api("pinChatMessage", chat_id=chat.id, message_id=board.id)
        elif message.file:
            kind = message.file.kind
            await self.api(
                f"send{kind.title()}", chat_id=chat.id, caption="Got it", **{kind: message.file.id}
            )
        elif chat.person or message.reply_to:
            await self.send(chat, f"Heard: {escape(message.text)}", reply_to_message_id=message.id)

    async def tapped(self, tap):
        where = {"chat_id": tap["message"]["chat"]["id"], "message_id": tap["message"]["message_id"]}
        match tap["data"]:
            case "Peek":
                return {"text": "A <secret>", "show_alert": True}
            case "Cancel":
                await self.api("deleteMessage", **where)
            case "Roll":
                await self.api("editMessageText", **where, text="Rolled 5 6")
            case "Name it":
                mention = f'<a href="tg://user?id={tap["from"]["id"]}">You</a>, name it'
                markup = {"force_reply": True, "selective": True, "input_field_placeholder": "A name"}
                await self.send(self.table.group, mention, reply_markup=markup)
            case talent:
                self.chosen ^= {talent}
                await self.api("editMessageText", **where, parse_mode="HTML", **self.card())
                return {"text": f"{tap['from']['first_name']} has {len(self.chosen)}"}
        return {}

    async def scenarist(self):
        return self.table.cast[0]

    async def movers(self):
        return [self.table.cast[seat] for seat in self.moving]

    async def hint(self, current):
        return self.next_hint

    def advise(self, text, **more):
        self.next_hint = Hint(text, **more)
        self.tg.changed()

    async def play_example(self, step):
        if step == 1:
            await self.start_afresh(self.table.language)
        self.steps.append(step)
        person = self.table.cast[step]
        await asyncio.sleep(0.05)
        await person.say(self.table.group, f"Line {step}")
        return ExampleStep(f"{person.name} speaks.", 3, person)

    async def let_others_play(self, human):
        self.human = human

    async def skip_day(self):
        self.clock.now += 86400

    async def start_afresh(self, language):
        cast = [self.tg.person(name, language) for name in NAMES[language]]
        self.table = Gathering(
            self.tg, await self.tg.group("The Festival", cast, bot_admin=True), cast, language
        )
