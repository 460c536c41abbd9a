## Decisions

decide-difficulty = 👉 <b>How hard is it?</b> Tap, or reply with a number.
decide-suggested = I would say { $difficulty }.
decide-verdict = 👉 <b>Your verdict.</b> Announce it as it stands, or reply to this message and tell how it went.
decide-exposure =
    🔦 <b>{ $hero }'s secret is exposed:</b> { $secret }

    👉 What state does that leave? Tap one, or reply with a name and a level: <i>laughing stock 2</i>.
decide-lift =
    🔦 { $hero }'s secret is safe after all, but the state it left is still there: { $name } { $level }.

    👉 <b>Take that back too?</b>
decide-rating =
    🕳 “{ $title }” leaves a problem.

    👉 <b>How bad is it,</b> from 1 (they nearly made it) to 5 (a catastrophe)? By the dice, about { $suggested }.
decide-reward =
    🏆 “{ $title }” is solved with fiascos to spare.

    👉 <b>Award an advantage of { $value }?</b> The players name it.
decide-approval = ✍️ { $player } brings a hero of their own. <b>Do you approve?</b>
decide-revision = ✍️ { $player } corrects their sheet. <b>Do you approve?</b>
decide-resume = ⏸ The game is paused. Resume it once the table is ready.
decide-last-word = 👉 When you are ready, <b>write your last word.</b> That ends the game and sends the full chronicle.
epilogues-due = 🏁 No epilogue yet from { $heroes }.
epilogues-told = 🏁 There are no more epilogues to wait for.
close-confirm = <b>End the game now?</b> This cannot be undone.
decided = ✔️ Settled: { $what }.
decided-needless = No need to decide this now: { $what }.
exposure-idea-0 = disgraced
exposure-idea-1 = suspected
exposure-idea-2 = blackmailed
state-idea-0 = wounded
state-idea-1 = terrified
state-idea-2 = cursed
state-idea-3 = hung over
state-idea-4 = humiliated
state-idea-5 = possessed
button-lift = Take it back
button-no-lift = Leave it
button-add-state-to = + State: { $hero }
desk-helper = 🤝 <i>{ $hero } helps:</i>

## Offers

offer-begin =
    ⏳ <b>How long does a player have for a move?</b> A live game can go untimed.

    Everyone can play already. The clock starts when you tap Begin, or with the first scene.
offer-absent =
    💤 <b>{ $hero } has missed a deadline.</b>
    If you stop waiting, scenes go on without them. Any move brings them back.
offer-won = 🏆 { $scene }: <b>the heroes have done enough.</b>
offer-won-question = 👉 Close the round now, or let the rest have their turn. Reply to close it in your own words.
offer-hopeless = 🕳 { $scene }: <b>nobody has any dice left.</b>
offer-hopeless-question = 👉 End it? It will leave a problem. Reply to end it in your own words.
button-begin = ▶️ Begin
button-stop-waiting = Stop waiting for them
button-keep-waiting = Keep waiting
button-offer-won = Close the round
button-offer-hopeless = End the trouble
decided-begin =
    ▶️ The game is on, { $hours ->
        [0] live, with no deadlines
        [one] with an hour for each move
       *[other] with { $hours } hours for each move
    }.
decided-away = 💤 Scenes no longer wait for { $hero }.
decided-waiting = ⏳ We keep waiting for { $hero }, unless they miss the next move too.
oops-offer-over = That offer no longer holds, so nothing has changed.

## The desk

desk-welcome = You are this game's Scenarist. I will bring each decision to you here, and /desk opens your desk at any time.
desk = 🕯 <b>Desk</b> · { $stage }
desk-awaits = <b>Awaiting you:</b>
desk-nothing = Nothing awaits you.
desk-no-heroes = Nothing awaits you yet: the players are choosing heroes in the group.
desk-next-1 = 👉 Over to you. Set a task or, if the projects are in, go to the next stage.
desk-next-2 = 👉 Over to you. Unleash a trouble or, after two or three, go to the next stage.
desk-next-3 = 👉 Over to you. Unleash a trouble, let them improve projects, or start the finale.
desk-others = The table is waiting for { $heroes }.
desk-proxy = You are acting for { $hero }: make their moves in the group.
desk-hint = <i>Tap a hero for states, tasks and whispers.</i>
desk-hero-hint = <i>+ gives a state. Each level of it takes a die.</i>
desk-level = { $hero }: <b>{ $name }</b>. At what level?
desk-level-more = { $hero } has <b>{ $name } { $level }</b> already. How much worse?
desk-near-miss = { $hero } has <b>{ $name } { $level }</b> already. Is “{ $typed }” the same state?
button-same-state = Yes: { $name }
button-new-state = No, a new one: { $name }
desk-numbers = Tap a number to change it. The table sees each correction.
desk-dial = { $label }: now <b>{ $value }</b>. What should it be? Tap, or reply with a number.
desk-dial-zero = 0 removes it.
desk-seat = While you act for a hero, their buttons and /act in the group are yours. A freed hero can be taken by anyone; to choose who, reply to that person in the group with /give and the hero's name.
desk-task = 🎯 A task for { $hero }. <b>How hard is it?</b> Or just write the task, at difficulty 1.
desk-projects = Tap whatever you want to change or retire.
desk-projects-empty = The project sheet is empty so far.
desk-grant-to = Whose advantage or hindrance is it?
desk-scenes = 🎬 Tap a scene to correct, close or cancel it.
desk-scenes-none = No scene is open.
desk-closing-0 =
    <b>Settle this as it stands?</b> { $scene }
    The rolls count, and whoever has not rolled gets back what they spent.
