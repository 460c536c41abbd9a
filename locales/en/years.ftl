## Next year's festival

button-play-again = 🎪 Play again
button-play-again-with-bot = 🤖 Play again with the bot
again-with-bot = 🎪 { $scenarist } ran this festival, and can start the next with “Play again”. Or I can run it, with the same heroes and you as the organiser.
told-next-year =
    🎪 <b>Red Hook, a year later.</b> It is festival no. { $number }, and the cults are rested and none the wiser. { $player } is your Scenarist.
    { $sealed }
told-next-year-automatic =
    🎪 <b>Red Hook, a year later.</b> It is festival no. { $number }, and the cults are rested and none the wiser. I am your Scenarist, and { $player } is the organiser.
    { $sealed }
told-next-year-solo =
    🎪 <b>Red Hook, a year later.</b> It is your festival no. { $number }.
    { $sealed }
next-year-sealed =
    <blockquote expandable>🔒 The dice are sealed anew, and the finale reveals their seed.
    The seed's SHA-256:
    <code>{ $hash }</code></blockquote>
told-still-away = 💤 { $hero } is still away, and scenes will not wait. { $player }, make any move to come back.
solo-farewell-again = 🐙 Another year, another festival? Or add me to a group: I can run the game there too.
desk-troubles-met = 🔁 marks those that this table has met in an earlier year.
toast-again = Here's to another year!
oops-again-running = The next game has begun already.
oops-again-later = There has been another festival here since. Use “Play again” under that one, or on the /board.
refused-not_over = This game is not over yet.
refused-not_at_table = Only those who were at this table can call it together again. /newgame starts a game of your own.
