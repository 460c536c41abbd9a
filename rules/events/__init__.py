"""The facts that a journal holds. Class and field names are part of the stored format."""

from rules.dials import Dial as Dial
from rules.events.actions import ActionCancelled as ActionCancelled
from rules.events.actions import ActionDeclared as ActionDeclared
from rules.events.actions import DeclarationCorrected as DeclarationCorrected
from rules.events.actions import DiceAdded as DiceAdded
from rules.events.actions import DiceDrawn as DiceDrawn
from rules.events.actions import DiceDropped as DiceDropped
from rules.events.actions import DiceRolled as DiceRolled
from rules.events.actions import EffortChosen as EffortChosen
from rules.events.actions import EffortMade as EffortMade
from rules.events.actions import ExposureStruck as ExposureStruck
from rules.events.actions import FacesWaived as FacesWaived
from rules.events.actions import HelpClosed as HelpClosed
from rules.events.actions import HelpDeclined as HelpDeclined
from rules.events.actions import PenaltyGiven as PenaltyGiven
from rules.events.actions import RollKept as RollKept
from rules.events.actions import RollReopened as RollReopened
from rules.events.actions import SecretExposed as SecretExposed
from rules.events.actions import WeaknessJudged as WeaknessJudged
from rules.events.base import Audience as Audience
from rules.events.base import Cause as Cause
from rules.events.base import Event as Event
from rules.events.base import Notice as Notice
from rules.events.base import Play as Play
from rules.events.people import AutoVerdictsSet as AutoVerdictsSet
from rules.events.people import AwaySet as AwaySet
from rules.events.people import ChairOffered as ChairOffered
from rules.events.people import DeadlineMissed as DeadlineMissed
from rules.events.people import GameBegan as GameBegan
from rules.events.people import GameCreated as GameCreated
from rules.events.people import HeroAdded as HeroAdded
from rules.events.people import HeroLeft as HeroLeft
from rules.events.people import HeroTaken as HeroTaken
from rules.events.people import HouseRulesSet as HouseRulesSet
from rules.events.people import LanguageSet as LanguageSet
from rules.events.people import MissesCleared as MissesCleared
from rules.events.people import PaceSet as PaceSet
from rules.events.people import PackChanged as PackChanged
from rules.events.people import PauseSet as PauseSet
from rules.events.people import ProposalAnswered as ProposalAnswered
from rules.events.people import ProxySet as ProxySet
from rules.events.people import ScenaristChanged as ScenaristChanged
from rules.events.people import SecretEntrusted as SecretEntrusted
from rules.events.people import SecretRevised as SecretRevised
from rules.events.people import SeedChosen as SeedChosen
from rules.events.people import SheetProposed as SheetProposed
from rules.events.people import SheetRevised as SheetRevised
from rules.events.people import WaitingKept as WaitingKept
from rules.events.scenes import HeroPassed as HeroPassed
from rules.events.scenes import ModifierSet as ModifierSet
from rules.events.scenes import NumberSet as NumberSet
from rules.events.scenes import ProblemSet as ProblemSet
from rules.events.scenes import ProjectConcerned as ProjectConcerned
from rules.events.scenes import ProjectExcused as ProjectExcused
from rules.events.scenes import ProjectRetired as ProjectRetired
from rules.events.scenes import ProjectSet as ProjectSet
from rules.events.scenes import ProjectWithdrawn as ProjectWithdrawn
from rules.events.scenes import QuestionClosed as QuestionClosed
from rules.events.scenes import QuestionRaised as QuestionRaised
from rules.events.scenes import RoundOpened as RoundOpened
from rules.events.scenes import RoundSettled as RoundSettled
from rules.events.scenes import SceneCancelled as SceneCancelled
from rules.events.scenes import SceneClosed as SceneClosed
from rules.events.scenes import SceneOpened as SceneOpened
from rules.events.scenes import StageBegan as StageBegan
from rules.events.scenes import StateSet as StateSet
from rules.events.scenes import TalentAllowed as TalentAllowed
from rules.events.scenes import TalentsRefreshed as TalentsRefreshed
from rules.events.scenes import TroubleReturned as TroubleReturned
from rules.events.story import EpilogueTold as EpilogueTold
from rules.events.story import FinaleBegan as FinaleBegan
from rules.events.story import GameEnded as GameEnded
from rules.events.story import MoveUndone as MoveUndone
from rules.events.story import Narrated as Narrated
from rules.events.story import PassageSet as PassageSet
from rules.events.story import Said as Said
from rules.events.story import TroublePrepared as TroublePrepared
from rules.events.story import Whispered as Whispered


def kinds(base: type[Event] = Event) -> list[type[Event]]:
    """Every kind of event that a journal can hold."""
    below = [kind for child in base.__subclasses__() for kind in kinds(child)]
    return below if base in (Event, Notice, Play, DiceDrawn) else [base, *below]
