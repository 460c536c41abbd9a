# Posts: story without dice, corrections, and the bot's copies.

refused-not_your_post = That is someone else's. Only its author or the Scenarist can put it in the story or take it out.
refused-already_kept = That is in the story already.
refused-dropped_by_scenarist = The Scenarist has taken that out of the story, and only they can put it back.
refused-post_too_long = One post holds up to { $limit } characters, so I have not added this. Tell the rest with /say.
refused-post_messages = One post holds up to { $limit } messages, so I have not added this. Tell the rest with /say.
refused-post_pictures = One post holds up to { $limit } photos, so I have not added this one. Send the rest with /say.
refused-post_styles = One post holds up to { $limit } pieces of formatting, so I have not added this. Make it plainer, or tell it in two posts.

oops-as-form = Write who speaks, a colon, and then their words: /as The mayor: Welcome to Red Hook!
oops-title-due = That needs a title. Put it on the first line, or in the photo's caption.
oops-keep-form = Send /keep as a reply to the message that belongs in the story.
oops-keep-mine = That one is mine: whatever I post for the story is in it already.
oops-keep-empty = The story keeps words and photos, and that message has neither.
oops-not-kept = That is not in the story, so there is nothing to drop.
oops-drop-mine = That is my own message, not a post. To take back a move, the Scenarist has /undo.
oops-story-closed = The game is over and its chronicle is closed. /newgame starts another.
oops-edit-late = The game is over and its chronicle is closed, so this edit stays out of it.

ask-story = ✍️ { $player }, <b>reply to this</b> with your piece of the story. No dice needed.
post-by = ✍️ <b>{ $name }</b>
post-scene = 📖 <b>{ $scene }</b>
post-kept = It is in the story.
post-dropped = It is out of the story.
post-gone = ↩️ <i>Taken back.</i>
post-photos-only = A post holds only words and photos, so this part of the album stays out, with its caption.
post-rest = Of an album, or of a long post that Telegram splits, I see only the first message. Reply /keep to each of the others, and I will add it. As an admin I would see them all.
posts-list = { $player }, here are your posts, the latest first. Tap one to take it out of the story; its dice stay.
posts-put-back = Those marked ↩️ are out. Tap one to put it back.
posts-none = { $player }, you have no posts yet. /say begins one.
undo-narration = 📖 The narration.
undo-speech = 🗣 What { $name } says.
button-read-in-full = 📜 Read in full

menu-say = Add to the story, with no dice
menu-keep = As a reply: put that message in the story
menu-drop = Take a post out of the story
menu-as = Scenarist: speak as a character
