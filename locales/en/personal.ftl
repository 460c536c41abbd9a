## Welcome, help and rules

greeting =
    🐙 <b>Welcome to Red Hook,</b> where rival cults put on one festival and the stars are almost right.

    This is a comic story game for 1–8 players, in an evening or over weeks. Nobody needs the rulebook.

    Whoever starts a new game is its Scenarist, and tells the story. Or let me run it, and everyone plays.

    Make me an admin, and I will pin the board and hear every command. Otherwise another bot here may catch one that you type, so pick mine from the / menu.
home =
    🐙 <b>Red Hook</b> is a comic story game about rival cults that put on a festival together.

    Try it alone, right here: I will teach you as we go. For friends, add me to a group and send /newgame there. Then this is where I keep your secrets and tell you when a move is yours.
help-group =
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

    <b>The Scenarist</b>
    /newgame, /undo, /finish, /as <i>name: words</i>; all else is at /desk in my private chat. As a reply to someone: /give <i>hero</i>, /handover. /away has me stand in. An admin can /takeover an abandoned game, or give it to me with /takeover auto. With /newgame auto, I am the Scenarist.

    <b>Any time</b>
    /rules, /roll 8, /odds 8, /export

    I read only commands and replies to me, so talk freely.
help-private =
    <b>Your games</b>
    /todo — what awaits you
    /sheet — your hero and secret
    /hero — bring a hero of your own
    /pause — ask for a pause, anonymously
    /games — choose among your games
    /export — the chronicle

    <b>The Scenarist</b>
    /desk — everything
    /state <i>Medea wounded shoulder 2</i>
    /undo — take back the last move
    Where I am the Scenarist, the organiser has /desk and /undo.

    <b>You</b>
    /settings — time zone, quiet hours, reminders
    /language, /rules, /roll 8, /odds 8

    /solo plays a game for one right here. In a group, /newgame starts one.
rules =
    📖 <b>The rules in a minute</b>

    You lead rival cults that share one festival. In stage 1 each presents a <b>project</b>. In stage 2 <b>troubles</b> strike. In stage 3 you improve, repair and survive.

    <b>To act,</b> say what your hero does and gather dice:
    • a talent gives its dice, once a stage;
    • a resource point gives one, once a game;
    • your secret gives three, but is exposed if none shows 5 or 6;
    • your weakness takes two and earns experience;
    • states and hindrances take dice, and advantages add them.

    <b>Each 5 or 6 is +1 and each 1 is −1.</b> Reach the difficulty to succeed. 0 or less is a <b>fiasco</b>.

    <b>Special effort</b> rerolls all but the fives and sixes: once a game for Fatigue, or for 1 experience.

    <b>Helpers</b> roll first: their result adds to your dice, or takes from them.

    <b>Together,</b> successes add up, and a fiasco costs 1 in stage 1 and 3 later. With few dice it is wiser to help or pass: too many fiascos turn a trouble into a problem.

    <b>The score</b> is your projects and their modifiers, less your problems.
rules-house = 🏠 <b>At this table:</b>

## A person's games and settings

todo-nothing = Nothing awaits you in this game.
todo-draft = • you have an action to finish
todo-own = 🎭 <b>What has happened to your hero</b>
todo-open = <b>Nobody is waiting, but it is not too late:</b>
todo-since = <b>Meanwhile at the table</b>
todo-late =
    ⌛ { $heroes } { $count ->
        [1] has
       *[other] have
    } missed a deadline
todo-stage = 🎪 <b>{ $stage }</b>
todo-verdict =
    ⚖️ { $scene }: { $end ->
        [success] success
        [failure] failure
        [fiasco] fiasco
        [solved] solved
        [scraped] solved, barely
        [failed] failed
       *[another-round] not over yet
    }
button-home = ☰ Menu
todo-skipped =
    <i>…{ $count } earlier { $count ->
        [one] event
       *[other] events
    }; /export has them all.</i>
games = 🎪 <b>Your games.</b> Tap the one that we should talk about here.
games-which = <b>Which game do you mean?</b> I will remember; /games changes it.
games-none = You are not in a game yet. Send /join in a group where one is running, or /solo to play here.
games-line = • <b>{ $game }</b>: { $role } · { $stage }
games-guest = no hero yet
settings =
    ⚙️ <b>Your settings</b>
    Time zone: { $zone }, where it is { $time } now
    Quiet hours: { $quiet }
