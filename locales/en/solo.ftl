# A game for one, played in a private chat.

games-which-now = <b>Which game do you mean?</b>
oops-not-for-solo = That is for a game in a group, and you have only a game for one. /solo brings you back to it.

menu-solo = Play alone, in about 15 minutes
button-solo = 🎲 Play alone, in 15 minutes
button-solo-on = ▶️ Back to the game
button-solo-afresh = Start afresh
button-solo-replace = Delete it and start afresh
button-use-deed = 🎲 For my solo game
solo-title = Red Hook for one
solo-standing = 🎪 <b>Your solo game</b> · { $stage }
solo-afresh = <b>Start afresh?</b> The unfinished game will be deleted for good. To keep its story, get the chronicle first.
solo-farewell =
    🐙 <b>Now you know the rules.</b> With friends it is better still: each leads a cult, and you help one another, or get in the way.

    Add me to a group. I can run the game there too.

## Each rule is taught once, where it first comes up

lesson-projects = Projects are what the festival is judged by. Yours scores 1, plus whatever you roll above its difficulty, or less what you fall short.
lesson-troubles = A trouble is met in rounds, whose successes add up, but a talent works in only one of them. Too many fiascos, and the trouble wins.
lesson-struck = The project that a trouble touches adds its plus, or its minus, to every roll against it.
lesson-talents = A talent gives as many dice as its number, once a stage. This stage has one scene, so take all that fit the deed.
lesson-resources = Each tap spends a point for one more die. Points never come back, so save some for the troubles.
lesson-secret = Your secret adds three dice. If none of them shows 5 or 6, the whole town learns it.
lesson-weakness = Your weakness costs two dice now, and earns experience that buys a reroll later.
lesson-dice = Each 5 or 6 is a success, and each 1 cancels one. The rest count for nothing.
lesson-fiasco = A roll with no success left is a fiasco. It costs 1 success in preparation, and 3 later on.
lesson-effort = A special effort rerolls all but the fives and sixes. Once a game you can pay with Fatigue: one die fewer in every later roll.
lesson-states = A state takes that many dice from each roll. Unmark it only where it could not possibly get in the way.
lesson-advantages = An advantage that you have won adds its dice when you mark it before a roll, once a scene.
lesson-problems = A problem's rating comes off the final score, unless you work it off at the festival.
lesson-stages = There are three stages: preparation, the eve and the festival. Your talents come back with each.
lesson-score = The score picks one of five endings, from a catastrophe to a triumph.

## In a game for one, each of these is said in place of the message without `-solo`. An empty one is left unsaid.

told-created-solo =
    🎪 <b>Red Hook for one.</b> You lead a cult. I am your Scenarist: I tell the story, and explain the rules as they come up.

    Buttons are enough. You may also type what your hero does: I cannot judge prose, but I keep it for the chronicle.
    <blockquote expandable>🔒 The dice are sealed, so nobody can change them now.
    The finale reveals their seed, and you can then check every roll.
    The seed's SHA-256:
    <code>{ $hash }</code></blockquote>
