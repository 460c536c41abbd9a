## Words

language-name = English
scenarist = Scenarist
fatigue = Fatigue
term-weakness = weakness
term-help = help
term-secret = secret
term-minus = minus
term-plus = plus
owner-table = the whole table
until = (until { $time })
done = Done.
dismissed = Never mind, then.
stage-1 = Stage 1: Preparation
stage-2 = Stage 2: The eve
stage-3 = Stage 3: The festival
stage-hint-1 = Each hero presents one project for the festival; the others may join in.
stage-hint-2 = Troubles strike, and the heroes meet them together.
stage-hint-3 = Improve projects, work off problems and weather new troubles.
phase-finale = The finale
phase-ended = Finished

## Pools, dice and odds

pool-sum =
    { $dice ->
        [0] Penalties take <b>every die</b>
        [one] Rolling <b>{ $dice } die</b>
       *[other] Rolling <b>{ $dice } dice</b>
    } ({ $sum })
pool-empty = No dice yet.
pool-none = No dice.
pool-only-penalties = No dice yet, and penalties will take { $dice }: { $sum }.
pool-only-penalty =
    No dice yet, and “{ $name }” will take { $dice ->
        [1] one
       *[other] { $dice }
    }.
pool-only-fatigue =
    No dice yet. Fatigue will take { $dice ->
        [1] one
       *[other] { $dice }
    }.
pool-only-secret = Rolling only the secret's <b>3 dice</b>
pool-secret-spared = Rolling only the secret's <b>3 dice</b>, which penalties cannot touch ({ $sum })
pool-bounded = — { $most } is all that one hand holds
pool-secret = and <b>3</b> more for the secret
pool-unmarked = Left out: { $names }
pool-claimed = Claimed from another project: { $names }
dice-rolled = 🎲 { $faces }
dice-typed = 🎲 { $faces } <i>(real dice)</i>
dice-with-secret = { $pool } · secret: { $secret }
dice-only-secret = secret: { $secret }
dice-effort-fatigue = 💪 { $faces } <i>(effort, for Fatigue 1)</i>
dice-effort-experience = ⭐ { $faces } <i>(effort, for 1 experience)</i>
dice-count =
    { $hits } successes, but { $ones ->
        [1] a one eats one of them
       *[other] the ones eat { $ones }
    }, which leaves <b>{ $net }</b>
dice-count-eaten =
    { $hits ->
        [1] A one eats the only success
        [2] The ones eat both successes
       *[other] The ones eat all { $hits } successes
    }
dice-count-below =
    The ones eat { $hits ->
        [1] the only success
        [2] both successes
       *[other] every success
    } and drag the roll down to <b>{ $net }</b>
dice-count-hits =
    Fives and sixes give <b>{ $hits } { $hits ->
        [one] success
       *[other] successes
    }</b>
dice-count-ones = Not a single success, and ones make it <b>{ $net }</b>
dice-count-none = Not a single success
chances = success { $success } · fiasco { $fiasco }
chances-needed = { $success } to get the missing { $needed } alone · fiasco { $fiasco }
chances-beyond = { $needed } is too much for one hero · fiasco { $fiasco }
chances-still = { $success } that it is still enough · fiasco { $fiasco }
chances-fiasco = fiasco { $fiasco }
chances-exposure = exposure { $chance }
chances-harm = 🔮 chance of doing harm { $chance }
chances-harm-short = chance of doing harm { $chance }
outlook = 🔮 The heroes' chance to do it in one go, with half their remaining talents or all:
free-roll =
    🎲 { $name } rolls { $dice } { $dice ->
        [one] die
       *[other] dice
    }, just for fun:
chart-title =
    🔮 <b>What to expect from { $dice } { $dice ->
        [one] die
       *[other] dice
    }</b>
chart-fiasco = Fiasco: <b>{ $plain }</b>, with effort { $effort }
chart-least = At least { $net }: <b>{ $plain }</b>, with effort { $effort }
dice-menu-roll = How many dice shall I roll? Tap, or reply with a number.
dice-menu-odds = The odds for how many dice? Tap, or reply with a number.

## The walk

