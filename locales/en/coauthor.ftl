## The ending, where the pack has no words for it

finish-heading = 🎆 <b>{ $title }</b>
finish-titled = { $grade }. { $title }
finish-quoted = “{ $title }”
finish-catastrophe = Catastrophe
finish-catastrophe-text = By morning there is less of the town than there was. The survivors agree that no festival took place, and that it must never take place again.
finish-flop = Flop
finish-flop-text = The guests leave early, some of them by the door. The committee is left with the bunting, the bills and a great deal of cold punch.
finish-muddle = Muddle
finish-muddle-text = Nothing goes to plan, but since nobody has read the plan, few notice. The town wakes with a headache and a feeling that it may have enjoyed itself.
finish-success = Success
finish-success-text = The lanterns burn till dawn, and about as many guests go home as came. The cults shake hands, count their fingers, and book the same date next year.
finish-triumph = Triumph
finish-triumph-text = The stars come right and stay for the dancing. Something vast turns over beneath the harbour and, for the first time in an aeon, applauds.
finish-project = Of the whole programme, { $project } is remembered most kindly.
finish-problem = As for { $problem }, it is thought rude to bring that up.

## Names of rewards and complications

told-reward-proposed = 🏆 { $hero } proposes a name for the reward: “{ $name }”.
told-renamed = ✏️ “{ $old }” is now called <b>“{ $new }”</b>.
told-complication = 🌫 The catch with “{ $title }”: <b>{ $name }</b>.
told-complication-unnamed = 🌫 The complication of “{ $title }” has no name of its own now.
sheet-complication = ({ $name })
naming-proposed = 💡 Tap a proposed name to settle on it.
ask-rename = ✏️ What shall “{ $name }” be called?
ask-complication = 🌫 What is the catch with “{ $title }”? <b>Write it in a few words,</b> such as “a quarrel over the seating”.
button-take-name = 🏆 “{ $name }”
button-name-project = 🎡 Project “{ $name }”
button-rename = ✏️ Rename
button-name-reward = ✏️ Name it myself
button-complication = 🌫 Name the complication
button-unname = No name

## Cues

cue-opening = 📖 <b>Set the scene</b>
cue-stage = 📖 <b>{ $about }</b>
cue-intro = 📖 <b>Enter { $about }</b>
cue-behind = 📖 <b>Who is behind “{ $about }”</b>
cue-worsens = 📖 <b>“{ $about }” gets worse</b> in round { $round }
cue-won = 📖 <b>How “{ $about }” is put right</b>
cue-lost = 📖 <b>How “{ $about }” has its way</b>
cue-complication = 📖 <b>The catch with “{ $about }”</b>
cue-ending = 📖 <b>{ $about }</b>
cue-ending-hint = The table sees this ending on the finale's card. Write your own to replace it.
cue-first = <i>I will have words ready for you as the story goes. Nobody sees them unless you post them, and the game never waits for them.</i>
cue-conclusion = 📖 <b>Words for its end:</b>
cue-over = 📖 The story has moved on.
prompt-opening = Where are we, what is the festival for, and why must it be this week? Add one thing about the town that everyone is too polite to mention.
prompt-preparation = Where does the committee meet, and who has already fallen out? End by asking each hero what their cult will bring.
prompt-eve = It is the last night before the festival. What is still not ready, and what is the first sign that something is wrong?
prompt-festival = The gates open. What do the guests see first, what do they smell, and who has come uninvited?
prompt-intro = What do people notice first about this hero, and what do they say once the hero has left? Which of the others has cause to remember them?
prompt-behind = Who started this, and what small, reasonable thing did they want? Let a witness give it away.
prompt-worsens = { $turn ->
        [2] It spreads. What is in danger now that one of the heroes holds dear?
        [0] Somebody tries to help. Who, and how does that make it worse?
       *[1] The town begins to get used to it. Who is selling tickets, and what is about to give way?
    }
prompt-won = Whose deed turns the tide, and what small trace of the trouble stays for good?
prompt-lost = What does the town have to live with now, and whom does it blame?
prompt-complication = What has gone wrong with this project? A few words will do, such as “a quarrel over the seating”.
cue-idea = 📖 <b>Something to tell.</b> Write it here, and the table will read it.
prompt-idea-0 = Somebody from the town turns up wanting a small favour from one of the heroes. Who, and why is it not small?
prompt-idea-1 = What does this morning's paper say about the heroes' last exploit, and what has it got wrong?
prompt-idea-2 = Look out of the window. What is the weather doing that weather should not?
prompt-idea-3 = Which hero has been quiet longest? Have a letter, a relative or a creditor arrive for them.
prompt-idea-4 = Two of the cults are quarrelling over something tiny. What is it, and who is asked to judge?
prompt-idea-5 = Bring back a detail that a player made up in passing. It has grown.
button-cue-another = 🔄 Another idea
ask-write = ✍️ Write it your way, and the table will read it.
ask-own-words = ✍️ Write it your way, and the table will read it. To start from my words, tap them to copy.
button-cue = 📖 Words to say
button-cue-post = 📣 Tell the table
button-cue-name = 🌫 Call it that
button-cue-rewrite = ✍️ Rewrite
button-cue-write = ✍️ Write
button-cue-skip = Skip
button-cue-leave = Leave it
button-cues = Suggest words to say
button-cues-off = No suggestions, thank you
button-conclude = 📖 Announce with these words
toast-cue-posted = The table has it.
toast-cues-on = I will suggest words as the story goes.
toast-cues-off = No more suggestions. You can bring them back in the game's options.
toast-state-given = { $hero } has a new state, “{ $name }” (−{ $level }).
toast-hindrance-given = Anyone may now run into the hindrance “{ $name }”.
oops-cue-over = The story has moved on since those words were offered.
finale-preview = As things stand, it ends like this:

## The cast

cast = 🎭 <b>The cast.</b> Only you see these notes.
cast-entry = { $mark } <b>{ $name }</b>: { $note }
cast-hint = 💬 is in your story already, and 🏘 is waiting in the wings. Tap a name to speak as them.
cast-empty = Nobody yet. Whoever you speak as is remembered here.
cast-character = 🎭 <b>{ $name }</b>
cast-note = For your eyes only:
cast-line = A line for any entrance:
ask-character = 🎭 What is the character called? You can add a private note on the next line.
ask-note = 📝 What do you want to remember about { $name }? It replaces the old note, and a dash clears yours.
button-cast = 🎭 Cast
button-cast-add = ➕ New character
button-cast-speak = 💬 Speak
button-cast-line = 📣 Say this line
button-cast-note = 📝 Note
button-cast-forget = Remove
menu-cast = Your characters and notes
oops-name-settled = The reward has its name already, so this edit changes nothing.
oops-name-long = A name has { $limit } characters at most, so I keep the earlier one. To tell the tale, send a new reply to the card.