desk-closing-1 =
    <b>Do the heroes give up?</b> { $scene }
    Unless this round's rolls solve it, the trouble leaves a problem.
desk-closing-2 =
    <b>Cancel this round?</b> { $scene }
    The heroes get back what they spent on it, and a new round opens.
desk-closing-3 =
    <b>Cancel the scene?</b> { $scene }
    The heroes get back what they spent on actions that have had no verdict.
desk-barred = These talents are too like ones already used in this joint work. Tap one to allow it.
desk-correction = Tap to strike something out or add it. Nothing changes until you tap Apply.
desk-corrected = ✏️ <b>Once you apply this:</b>
desk-concerns =
    🎡 <b>Which projects does { $scene } touch?</b>
    I will count their pluses and minuses. If a hero claims another project's advantage, you will see it.
desk-uncounted = ⚠️ Not counted, since you named the project after this action began: { $names }
desk-trouble-returns = The trouble goes back up your sleeve.
desk-handed-over = Someone else runs this game now.
button-fix-secret = +3 · 🤫 secret
button-fix-weakness = −2 · 🩹 weakness
button-apply = Apply
button-concerns = 🎡 Its projects
button-concerns-done = Done
button-retire = Retire the project
button-what-awaits = 🔄 What awaits me?
button-bring-back = 👋 Bring back: { $hero }
toast-correction-changed = The correction has changed since the card showed it. Look again, then apply it.
undo-returns = 👋 { $hero } is no longer away.
undo-stays-away = 💤 Undo does not bring { $hero } back.
desk-troubles = ⚡ <b>Troubles:</b> 🌘 for the eve, 🎪 for the festival, 🗝 those you have prepared. The players see none until you unleash it.
desk-trouble = ⚡ <b>{ $title }</b>
desk-trouble-numbers =
    Difficulty <b>{ $difficulty }</b>, with room for { $limit ->
        [0] <b>no fiasco</b>
        [one] <b>{ $limit } fiasco</b>
       *[other] <b>{ $limit } fiascos</b>
    }
desk-prepared = 🗝 It waits, unseen, among your troubles.
desk-options = ⚙️ <b>The game.</b> The pace is how long a move may take; a live game can go untimed. With automatic verdicts I announce results without waiting for you.
desk-house = 🏠 <b>House rules.</b> I tell the table of any change, and it applies from the next action.
desk-pack =
    📦 <b>{ $title }</b>
    Heroes: { $heroes } · project ideas: { $projects } · troubles: { $troubles }
desk-pack-hint = For a scenario of your own, download the built-in pack, edit it, and send it here as YAML or JSON. Heroes who are in the game stay as they are.
desk-successor = 🪑 Who runs the game from now on? Choose a player, or offer it to the group. You can also reply to anyone in the group with /handover.
hand-over-confirm = <b>Hand the game to { $player }?</b> They will see every secret, and { $hero } will have no player.
delete-confirm = <b>Delete this game for good?</b> This cannot be undone. To keep its chronicle, send /export first.
deleted = The game is deleted. /newgame in the group starts another.
stage-confirm = ⏭ <b>Begin { $stage }?</b> Every talent comes back.
finale-confirm = 🏁 <b>Start the finale?</b> It ends all rolling, and cannot be undone.
finale-confirm-questions = I will rate any unrated problems by the dice, and drop your other open decisions.
leaving-nothing = No scene is open.
leaving-cancelled = • { $scene } is cancelled, and what it spent comes back
leaving-settled = • { $scene } is settled as it stands
leaving-guessed = • { $scene } is settled as it stands, at difficulty { $difficulty }
leaving-lost = • { $scene } is unsolved, so it leaves a problem

## Questions that take a reply

ask-state = <b>What state does { $hero } get?</b> A name and a level: <i>wounded shoulder 2</i>.
ask-modifier = <b>What is it, and how many dice?</b> <i>lucky tide +2</i> is an advantage, <i>thick fog -1</i> a hindrance.
ask-hindrance = <b>What is the hindrance, and how many dice does it take?</b> <i>thick fog 1</i>
ask-task = <b>What must { $hero } do?</b> One line; the difficulty is { $difficulty }.
ask-trouble = <b>What goes wrong?</b> A title and, on the next lines, a description if you like. You set the numbers next.
ask-narration = 📖 <b>What happens?</b> Write it, or send a photo with a caption.
ask-voice = <b>Who speaks?</b> Write the character's name.
ask-speech = <b>What does { $name } say?</b> Write it, or send a photo with a caption.
narrated = 📖 On its way to the group. Write more to go on in the same voice.
ask-whisper = 🤫 What do you whisper to { $hero }? Only their player will read it.
ask-whisper-back = 🤫 What do you whisper to the Scenarist? Nobody else will read it.
whisper-reply = <i>Write here to whisper back.</i>
whispered = 🤫 On its way to { $hero }.
whispered-back = 🤫 On its way to the Scenarist.
desk-unanswered = Nobody has acted in { $scenes }. Close or cancel it under Scenes.

## Text typed without a reply

text-preview = <b>Send this to the group?</b>
text-purpose = <b>What is this for?</b>
text-dropped = All right, I will not send it.
question-over = Never mind that question.
button-send = Send
button-other-use = Something else…
button-use-narration = 📖 Narrate in the group
button-use-speech = 🗣 In the group, as { $name }
button-use-whisper = 🤫 Whisper to { $hero }
button-use-answer = ↩️ My answer to your last question
oops-too-soon = That button has only just appeared. Read the card, then tap again.
