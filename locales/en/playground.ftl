## The playground's page

playground-language = English
playground-title = Red Hook
playground-subtitle = playground
playground-footnote = The real bot in a make-believe Telegram. Nothing leaves this computer.
playground-skip-to-group = Skip to the group’s message box

playground-cast = You are
playground-scenarist = Scenarist
playground-organiser = organiser
playground-player = player
playground-move = to move

playground-controls = Controls
playground-example = Play the example
playground-others = Let the others play
playground-day = Skip a day
playground-day-passed = A day goes by.
playground-afresh = Start afresh
playground-automatic = The bot as Scenarist
playground-solo = Play solo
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
playground-attach = Attach photos or files
playground-send = Send
playground-reply = Reply
playground-no-reply = Cancel the reply
playground-spoiler = Show the spoiler
playground-no-sound = Sent without sound
playground-edit = Edit
playground-editing = Editing
playground-edited = edited
playground-no-edit = Leave it as it was
playground-delete = Delete the message
playground-photo = Photo
playground-hidden-photo = Show the hidden photo
playground-veil = Hide the next photos under a spoiler
playground-styles = Styles
playground-style-bold = Bold
playground-style-italic = Italic
playground-style-underline = Underline
playground-style-strikethrough = Strikethrough
playground-style-spoiler = Spoiler
playground-style-code = Monospace
playground-style-quote = Quote
playground-style-link = Link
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
playground-error-endless = Too long: the playground takes { $limit } characters at a time. Send it in parts.
playground-error-big = This file is too big: the playground takes { $megabytes } MB at most.
playground-error-empty = This file is empty, and Telegram does not send empty files.
playground-error-stranger = The playground answers only its own page, opened at 127.0.0.1 or localhost.

## The command

cli-help-demo = Try the bot in a browser, with no token.
playground-cli-port = The page’s port on 127.0.0.1.
playground-cli-no-browser = Only print the address.
playground-cli-ready = The Red Hook playground is at { $address } (Ctrl-C stops it).
playground-cli-port-taken = Port { $port } is already in use. Choose another with --port, or leave that option out.
playground-cli-cannot-listen = Cannot listen on port { $port }: { $reason }. Choose another with --port.

## The table

playground-group-title = The Festival Committee
playground-name-0 = Squid
playground-name-1 = Gull
playground-name-2 = Crab
playground-name-3 = Moth
playground-name-4 = Newt

## Hints

playground-hint-new-game = Your first roll is a minute away. Press the glowing button: whoever starts the game is its Scenarist.
playground-hint-new-automatic = Nobody has to be the Scenarist: press the glowing button, and the bot runs the game. You get a hero like everyone else.
playground-hint-length = You are the organiser. Choose a short game for a first try: it has one trouble a stage.
playground-hint-new-solo = A short game for one, right here in the private chat. Press the glowing button.
playground-hint-solo-hero = Choose your hero. A tap shows the sheet first.
playground-hint-solo-take = Take this hero, or leaf through the others.
playground-hint-solo-scene = It is up to you alone. Take it on while you have dice.
playground-hint-solo-naming = You have won an advantage. Give it a name.
playground-hint-solo-done = Nothing else to do in this stage? Say so, and the story moves on.
playground-hint-solo-wait = The bot has the next word.
playground-hint-be-player = The game is on. The Scenarist has no hero, so take a player’s seat.
playground-hint-be-scenarist = That was your first roll! The verdict is the Scenarist’s, and it waits in their private chat.
playground-hint-be-other = The next move is { $name }’s.
playground-hint-join = Take a hero: send this command, or browse them all from the pinned board.
playground-hint-return = You are marked as away. Come back to the table.
playground-hint-act = Now send /act and what your hero does. A talent that you name is ticked for you.
playground-hint-what = Reply to your card with what your hero does. A talent that you name there is ticked for you.
playground-hint-aim = Choose what the action is for.
playground-hint-talents = Pick talents that fit. Each gives that many dice, and is then spent.
playground-hint-onward = The green button leads to more dice.
playground-hint-empty = You have no dice for this, so stay out: it costs nothing.
playground-hint-risky = Your 1s could take away their last dice, so stay out: it costs nothing.
playground-hint-stuck = This action is going nowhere. Leave it: it costs nothing.
playground-hint-no-dice = The helpers’ 1s have taken all your dice, and it is too late to withdraw. Face the fiasco.
playground-hint-resources = Each point of a resource adds a die, but never comes back.
playground-hint-advantage = An advantage adds its dice wherever it fits the story, and is not used up.
playground-hint-extras = The secret adds three dice, at the risk of exposure.
playground-hint-call = You can roll now, or call for help first.
playground-hint-roll = Roll! A 5 or 6 is a success, and a 1 takes one away.
playground-hint-faces = This table uses real dice: reply to the card with what you rolled.
playground-hint-keep = Keep the roll, or pay to reroll the misses.
playground-hint-effort = A special effort rerolls every miss. This may be the moment.
playground-hint-help = Someone calls for help. Lend them dice, or decline.
playground-hint-scene = The scene waits for you. Join in, or pass: a small pool risks a fiasco.
playground-hint-present = Every hero brings one attraction to the festival. Present yours.
playground-hint-idea = Pick an idea, or reply with one of your own.
playground-hint-festival = You have dice left: improve a project or work off a problem.
playground-hint-done = Nothing else to do in this stage? Say so, and the story moves on once everyone has.
playground-hint-naming = The table has won an advantage. Give it a name.
playground-hint-epilogue = The finale. Tell what becomes of your hero.
playground-hint-difficulty = A project needs its difficulty. Set it in your private chat.
playground-hint-verdict = The dice are in. Announce the verdict from your private chat.
playground-hint-narrate = The dice are in. Reply to the verdict with a few words for the table, or just announce it.
playground-hint-consequences = The dice are in, and this verdict has consequences. The desk suggests them: follow the glowing buttons.
playground-hint-story = The table is waiting to hear the story. The desk suggests the words: follow the glowing buttons.
playground-hint-suggestion = There is a ruling to make, and the desk suggests one: follow the glowing buttons.
playground-hint-exposure = A secret is out. Choose the state that it leaves.
playground-hint-lift = The secret is safe after all. Take back the state that it left.
playground-hint-rating = The trouble has won. Rate the problem that it leaves.
playground-hint-reward = The trouble is solved. Award an advantage.
playground-hint-approval = A player offers a hero sheet. Approve it or send it back.
playground-hint-resume = The game is paused. Resume it when you like.
playground-hint-go-on = The bot has been waiting since your undo. Let it go on when you are ready.
playground-hint-give-up = The heroes are getting nowhere. Open the scene and let them give up.
playground-hint-close = A scene has come to nothing. The desk suggests what to do: follow the glowing buttons.
playground-hint-trouble = Things are too calm. The desk suggests a trouble: follow the glowing buttons.
playground-hint-stage = This stage has had its fun. Begin the next: follow the glowing buttons.
playground-hint-finale = Time for the finale. Start it from the desk: follow the glowing buttons.
playground-hint-last-word = The epilogues are in. The last word is yours.
playground-hint-others = Now try a whole game. Take any seat, and the other four will play by themselves.
playground-hint-wait = The others are playing. Curious what silence does? Try “Skip a day” when the move is yours.
playground-hint-ended = The end! The chronicle of your game is in the group. Next time, let the bot run it.
playground-hint-ended-automatic = The end! The chronicle of your game is in the group. You can play alone, too.
playground-hint-ended-solo = The end! Your chronicle is in this chat. Now try it in company.

