"""Journals for the exports' tests."""

import json
import random
from contextlib import suppress

from bot.chronicle import export_json
from rules import commands as do
from rules import events as ev
from rules.house import DiceRule, EffortRule
from rules.pack import Resource, Sheet, Talent, Trouble
from rules.pool import Choice
from rules.prose import Passage, Prose
from rules.refusal import Refused
from rules.scene import Aim, AimKind, Payment
from rules.styles import Style, tidied
from rules.table import Player
from rules.views import view
from tests.rules.moves import Moves
from tests.rules.playing import ANN, BOB, CAT, SCENARIST, Play

GROUP = -1007654321
PLACES = ("narration", "line", "story", "pitch", "deed", "help", "verdict", "task", "epilogue", "last word")


def exported(play):
    return json.loads(export_json(play.game.id, play.journal))


def finish(play):
    play.send(play.table.scenarist.id, do.BeginFinale())
    return play


def eventful(*, typed=True):
    """Help, a secret, an effort, both kinds of correction, an undo, a cancellation and real dice."""
    play = Play(ANN, BOB, CAT, dice=DiceRule.BOT, effort=EffortRule.ANY)
    lead = play.declare(ANN, 3, secret=True, call=True)
    play.keep(play.declare(BOB, 1, lead=lead))
    play.send(ANN, do.RollDice(lead))
    play.send(ANN, do.MakeEffort(lead, Payment.FATIGUE))
    play.settle(lead)
    corrected = play.declare(CAT, 1, 2)
    play.rule(do.CorrectAction(corrected, Choice((1,))))
    play.rule(do.CorrectAction(corrected, Choice((0, 1))))
    play.keep(corrected)
    play.settle(corrected)
    play.rule(do.CancelAction(play.declare(BOB, 2)))
    play.declare(BOB, 3)
    play.undo()
    play.keep(play.declare(BOB, 2))
    if typed:
        play.house(dice=DiceRule.REAL)
        play.effort(play.roll(CAT, "1 5 1 6", 3), Payment.FATIGUE, "5 3")
    assert play.last(ev.DiceDropped) and play.last(ev.DiceAdded)
    return play


def unruly(seed, moves=150):
    """A game of any moves that the rules allow, undo among them."""
    chance = random.Random(seed)
    play = Play(ANN, BOB, CAT, dice=DiceRule.BOT, seed=f"seed-{seed}-of-this-game")
    for _ in range(moves):
        some = Moves(play, chance)
        waits = view(play.game, play.table.scenarist.id).waits()
        with suppress(Refused):
            if some.chance(0.08):
                play.undo(play.table.scenarist.id)
                continue
            if waits and some.chance(0.55):
                wait = chance.choice(waits)
                actor, command = wait.user, some.answers(wait)[0]
            elif some.chance(0.3) and play.table.seated:
                hero = chance.choice(play.table.seated)
                actor, command = hero.player.id, some.task(hero)
            else:
                offered = some.everything()
                actor, command = chance.choice(
                    offered + [o for o in offered if type(o[1]) is do.CorrectAction] * 12
                )
            if not isinstance(command, do.BeginFinale):
                play.send(actor, command)
    return play


def nasty(text):
    """A game in which everything that a person can type is `text`."""
    play, name = Play(BOB, stage=2), text[:200]
    hero = Sheet(name, (Talent(name, 2), Talent("b", 1)), (Resource(name, 1),), name, name, name)
    play.send(ANN, do.TakeHero(Player(ANN, name), hero))
    play.heroes[ANN] = play.table.hero_of(ANN).id
    play.rule(do.Narrate(text, name))
    scene = play.opened(ANN, do.PresentProject(name))
    play.dial(ev.Dial.DIFFICULTY, scene, 1)
    play.verdict(scene, early=True, narration=text)
    scene = play.opened(SCENARIST, do.OpenTrouble(Trouble(name, 3, 0, about=name)))
    play.act(ANN, "1 2  2 2 2", 0, scene=scene, secret=True)
    play.verdict(scene, early=True)
    play.state(ANN, name, 1)
    play.act(BOB, "123456" * 10, marks={play.grant(name, 60, BOB): True})
    play.send(BOB, do.DeclareAction(1, play.heroes[BOB], text))
    play.act(BOB, "5", 0, task={"aim": Aim(AimKind.EDGE, name=name)})
    finish(play)
    play.send(ANN, do.TellEpilogue(play.heroes[ANN], text))
    play.rule(do.EndGame(text))
    return play


def post(text, message, *styles, chat=GROUP, **more):
    """One message of a chat. Each style is its kind, the words that bear it and, for a link, the address."""
    found = [Style(kind, (at := text.index(words)), at + len(words), *url) for kind, words, *url in styles]
    return Prose((Passage(text, tidied(found, len(text)), chat=chat, message=message, **more),))


def write(play, user, command):
    """Gives the id of the post that the command makes."""
    play.send(user, command, journal=play.journal)
    return len(play.journal) - 1


def deed(play, user, prose, shown="", *talents, scene=0, lead=0, call=False):
    action = next(play.ids)
    choice = Choice(talents or (max(0, len(shown.split()) - 1),))
    write(
        play,
        user,
        do.DeclareAction(action, play.heroes[user], prose, choice, scene, lead, call_for_help=call),
    )
    if shown:
        play.throw(action, shown)
        play.keep(action)
    return action


def everywhere(prose):
    """A game that has `prose` as every kind of public post, in the order of `PLACES`."""
    play = Play(ANN, BOB)
    play.rule(do.Narrate(prose))
    play.rule(do.Narrate(prose, "Doyle"))
    play.send(BOB, do.Say(prose))
    scene = play.opened(ANN, do.PresentProject("Parade", prose))
    play.dial(ev.Dial.DIFFICULTY, scene, 1)
    lead = deed(play, ANN, prose, scene=scene, call=True)
    deed(play, BOB, prose, "5", scene=scene, lead=lead)
    play.send(ANN, do.RollDice(lead))
    play.throw(lead, "5 5")
    play.verdict(scene, early=True, narration=prose)
    deed(play, BOB, prose, "5 6")
    finish(play)
    play.send(ANN, do.TellEpilogue(play.heroes[ANN], prose))
    play.rule(do.EndGame(prose))
    return play