walk-acts = 🎭 <b>{ $hero }</b> acts
walk-in-scene = 🎭 <b>{ $hero }</b> · { $scene }
walk-helps = 🤝 <b>{ $hero }</b> helps { $lead }
walk-difficulty = Difficulty: <b>{ $difficulty }</b>
walk-aim = Aim: { $aim }
walk-concerns = Project: “{ $project }”
walk-awaited = ☝️ You are awaited in { $scene }. This is a separate task: what you spend here will not help there.
walk-heard = 👂 Your post names { $talents }
walk-barred = 🚫 “{ $talent }” does not count: { $hero } already brings “{ $theirs }” to this joint work.
walk-spent = 🚫 “{ $talent }” does not count: you have already used it.
walk-no-dice = ⚠️ With no dice at all, this is a certain fiasco.
walk-no-help-dice = ⚠️ With no dice at all, this help does nothing.
aim-plain = Just get it done
aim-heal = 💊 { $hero }: heal “{ $name }”
aim-edge = ✨ gain the edge “{ $name }”
aim-ease = 🧹 Ease “{ $name }”
edge-unnamed = an edge
step-what = 👉 { $player }, <b>reply to this card</b> with what { $hero } does. Name the talents there, or tap them.
step-talents =
    👉 { $player }, which <b>talents</b> apply? Each works once a { $per ->
        [scene] scene
       *[stage] stage
    }.
step-resources = 👉 { $player }, spend any <b>resources</b>? Each point adds a die and is gone for good.
step-extras = 👉 { $player }, what <b>else</b> counts? Mark what fits the story.
step-aim = 👉 { $player }, what is the <b>aim</b>? Each success heals a state by one, or adds one to an advantage. If this is about a project, mark it.
step-edge = 👉 { $player }, what is the advantage called? <b>Reply to this card</b> with its name.
step-claim = 👉 { $player }, does <b>another project's</b> advantage really help here? Everyone will see that you claim it.

## A declared action

action-helped = 🤝 { $helpers }
action-helper-gives = { $hero } adds { $dice }
action-helper-takes = { $hero } gets in the way and costs { $dice }
action-helper-nothing = { $hero } tries in vain
action-calls = 📣 { $heroes }, will you lend a hand? Tap Help, or reply with what your hero does. Once { $player } rolls, it is too late.
action-roll-now = 👉 { $player }, your roll.
action-type =
    👉 { $player }, roll <b>{ $count } { $count ->
        [one] die
       *[other] dice
    }</b> and <b>reply to this card</b> with what comes up.
action-type-secret =
    { $count ->
        [1] Put the secret's die last.
       *[other] Put the secret's { $count } dice last.
    }
action-keep = 👉 { $player }, keep the roll to go on.
action-enough = That is already enough.
action-keep-or-effort =
    👉 { $player }, keep this, or make a special effort and reroll { $dice } { $dice ->
        [one] die
       *[other] dice
    }?
action-effort-chances = 🔮 After a reroll: { $chances }
action-would-expose = ⚠️ As it stands, the secret will be exposed.
action-exposed = 🔦 The secret is exposed!
action-earned = ⭐ +1 experience for the weakness
action-foreseen = 👁 These dice were seen before an undo, and the picks have changed since.
action-fiasco = 💥 <b>{ $hero }: a fiasco</b>
action-short = ❌ <b>{ $hero }: not enough,</b> { $successes } of { $difficulty }
action-successes =
    ✅ <b>{ $hero }: { $successes } { $successes ->
        [one] success
       *[other] successes
    }</b>
action-help-gives =
    🤝 <b>{ $hero } helps:</b> { $lead } gains <b>{ $dice } { $dice ->
        [one] die
       *[other] dice
    }</b>
action-help-takes =
    💥 <b>{ $hero } gets in the way:</b> { $lead } loses <b>{ $dice } { $dice ->
        [one] die
       *[other] dice
    }</b>
