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
    Pool: { $sum } = <b>{ $dice } { $dice ->
        [one] die
       *[other] dice
    }</b>
pool-empty = No dice yet.
pool-none = No dice.
pool-only-penalties = No dice yet. Penalties: { $sum }.
pool-only-secret = Pool: the secret's <b>3 dice</b>
pool-bounded = (a pool stops at { $most })
pool-secret = + <b>3</b> for the secret
pool-unmarked = Left out: { $names }
pool-claimed = Claimed from another project: { $names }
dice-rolled = 🎲 { $faces }
dice-typed = 🎲 { $faces } <i>(real dice)</i>
dice-with-secret = { $pool } · secret: { $secret }
dice-effort-fatigue = 💪 { $faces } <i>(effort, for Fatigue 1)</i>
dice-effort-experience = ⭐ { $faces } <i>(effort, for 1 experience)</i>
dice-count = { $hits } for fives and sixes − { $ones } for ones = <b>{ $net }</b>
dice-count-none = Not a single success
chances = success { $success } · fiasco { $fiasco }
chances-needed = the missing { $needed } alone: { $success } · fiasco { $fiasco }
chances-fiasco = fiasco { $fiasco }
chances-exposure = exposure { $chance }
chances-harm = 🔮 chance of doing harm { $chance }
chances-harm-short = chance of doing harm { $chance }
outlook = 🔮 The chance to reach it in one go, spending half the unspent talents or all:
free-roll =
    🎲 { $name } rolls { $dice } { $dice ->
        [one] die
       *[other] dice
    }, outside the game:
