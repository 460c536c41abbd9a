## Decisions

decide-difficulty = 👉 <b>How hard is it?</b> Tap, or reply with a number.
decide-suggested = The pack suggests { $difficulty }.
decide-verdict = 👉 <b>Your verdict.</b> Announce it as it is, or reply to this message to announce it with your narration.
decide-exposure =
    🔦 <b>{ $hero }'s secret is exposed:</b> { $secret }

    👉 What state does that leave? Tap one, or reply with a name and a level: <i>laughing stock 2</i>.
decide-lift =
    🔦 { $hero }'s secret is safe after all, but it has already cost: { $name } { $level }.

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
epilogues-due = 🏁 Epilogues are still due from: { $heroes }.
epilogues-told = 🏁 No epilogue is due.
close-confirm = <b>End the game now?</b> This cannot be undone.
decided = ✔️ Done: { $what }.
decided-needless = No longer due: { $what }.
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
    ⏳ <b>How long does a player have for a move?</b> A live game has no deadlines.

    Everyone can play already. The clock starts when you tap Begin, or with the first scene.
offer-absent =
    💤 <b>{ $hero } has missed a deadline.</b>
    If you stop waiting, scenes go on without them. Any move brings them back.
offer-won = 🏆 { $scene }: <b>the heroes have done enough.</b>
offer-won-question = 👉 Close the round now, or let the rest have their turn. A reply closes it with your narration.
offer-hopeless = 🕳 { $scene }: <b>nobody has any dice left.</b>
offer-hopeless-question = 👉 End it? It will leave a problem. A reply ends it with your narration.
button-begin = ▶️ Begin
button-stop-waiting = Stop waiting for them
button-keep-waiting = Keep waiting
button-offer-won = Close the round
button-offer-hopeless = End the trouble
decided-begin =
    ▶️ The game has begun: { $hours ->
        [0] live, with no deadlines
       *[other] { $hours } h for a move
    }.
decided-away = 💤 Scenes no longer wait for { $hero }.
decided-waiting = ⏳ Scenes still wait for { $hero }, until a second deadline in a row is missed.
oops-offer-over = That offer no longer holds, so nothing has changed.

## The desk

desk-welcome = You are the Scenarist of this game. Each decision will come to you here, and /desk opens this desk at any time.
desk = 🕯 <b>Desk</b> · { $stage }
desk-awaits = <b>Awaiting you:</b>
desk-nothing = Nothing awaits you.
desk-no-heroes = Nothing awaits you yet: the players are choosing heroes in the group.
desk-next-1 = 👉 The table waits for you. Set a task or, if the projects are in, go to the next stage.
desk-next-2 = 👉 The table waits for you. Unleash a trouble or, after two or three, go to the next stage.
desk-next-3 = 👉 The table waits for you. Unleash a trouble, let them improve projects, or start the finale.
desk-others = The table waits for: { $heroes }.
desk-proxy = You are acting for { $hero }: make their moves in the group.
desk-hint = <i>Tap a hero for states, tasks and whispers.</i>
desk-hero-hint = <i>+ gives a state: as many dice fewer as its level.</i>
desk-level = { $hero }: <b>{ $name }</b>. At what level?
desk-level-more = { $hero } has <b>{ $name } { $level }</b> already. How much worse?
desk-near-miss = { $hero } has <b>{ $name } { $level }</b> already. Is “{ $typed }” the same state?
button-same-state = Yes: { $name }
button-new-state = No, a new one: { $name }
desk-numbers = Tap a number to change it. The table sees each correction.
desk-dial = { $label }: now <b>{ $value }</b>. Tap a new value, or reply with one.
desk-dial-zero = 0 removes it.
desk-seat = While you act for a hero, their buttons and /act in the group are yours. A freed hero can be taken by anyone; to choose who, reply to that person in the group with /give and the hero's name.
desk-task = 🎯 A task for { $hero }. <b>How hard is it?</b> Or just write the task, at difficulty 1.
desk-projects = Tap an entry to change or retire it.
desk-projects-empty = The project sheet is empty so far.
desk-grant-to = Whose advantage or hindrance is it?
desk-scenes = 🎬 Tap a scene to correct, close or cancel it.
desk-scenes-none = No scene is open.
desk-closing-0 =
    <b>Settle this as it stands?</b> { $scene }
    Rolls are kept, and whatever is not rolled is refunded.
