## Labels. Two share a row on a phone only if each is under about 17 characters.

button-back = ‹ Back
button-cancel = Cancel
button-confirm = Confirm
button-new-game = 🎪 New game in English
button-who = It's me
button-heroes = 🎭 Take a hero
button-all-heroes = All heroes
button-look = 🎭 See { $hero }
button-take = Play as { $hero }
button-own-hero = ✍️ Bring my own hero
button-my-secret = 🤫 My sheet and secret
button-private = 💬 Open the private chat
button-sheet = 📜 Sheets
button-more = ☰ More
button-act = 🎲 Act
button-project = 🎡 My project
button-festival = 🛠 Improve or work off
button-improve = 🎡 { $value } · { $title }
button-work-off = 🕳 { $rating } · { $title }
button-rules = 📖 Rules
button-guide = ❔ Commands
button-free-roll = 🎲 Free roll
button-odds = 🔮 Odds
button-chronicle = 📕 Chronicle
button-json = 🗂 JSON export
button-away = 💤 I'm away
button-return = 👋 I'm back
button-leave = 🚪 Leave
button-ask-pause = ⏸ Pause, anonymously
button-bring-board = ⬇️ Repost board
button-take-over = 🪑 Take over
button-take-chair = 🪑 Become the Scenarist

## Actions

button-join-in = 🎲 Join in
button-take-task = 🎲 Take it on
button-pass = Pass
button-aim = 🎯 Aim
button-to-resources = Resources ›
button-to-extras = Secret and weakness ›
button-to-weakness = Weakness ›
button-to-factors = What else counts ›
button-claim = Claim another project's advantage…
button-move-to = ➡️ Move it to “{ $scene }”
button-edge = ✨ Gain an edge
button-edge-unnamed = Name it after the action
button-secret = 🤫 Secret: +3 dice, may be exposed
button-weakness = 🩹 Weakness: −2 dice, +1 experience
button-weakness-help = 🩹 Weakness: −2 dice
button-roll = 🎲 Roll
button-roll-nothing = Roll no dice
button-roll-real = 🎲 Roll my dice
button-call-help = 📣 Call for help
button-bring-card = ⬇️ Show the card
button-help = 🤝 Help
button-decline = Not this time
button-withdraw = Withdraw
button-keep = Keep
button-keep-instead = Keep the first roll
button-effort-fatigue = 💪 Reroll for Fatigue 1
button-effort-experience = ⭐ Reroll for 1 experience
button-again = ↻ Try again
button-keep-name = Keep the trouble's name
button-make-project = 🎡 Turn it into a project
button-no-epilogue = No epilogue from me

## In private

button-add-to-group = ➕ Add me to a group
button-todo = 📌 My moves
button-games = 🎪 My games
button-settings = ⚙️ Settings
button-to-card = ↗️ To the card
button-to-draft = ↗️ To my unfinished action
button-bring-mine = ⬇️ Repost it in the group
button-whisper-back = 🤫 Whisper to the Scenarist
button-rewrite = ✍️ Edit sheet
button-zone = 🌍 Time zone
button-quiet = 🌙 Quiet hours
button-reminders = Reminders
button-forget = Delete my settings
button-build-send = The hero is ready
button-build-clear = Start afresh

## The desk

button-desk = 🕯 Desk
button-announce = Announce
button-correct = ✏️ Correct first
button-open-scene = ✏️ Edit the scene
button-award = Award { $value }
button-no-reward = No reward
button-no-state = No state this time
button-add-state = + State
button-add-hindrance = + Hindrance
button-approve = Approve
button-reject = Send back
button-pause = ⏸ Pause
button-resume = ▶️ Resume
button-end = End with no last word
button-scenes =
    { $count ->
        [none] 🎬 Scenes
       *[other] 🎬 Scenes: { $count }
    }
button-troubles = ⚡ Troubles
button-project-sheet = 🎡 Project sheet
button-narrate = 📖 Narrate
button-voice = 🗣 As a character
button-undo = ↩️ Undo
button-undo-more = ↩️ Undo another
button-options = ⚙️ The game
button-next-stage = ⏭ Next stage
button-finale = 🏁 Finale
button-own-state = + Another…
button-task = 🎯 Set a task
button-whisper = 🤫 Whisper
button-modifier = ± Advantage or hindrance
button-numbers = 🔢 Numbers
button-seat = 🪑 The player
button-refresh-all = ♻️ Refresh all talents
button-proxy = Act for this hero
button-stop-proxy = Stop acting for this hero
button-mark-away = Mark as away
button-mark-back = Mark as back
button-release = Free the hero for another player
button-fix = ✏️ Action: { $hero }
button-fix-help = ✏️ Help: { $hero }
button-barred = Allow a similar talent
button-strike = Cancel and refund the action
button-closing-0 = Close it now
button-closing-1 = They give up
button-closing-2 = Cancel round
button-closing-3 = Cancel scene
button-own-trouble = ✍️ My own
button-unleash = ⚡ Unleash it
button-prepare = 🗝 Adjust first
button-easier = Difficulty −1
button-harder = Difficulty +1
button-limit-down = Limit −1
button-limit-up = Limit +1
button-discard = Discard
button-auto = Automatic verdicts
button-house = 🏠 House rules
button-pack = 📦 Pack
button-download-pack = Download the built-in pack
button-new-hero = ✍️ New hero
button-successor = 🪑 Hand over
button-offer-chair = Offer it to the whole group
button-withdraw-offer = Withdraw the offer
button-delete = Delete game
button-pace =
    { $hours ->
        [0] Untimed
       *[other] { $hours } h
    }

## Toasts

toast-begun = Your card is at the bottom of the chat.
toast-begun-already = You have begun already: your card is below.
toast-scene-over = That scene is over, so this is now a task of its own.
toast-pool =
    You have { $dice } { $dice ->
        [one] die
       *[other] dice
    }
toast-pool-secret =
    { $dice ->
        [0] You have only the secret's 3 dice
        [one] You have { $dice } die, and 3 more for the secret
       *[other] You have { $dice } dice, and 3 more for the secret
    }
toast-pool-changed = Your dice have changed since you picked them, so I have not rolled. Look at the card again.
toast-pick-talent = Nothing to roll yet. Tap a talent, or name one in a reply to the card.
toast-pick-more = Penalties take every die so far. Add another talent.
toast-pick-other = Nothing to roll yet. Spend a resource, stake your secret, or pass.
toast-pick-nothing = You have no dice left to roll. The card shows what you can do.
toast-no-dice-yet = Nothing to roll yet. Wait for help, or choose on the card.
toast-called = I have called the others. Roll whenever you like.
toast-type-faces = Roll your dice, and reply to the card with what comes up.
toast-rolled = 🎲 { $faces }
toast-kept = The roll stands.
toast-declined = All right, not this time.
toast-passed = You pass.
toast-taken = You play { $hero }.
toast-away = You are away: no scene waits for you until you move again.
toast-back = Welcome back.
toast-brought = It is at the bottom of the group's chat.
toast-file = The file is on its way.
toast-corrected = Corrected. I will tell the table.
toast-unleashed = The trouble is on its way to the group.
toast-pause-asked = The game is paused. Nobody will know who asked.
toast-no-epilogue = All right, no epilogue.
toast-ask-again = The game has moved since I asked. Look again, and confirm.
button-lead-rolls = 🎲 Roll: { $hero }