chart-title =
    🔮 <b>What { $dice } { $dice ->
        [one] die nets
       *[other] dice net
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
walk-awaited = ☝️ The scene { $scene } awaits you. This is a separate task, and what it spends is gone for that scene.
walk-heard = 👂 Named in the post: { $talents }
walk-barred = 🚫 “{ $talent }” does not count: { $hero } already brings “{ $theirs }” to this joint work.
walk-spent = 🚫 “{ $talent }” does not count: it is spent already.
walk-no-dice = ⚠️ With no dice at all, this is a certain fiasco.
walk-no-help-dice = ⚠️ With no dice at all, this help does nothing.
aim-plain = Just get it done
aim-heal = 💊 { $hero }: heal “{ $name }”
aim-edge = ✨ gain the edge “{ $name }”
aim-ease = 🧹 Ease “{ $name }”
edge-unnamed = an edge
step-what = 👉 { $player }, <b>reply to this card</b> with what { $hero } does. Name the talents there, or tap them.
step-talents = 👉 { $player }, which <b>talents</b> apply? Each gives its dice, and is then spent.
step-resources = 👉 { $player }, spend any <b>resources</b>? Each tap adds a die, and that point is gone for good.
step-extras = 👉 { $player }, what <b>else</b> counts? Mark what fits the story.
step-aim = 👉 { $player }, what is the <b>aim</b>? Each success heals a level of a state, or is worth a die of advantage. You may also name a project that this concerns.
step-edge = 👉 { $player }, what is the advantage called? <b>Reply to this card</b> with its name.
step-claim = 👉 { $player }, does <b>another project's</b> advantage really help here? The table and the Scenarist will see that you claim it.

## A declared action

action-helped = Help: { $helpers }
action-calls = 📣 Help is wanted from { $heroes }: tap Help, or reply with what your hero does. { $player } may roll at any time, which closes help.
action-roll-now = 👉 { $player }, it is your roll.
action-type =
    👉 { $player }, roll <b>{ $count } { $count ->
        [one] die
       *[other] dice
    }</b> and <b>reply to this card</b> with the faces.
action-type-secret = The secret's dice come last: { $count } of them.
action-keep = 👉 { $player }, keep the roll to go on.
action-keep-or-effort =
    👉 { $player }, keep this, or make a special effort and reroll { $dice } { $dice ->
        [one] die
       *[other] dice
    }?
action-effort-chances = 🔮 After a reroll: { $chances }
action-would-expose = ⚠️ As it stands, the secret will be exposed.
action-exposed = 🔦 The secret is exposed!
action-earned = ⭐ +1 experience for the weakness
action-foreseen = 👁 These faces were seen before an undo, and the declaration has changed since.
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
action-help-nothing = 🤝 <b>{ $hero } tries to help:</b> { $lead } is no better and no worse off
action-too-late = The trouble has won already, so this is not rolled. The verdict refunds it.
action-awaits-verdict = ⏳ The Scenarist's verdict is next.
ending-dropped = Cancelled. Nothing is spent.
ending-lapsed = ⌛ Time ran out. Nothing is spent.
ending-overtaken = The game has moved on. Nothing is spent.
ending-refunded = Cancelled. Everything is refunded.
ending-cancelled = Cancelled.
ending-undone = ↩️ Taken back by the Scenarist.
ending-named = 🏆 The reward is on the project sheet.
ending-rolled = 🎲 { $hero }: the roll is below.
ending-project-stays = Nothing is spent, and your project stays open. Its card has the button that withdraws it.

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
scene-difficulty-due = Difficulty: the Scenarist will say. No need to wait.
scene-rating = Its rating is <b>{ $rating }</b>; the total comes off it.
scene-standing = Successes: <b>{ $progress } of { $difficulty }</b>. Fiascos: <b>{ $fiascos }</b>,
scene-spare = and { $spare } more can be borne.
scene-no-spare = and one more loses it.
scene-over-limit = past the limit of { $limit }.
scene-round-total = This round stands at { $total }.
scene-within-limit = with a limit of { $limit }.
scene-total = So far: <b>{ $total }</b>.
scene-needs = Still needed: <b>{ $needed }</b>.
scene-concerns = 🎡 Concerns: { $projects }
scene-summed = <i>Successes add up; a fiasco costs { $cost }.</i>
scene-joint = <i>Joint work: successes add up, a fiasco costs { $cost }, and similar talents serve once.</i>
scene-acting = 🎲 { $hero } is acting
scene-share = ✅ { $hero } <b>{ $value }</b>
scene-fiasco = 💥 { $hero } <b>{ $value }</b>, a fiasco
scene-passed = Passing: { $heroes }
scene-silent = No answer: { $heroes }
scene-still-open = Until then, { $heroes } may still join in.
scene-waits = 👉 Waiting for { $heroes }
scene-unanswered = Nobody has acted. Anyone may still join in, or the Scenarist can close the scene.
outcome-sum = { $sum }: <b>{ $total }</b> in all
outcome-no-rolls = Nobody rolls, so the total is <b>0</b>.
outcome-margin = Total { $total } − difficulty { $difficulty } = <b>{ $value }</b>
end-success = ✅ <b>Success:</b> { $successes } against { $difficulty }.
end-failure = ❌ <b>Failure:</b> { $successes } against { $difficulty }.
end-fiasco = 💥 <b>Fiasco.</b>
end-solved = 🏆 <b>The trouble is solved!</b> The Scenarist may give a reward.
end-scraped = 😮‍💨 <b>Solved, by a whisker:</b> no reward, and no problem.
end-failed = 🕳 <b>The trouble wins.</b> It leaves a problem, which the Scenarist rates.
end-another-round = Not solved yet.
end-worked-off = The problem stays as it was.
naming =
    🏆 “{ $title }” brings the table an advantage of <b>{ $value }</b>.

    👉 Any player: <b>reply to this card</b> to give it a name, or choose below.
ideas = 🎡 { $player }, what will your cult bring to the festival? Pick an idea, or <b>reply to this message</b> with a title of your own.
ideas-none = 🎡 { $player }, what will your cult bring to the festival? <b>Reply to this message</b> with a title.
festival = 🛠 Improve a project 🎡, once each, or work off a problem 🕳. Everyone may join in.
festival-nothing = There is no project left to improve and no problem to work off.

## Heroes

roster = 🎭 <b>Who will you be?</b> Tap a cult leader to read about them.
roster-empty = 🎭 Every ready-made hero is taken, but you can bring your own.
offer-secret = <i>The hero's secret is told to their player in private.</i>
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
leave-confirm = Leave the game? { $hero } stays as they are, for you or anyone else to take with /join.

## The board

board-title = 🎪 <b>Red Hook · { $stage }</b>
board-finale =
    🎪 <b>Red Hook · The finale</b>
    The festival scores <b>{ $score }</b>.
board-ended =
    🎪 <b>Red Hook · The festival is over</b>
    It scores <b>{ $score }</b>. /newgame starts another.
board-paused = ⏸ <b>Paused:</b> no clock is running.
board-scenarist = 🕯 Scenarist: { $name }
board-cast = 🎭 { $heroes }
board-hero = { $hero } ({ $player })
board-away = { $hero } ({ $player }, away)
board-nobody = 👉 Everyone else: take a hero to begin.
board-scene = 🎬 Open: { $scene }
board-trouble = ⚡ “{ $title }”: { $progress } of { $difficulty }, fiascos { $fiascos }, limit { $limit }
board-waiting = <b>Whose move</b>
board-wait = 👉 { $who }: { $what }
board-helped = 🤝 { $hero } and any helpers: finish the roll
board-more = …and { $count } more. /todo in private lists yours.
more = What else can I do for you?
sheet-heading = <b>Project sheet</b>
sheet-project = 🎡 { $title }: <b>{ $value }</b>
sheet-advantage = ✨ { $name } <b>{ $value }</b> ({ $owner })
sheet-hindrance = 🌫 { $name } <b>{ $value }</b> ({ $owner })
sheet-problem = 🕳 { $title }: problem <b>{ $rating }</b>
finale-score = 🏁 Score: projects { $projects } { $modifiers } for their modifiers − { $problems } for problems = <b>{ $score }</b>
finale-seed = <blockquote expandable>The seed of this game's dice, by which anyone can check every roll: <code>{ $seed }</code></blockquote>
finale-epilogues = 👉 { $heroes }: what becomes of your hero? <b>Reply to this card</b> with an epilogue. The Scenarist has the last word.
finale-last-word = ⏳ The Scenarist has the last word.
epilogue-taken = 🖋 That goes into the chronicle. To rewrite it, reply to this message.

## What is due from someone

wait-present = present a project
wait-act = join in or pass: { $about }
wait-help = help { $about }, or decline
wait-roll = roll for { $about }
wait-faces = type the dice for { $about }
wait-keep = keep or reroll in { $about }
wait-naming = name the reward for “{ $about }”
wait-epilogue = tell an epilogue
wait-difficulty = difficulty of { $about }
wait-verdict = verdict on { $about }
wait-exposure = a state for { $about }
wait-rating = rate “{ $about }”
wait-reward = reward for “{ $about }”
wait-approval = approval of the sheet “{ $about }”
wait-resume = resume the game
wait-next = open a scene or move the story on
wait-unanswered = close or cancel { $about }, where nobody has acted
wait-last-word = the last word
wait-lift = the state of { $about }
wait-absent = wait for { $about }, or not
wait-won = close { $about } early
wait-hopeless = end { $about }
wait-begin = choose the pace and begin
notice = 👉 <b>Your move:</b>
reminder = ⏰ <b>The table is waiting for you:</b>
notice-mention = 👉 { $who }: { $what }
notice-over = This notice is out of date.
notice-missed = ⌛ Time ran out, and the game has gone on. The move was: { $what }.
reminder-mention = ⏰ { $who }: { $what }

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
room-scenarist-left = The Scenarist has left the group. An admin can take over the game with /takeover.
whisper-knock = 🤫 { $player }, a private word awaits you.
epilogue-kept = 🖋 Your epilogue is in the chronicle already. To rewrite it, reply to this message.
scene-reply = <i>Tap below, or reply with what your hero does.</i>
action-helpers-roll = ⏳ Help is still being rolled: { $heroes }. { $player } may roll now, which closes help.
outcome-total = In all: <b>{ $total }</b>
outlook-declared = 🔮 The chance to reach it in one go with these dice:
outlook-chance = chance
outlook-half = half
outlook-all = all
stakes-act = If time runs out, the scene goes on without you.
stakes-present = If time runs out, the game goes on without your project.
stakes-refund = If time runs out, the action is cancelled and refunded.
stakes-keep = If time runs out, the roll stands as it is.
stakes-fiasco = If time runs out, the roll stands, and it is a <b>fiasco</b>.
stakes-exposure = ⚠️ Then the <b>secret is exposed</b>.
stakes-away = It would be a second miss in a row, so { $hero } would be away until the next move.
