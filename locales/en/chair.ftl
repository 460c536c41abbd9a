## The bot as a stand-in

button-lend = 🤖 Stand in for me
button-reclaim = 🕯 Take the game back
button-to-bot = 🤖 Let the bot run it
button-succeed = 🪑 Become the organiser
lend-confirm =
    🤖 <b>Shall I run the game while you are away?</b>
    I will make the rulings, bring troubles from the pack and move the story on, to the very end if need be. Your prepared troubles, notes and whispers stay untouched. Take the game back whenever you like.
lent = 🤖 I am running the game. This button waits here, and at /desk, until you are back.
decided-by-bot = 🤖 Left to me: { $what }.
reclaimed = 🕯 <b>The game is yours again.</b>
reclaimed-since = While you were away:
reclaimed-quiet = Nothing has happened while you were away.
todo-lent = 🤖 I am running this game for you.
oops-lent = I am running this game for you. Take it back at /desk first.
oops-not-lent = This game is not waiting for you to take it back.
chair-to-bot = 🪑 { $player } found your game abandoned, so I am running it now. To play a hero, send /join in the group.
organiser-succeeded = 🪑 You have been away a while, so { $player } is the organiser in your place.
oops-takeover = Send /takeover to run the game yourself, or /takeover auto to have me run it.
lent-paused = ⏸ The game is paused, so I wait until you resume it.
reclaimed-already = The game is yours already. Your desk is at /desk.
oops-organiser-already = You are this game's organiser already.
refused-lent_not_stuck = The Scenarist has asked me to stand in, and the game goes on. You can take their place if they leave the group, or stay silent during a pause, after an undo or at the live pace.
refused-admins_only-automatic = Only a player or an admin of this group can take the organiser's place.
lent-over = 🎪 <b>I have played the game to its end.</b>
told-lent = 🤖 { $player } steps out, and I run the game until they send /away again. I cannot judge prose, so I go by the dice, and an advantage that you claim counts once a scene.
told-reclaimed = 🕯 { $player } is back, and runs the game again.
told-bot-seated = 🤖 I am the Scenarist now, and { $player } is the organiser. I cannot judge prose, so I go by the dice, and an advantage that you claim counts once a scene.
told-organiser = 🪑 { $player } is the organiser now.
organiser-now = You are this game's organiser. The pace, the pause and undo are at your /desk.
oops-organiser-silent = Only the organiser can do that, and { $name } has long been silent. Take their place with /takeover.