## The printed example

playground-example-project = Writers’ conference
playground-example-deed-1 = Talks the city into lending its library, and a goddess into giving the keynote.
playground-example-deed-2 = Writes to some old friends in Arkham.
playground-example-deed-3 = Assures every author that the others have already agreed.
playground-example-step-1 = The rulebook’s example. Medea, Moira and Georg take their seats. The table uses real dice, so that we can type the book’s very rolls.
playground-example-step-2 = Medea presents her project, a writers’ conference. The Scenarist is asked in private how hard it is.
playground-example-step-3 = The difficulty is 3. Medea declares five talents: 2 + 2 + 2 + 1 + 1 makes eight dice.
playground-example-step-4 = Three of her dice show 5 or 6, and a 1 takes one away: +2.
playground-example-step-5 = Moira brings one die and risks her secret for three more. Not one success: a fiasco, which costs the project 1.
playground-example-step-6 = The secret’s dice all missed, so it is exposed. The Scenarist may give her a state; like the book, we let her off.
playground-example-step-7 = Georg rolls six dice. Four successes, less one for the 1: +3.
playground-example-step-8 = Everyone has acted. The Scenarist gets the sum ready made: 2 − 1 + 3 = 4.
playground-example-step-9 = Four against a difficulty of 3: the conference goes on the project sheet with advantage +1.

## What the automatic players say

playground-first-deed = talks the harbour master into lending us the lighthouse, thanks to “{ $talent }”
playground-deed-0 = Consults a book that screams when opened.
playground-deed-1 = Calls in a favour from someone long dead.
playground-deed-2 = Explains, calmly and at length, that this is all quite normal.
playground-deed-3 = Draws a chalk circle and hopes that it is round enough.
playground-deed-4 = Sends in the junior cultists first.
playground-deed-5 = Produces a permit. The ink is still moving.
playground-deed-6 = Rolls up both sleeves and chants something practical.
playground-deed-7 = Bribes the nearest witness with pickled herring.
playground-deed-8 = Checks whether the stars are right, then goes ahead anyway.
playground-deed-9 = Forms a subcommittee and has it swear in blood.
playground-deed-10 = Knocks three times on the cellar door and asks nicely.
playground-deed-11 = Hangs bunting over the worst of it.
playground-aid-0 = Holds the lantern, mostly the right way up.
playground-aid-1 = Hums the low part of the chant.
playground-aid-2 = Keeps the constable talking.
playground-aid-3 = Passes the candles and offers unwanted advice.
playground-reward-0 = Grateful neighbours
playground-reward-1 = A friend in the deep
playground-reward-2 = Good press, for once
playground-reward-3 = A spare tentacle
playground-epilogue-0 = Retires to a quiet lighthouse. The ships learn to go round.
playground-epilogue-1 = Publishes a memoir. Three of its readers recover.
playground-epilogue-2 = Runs for alderman, and carries the graveyard by a landslide.
playground-epilogue-3 = Swears never again, and books the hall for next year.
playground-epilogue-4 = Walks into the sea, and sends postcards.
playground-narration-0 = Out in the harbour, something large turns over in its sleep.
playground-narration-1 = The gulls fall silent and take notes.
playground-narration-2 = The evening paper blames the weather.
playground-narration-3 = A constable looks, thinks of his pension, and walks on.
playground-last-word-0 = The lamps go out, the tide comes in, and Red Hook agrees never to speak of this.
