import pytest

from rules import commands as do
from rules import limits
from rules.cast import characters, resolve
from rules.pack import Character, Pack
from rules.refusal import Reason
from rules.views import history, view
from tests.rules.playing import ANN, SCENARIST, Play, refused

PYM = Character({"en": "Verger Pym", "ru": "Служка Пим"}, "Sold the clapper.", "Hush.")
PACK = Pack("", characters=(PYM, Character("Widow Crake"), Character("Widow Orne")))
CAST = {"The Mayor": "", "Служка Пим": ""}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("verger pym", PYM.name),
        ("СЛУЖКА", PYM.name),
        ("the mayor", "The Mayor"),
        ("widow orne", "Widow Orne"),
        ("widow", None),
        ("Nobody", None),
        ("", None),
    ],
)
def test_a_typed_name_finds_one_character_or_none(typed, name):
    found = resolve(typed, CAST, PACK)
    assert (found and found.name) == name


def test_whoever_speaks_is_remembered_once_and_keeps_the_packs_note_until_it_is_replaced():
    play = Play(ANN)
    for voice in ("Verger Pym", "verger  PYM", ""):
        play.rule(do.Narrate("Hush.", voice))
    assert play.game.vault.cast == {"Verger Pym": ""}
    assert characters(play.game.vault.cast, PACK) == list(PACK.characters)
    play.rule(do.NoteCharacter("VERGER PYM", "Owes Ann."))
    assert characters(play.game.vault.cast, PACK)[0].about == "Owes Ann."
    play.rule(do.ForgetCharacter("verger pym"))
    assert play.game.vault.cast == {}


def test_notes_are_the_scenarists_alone():
    play = Play(ANN)
    play.rule(do.NoteCharacter("Pym", "guilty"))
    with refused(Reason.SCENARIST_ONLY):
        play.send(ANN, do.NoteCharacter("Pym", "innocent"))
    assert [bool(view(play.game, reader).cast) for reader in (0, ANN, SCENARIST)] == [False, False, True]
    assert "guilty" not in repr([move for _, move, _, _ in history("game", play.journal, ANN)])


def test_a_full_cast_stops_nobody_from_speaking():
    play = Play(ANN)
    for n in range(limits.CAST + 1):
        play.rule(do.Narrate("Hello.", f"Extra {n}"))
    assert len(play.game.vault.cast) == limits.CAST
    with refused(Reason.TOO_MANY):
        play.rule(do.NoteCharacter("One more"))
