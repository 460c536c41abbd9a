"""A sheet on its way into the game: the reader's doubts, the read-back, and the Scenarist's answer."""

from collections.abc import Sequence

from markupsafe import Markup
from msgspec.structs import replace

from bot.cards.buttons.desk import Approve
from bot.cards.buttons.personal import RewriteSheet
from bot.cards.buttons.sheets import SendBack, SettleDoubt, WholeSheet
from bot.cards.heroes import written_lines
from bot.cards.kit import BLANK, Row, card, packed, wary
from bot.cards.scope import Pen, Scope
from bot.cards.voice import Voice, listed
from bot.telegram import fitting
from rules import limits
from rules.pack import Sheet
from rules.reading import Unreadable
from rules.seats import approver, is_in_range, secrets_learnt
from rules.table import BOT, Proposal, Table
from storage.posts import Card

# The rest of a message is for what is said around the sheet.
_ROOM = 3200
_CLIPS = (60, 30, 12)


def apart(v: Voice, sheet: Sheet, own: bool = True) -> list[Markup]:
    """A whole sheet, with what is public and what is not under headings of their own."""
    secret = v("hero-secret", text=sheet.secret) if sheet.secret else v("sheet-no-secret")
    private = v("sheet-private" if own else "sheet-private-ruled")
    return [v("sheet-public"), *written_lines(v, sheet), BLANK, private, secret]


def _is_scenarist(pen: Pen) -> bool:
    return isinstance(pen, Scope) and pen.view.reader == pen.table.scenarist.id


def _whole(pen: Pen, sheet: Sheet, proposal: int) -> list[Markup]:
    """An organiser is shown a proposal with its secret blanked, which is not to say that it has none."""
    if proposal and not _is_scenarist(pen):
        return [*written_lines(pen.v, sheet), BLANK, pen.v("sheet-secret-withheld")]
    return apart(pen.v, sheet, not _is_scenarist(pen))


def whole_card(pen: Pen, sheet: Sheet, proposal: int = 0) -> Card:
    return card(_whole(pen, sheet, proposal))


def read_back(pen: Pen, sheet: Sheet, proposal: int = 0) -> tuple[list[Markup], Row]:
    """As `apart`, within one message. If names must be cut for that, a button gives them whole."""
    v, lines, row = pen.v, _whole(pen, sheet, proposal), Row()
    for most in _CLIPS:
        if fitting.units(fitting.as_text("\n".join(lines))) <= _ROOM:
            break
        clipped = replace(
            sheet,
            talents=tuple(replace(each, name=v.short(each.name, most)) for each in sheet.talents),
            resources=tuple(replace(each, name=v.short(each.name, most)) for each in sheet.resources),
            about=v.short(sheet.about, 17 * most),
        )
        lines, row = _whole(pen, clipped, proposal), [pen.opener("button-whole-sheet", WholeSheet(proposal))]
    return lines, row


def doubt_card(pen: Pen, doubt: Unreadable, message: int, settled: int, *, tapped: bool) -> Card:
    v = pen.v
    named = {each.name.lower(): SettleDoubt(message, settled, each) for each in doubt.choices}
    buttons = [pen.button(f"button-doubt-{name}", answer) for name, answer in named.items()]
    rows = packed(map(wary, buttons) if tapped else buttons, most=1)
    return card([v(f"doubt-{doubt.cause}"), v.quote(str(doubt.details["text"]), limits.ABOUT)], rows)


def waiting_card(pen: Pen, sheet: Sheet | None) -> Card:
    """For someone who writes a hero before they have a game to bring it to."""
    lines, whole = read_back(pen, sheet) if sheet else ([pen.v("sheet-first")], [])
    way = pen.v("sheet-kept" if sheet else "sheet-way-in", button=pen.v.plain("button-own-hero"))
    return card([*lines, BLANK, way], [whole], pen.asks(RewriteSheet(hero=0)))


def proposed_words(table: Table, proposal: Proposal) -> str:
    """The message that tells a sheet's author who is to look at it, and why."""
    if approver(table, proposal) == BOT:
        return "sheet-in-range"
    return "sheet-in-play" if table.automatic and is_in_range(proposal.sheet) else "sheet-proposed"


def taken_card(s: Scope, sheet: Sheet, outcome: str, corrects: int = 0) -> Card:
    """A sheet that is sent in answer goes on correcting the hero `corrects`, whatever name it gives."""
    lines, _ = read_back(s, sheet)
    return card([*lines, BLANK, s.v(outcome)], asks=s.asks(RewriteSheet(corrects)) if corrects else "")


def approval_card(s: Scope, proposal: Proposal) -> Card:
    v, player = s.v, s.v.short(proposal.player.name, 40)
    yes, no = Approve(proposal.id, approved=True), Approve(proposal.id, approved=False)
    if proposal.wish:
        known = listed(v.short(each.name, 40) for each in secrets_learnt(s.table, proposal.player.id))
        lines: Sequence[Markup] = [
            v("decide-wish", player=player, hero=proposal.sheet.name),
            known and v("decide-wish-known", heroes=known),
        ]
        return card(lines, [[s.button("button-allow", yes), s.button("button-refuse", no)]])
    lines, whole = read_back(s, proposal.sheet, proposal.id)
    top = v("decide-revision" if proposal.hero else "decide-approval", player=player)
    rows = [
        whole,
        [s.button("button-approve", yes), s.button("button-reject", no)],
        [s.opener("button-reject-why", SendBack(proposal.id))],
    ]
    return card([top, BLANK, *lines], rows)


def answered_line(v: Voice, proposal: Proposal, approved: bool) -> Markup:
    """What the Scenarist's card says afterwards."""
    answer = "yes" if approved else "no"
    message = f"decided-wish-{answer}" if proposal.wish else f"decided-sheet-{answer}"
    return v(message, player=v.short(proposal.player.name, 40), hero=proposal.sheet.name)
