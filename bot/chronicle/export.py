"""The JSON export. Every field is named here, so nothing reaches it by accident."""

from collections.abc import Sequence

import msgspec

from bot.cards.ending import ending_words
from bot.cards.voice import Voice
from bot.chronicle import shapes
from bot.chronicle.ledger import Standing, Throw, ledger
from bot.chronicle.posts import whole, written_for
from locales import translate
from rules import events as ev
from rules.endings import retells
from rules.journal import Move
from rules.prose import Passage
from rules.scene import Scene
from rules.table import BOT, FATIGUE, Hero, Phase, Player, Table
from rules.text import Text, say
from rules.views import history
from rules.writings import WritingKind


def export_json(game_id: str, journal: Sequence[Move]) -> bytes:
    dice = ledger(game_id, journal)
    table, words = dice.table, _Words(dice.table)
    story: list[shapes.Post] = []
    epilogues: dict[int, shapes.Post] = {}
    retold = ""
    for _, move, event, before in history(game_id, journal):
        if post := words.post(before.table, event):
            if isinstance(event, ev.Narrated) and retells(move):
                retold = post.text
            if isinstance(event, ev.EpilogueTold):
                story = [each for each in story if each is not epilogues.get(event.hero)]
                epilogues[event.hero] = post
            story.append(post)
    export = {
        "format": shapes.FORMAT,
        "game": game_id,
        "language": table.language,
        "scenarist": words.person(table.scenarist),
        "organiser": table.organiser.name if table.organiser else None,
        "stage": table.stage,
        "phase": table.phase,
        "score": table.score,
        "house_rules": msgspec.structs.asdict(table.house),
        "seed_hash": table.seed_hash,
        **({"seed": table.revealed_seed} if table.revealed_seed else {}),
        "heroes": [words.hero(hero, epilogues.get(hero.id)) for hero in table.heroes.values()],
        "projects": [
            shapes.Project(
                words.say(each.title),
                each.modifier,
                words.name_if(each.author),
                each.improved,
                words.say(each.named_complication) or None,
            )
            for each in table.projects.values()
        ],
        "modifiers": [
            shapes.Modifier(
                words.say(each.name),
                each.value,
                words.name_if(each.hero),
                words.say(table.projects[each.project].title) if each.project in table.projects else None,
            )
            for each in table.modifiers.values()
        ],
        "problems": [shapes.Problem(words.say(each.title), each.rating) for each in table.problems.values()],
        "ending": words.ending(retold),
        "last_word": next((each.text for each in story if each.kind == WritingKind.LAST_WORD), "") or None,
        "story": story,
        "rolls": [words.roll(each) for each in dice.rolls],
        "throws": len(dice.throws),
        "real_dice_from": dice.real_dice_from,
        "dice_log": [words.throw(number, each) for number, each in enumerate(dice.throws, 1)],
    }
    return b"{\n" + b",\n".join(_member(name, value) for name, value in export.items()) + b"\n}\n"


def _member(name: str, value: object) -> bytes:
    """One hero, post, roll or throw to a line, so that the file can be read and compared by eye."""
    if isinstance(value, list) and value:
        return b' "%s": [\n  %s\n ]' % (name.encode(), b",\n  ".join(map(_one_line, value)))
    return b' "%s": %s' % (name.encode(), _one_line(value))


def _one_line(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=0)


