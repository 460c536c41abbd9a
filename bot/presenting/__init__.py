"""From a change in a game to posts, notices and stale cards. Handlers send none of these."""

from bot.presenting.abandonment import tell_abandoned
from bot.presenting.bulletins import settle_bulletins
from bot.presenting.copies import send_copies
from bot.presenting.cues import follow_cues
from bot.presenting.lessons import place_lessons
from bot.presenting.live_cards import change_cards, post_rolls, refresh_cards
from bot.presenting.news import send_chronicle, tell_table
from bot.presenting.notices import send_notices
from bot.presenting.people import tell_people
from bot.presenting.screens import expire_screens
from bot.presenting.solo import keep_foremost
from bot.presenting.undoing import tell_undo

# In the order in which a chat gets them: dice, posts, news, the cards that it calls for, and the tidying.
PRESENTERS = (
    send_notices,
    place_lessons,
    tell_undo,
    post_rolls,
    send_copies,
    tell_table,
    tell_people,
    send_chronicle,
    follow_cues,
    change_cards,
    tell_abandoned,
    settle_bulletins,
    expire_screens,
    keep_foremost,
    refresh_cards,
)
