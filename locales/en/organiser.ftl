## Starting a game that the bot runs

button-new-automatic = 🤖 Let the bot run it
oops-newgame-word = I do not know “{ $text }”. /newgame takes a language ({ $languages }) and, if I am to be the Scenarist, the word auto: /newgame auto en.
oops-newgame-languages = A game has one language. Choose one of these: { $languages }.
button-short = Short game
button-full = Full game
length-short = A short game: one trouble a stage.
length-full = A full game: several troubles a stage.

## The organiser's desk

the-bot = the bot
games-organiser = organiser
button-organisers-desk = 🕯 The organiser's desk
button-players = 🪑 Players
desk-players = 🪑 Tap a hero to mark them as away, or to free them for another player.
desk-players-none = Nobody has taken a hero yet.
oops-organiser-only = Only the organiser, { $name }, can do that.
oops-bot-runs = That is for a Scenarist, and in your game I am the Scenarist. What you can do as the organiser is at /desk.
oops-no-download = A pack would show you secrets and coming troubles, so I do not send one while I run the game.

## After an undo

undo-halted = ⏳ I wait until { $player } tells me to go on.
decide-carry-on = 👉 <b>I am waiting for you.</b> When you go on, I rule on the dice as they stand, so strike any far-fetched pick first.
decide-carry-on-plain = 👉 <b>I am waiting for you.</b> Undo more if you need to. When you go on, I pick the story up from here.
decided-carry-on = ▶️ I go on with the story.
button-carry-on = ▶️ Go on
button-strike-pick = ✏️ Strike a pick
button-strike-of = ✏️ Strike a pick: { $hero }
toast-going-on = I am going on with the story.
toast-paused-still = I will go on once the pause is over.

## Heroes of one's own, and claims

sheet-in-range = ✅ The hero has no more dice than the ready-made ones, so the sheet needs no approval.
sheet-in-play = ⏳ The hero has rolled already, so I have asked the organiser, without showing the secret. If I misread anything, send it again.
sheet-not-taken = ↩️ I cannot take { $hero }'s sheet now: the name is taken, there is no room for more heroes, or the game is over.
sheet-secret-withheld = 🔒 <i>If the hero has a secret, I keep it from you.</i>
walk-served = “{ $name }” has been used in this scene already, and a claimed advantage works only once.
