"""Commands for the state machine: the answer to any wait, and any command at all, sensible or not."""

from msgspec.structs import replace

from rules import commands as do
from rules.deciding.actions import aims
from rules.dials import Dial
from rules.house import DiceRule, EffortRule, FiascoRule, HouseRules, TalentRule
from rules.pack import Resource, Talent, Trouble
from rules.pool import Choice, Means, choice_of, payments
from rules.prose import Passage, Prose
from rules.scene import Aim, AimKind, Payment
from rules.styles import Style, StyleKind
from rules.views import view
from rules.waits import WaitKind
from rules.writings import writings
from tests.rules.playing import SCENARIST, player, sheet

USERS = range(SCENARIST, SCENARIST + 6)


class Moves:
    """Private texts carry a mark (`secret of`, `whisper to`, `unseen`), so that a leak can be found."""

    def __init__(self, play, random):
        self.play, self.random, self.table, self.vault = play, random, play.table, play.game.vault

    def chance(self, share):
        return self.random.random() < share

    def one(self, things):
        """One of these ids or, now and then, one that means something else or nothing."""
        things = list(things)
        return self.random.choice(things) if things and self.chance(0.95) else self.random.randint(-1, 30)

    def number(self, high):
        return self.random.randint(0, high) if self.chance(0.9) else self.random.choice([-3, 61, 10**30])

    def text(self):
        if self.chance(0.08):
            return self.random.choice(["", "  ", "я" * 201, "x" * 5000])
        return self.random.choice(["Fog", "fog", "<b>{x}", "Ёж 🦑", "Choir", "Tide", "Feast"])

    def passage(self):
        styles = (Style(StyleKind.SPOILER, 0, 2),) if self.chance(0.3) else ()
        return Passage(
            self.random.choice(["Fog", "Ёж 🦑"]), styles, chat=-1, message=self.random.randint(1, 9)
        )

    def prose(self):
        return Prose((self.passage(),)) if self.chance(0.7) else self.text()

    def corrections(self):
        """Of one post, by its author."""
        posts = list(writings(self.play.journal).values())[-5:]
        if not posts:
            return []
        post = self.random.choice(posts)
        source = self.random.choice(post.ever.passages).source
        commands = do.SetPassage(post.id, self.passage(), self.text()), do.DropPassage(post.id, *source)
        return [(post.by, each) for each in commands]

    def choice(self, hero):
        table, sample = self.table, self.random.sample
        factors = [*table.modifiers, *table.projects, *(hero.states if hero else ())]
        return Choice(
            tuple(sample(range(7), self.random.randint(0, 3))),
            {self.random.randint(0, 2): self.random.randint(-1, 3)} if self.chance(0.3) else {},
            secret=self.chance(0.3),
            weakness=self.chance(0.25),
            marks={factor: self.chance(0.5) for factor in factors if self.chance(0.3)},
        )

    def declaration(self, hero, scene=0, lead=0):
        choice = self.choice(hero)
        choice = replace(choice, resources={n: abs(spent) for n, spent in choice.resources.items()})
        usable = Means(self.table, hero, self.table.scenes.get(scene), helping=bool(lead)).usable(choice)
        return do.DeclareAction(
            next(self.play.ids), hero.id, "acts", usable, scene, lead, call_for_help=self.chance(0.35)
        )

    def faces(self, count):
        return tuple(self.random.choice([1, 2, 4, 5, 6, 6]) for _ in range(count))

    def house(self):
        fiasco, talents, effort, dice = (
            self.random.choice(list(kind)) for kind in (FiascoRule, TalentRule, EffortRule, DiceRule)
        )
        return HouseRules(fiasco, talents, effort, self.number(3), self.number(3), dice)

    def trouble(self, title):
        return Trouble(title, self.number(4), self.number(3), about=self.text())

    def sheet(self, user):
        base = sheet(user)
        talents = self.random.sample([*base.talents, Talent("new", 2)], self.random.randint(1, 7))
        resources = self.random.sample([*base.resources, Resource("gold dust", 1)], self.random.randint(0, 3))
        secret = self.random.choice(["", f"the secret of {next(self.play.ids)}."])
        return replace(base, talents=tuple(talents), resources=tuple(resources), secret=secret)

    def answers(self, wait):
        """Commands with which the person whom the wait names could answer it, the liveliest first."""
        table, ref, hero = self.table, wait.ref, self.table.heroes.get(wait.hero)
        match wait.kind:
            case WaitKind.PRESENT:
                return [do.PresentProject(f"Project {next(self.play.ids)}")]
            case WaitKind.ACT:
                return [self.declaration(hero, wait.scene), do.Pass(wait.scene, ref, hero.id)]
            case WaitKind.HELP:
                return [self.declaration(hero, wait.scene, ref), do.DeclineHelp(ref, hero.id)]
            case WaitKind.ROLL:
                return [do.RollDice(ref)]
            case WaitKind.FACES:
                scene, action = table.action(ref)
                typed = do.TypeFaces(ref, self.faces(len(scene.owed(action))))
                return [typed, do.KeepRoll(ref)] if action.effort_chosen else [typed]
            case WaitKind.KEEP:
                efforts = [do.MakeEffort(ref, each) for each in payments(table, table.action(ref)[1])]
                return [*efforts[-1:], do.KeepRoll(ref)] if self.chance(0.5) else [do.KeepRoll(ref)]
            case WaitKind.NAMING:
                named = do.NameReward(ref, "Luck", self.chance(0.5))
                return [do.ProposeRewardName(ref, "Luck"), named, do.NameReward(ref)]
            case WaitKind.EPILOGUE:
                return [do.TellEpilogue(hero.id, "Home")]
            case WaitKind.DIFFICULTY:
                return [do.SetDifficulty(wait.scene, self.random.randint(1, 4))]
            case WaitKind.VERDICT:
                return [do.AnnounceVerdict(wait.scene, ref)]
            case WaitKind.EXPOSURE:
                return [do.SetState(table.questions[ref].hero, "Shame", 1, ref), do.WaiveQuestion(ref)]
            case WaitKind.RATING:
                return [do.RateProblem(ref, self.random.randint(1, 5))]
            case WaitKind.REWARD:
                return [do.AwardAdvantage(ref), do.WaiveQuestion(ref)]
            case WaitKind.APPROVAL:
                return [do.AnswerProposal(ref, True), do.AnswerProposal(ref, False)]
            case WaitKind.RESUME:
                return [do.SetPause(False)]
            case WaitKind.NEXT:
                return [do.BeginLull(), do.BeginStage(table.stage + 1), do.BeginFinale()]
            case WaitKind.LIFT:
                return [do.LiftState(ref), do.WaiveQuestion(ref)]
            case WaitKind.ABSENT:
                return [do.KeepWaiting(ref), do.SetAway(ref, True)]
            case WaitKind.WON:
                return [do.AnnounceVerdict(wait.scene, ref, early=True)]
            case WaitKind.HOPELESS:
                return [do.AnnounceVerdict(wait.scene, ref, give_up=True)]
            case WaitKind.BEGIN:
                return [do.Begin()]
            case WaitKind.DONE:
                return [do.SayDone(hero.id, ref)]
            case WaitKind.GO_ON:
                return [do.GoOn()]
            case WaitKind.LAST_WORD:
                return [do.EndGame("Goodbye")]

    def task(self, hero):
        aim = self.random.choice([Aim(), Aim(AimKind.EDGE, name=self.text()), *aims(self.table)])
        project = self.one(self.table.projects) if self.chance(0.2) else 0
        return replace(self.declaration(hero), aim=aim, project=project)

    def dial(self):
        table, dial = self.table, self.random.choice(list(Dial))
        owners = {Dial.MODIFIER: table.modifiers, Dial.PROJECT: table.projects, Dial.PROBLEM: table.problems}
        owners |= dict.fromkeys((Dial.DIFFICULTY, Dial.LIMIT, Dial.PROGRESS, Dial.FIASCOS), table.scenes)
        owner = self.one(owners.get(dial, table.heroes))
        items = table.heroes[owner].states if dial is Dial.STATE and owner in table.heroes else range(2)
        return do.SetNumber(dial, owner, self.one([0, *items]), self.number(4))

    def everything(self):
        """One command of every kind, each with the person most likely to be allowed it."""
        table, one, chance, pick = self.table, self.one, self.chance, self.random.choice
        hero_id, scene, question = one(table.heroes), one(table.scenes), one(table.questions)
        hero, user = table.heroes.get(hero_id), pick(USERS)
        owner = hero.player.id if hero and hero.player else table.scenarist.id
        round_ = table.scenes[scene].round if scene in table.scenes else 1
        action = one(each.id for _, each in table.actions())
        held = (table.find_action(action) or (None, None))[1]
        thrower = self.play.mover(action) if held else user
        choice, unseen = self.choice(hero), self.trouble(f"unseen {next(self.play.ids)}.")
        if held and chance(0.8):
            was = choice_of(held.declaration)
            flipped = replace(was, secret=not was.secret), replace(was, weakness=not was.weakness)
            choice = pick([was.with_talent(pick(range(6)), chance(0.6)), replace(was, talents=()), *flipped])
        anew = next(self.play.ids) if chance(0.8) else self.random.randint(1000, next(self.play.ids))
        anyones = [
            do.CreateGame(player(user), "ru", "pack", "another seed"),
            do.TakeHero(player(user), pick([hero_id, sheet(user)]), switch=user % 2 == 0),
            do.HandOver(player(user), abandoned=chance(0.2)),
            do.SeatBot(player(user), abandoned=chance(0.2)),
            do.SubmitSheet(player(user), self.sheet(user), pick([0, hero_id])),
            do.RenamePlayer(replace(player(user), name=pick([player(user).name, "Renamed"]))),
        ]
        owners = [
            do.ReleaseHero(hero_id),
            do.SetAway(hero_id, chance(0.5)),
            do.DeclareAction(anew, hero_id, self.prose(), choice, pick([0, scene]), pick([0, action])),
            do.DeclineHelp(action, hero_id),
            do.PresentProject(self.text(), self.prose(), self.number(4)),
            do.WithdrawProject(scene),
            do.ImproveProject(one(table.projects)),
            do.WorkOffProblem(one(table.problems)),
            do.Pass(scene, round_, hero_id),
            do.NameReward(question, self.text(), chance(0.5)),
            do.ProposeRewardName(question, self.text(), "Luck"),
            do.AskForPause(),
            do.SayDone(hero_id, table.stage),
            do.WithdrawSheet(one(self.vault.proposals)),
            do.Whisper(hero_id, f"whisper to {next(self.play.ids)}."),
            do.TellEpilogue(hero_id, self.prose()),
            do.Say(self.prose()),
            do.KeepMessage(player(owner), self.passage()),
        ]
        throwers = [
            do.RollDice(action),
            do.TypeFaces(action, (*self.faces(pick(range(3))), self.number(6))),
            do.MakeEffort(action, pick(list(Payment))),
            do.KeepRoll(action),
            do.Withdraw(action),
        ]
        rulings = [
            do.GiveHero(hero_id, player(user)),
            do.ActFor(pick([0, hero_id]), chance(0.2)),
            do.OfferChair(chance(0.5)),
            do.SubmitSheet(table.scenarist, self.sheet(user), pick([0, hero_id])),
            do.AnswerProposal(one(self.vault.proposals), chance(0.7)),
            do.CorrectAction(action, choice),
            do.CancelAction(action),
            do.AssignTask(hero_id, self.text(), self.number(3)),
            do.OpenTrouble(pick([self.trouble(self.text()), one(self.vault.prepared)]), pick([None, 0, 1])),
            do.SetDifficulty(scene, self.number(4)),
            do.AllowTalent(scene, hero_id, self.number(6)),
            do.AnnounceVerdict(scene, round_, self.text(), chance(0.6), chance(0.2)),
            do.CancelRound(scene, round_),
            do.CancelScene(scene),
            do.ConcernProject(scene, one(table.projects), chance(0.7)),
            do.RetireProject(one(table.projects)),
            do.KeepWaiting(hero_id),
            do.LiftState(question),
            do.Begin(),
            do.BeginLull(),
            do.GoOn(),
            do.SetShort(chance(0.5)),
            do.BeginStage(self.number(4)),
            do.BeginFinale(),
            do.SetState(
                hero_id, pick([None, self.text()]), self.number(2), pick([0, 0, question]), chance(0.3)
            ),
            do.GrantModifier(self.text(), self.number(5) - 2, pick([0, hero_id]), pick([0, *table.projects])),
            self.dial(),
            do.RefreshTalents(pick([0, hero_id]), pick([None, self.number(5)])),
            do.RateProblem(question, self.number(5)),
            do.AwardAdvantage(question),
            do.WaiveQuestion(question),
            do.Undo(len(self.play.journal) - self.random.randint(0, 4)),
            do.SetHouseRules(self.house()),
            do.SetPace(pick([0, 12, 13, 72])),
            do.SetAutoVerdicts(chance(0.5)),
            do.SetLanguage(pick(["en", "ru"])),
            do.ChangePack(pick(["pack", "other"]), "Other"),
            do.SetPause(chance(0.2)),
            do.Narrate(self.text(), self.text(), pick(["", "photo"])),
            do.Whisper(hero_id, f"whisper to {next(self.play.ids)}."),
            do.PrepareTrouble(pick([unseen, unseen, None]), pick([0, one(self.vault.prepared)])),
            do.Rename(one([*table.modifiers, *table.projects]), self.text()),
            do.NameComplication(one(table.projects), self.text()),
            do.NoteCharacter(self.text(), f"unseen {next(self.play.ids)}."),
            do.ForgetCharacter(pick([*self.vault.cast, "nobody"])),
            do.RetellEnding(self.text()),
            do.EndGame(self.text()),
        ]
        groups = (user, anyones), (owner, owners), (thrower, throwers), (table.scenarist.id, rulings)
        due = view(self.play.game, table.scenarist.id).waits()
        timers = [(0, do.Lapse(pick(due), at=pick(range(3))))] if due else []
        usual = [(actor, command) for actor, commands in groups for command in commands]
        return usual + timers + self.corrections()
