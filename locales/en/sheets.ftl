## Doubts and limits in reading

reading-too-slow = The file takes too long to read, so I have stopped. Send it again, or make it smaller.
reading-too-heavy = The file takes too much memory to read, so I have stopped. Make it smaller.
reading-like-a-secret = “{ $text }” looks like a secret, but stands where everyone would see it. Move it to a line that begins with “Secret:”. If it is no secret, put that part's whole text in quotes.
reading-marked-secret = “{ $text }” is marked as a secret, but stands where everyone would see it. Move it to the hero’s “secret:”. If it is no secret, remove the mark.
reading-not-a-sheet = A sheet needs at least a name and a talent: “Name: Ada”, and on the next line “Talents: juggling 2”.
reading-secret-too-long = With this the secret comes to { $length } characters, and the limit is { $limit }. Shorten it and send the sheet again. The rest of the story can come out in play.
reading-spoiler = “{ $text }” is under a spoiler, but stands where everyone would see it. Move it to a line that begins with “Secret:”, or remove the spoiler.
reading-whose-line = I cannot tell whether everyone may see “{ $text }”. If not, begin the line with “Secret:”. If so, join it to the line above.
reading-too-many-lines = This is too long for one hero's sheet: the limit is { $limit } lines.
reading-directives = There are too many lines that begin with %TAG or %YAML. A pack needs none: remove them.

## Seats

refused-hero_held = { $hero } is waiting for the player who wrote this hero. Take another with /join.
wish-asked = You already know the secret of one of this table's heroes, so I have asked the Scenarist whether you may take { $hero }.
wish-refused = The Scenarist would rather you did not take { $hero }. Send /join in the group to see who else is free.
decide-wish = 🎭 { $player } asks to play { $hero }, and would learn the hero's secret. <b>Do you allow it?</b>
decide-wish-known = Secrets already known to this player: { $heroes }.
decided-wish-yes = ✔️ { $player } now plays { $hero }.
decided-wish-no = ✔️ { $player } does not get { $hero }.
button-allow = Allow
button-refuse = Refuse
sheet-held = The hero is kept for you, and nobody else can take them.
sheet-held-full = The table is full. When a seat is free, send /join in the group.
button-switch = Play { $hero }
switched = 🎭 You now play { $hero }.

## The reader's questions

doubt-like-a-secret = 🤫 This looks like a secret. <b>Who may see it?</b>
doubt-spoiler = 🤫 You hid this under a spoiler. <b>Who may see it?</b>
doubt-whose-line = I cannot tell where this belongs. <b>Who may see it?</b>
doubt-one-or-two = A comma may be missing here. <b>Is it one item or several?</b>
button-doubt-secret = 🔒 It is the secret
button-doubt-public = 👥 Everyone may see it
button-doubt-drop = Leave it out
button-doubt-several = Several
button-doubt-one = One, with a number in its name
oops-sheet-as-file = That is over { $limit } characters. Send a sheet that long as a .txt file.

## The read-back

sheet-public = 👥 <b>Everyone sees</b>
sheet-private = 🔒 <b>Only you and the Scenarist see</b>
sheet-private-ruled = 🔒 <b>Only you and the hero's player see</b>
sheet-no-secret = No secret.
sheet-check = <b>Is that right?</b> If not, tap a part to change it, or send the whole sheet again.
sheet-first =
    ✍️ <b>A hero of your own.</b> Send me a sheet like this, and I will keep it for you:
    <pre>Name: Mother Brine
    Talents: sermons 2, net mending 1
    Secret: is afraid of fish</pre>
sheet-way-in = To bring a hero to a game, send /join in its group and tap “{ $button }”.
sheet-kept = I am keeping this sheet for you. Send /join in your game's group and tap “{ $button }”: it will be waiting there.
sheet-edit-late = ✏️ This edit does not count: I have already taken that sheet. To change it, send the sheet again.
sheet-withdrawn = ↩️ I have taken the earlier sheet of { $hero } back from the Scenarist. Confirm the corrected one to send it.
oops-sheet-part = To change a part, write its label first: “Secret: is afraid of fish”. Or send the whole sheet again.
oops-sheet-in-group = ⚠️ Everyone here can see this sheet, and any secret in it. I have not taken it. Delete the message, think of a new secret if it had one, and send /{ $command } in my private chat: @{ $bot }.
toast-sheet-changed = The sheet has changed since. Have another look.
part-5 = About
ask-part-5 = What does everyone know about your hero? If nothing, send a dash.
button-whole-sheet = Show it in full

## The Scenarist's answer

button-reject-why = Say what to change
ask-send-back = What should { $player } change? I will send the sheet back with your words.
sheet-sent-back = I have passed that on to { $player }.
sheet-returned = ↩️ The Scenarist sends { $hero }'s sheet back.
decided-sheet-yes = ✅ { $hero }'s sheet is approved.
decided-sheet-no = ↩️ { $hero }'s sheet has gone back to { $player }.

## Names in commands

which-hero = <b>Whom do you mean</b> by “{ $text }”?

## Long lists

list-more = <i>…and { $count } more</i>
button-whole-projects = The whole project sheet