class _Words:
    """Gives things their names in the game's language."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def say(self, text: Text) -> str:
        return say(text, self._table.language)

    def name(self, hero: int) -> str:
        return self.say(self._table.heroes[hero].name)

    def person(self, player: Player) -> str:
        return translate(self._table.language, "the-bot") if player == BOT else player.name

    def name_if(self, hero: int) -> str | None:
        return self.name(hero) if hero else None

    def hero(self, hero: Hero, epilogue: shapes.Post | None) -> shapes.Hero:
        fatigue = translate(self._table.language, "fatigue")
        return shapes.Hero(
            id=hero.id,
            name=self.name(hero.id),
            rolls_made=hero.rolls,
            player=hero.player.name if hero.player else None,
            experience=hero.experience,
            states=[
                shapes.State(fatigue if state.id == FATIGUE else self.say(state.name), state.level)
                for state in hero.states.values()
            ],
            talents=[
                shapes.Talent(self.say(talent.name), talent.strength, place in hero.spent)
                for place, talent in enumerate(hero.sheet.talents)
            ],
            resources=[
                shapes.Resource(self.say(resource.name), points)
                for resource, points in zip(hero.sheet.resources, hero.points, strict=True)
            ],
            weakness=self.say(hero.sheet.weakness),
            exposed_secret=self.say(hero.exposed) or None,
            epilogue=(epilogue.text or None) if epilogue else None,
        )

    def ending(self, retold: str) -> shapes.Ending | None:
        if self._table.phase is Phase.PLAYING:
            return None
        ending = ending_words(Voice(self._table.language), self._table)
        return shapes.Ending(ending.name, ending.title, retold or ending.text)

    def post(self, then: Table, event: ev.Event) -> shapes.Post | None:
        """The post that this event tells, unless it is a deed. `then` is the table just before it."""
        if (prose := written_for(event)).is_empty:
            return None
        by, hero, voice = then.scenarist, 0, ""
        scene: Scene | None = None
        match event:
            case ev.Narrated():
                kind, voice = WritingKind.NARRATION, event.voice
            case ev.Said():
                kind = WritingKind.NARRATION if event.narrates else WritingKind.STORY
                by, hero = event.by, event.hero
            case ev.SceneOpened():
                scene = event.scene
                kind, hero = WritingKind.PITCH, 0 if scene.assigned else scene.hero
            case ev.RoundSettled():
                kind, scene = WritingKind.VERDICT, then.scenes[event.scene]
            case ev.EpilogueTold():
                kind, hero = WritingKind.EPILOGUE, event.hero
            case ev.GameEnded():
                kind = WritingKind.LAST_WORD
            case _:
                return None
        if hero and not isinstance(event, ev.Said):
            by = then.mover(then.heroes[hero])
        passage = whole(prose)
        return shapes.Post(
            kind=kind,
            by=self.person(by),
            hero=self.name_if(hero),
            voice=voice or None,
            stage=then.stage,
            scene=self.say(scene.title) if scene else None,
            text=passage.text,
            styles=_styles(passage),
            pictures=len(passage.pictures),
        )

    def roll(self, standing: Standing) -> shapes.Roll:
        scene, action, roll = standing.scene, standing.action, standing.roll
        deed = whole(action.prose)
        return shapes.Roll(
            hero=self.name(action.hero),
            hero_id=action.hero,
            roll=roll.number,
            faces=roll.faces,
            secret_faces=roll.secret_faces,
            net=roll.net,
            typed=roll.typed,
            effort=action.effort,
            helps=next((self.name(lead.hero) for lead in scene.leads if lead.id == action.lead), None),
            stage=scene.stage,
            scene=self.say(scene.title),
            action=deed.text,
            styles=_styles(deed),
            pictures=len(deed.pictures),
        )

    def throw(self, number: int, throw: Throw) -> shapes.Throw:
        event = throw.event
        return shapes.Throw(
            throw=number,
            hero=self.name(event.hero),
            hero_id=event.hero,
            roll=event.number,
            kind=throw.kind,
            faces=[die.face for die in event.draws if not die.secret],
            places=[die.index for die in event.draws if not die.secret],
            secret_faces=[die.face for die in event.draws if die.secret],
            secret_places=[die.index for die in event.draws if die.secret],
            typed=event.typed,
            fate=throw.fate,
            cut_to=throw.cut_to,
        )


def _styles(passage: Passage) -> list[shapes.Style]:
    return [shapes.Style(each.kind.name.lower(), each.start, each.end, each.url) for each in passage.styles]
