# Calls on the table, and answers to them.

# Replies that count as a tap on Done, between commas.
term-done = done, I'm done, im done, I am done, we're done, we are done, all done, ready, I'm ready, finished, next
lull-called = 🔔 { $who }
lull-until = ⏳ After { $time }, I move on without the rest if anyone is done or has made a move.
lull-overdue = ⏳ The time for this stage is up, so one Done or one finished move ends it.
toast-done-all = Noted. On we go.
toast-done-untimed = Noted. The story moves on when the others are done too.
ask-epilogue = 🖋 The dice are put away. What becomes of { $hero }? Reply with an epilogue.
room-silent = 🪑 The game is waiting for { $player }, who has been silent for { $days ->
        [one] a day
       *[other] { $days } days
    }. A group admin can take over as Scenarist, or let me run the game.
room-silent-automatic = 🪑 The game is waiting for { $player }, who has been silent for { $days ->
        [one] a day
       *[other] { $days } days
    }. Any player can take their place as organiser.