action-help-nothing = 🤝 <b>{ $hero } tries to help,</b> but { $lead } gains no dice by it
action-too-late = Too late to roll: the trouble has won. What you put in comes back with the verdict.
action-awaits-verdict = ⏳ Over to the Scenarist for the verdict.
ending-dropped = Cancelled. Nothing is spent.
ending-lapsed = ⌛ Time ran out. Nothing is spent.
ending-overtaken = The game has moved on. Nothing is spent.
ending-refunded = Cancelled. Whatever was spent comes back.
ending-cancelled = Cancelled.
ending-next-round = This round ends with no verdict, and the trouble goes on below.
ending-undone = ↩️ Taken back by the Scenarist.
ending-named = 🏆 The reward is on the project sheet.
ending-rolled = 🎲 { $hero }: the roll is below.
ending-project-stays = Nothing is spent, and your project stays open. You can withdraw it on its card.

## Scenes

scene-untitled = { $hero }'s task
scene-name-task = “{ $title }”
scene-name-project = “{ $title }”
scene-name-trouble = “{ $title }”
scene-name-improve = improving “{ $title }”
scene-name-work-off = working off “{ $title }”
scene-task = 🎯 A task for { $hero }: <b>{ $title }</b>
scene-project = 🎡 Project: <b>{ $title }</b>
scene-trouble = ⚡ Trouble: <b>{ $title }</b> · round { $round }
scene-improve = 🛠 Improving a project: <b>{ $title }</b>
scene-work-off = 🛠 Working off a problem: <b>{ $title }</b>
scene-author = Presented by { $hero }
scene-difficulty-due = The Scenarist will name the difficulty. No need to wait.
scene-rating = The problem is rated <b>{ $rating }</b>, and every success wears it down.
scene-standing =
    Successes: <b>{ $progress } of { $difficulty }</b>{ $fiascos ->
        [0] .
        [one] , with <b>{ $fiascos } fiasco</b>.
       *[other] , with <b>{ $fiascos } fiascos</b>.
    }
scene-ahead =
    <b>{ $progress } successes</b>, where { $difficulty ->
        [1] one
       *[other] { $difficulty }
    } would do.
scene-behind =
    It takes { $difficulty }, { $earlier ->
        [0] and
       *[other] earlier rounds give { $earlier }, and
    } this round is in the red so far ({ $total }): <b>{ $needed }</b> to go.
scene-fiascos =
    { $fiascos ->
        [1] There has been <b>one fiasco</b>.
       *[other] There have been <b>{ $fiascos } fiascos</b>.
    }
scene-spare =
    You can survive { $fiascos ->
        [0] { $spare }
       *[other] { $spare } more
    } { $spare ->
        [one] fiasco
       *[other] fiascos
    }.
scene-no-spare = The next fiasco is fatal.
scene-over-limit =
    { $limit ->
        [0] There was no room for even one.
       *[other] There was room for only { $limit }.
    }
scene-within-limit =
    { $fiascos ->
        [0] Not a single fiasco.
       *[other] There was room for { $limit }.
    }
scene-total = That makes <b>{ $total }</b> so far.
scene-needs = You need <b>{ $needed }</b> more.
scene-concerns = 🎡 This touches { $projects }
scene-summed = <i>Successes add up; a fiasco costs { $cost }.</i>
scene-joint = <i>Joint work: successes add up, a fiasco costs { $cost }, and no two heroes may use similar talents.</i>
scene-acting = 🎲 { $hero } is acting
scene-share = ✅ { $hero } <b>{ $value }</b>
scene-fiasco = 💥 { $hero } <b>{ $value }</b>, a fiasco
scene-passed = Passing: { $heroes }
scene-silent = No word from { $heroes }
scene-still-open = Until then, { $heroes } may still join in.
scene-waits = 👉 Waiting for { $heroes }
scene-unanswered = Nobody has stepped up. You can still join in, until the Scenarist closes the scene.
outcome-sum = { $sum }: <b>{ $total }</b> in all
outcome-no-rolls = Nobody picks up the dice.
outcome-against = It needed { $difficulty } and got { $total }.
outcome-short = It needed { $difficulty } and got { $total }, so it falls <b>{ $gap }</b> short.
outcome-exact = It needed { $difficulty } and got just that.
outcome-spare = It needed { $difficulty } and got { $total }, with <b>{ $gap }</b> to spare.
end-success =
    ✅ <b>It works,</b> with { $successes } { $successes ->
        [one] success
       *[other] successes
    }{ $difficulty ->
        [1] .
       *[other] { " " }against difficulty { $difficulty }.
    }
