## Actions

told-declares = 🎭 { $hero } acts
told-helps = 🤝 { $hero } helps
told-declines = { $hero } does not help this time.
told-help-closed = ⌛ No more help is coming, and { $hero } rolls.
told-rolls = 🎲 { $hero } rolls { $faces }
told-effort = 💪 { $hero } makes an effort and rerolls: { $faces }
told-effort-chosen = 💪 { $hero } chooses to make an effort.
told-adds = 🎲 { $hero } gets more dice: { $faces }
told-foreseen = 👁 { $hero } rolls dice that were seen before an undo, and with different picks: { $faces }
told-kept = { $hero } keeps the roll.
told-reopened = 💪 After the correction, { $hero } may make a special effort.
told-kept-silence = ⌛ Time is up, so { $hero } keeps the roll as it stands.
told-faces-waived = { $hero } goes on without the added dice.
told-earned = ⭐ { $hero } gains 1 experience.
told-exposed = 🔦 <b>{ $hero }'s secret is out:</b> { $secret }
told-exposure-struck = 🤫 { $hero }'s secret counts as kept again. You heard nothing.
told-corrected = ✏️ The Scenarist looks over { $hero }'s picks and { $changes }.
told-struck = strikes <s>{ $terms }</s>
told-added = adds <b>{ $terms }</b>
told-the-secret = the secret
told-the-weakness = the weakness
told-refunded = { $hero }'s action is off, and costs nothing.
told-help-refunded = { $hero }'s help is off, and costs nothing.
told-lapsed = ⌛ { $hero } never rolled, so the action is off and costs nothing.

## Scenes

told-opened = 🎬 A scene opens: { $scene }.
told-passes = { $hero } passes in { $scene }.
told-goes-on = ⌛ No word from { $hero }, so { $scene } goes on.
told-no-project = ⌛ No project from { $hero } yet, so we go on. There is still time until stage 1 ends.
told-allowed = ✏️ The Scenarist lets { $hero } use “{ $talent }” in { $scene }.
told-verdict = ⚖️ <b>Verdict:</b> { $scene }
told-gave-up = The heroes give up.
told-round = ⚡ On to round { $round }.
told-scene-cancelled = The scene is off: { $scene }.
told-concerns = 🎡 { $scene } concerns the project “{ $project }”.
told-concerns-not = 🎡 { $scene } no longer concerns the project “{ $project }”.
told-scene-lapsed = ⌛ Nobody has stepped up, so the scene is off: { $scene }.
told-no-state = { $hero } gets away with no state this time.
told-no-reward = “{ $title }” brings no reward.

## Numbers

told-state-new = 🤕 { $hero } has a new state, <b>“{ $name }”</b> (−{ $new }).
told-state-changed = 🤕 { $hero }: <b>“{ $name }”</b> goes from −{ $old } to <b>−{ $new }</b>.
told-state-gone = 💊 { $hero } shakes off “<b>{ $name }</b>”.
told-modifier-advantage =
    ✨ { $whose ->
        [hero] { $owner } has
        [project] The project “{ $owner }” has
       *[table] Any of you may be helped by
    } the advantage <b>“{ $name }”</b> ({ $value }).
told-modifier-hindrance =
    🌫 { $whose ->
        [hero] { $owner } is up against
        [project] The project “{ $owner }” is up against
       *[table] Any of you may run into
    } the hindrance <b>“{ $name }”</b> ({ $value }).
told-modifier-gone =
    “{ $name }” no longer counts for { $whose ->
        [hero] { $owner }
        [project] the project “{ $owner }”
       *[table] anyone
    }.
told-project-advantage = 🎡 “{ $title }” joins the programme at <b>+{ $value }</b>.
told-project-complication = 🎡 “{ $title }” joins the programme at <b>−{ $value }</b>, with a complication.
told-project-even = 🎡 “{ $title }” joins the programme, no better and no worse than planned.
told-project-changed = 🎡 “{ $title }” goes from { $old } to <b>{ $new }</b>.
told-project-same = 🎡 “{ $title }” stays at <b>{ $value }</b>.
told-project-retired = 🎡 “{ $title }” is off the programme.
told-problem-new = 🕳 “{ $title }” stays with us as a <b>problem, rated { $new }</b>.
told-problem-changed = 🕳 The problem “{ $title }” goes from { $old } to <b>{ $new }</b>.
told-problem-gone = 🧹 The problem “{ $title }” is gone.
told-number = ✏️ { $label }: <b>{ $value }</b>
told-refreshed = ♻️ { $hero } has every talent back.
told-refreshed-one = ♻️ { $hero } has “{ $talent }” back.
dial-experience = experience
dial-efforts = efforts made
dial-strength = strength of “{ $name }”
dial-points = points left of “{ $name }”
dial-state = { $name }
dial-modifier = “{ $name }”
dial-project = project “{ $name }”
dial-problem = problem “{ $name }”
dial-difficulty = difficulty
dial-limit = fiasco limit
dial-progress = progress
dial-fiascos = fiascos

