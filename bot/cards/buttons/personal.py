"""The buttons and prompts of anyone's private chat, and those that work anywhere."""

from enum import IntEnum

from bot.cards.buttons.wire import Language, Payload


class Part(IntEnum):
    """The part of a sheet that the builder asks for."""

    NAME = 0
    TALENTS = 1
    RESOURCES = 2
    WEAKNESS = 3
    SECRET = 4
    ABOUT = 5


class ShowGuide(Payload, tag="guide", frozen=True):
    pass


class ShowRules(Payload, tag="rules", frozen=True):
    pass


class DiceMenu(Payload, tag="dice", frozen=True):
    chart: bool


class FreeRoll(Payload, tag="free_roll", frozen=True):
    dice: int | None = None


class ShowOdds(Payload, tag="odds", frozen=True):
    dice: int | None = None


class ExportGame(Payload, tag="export", frozen=True):
    as_json: bool = False


class ShowHome(Payload, tag="home", frozen=True):
    pass


class ShowTodo(Payload, tag="todo", frozen=True):
    page: int = 0


class ShowMoves(Payload, tag="moves", frozen=True):
    """One game's moves, where they are too many for a card."""

    page: int


class ListGames(Payload, tag="games", frozen=True):
    """With `stashed`, that message waits for a choice among the games in which one has what it `needs`."""

    page: int = 0
    stashed: int = 0
    needs: int = 0
    with_solo: bool = False


class ChooseGame(Payload, tag="choose", frozen=True):
    """`stashed` is the message that waits for this choice, if any."""

    stashed: int


class ShowSettings(Payload, tag="settings", frozen=True):
    pass


class OwnLanguage(Payload, tag="language", frozen=True):
    language: Language


class SetZone(Payload, tag="zone", frozen=True):
    minutes: int | None = None


class SetQuiet(Payload, tag="quiet", frozen=True):
    start: int = -1
    end: int = -1


class Mute(Payload, tag="mute", frozen=True):
    on: bool


class Forget(Payload, tag="forget", frozen=True):
    confirmed: bool


class SendWhisper(Payload, tag="whisper", frozen=True):
    """A prompt names the player as well, so that a reply never reaches whoever has taken the hero since."""

    hero: int
    player: int = 0


class Build(Payload, tag="build", frozen=True):
    """In the builder's buttons, `hero` is the one whose sheet is being corrected."""

    afresh: bool
    hero: int = 0


class BuildPart(Payload, tag="build_part", frozen=True):
    part: Part
    hero: int = 0


class BuildSend(Payload, tag="build_send", frozen=True):
    """`seal` is of the sheet that the card showed, which is all that the tap confirms."""

    hero: int = 0
    seal: int = 0


class RewriteSheet(Payload, tag="rewrite", frozen=True):
    hero: int


class DropQuestion(Payload, tag="drop_question", frozen=True):
    pass


class UseText(Payload, tag="use_text", frozen=True):
    """`purpose` is a place in the list that is kept with the message."""

    message: int
    purpose: int


class ListUses(Payload, tag="list_uses", frozen=True):
    message: int


class DropText(Payload, tag="drop_text", frozen=True):
    message: int