told-taken-solo = {""}
told-pace-solo = {""}
told-round-solo = {""}
told-gave-up-solo = You can do no more.
told-ended-solo = 🎪 The festival is over, and goes down in the town's annals as <b>“{ $ending }”</b>.
told-modifier-advantage-solo = ✨ You have the advantage <b>“{ $name }”</b> ({ $value }).
told-modifier-hindrance-solo = 🌫 You are up against the hindrance <b>“{ $name }”</b> ({ $value }).
told-modifier-gone-solo = “{ $name }” no longer counts.
told-corrected-solo = ✏️ { $hero } thinks again and { $changes }.
told-undone-solo = ↩️ A move is taken back.
undo-told-solo = ↩️ <b>This is taken back:</b>
undo-halted-solo = {""}
ending-undone-solo = ↩️ Taken back.
owner-table-solo = yours
stage-hint-1-solo = Present a project for the festival.
stage-hint-2-solo = A trouble is on its way.
stage-hint-3-solo = Weather one more trouble, and then put right what you can.
choosing-solo = {""}
offer-secret-solo = <i>Take the hero, and I will tell you their secret.</i>
hero-played-solo = 🎭 <b>{ $hero }</b>
ideas-solo = 🎡 <b>What will your cult bring to the festival?</b> Pick an idea, or type a title of your own.
ideas-none-solo = 🎡 <b>What will your cult bring to the festival?</b> Type its title.
festival-solo = 🛠 What will you take on? Improve a project 🎡, once each, or work off a problem 🕳.
scene-author-solo = {""}
scene-summed-solo = {""}
scene-joint-solo = {""}
scene-acting-solo = {""}
scene-waits-solo = {""}
scene-difficulty-due-solo = {""}
scene-reply-solo = 👉 Tap below, or type what your hero does.
scene-unanswered-solo = You can still take it on.
scene-passed-solo = {""}
scene-hindrance-solo = 🌫 In your way: “{ $name }” ({ $value })
button-pass-solo = 🏳 Give up
toast-passed-solo = You give up.
toast-pick-other-solo = Nothing to roll yet. Use a resource or your secret if you have one left, or give up.
button-join-in-solo = 🎲 Take it on
outcome-no-rolls-solo = {""}
board-wait-solo = {""}
chances-needed-solo = { $success } to finish with this roll · fiasco { $fiasco }
chances-beyond-solo = too few dice to get all { $needed } at once · fiasco { $fiasco }
step-what-solo = 👉 Tap the <b>talents</b> that fit, or type what { $hero } does.
step-talents-solo = 👉 Which <b>talents</b> fit?
step-resources-solo = 👉 Spend any <b>resources</b>?
step-extras-solo = 👉 What <b>else</b> counts?
step-aim-solo = 👉 What is the <b>aim</b>? Each success heals a state by one, or adds one to an advantage.
step-edge-solo = 👉 What is the advantage called? Type its name.
step-claim-solo = 👉 Does <b>another project's</b> advantage really help here?
action-keep-solo = 👉 Keep the roll to go on.
action-keep-or-effort-solo =
    👉 Keep this, or make a special effort and reroll { $dice } { $dice ->
        [one] die
       *[other] dice
    }?
action-awaits-verdict-solo = {""}
naming-solo =
    🏆 “{ $title }” is behind you, and you come away with an advantage of <b>{ $value }</b>.

    👉 How did it play into your hands? Type the tale, or a few words to name it.
finale-epilogues-solo = 👉 What becomes of { $heroes }? Type an epilogue, or do without.
finale-last-word-solo = {""}
ask-story-solo = ✍️ <b>Reply to this</b> with your piece of the story. No dice needed.
toast-brought-solo = It is at the bottom of the chat.
toast-pick-talent-solo = Nothing to roll yet. Tap a talent first.
deleted-solo = The game is deleted. /solo starts another.
oops-story-closed-solo = The game is over and its chronicle is closed. /solo starts another.
refused-game_over-solo = The finale has begun, so play is over. After it, /solo starts another game.
refused-has_hero-solo = You play { $hero } already. For another hero, send /solo and start afresh.
refused-one_project-solo = You have presented your project for this stage.
refused-already_acted-solo = Your hero has acted here already.
refused-project_rolled-solo = You have rolled in this project, so it is too late to withdraw it.
refused-stage_goes_on-solo = This stage is not over yet.
oops-drop-mine-solo = That is my own message, not a post. /undo takes back a move.
oops-nothing-to-cancel-solo = You have no unrolled action to cancel. /undo takes back a move that is made.
help-private-solo =
    <b>Your solo game</b>
    The newest message has the next button. Or type what your hero does.

    /act <i>what your hero does</i> — a task of your own
    /say <i>what happens</i> — story with no dice
    /sheet — what your hero has left
    /undo — take back the last move
    /export — the chronicle
    /solo — how the game stands, or start afresh

    /rules, /roll 8, /odds 8, /games, /settings

    To play with friends, add me to a group and send /newgame there.
button-all-talents = Take them all
button-solo-anew = 🎭 Another hero
lull-1-solo = 🌙 <b>The programme goes to the printer soon.</b> Type anything else that happens, or go on.
lull-2-solo = 🌙 <b>That is all for tonight.</b> Type what happens, or go on. With dice left, you can also Act to mend a state or gain an edge.
