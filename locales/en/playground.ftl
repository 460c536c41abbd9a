## The playground's page

playground-language = English
playground-title = Red Hook
playground-subtitle = playground
playground-footnote = The real bot in a make-believe Telegram. Nothing leaves this computer.
playground-skip-to-group = Skip to the group’s message box

playground-cast = You are
playground-scenarist = Scenarist
playground-player = player
playground-move = to move

playground-controls = Controls
playground-example = Play the example
playground-others = Let the others play
playground-day = Skip a day
playground-day-passed = A day goes by.
playground-afresh = Start afresh
playground-hints = Hints
playground-dark = Dark theme
playground-confirm = This starts a new table, and the game you have here will be gone.
playground-confirm-yes = Start a new table
playground-confirm-no = Keep playing

playground-become = Play as { $name }
playground-show = Show me
playground-prefill = Type it for me
playground-step = Step { $step } of { $total }.
playground-next = Next step
playground-done = Play on from here
playground-hide = Hide

## The two chats

playground-group = Group
playground-private = Private chat
playground-private-of = bot · only { $name } sees this chat
playground-members = { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
playground-messages = Messages
playground-pinned = Pinned message
playground-closed = A bot cannot write first. Press Start to let it.
playground-start = Start
playground-down = To the newest message
playground-commands = Commands
playground-message = Message
playground-attach = Attach a file or a photo
playground-send = Send
playground-reply = Reply
playground-no-reply = Cancel the reply
playground-spoiler = Show the spoiler
playground-ok = OK
playground-size = { $kilobytes } KB
playground-notice-pinned = { $name } pinned a message
playground-notice-joined = { $name } joined the group
playground-notice-left = { $name } left the group

## What can go wrong

playground-error-offline = The playground has stopped. Run “redhook demo” again, and this page will pick up.
playground-error-silent = The bot did not answer. The terminal where it runs may say why.
playground-error-stale = The table has changed since this page showed it. Try again.
playground-error-gone = That message is no longer in the chat.
playground-error-long = Too long: Telegram takes { $limit } characters here at most.
playground-error-big = This file is too big: the playground takes { $megabytes } MB at most.
playground-error-empty = This file is empty, and Telegram does not send empty files.
playground-error-stranger = The playground answers only its own page, opened at 127.0.0.1 or localhost.
