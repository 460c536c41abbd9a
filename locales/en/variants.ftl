# While the bot is the Scenarist, each of these is said in place of the message without `-automatic`.

## The table's news

told-created-automatic =
    🎪 <b>Red Hook, New York.</b> You lead its rival cults, and I am your Scenarist.

    { $player } is the organiser, who plays a hero like anyone else, and can also set the pace, pause and undo.

    I cannot judge prose, so I go by the dice, and an advantage that you claim works once a scene. If a pick is far-fetched, the organiser can /undo my verdict and strike it.
    <blockquote expandable>🔒 The dice are sealed, so nobody can change them now.
    The finale reveals their seed, and anyone can then check every roll.
    The seed's SHA-256:
    <code>{ $hash }</code></blockquote>
told-corrected-automatic = ✏️ The organiser looks over { $hero }'s picks and { $changes }.
told-paused-automatic = ⏸ The organiser pauses the game. The clocks stand still.
told-pause-asked-automatic = ⏸ Someone at the table asks for a pause, and needs no reason. The game stands still until the organiser resumes it.
told-undone-automatic = ↩️ The organiser takes back a move.
undo-told-automatic = ↩️ <b>The organiser takes this back:</b>
undo-minor-automatic = A small step that changed nothing at the table.
ending-undone-automatic = ↩️ Taken back by the organiser.
room-scenarist-closed-automatic = 🕯 { $player }, a question waits for you as the organiser, and I cannot write to you first. Tap the button, then Start.
room-scenarist-left-automatic = The organiser has left the group. I go on running the game, and any player can take their place with /takeover.

## Cards

action-awaits-verdict-automatic = ⏳ My verdict is next.
scene-difficulty-due-automatic = I will name the difficulty. No need to wait.
scene-unanswered-automatic = Nobody has stepped up. You can still join in, until I close the scene.
end-solved-automatic = 🏆 <b>The trouble is solved!</b>
board-scenarist-automatic = 🕯 Scenarist: the bot · organiser: { $name }
board-wait-scenarist-automatic = 👉 Over to the organiser: { $what }
board-nobody-automatic = 👉 Take a hero to begin.
step-claim-automatic = 👉 { $player }, does <b>another project's</b> advantage really help here? Everyone will see that you claim it, and it works once a scene.
finale-epilogues-automatic = 👉 { $heroes }: what becomes of your hero? <b>Reply to this card</b> with an epilogue. Then I ring down the curtain. The chronicle comes with it; /export has the story so far.
finale-last-word-automatic = ⏳ I am about to ring down the curtain.
help-group-automatic =
    <b>Playing</b>
    /join — take a hero
    /project — present a project
    /act <i>what your hero does</i>
    /board — whose move it is
    /sheet — what a hero has left
    /cancel — drop an unrolled action
    /away — step out, or come back
    /leave — give up your hero

    <b>Story without dice</b>
    /say <i>what happens</i>, or reply to narration
    /keep, /drop — as a reply: put a message in the story, or take it out
    Edit a post to correct it.

    <b>I am the Scenarist</b>
    I keep your words for the chronicle, and go by the dice. A stage ends when you all say that you are done.

    <b>The organiser</b>
    /undo, /pause, /finish; all else is at /desk in my private chat. If the organiser vanishes, a player can /takeover.

    <b>Any time</b>
    /rules, /roll 8, /odds 8, /export

    I read only commands and replies to me, so talk freely.

## The organiser's desk

desk-welcome-automatic = You are this game's organiser. I run the story, so take a hero in the group and play. The pace, the pause and undo are at your /desk.
desk-nothing-automatic = I run the story, and nothing awaits you as the organiser.
desk-no-heroes-automatic = I run the story, and it starts once someone takes a hero in the group.
button-end-automatic = End the game now
desk-options-automatic = ⚙️ <b>The game.</b> The pace is how long a move may take; a live game can go untimed. A short game has one trouble a stage.
desk-pack-hint-automatic = For a scenario of your own, send a pack here as YAML or JSON. Heroes who are in the game stay as they are. You cannot download one, since it would show you secrets and coming troubles.
desk-seat-automatic = Scenes do not wait for a hero who is away. A freed hero can be taken by anyone.
desk-correction-automatic = Tap a pick that does not fit the deed. Nothing changes until you tap Apply.
finale-confirm-questions-automatic = I will rate any unrated problems by the dice.

## Sheets

ask-part-4-automatic = What is the hero's secret? No other player will see it, not even the organiser. A dash means none.
sheet-private-automatic = 🔒 <b>Only you see</b>
sheet-proposed-automatic = ⏳ The hero has more dice than the ready-made ones, so I have asked the organiser, without showing the secret. If I misread anything, send it again.
sheet-approved-automatic = ✅ The organiser approves { $hero }'s sheet.
sheet-returned-automatic = ↩️ The organiser sends { $hero }'s sheet back.
sheet-withdrawn-automatic = ↩️ I have taken the earlier sheet of { $hero } back from the organiser. Confirm the corrected one to send it.
decide-approval-automatic = ✍️ { $player } brings a hero with more dice than the ready-made ones. <b>Do you approve?</b>
wish-asked-automatic = You already know the secret of one of this table's heroes, so I have asked the organiser whether you may take { $hero }.
wish-refused-automatic = The organiser would rather you did not take { $hero }. Send /join in the group to see who else is free.

## Refusals

refused-paused-automatic = The game is paused until the organiser resumes it.
refused-scenarist_only-automatic = I am this game's Scenarist, so nobody else can do that.
refused-scenarist_has_no_hero-automatic = I only stand in for you, and a Scenarist has no hero. To take the chair back, open /desk in private.
refused-too_many_scenes-automatic = { $limit } scenes are open, and that is the limit. Finish some first.
refused-talent_similar-automatic = Too like “{ $talent }”, which { $hero } brings to this joint work. Pick another.
refused-not_abandoned-automatic = This game still has its organiser. You can take their place if they leave the group, or stay silent for { $days } days.
refused-project_rolled-automatic = Someone has rolled in this project, so it is too late to withdraw it.
refused-not_your_post-automatic = That is someone else's. Only its author can put it in the story or take it out.
refused-dropped_by_scenarist-automatic = The former Scenarist took that out of the story, so it stays out.
oops-drop-mine-automatic = That is my own message, not a post. To take back a move, the organiser has /undo.
oops-nothing-to-cancel-automatic = You have no unrolled action to cancel. The organiser can /undo a move that is made.
oops-game-running-automatic = I am running a game here, and { $scenarist } is its organiser. /join takes a hero, /board shows the game, and the organiser can /finish it.
oops-game-abandoned-automatic = I am running a game here, but its organiser, { $scenarist }, is gone. A player or an admin can /takeover, and then play on or /finish it.
told-gave-up-automatic = The heroes can do no more.
end-failed-automatic = 🕳 <b>The trouble wins.</b>
outcome-no-rolls-automatic = {""}