end-failure = ❌ <b>It fails:</b> the roll makes { $successes }, and it takes { $difficulty }.
end-fiasco = 💥 <b>Fiasco.</b>
end-solved = 🏆 <b>The trouble is solved!</b> The Scenarist may give a reward.
end-scraped = 😮‍💨 <b>Solved, by a whisker:</b> no reward, and no problem.
end-failed = 🕳 <b>The trouble wins</b> and leaves a problem.
end-another-round = Not solved yet.
end-worked-off = The problem stays as it was.
naming =
    🏆 “{ $title }” is behind you, and you come away with an advantage of <b>{ $value }</b>.

    👉 How did it play into your hands? <b>Reply to this card</b> with the tale, or with a few words to propose a name.
ideas = 🎡 { $player }, what will your cult bring to the festival? Pick an idea, or <b>reply to this message</b> with a title of your own.
ideas-none = 🎡 { $player }, what will your cult bring to the festival? <b>Reply to this message</b> with a title.
festival = 🛠 What shall we take on? Improve a project 🎡, once each, or work off a problem 🕳. Everyone may join in.
festival-nothing = There is no project left to improve and no problem to work off.

## Heroes

roster = 🎭 <b>Who will you be?</b> Tap a cult leader to read about them.
roster-empty = 🎭 Every ready-made hero is taken, but you can bring your own.
offer-secret = <i>Take the hero, and I will tell you their secret in private.</i>
hero-name = 🎭 <b>{ $hero }</b>
hero-played = 🎭 <b>{ $hero }</b> · { $player }
hero-vacant = no player
hero-away = (away)
hero-talents = <b>Talents:</b> { $items }
hero-talents-left =
    <b>Talents</b> ({ $dice } { $dice ->
        [one] die
       *[other] dice
    } left): { $items }
hero-resources = <b>Resources:</b> { $items }
hero-weakness = <b>Weakness:</b> { $text }
hero-secret = <b>Secret:</b> <tg-spoiler>{ $text }</tg-spoiler>
hero-secret-hidden = <b>Secret:</b> still kept
hero-secret-exposed = <b>Secret, exposed:</b> { $text }
hero-states = <b>States:</b> { $items }
hero-modifiers = <b>Advantages and hindrances:</b> { $items }
hero-effort = <b>Experience:</b> { $experience } · special effort in hand
hero-effort-spent = <b>Experience:</b> { $experience } · special effort used
hero-play-in-group = You play in the group. Here I tell you when a move is yours.
leave-confirm = Leave the game? { $hero } stays behind, for you or anyone else to take with /join.

## The board

board-title = 🎪 <b>Red Hook · { $stage }</b>
board-finale =
    🎪 <b>Red Hook · The finale</b>
    The festival scores <b>{ $score }</b>.
board-ended =
    🎪 <b>Red Hook · The festival is over</b>
    The final score is <b>{ $score }</b>. Play again with this table, or start afresh with /newgame.
board-paused = ⏸ <b>Paused:</b> the clocks stand still.
board-scenarist = 🕯 Scenarist: { $name }
board-cast = 🎭 { $heroes }
board-hero = { $hero } ({ $player })
board-away = { $hero } ({ $player }, away)
board-nobody = 👉 Everyone else: take a hero to begin.
board-scene = 🎬 Now playing: { $scene }
board-trouble = ⚡ “{ $title }”. { $standing }
board-waiting = <b>Whose move</b>
board-wait = 👉 { $who }, { $what }
board-wait-scenarist = 👉 Over to the Scenarist: { $what }
board-wait-story = 👉 Over to the Scenarist
board-wait-last-word = 👉 The Scenarist has the last word
board-helped = 🤝 { $hero } and any helpers are at the dice
board-more = …and { $count } more. To see yours, send me /todo in private.
more = What else can I do for you?
sheet-heading = <b>Project sheet</b>
sheet-project = 🎡 { $title }: <b>{ $value }</b>
sheet-advantage = ✨ { $name } <b>{ $value }</b> ({ $owner })
sheet-hindrance = 🌫 { $name } <b>{ $value }</b> ({ $owner })
sheet-problem = 🕳 { $title }: a problem of <b>{ $rating }</b>
finale-score = 🏁 The festival scores <b>{ $score }</b>: { $parts }.
finale-score-projects = projects earn { $value }
finale-score-advantages = success with the crowd adds { $value }
finale-score-complications = complications take away { $value }
finale-score-problems = problems cost { $value }
finale-score-nothing = no projects, but no problems either
finale-seed = <blockquote expandable>Doubt the dice? With this seed anyone can check every roll: <code>{ $seed }</code></blockquote>
finale-epilogues = 👉 { $heroes }: what becomes of your hero? <b>Reply to this card</b> with an epilogue. The Scenarist has the last word.
finale-last-word = ⏳ The Scenarist has the last word.
epilogue-taken = 🖋 That goes into the chronicle. Edit your message to correct it.

