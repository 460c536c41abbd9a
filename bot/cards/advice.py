"""What the bot would do in the Scenarist's place, in words, each move a tap away."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from bot.cards.buttons.chair import TakeAdvice
from bot.cards.buttons.desk import ShowDesk
from bot.cards.kit import BLANK, card, hero_name, primary, scene_name, wary
from bot.cards.prose import quoted
from bot.cards.scope import Scope
from bot.cards.voice import Argument, clip, signed
from rules import commands as do
from rules.advice import Advice
from rules.pack import Trouble
from rules.pool import fingerprint
from rules.prose import Prose
from storage.posts import Card

MOST_SUGGESTIONS = 3
# All the suggestions share this much of a message for the words that they would post.
_WORDS = 2100


class Suggestion(NamedTuple):
    """`news` is what the table would be told of it."""

    advice: Advice
    news: Sequence[Markup] = ()

    @property
    def seal(self) -> int:
        """The same verdict on other dice is another suggestion."""
        commands = (self.advice.command, *self.advice.then)
        return fingerprint([(type(each).__name__, each) for each in commands], "".join(self.news))


def _deed(s: Scope, command: do.Command) -> str:
    v, table = s.v, s.table

    def words(kind: str, **arguments: Argument) -> str:
        return v.plain(f"advice-{kind}", **arguments)

    def scene(number: int) -> str:
        return v.short(table.scenes[number].title) or scene_name(v, table, table.scenes[number])

    match command:
        case do.SetDifficulty():
            return words("difficulty", difficulty=command.difficulty, scene=scene(command.scene))
        case do.AnnounceVerdict():
            return words("hopeless" if command.give_up else "verdict", scene=scene(command.scene))
        case do.CancelRound():
            return words("round", scene=scene(command.scene))
        case do.CancelScene():
            return words("cancel", scene=scene(command.scene))
        case do.OpenTrouble(trouble=Trouble() as trouble):
            return words("trouble", title=v.short(trouble.title))
        case do.RateProblem():
            title = v.short(table.questions[command.question].title)
            return words("rating", rating=command.rating, title=title)
        case do.AwardAdvantage():
            question = table.questions[command.question]
            return words("award", value=signed(question.value), title=v.short(question.title))
        case do.SetState():
            hero = hero_name(v, table.heroes[command.hero])
            return words("state", hero=hero, name=v.short(command.name or ""))
        case do.LiftState():
            return words("lift", hero=hero_name(v, table.heroes[table.questions[command.question].hero]))
        case do.WaiveQuestion():
            return words("waive")
        case do.AnswerProposal():
            hero = v.short(s.view.proposals[command.proposal].sheet.name)
            return words("approve" if command.approved else "send-back", hero=hero)
        case do.Narrate():
            return words("narrate")
        case do.BeginStage():
            return words("stage", stage=v.plain(f"stage-{command.stage}"))
        case do.BeginFinale():
            return words("finale")
        case do.EndGame():
            return words("end")
    raise NotImplementedError(type(command).__name__)


def _details(s: Scope, suggestion: Suggestion, room: int) -> list[Markup]:
    v, command = s.v, suggestion.advice.command
    match command:
        case do.OpenTrouble(trouble=Trouble() as trouble):
            numbers = v("desk-trouble-numbers", difficulty=trouble.difficulty, limit=trouble.fiasco_limit)
            return [quoted(trouble.prose(v.language), room), numbers, *suggestion.news]
        case do.Narrate():
            return [quoted(Prose.of(command.text), room)]
        case do.EndGame():
            return [quoted(Prose.of(command.last_word), room)]
        case do.BeginFinale():
            return [v("advice-finale-note")]
        case do.BeginStage():
            # The first news would only name the stage again, as a verdict's first line would its scene.
            return list(suggestion.news[1:])
        case do.AnnounceVerdict():
            sums = Markup("\n").join(suggestion.news).splitlines()[1:]
            return [quoted(Prose.of(command.narration), room), *sums]
    return []


def advice_card(s: Scope, suggestions: Sequence[Suggestion]) -> Card:
    """Its buttons are wary, since the next suggestion takes this one's place under the finger."""
    lines, buttons = [s.v("advice" if suggestions else "advice-none")], []
    for each in suggestions:
        deed = _deed(s, each.advice.command)
        lines += [BLANK, Markup("<b>{}</b>").format(deed), *_details(s, each, _WORDS // len(suggestions))]
        buttons.append(wary(s.pick(clip(deed, 38), TakeAdvice(each.seal))))
    rows = [[button if n else primary(button)] for n, button in enumerate(buttons)]
    return card(lines, [*rows, [s.button("button-desk", ShowDesk())]])