settings-no-quiet = none
settings-reminded = I remind you once before each deadline.
settings-muted = I send you no reminders.
settings-zone = 🌍 Tap your offset from UTC, or reply with any other. A name such as <i>Europe/Berlin</i> follows summer time too.
settings-quiet = 🌙 In quiet hours my messages come with no sound, and reminders move to a better time. Tap, or reply with your own: <i>23-7</i>.
forget-confirm = <b>Delete your settings?</b> That is your language, time zone, quiet hours and unfinished sheet. Your games stay.
forgotten = I have forgotten your settings.
cancelled-sheet = I have thrown away the unfinished sheet.
cancelled-nothing = There is nothing to cancel here. If I have asked you something, you may just leave it unanswered.
pause-offer = ⏸ Tap the button to pause the game. You need no reason, and I neither tell nor store who tapped.

## Menus in the group

choosing = <i>{ $player } is choosing</i>
idea = 🎡 <b>{ $title }</b>
button-present-idea = 🎡 Present this project
button-withdraw-project = ↩️ Withdraw the project
button-close-menu = ✕ Close
toast-own-menu = Your own copy is at the bottom of the chat.
toast-hero-gone = That hero has just been taken. These are free.
toast-project-withdrawn = The project is withdrawn. You can present another.

## Changing seats

give-confirm = 🎭 <b>Give { $hero } to { $player }?</b> The secret goes with the hero.
give-replaces = { $player } is left without a hero.
hero-given-away = 🎭 { $former }, the Scenarist gives your hero, { $hero }, to { $player }. You can take another with /join in the group.
handover-confirm = 🪑 <b>Make { $player } the Scenarist?</b> They will see every secret, and only they can give the game back.
handover-frees = { $hero } is left without a player.
hero-freed = 🪑 The game is yours to run now. A Scenarist has no hero, so { $hero } is free for another player.
chair-taken = 🪑 { $player } is the Scenarist in your place. To play a hero, send /join in the group.
oops-game-abandoned = { $scenarist } has abandoned the game here. A group admin can /takeover and become the Scenarist, or let me run it and keep their hero. Either way they can then /finish it.

## Sheets

alike =
    <blockquote expandable><b>Alike:</b> joint work takes only one of them
    { $pairs }</blockquote>
alike-talent = { $talent } ≈ { $others }
builder =
    ✍️ <b>A hero of your own.</b> Fill in the parts below; a name and talents are enough. Or reply with a whole sheet, as text or a file:
    <pre>Name: Mother Brine
    Talents: sermons 2, net mending 1
    Resources: a wet bell 2
    Weakness: cannot whisper
    Secret: is afraid of fish</pre>
    Ready-made heroes have 12–14 dice of talents.
part-0 = Name
part-1 = Talents
part-2 = Resources
part-3 = Weakness
part-4 = Secret
ask-part-0 = What is your hero called?
ask-part-1 = List the talents, each with its strength: <i>sermons 2, net mending 1</i>.
ask-part-2 = List the resources, each with its points: <i>a wet bell 2, three cousins 1</i>. A dash means none.
ask-part-3 = What is the hero's weakness? A dash means none.
ask-part-4 = What is the hero's secret? Only you and the Scenarist will see it. A dash means none.
ask-rewrite = ✍️ Copy this sheet, change what you like, and reply with it. What is spent stays spent.
sheet-proposed = ⏳ It has gone to the Scenarist for approval. If I misread anything, send it again.
sheet-added = ✅ The hero is in the game, and a player can take them with /join. To correct the sheet, send it again under the same name.
sheet-revised = ✅ The sheet is corrected.
sheet-approved = ✅ The Scenarist approves { $hero }'s sheet.

## Command menus

menu-act = Do something: say what your hero does
menu-project = Present a project
menu-board = Whose move it is
menu-sheet = A hero's sheet
menu-join = Take a hero
menu-away = Step out, or come back
menu-leave = Give up your hero
menu-cancel = Drop what you have begun
menu-roll = Roll dice outside the game
menu-odds = Exact odds for some dice
menu-export = The chronicle, as a file
menu-rules = The rules in a minute
menu-help = What I can do
menu-newgame = Start a game; add auto, and I run it
menu-undo = Scenarist or organiser: take back the last move
menu-finish = Scenarist or organiser: start the finale
menu-todo = What awaits you
menu-desk = Scenarist or organiser: your desk
menu-state = Scenarist: give a hero a state
menu-hero = Bring a hero of your own
menu-games = Choose among your games
menu-pause = Ask for a pause
menu-settings = Time zone, quiet hours, reminders
menu-language = The language of this chat
menu-start = Start here