## What is due from someone

wait-present = time to present a project
wait-act = your move in { $about }
wait-help = { $about } calls for help
wait-roll = your roll in { $about }
wait-faces = tell me what you rolled in { $about }
wait-keep = keep your roll in { $about }, or reroll
wait-naming = the reward for “{ $about }” needs a name
wait-epilogue = time for your epilogue
wait-difficulty = difficulty of { $about }
wait-verdict = verdict on { $about }
wait-exposure = a state for { $about }
wait-rating = how bad “{ $about }” is
wait-reward = reward for “{ $about }”
wait-approval = a look at the sheet “{ $about }”
wait-resume = ending the pause
wait-next = what happens next
wait-unanswered = what to do with { $about }, where nobody has acted
wait-last-word = time for the last word
wait-lift = the state of { $about }
wait-absent = whether to wait for { $about }
wait-won = closing { $about } early
wait-hopeless = ending { $about }
wait-begin = the pace, and the start of the game
notice = 👉 <b>Over to you:</b>
reminder = ⏰ <b>The table is waiting for you:</b>
notice-mention = 👉 { $who }, { $what }
notice-mention-scenarist = 👉 { $who }, over to you: { $what }
notice-over = The game has moved on since.
notice-missed =
    ⌛ <s>{ $what }</s>
    Time ran out, and the game has gone on.
reminder-mention = ⏰ { $who }, { $what }
reminder-mention-scenarist = ⏰ { $who }, the table is waiting for you: { $what }

## Files and rooms

file-html = 📕 The chronicle of the festival. Open it in a browser.
file-json = 🗂 The game as JSON: all that the whole table may know.
file-pack = 📦 The built-in pack. Edit it, and send it back to me here.
file-refused = Telegram will not let me send a file here. Try /export in my private chat.
who = You are writing anonymously, so I cannot tell who you are. Tap the button, and I will carry on.
room-topic-gone = The game's topic is gone, so the game goes on here.
room-barred = I can no longer write in the group. The game is safe and its clocks stand still. Add me again, or let me send messages, and it goes on.
room-open = I can write in the group again, and the game goes on.
room-scenarist-closed = 🕯 { $player }, you run the game from a private chat with me, and I cannot write there first. Tap the button, then Start. Your decisions wait until you do.
room-scenarist-left = The Scenarist has left the group. An admin can /takeover and become the Scenarist, or let me run the game and keep their hero.
whisper-knock = 🤫 { $player }, a private word awaits you.
scene-reply = <i>Tap below, or reply with what your hero does.</i>
action-helpers-roll = ⏳ Help is on its way from { $heroes }. { $player } may roll now and do without it.
outcome-total = That makes <b>{ $total }</b> in all.
outlook-declared = 🔮 The chance to do it in one go with these dice:
outlook-chance = chance
outlook-half = half
outlook-all = all
stakes-act = If time runs out, the scene goes on without you.
stakes-present = If time runs out, the game goes on without your project.
stakes-refund = If time runs out, the action is off, and you get back what you spent.
stakes-keep = If time runs out, the roll stands as it is.
stakes-fiasco = If time runs out, the roll stands, and it is a <b>fiasco</b>.
stakes-exposure = ⚠️ Then the <b>secret is exposed</b>.
stakes-away = That would be two misses in a row, so scenes would stop waiting for { $hero } until you move again.