desk-closing-1 =
    <b>Do the heroes give up?</b> { $scene }
    Unless this round's rolls solve it, the trouble leaves a problem.
desk-closing-2 =
    <b>Cancel this round?</b> { $scene }
    Its actions are refunded, and a new round opens.
desk-closing-3 =
    <b>Cancel the scene?</b> { $scene }
    Actions that have had no verdict are refunded.
desk-barred = These talents are too like ones already used in this joint work. Tap one to allow it.
desk-correction = Tap to strike or add a part. Nothing changes until you apply it.
desk-corrected = ✏️ <b>Once you apply this:</b>
desk-concerns =
    🎡 <b>Which projects does { $scene } touch?</b>
    Their modifiers count by themselves. Any other project's advantage shows as claimed.
desk-uncounted = ⚠️ Declared before you named it, so not counted: { $names }
desk-trouble-returns = The trouble goes back among your troubles.
desk-handed-over = Someone else runs this game now.
button-fix-secret = +3 · 🤫 secret
button-fix-weakness = −2 · 🩹 weakness
button-apply = Apply
button-concerns = 🎡 Its projects
button-concerns-done = Done
button-retire = Retire the project
button-what-awaits = 🔄 What awaits me?
button-bring-back = 👋 Bring back: { $hero }
toast-correction-changed = The correction is not as the card showed it. Look again, and apply.
undo-returns = 👋 { $hero } is no longer away.
undo-stays-away = 💤 Undo does not bring { $hero } back.
desk-troubles = ⚡ <b>Troubles:</b> 🌘 for the eve, 🎪 for the festival, 🗝 those you have prepared. The players see none until you unleash it.
desk-trouble = ⚡ <b>{ $title }</b>
desk-trouble-numbers = Difficulty <b>{ $difficulty }</b> · limit of fiascos <b>{ $limit }</b>
desk-prepared = 🗝 It waits, unseen, among your troubles.
desk-options = ⚙️ <b>The game.</b> The pace is the time for each move; a live game has no deadlines. Automatic verdicts announce the dice's result without waiting for you.
desk-house = 🏠 <b>House rules.</b> A change is announced, and applies from the next action.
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
finale-confirm-questions = Unrated problems take their suggested rating; other open decisions are dropped.
leaving-nothing = No scene is open.
leaving-cancelled = • { $scene }: cancelled, with refunds
leaving-settled = • { $scene }: settled as it stands
leaving-guessed = • { $scene }: settled as it stands, at difficulty { $difficulty }
leaving-lost = • { $scene }: unsolved, so it leaves a problem

## Questions that take a reply

ask-state = <b>What state does { $hero } get?</b> A name and a level: <i>wounded shoulder 2</i>.
ask-modifier = <b>What is it, and how many dice?</b> <i>lucky tide +2</i> is an advantage, <i>thick fog -1</i> a hindrance.
ask-hindrance = <b>What is the hindrance, and how many dice does it take?</b> <i>thick fog 1</i>
ask-task = <b>What must { $hero } do?</b> One line; the difficulty is { $difficulty }.
ask-trouble = <b>What goes wrong?</b> A title and, on the next lines, a description if you like. You set the numbers next.
ask-narration = 📖 <b>What happens?</b> Write it, or send a photo with a caption.
ask-voice = <b>Who speaks?</b> Write the character's name.
ask-speech = <b>What does { $name } say?</b> Write it, or send a photo with a caption.
narrated = 📖 Posted in the group. Write more to go on in the same voice.
ask-whisper = 🤫 What do you whisper to { $hero }? Only their player will read it.
ask-whisper-back = 🤫 What do you whisper to the Scenarist? Nobody else will read it.
whisper-reply = <i>Write here to whisper back.</i>
whispered = 🤫 Whispered to { $hero }.
whispered-back = 🤫 Whispered to the Scenarist.
desk-unanswered = Nobody has acted in { $scenes }. Close or cancel it under Scenes.

## Text typed without a reply

text-preview = <b>Send this to the group?</b>
text-purpose = <b>What is this for?</b>
text-dropped = Not sent.
question-over = The question is dropped.
button-send = Send
button-other-use = Something else…
button-use-narration = 📖 Narrate in the group
button-use-speech = 🗣 In the group, as { $name }
button-use-whisper = 🤫 Whisper to { $hero }
button-use-answer = ↩️ My answer to your last question
oops-too-soon = That button has only just appeared. Read the card, then tap again.
