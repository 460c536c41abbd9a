## Actions

told-declares = 🎭 { $hero } acts
told-helps = 🤝 { $hero } helps
told-declines = { $hero } does not help this time.
told-help-closed = ⌛ Help is closed, and { $hero } rolls.
told-rolls = 🎲 { $hero } rolls { $faces }
told-effort = 💪 { $hero } makes an effort and rerolls: { $faces }
told-effort-chosen = 💪 { $hero } chooses to make an effort.
told-adds = 🎲 { $hero } gets more dice: { $faces }
told-foreseen = 👁 { $hero } rolls faces that were seen before an undo, with a changed declaration: { $faces }
told-kept = { $hero } keeps the roll.
told-reopened = 💪 After the correction, { $hero } may make a special effort.
told-kept-silence = ⌛ Time is up, so { $hero } keeps the roll as it lies.
told-faces-waived = { $hero } goes on without the added dice.
told-earned = ⭐ { $hero } gains 1 experience.
told-exposed = 🔦 <b>{ $hero }'s secret is out:</b> { $secret }
told-exposure-struck = 🤫 { $hero }'s secret counts as kept again. You heard nothing.
told-corrected = ✏️ The Scenarist corrects { $hero }'s declaration: { $changes }
told-struck = strikes <s>{ $terms }</s>
told-added = adds <b>{ $terms }</b>
told-refunded = { $hero }'s action is cancelled and refunded.
told-help-refunded = { $hero }'s help is cancelled and refunded.
told-lapsed = ⌛ { $hero }'s action was never rolled, so it is refunded.

## Scenes

told-opened = 🎬 A scene opens: { $scene }.
told-passes = { $hero } passes in { $scene }.
told-goes-on = ⌛ No answer from { $hero }, so { $scene } does not wait.
told-no-project = ⌛ { $hero } has presented no project, and the game goes on. It is not too late while stage 1 lasts.
told-allowed = ✏️ The Scenarist lets { $hero } use “{ $talent }” in { $scene }.
told-verdict = ⚖️ <b>Verdict:</b> { $scene }
told-gave-up = The heroes give up.
told-round = ⚡ Round { $round } opens.
told-scene-cancelled = Cancelled: { $scene }.
told-concerns = 🎡 { $scene } concerns the project “{ $project }”.
told-concerns-not = 🎡 { $scene } no longer concerns the project “{ $project }”.
told-scene-lapsed = ⌛ Nobody has acted, so this is dropped: { $scene }.
told-no-state = { $hero } gets away with no state this time.
told-no-reward = “{ $title }” brings no reward.

## Numbers

told-state-new = 🤕 { $hero } gets a state: <b>{ $name } { $new }</b>.
told-state-changed = 🤕 { $hero }: <b>{ $name }</b> { $old } → <b>{ $new }</b>.
told-state-gone = 💊 { $hero } is rid of <b>{ $name }</b>.
told-modifier-advantage = ✨ Advantage: <b>{ $name } { $value }</b> ({ $owner }).
told-modifier-hindrance = 🌫 Hindrance: <b>{ $name } { $value }</b> ({ $owner }).
told-modifier-gone = “{ $name }” no longer applies ({ $owner }).
told-project-advantage = 🎡 “{ $title }” is entered with <b>advantage +{ $value }</b>.
told-project-complication = 🎡 “{ $title }” is entered with <b>complication { $value }</b>.
told-project-even = 🎡 “{ $title }” is entered with no advantage and no complication.
told-project-changed = 🎡 “{ $title }”: { $old } → <b>{ $new }</b>.
told-project-retired = 🎡 “{ $title }” is off the programme.
told-problem-new = 🕳 “{ $title }” is entered as a <b>problem, rated { $new }</b>.
told-problem-changed = 🕳 The problem “{ $title }”: { $old } → <b>{ $new }</b>.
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
told-away = 💤 { $hero } is away, and no scene will wait. Any move, or /away again, brings the hero back.
told-back = 👋 { $hero } is back.
told-away-silent = 💤 { $hero } misses two moves in a row, and no scene will wait. Any move brings the hero back.
told-proxy = 🕯 The Scenarist acts for { $hero } for now.
told-proxy-ended = 🕯 The Scenarist no longer acts for { $hero }.
told-revised = ✏️ The sheet of { $hero } is corrected; /sheet shows it.
told-chair-offered = 🪑 The Scenarist offers the game to whoever will run it. A player who takes it gives up their hero.
told-chair-kept = 🪑 The Scenarist keeps the game after all.
told-scenarist = 🕯 { $player } is the Scenarist now.
told-whisper = 🤫 <b>The Scenarist whispers to { $hero }:</b>
told-answer = 🤫 <b>{ $hero } whispers:</b>
told-epilogue = 🖋 { $hero } has an epilogue.

## The game's course

told-pack = 📦 The game has a new pack of heroes, projects and troubles: “{ $title }”.
pack-untitled = untitled
told-language = 🌍 The game is in English now.
told-pace =
    { $hours ->
        [0] ⏱ The pace is live: no deadlines and no reminders.
       *[other] ⏱ The pace is { $hours } hours a move. Any running deadline starts afresh.
    }
told-auto-on = ⚖️ Verdicts are automatic now, wherever no judgement is needed.
told-auto-off = ⚖️ The Scenarist announces each verdict again.
told-paused = ⏸ The Scenarist pauses the game. No clock is running.
told-pause-asked = ⏸ Someone at the table asks for a pause, and needs no reason. The game stands still until the Scenarist resumes it.
told-resumed = ▶️ The game goes on, and every deadline starts afresh.
told-began = ▶️ The game begins.
told-house = 🏠 From the next action on: { $rules }.
told-stage =
    🎪 <b>{ $stage }</b>
    { $hint } Every talent is fresh again.
told-narrator = 📖 <b>The Scenarist</b>
told-voice = 🗣 <b>{ $name }</b>
told-finale = 🏁 <b>The finale!</b> The dice are put away, and Red Hook counts the cost.
told-ended = 🎪 <b>The festival is over,</b> with a score of <b>{ $score }</b>. Thank you for playing! /newgame starts another.
told-undone = ↩️ The Scenarist takes back a move.
undo-told = ↩️ <b>The Scenarist takes this back,</b> and all that it spent is refunded:
undo-confirm = ↩️ <b>Take back this move?</b>
undo-minor = The answer to a question that was pending.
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
    🎪 <b>A new game begins,</b> with { $player } as its Scenarist.
    <blockquote expandable>🔒 The dice are sealed, so nobody can change them now.
    The finale reveals their seed, and anyone can then check every roll.
    The seed's SHA-256:
    <code>{ $hash }</code></blockquote>
recalled-exposed = 🔦 { $hero }'s secret is exposed.