## People

told-hero-added = 🎭 A new face in Red Hook: <b>{ $hero }</b>.
told-taken = 🎭 { $player } plays <b>{ $hero }</b>.
told-left = 🚪 { $hero } has no player now. Anyone can take the hero with /join.
told-away = 💤 { $hero } steps out, and scenes will not wait. To come back, make any move or send /away again.
told-back = 👋 { $hero } is back.
told-away-silent = 💤 { $hero } has missed two moves in a row, so scenes will stop waiting. To come back, make any move.
told-proxy = 🕯 The Scenarist acts for { $hero } for now.
told-proxy-ended = 🕯 The Scenarist no longer acts for { $hero }.
told-revised = ✏️ { $hero } has a revised sheet: see /sheet.
told-chair-offered = 🪑 The Scenarist offers the game to whoever will run it. A player who takes it gives up their hero.
told-chair-kept = 🪑 The Scenarist keeps the game after all.
told-scenarist = 🕯 { $player } is the Scenarist now.
told-whisper = 🤫 <b>The Scenarist whispers to { $hero }:</b>
told-answer = 🤫 <b>{ $hero } whispers:</b>
told-epilogue = 🖋 { $hero } tells an epilogue.

## The game's course

told-pack = 📦 The game has a new pack of heroes, projects and troubles: “{ $title }”.
pack-untitled = untitled
told-language = 🌍 The game is in English now.
told-pace =
    { $hours ->
        [0] ⏱ We play live: no deadlines and no reminders.
        [one] ⏱ You have an hour for each move, counting from now.
       *[other] ⏱ You have { $hours } hours for each move, counting from now.
    }
told-auto-on = ⚖️ From now on I announce the verdicts, unless one needs the Scenarist's judgement.
told-auto-off = ⚖️ The Scenarist announces each verdict again.
told-paused = ⏸ The Scenarist pauses the game. The clocks stand still.
told-pause-asked = ⏸ Someone at the table asks for a pause, and needs no reason. The game stands still until the Scenarist resumes it.
told-resumed = ▶️ On with the game! The clocks start afresh.
told-began = ▶️ The game begins.
told-house = 🏠 A house rule, from the next action on: { $rules }.
told-stage =
    🎪 <b>{ $stage }</b>
    { $hint } Every talent is fresh again.
told-narrator = 📖 <b>The Scenarist</b>
told-voice = 🗣 <b>{ $name }</b>
told-finale = 🏁 <b>The finale!</b> The dice are put away, and Red Hook counts the cost.
told-ended = 🎪 The festival is over, and goes down in the town's annals as <b>“{ $ending }”</b>. Thank you for playing! Play again with this table, or start afresh with /newgame.
told-undone = ↩️ The Scenarist takes back a move.
undo-told = ↩️ <b>The Scenarist takes this back:</b>
undo-refund = All that it spent comes back.
undo-confirm = ↩️ <b>Take back this move?</b>
undo-minor = The answer to one of my questions.
undo-done = ↩️ Taken back.

## House rules

house-rule = { $rule } — <b>{ $choice }</b>
house-fiasco = Fiasco
house-fiasco-net = a net of 0 or less
house-fiasco-no-hits = no 5 or 6 rolled
house-talents = Talents come back
house-talents-stage = each stage
house-talents-scene = each scene
house-effort = Effort paid with Fatigue
house-effort-game = once a game
house-effort-stage = once a stage
house-effort-any = on any roll
house-early_cost = Cost of a fiasco in stage 1
house-late_cost = Cost of a fiasco later
house-dice = Dice
house-dice-bot = the bot rolls
house-dice-real = real dice, typed in
told-created =
    🎪 <b>Red Hook, New York.</b> There is fog on the docks, something is stirring under the pier, and the neighbourhood's rival cults have agreed to put on a festival together.

    You lead those cults, and { $player } is your Scenarist.
    <blockquote expandable>🔒 The dice are sealed, so nobody can change them now.
    The finale reveals their seed, and anyone can then check every roll.
    The seed's SHA-256:
    <code>{ $hash }</code></blockquote>
recalled-exposed = 🔦 { $hero }'s secret is exposed.
recalled-away = 💤 { $hero } is away, and scenes do not wait.
recalled-left = 🚪 { $hero } is left without a player.
