## Damage, quotas and floods

refused-history_lost = Part of this game’s record is damaged, so I cannot undo a move or write its chronicle. The game itself goes on. Whoever runs the bot can restore it from a backup.
oops-game-damaged = This game’s record is damaged, so I have set it aside. Whoever runs the bot can restore it from a backup. Or start another: /newgame in the group.
oops-set-aside = Sorry, I could not get through that one, however I tried. Nothing has changed. I have kept it for whoever runs the bot.
oops-too-fast = That is more than I can take from one person at once, so I am skipping some of it. Give me half a minute, then send again whatever got no answer.
oops-too-much = That message has too much text or formatting for me to read whole, so I have taken none of it. Send it in smaller parts, or with fewer styles.
oops-not-allowed = This bot is private: you need its owner’s permission to start a game. To ask for it, give the owner your Telegram id, { $id }.
oops-banned = You have been removed from this game’s group, so the game is closed to you.
oops-quota-games = One person can run or organise { $limit } games, finished ones included, and { $player } has that many. To make room, open /games in private and delete an old one in its options. /export saves its chronicle first.
oops-quota-game = This game has filled its { $megabytes } MB, so I can keep nothing more of this size. Short moves work for a while yet, and there is room for the finale and its epilogues: /finish.
oops-quota-game-over = This game has filled its { $megabytes } MB, and the reserve too. There is room only for its ending: /finish.
oops-quota-person = The games that { $player } runs or organises have filled their { $megabytes } MB, so I cannot keep this. They can make room by deleting an old game: /games in private. A finale always fits.
oops-quota-pack = Written out in full, this pack takes { $size } KB, and I can keep { $limit } KB. Shorten it, or repeat less through aliases.
oops-quota-uploads = I read up to { $limit } files a day from one person. Try again tomorrow; a hero’s sheet can also be pasted as text.
oops-quota-kept = Too many of your texts are already waiting for a tap. Send this one as a reply to the card that it answers, or try again tomorrow.
load-more-games = { $count ->
        [one] One more game
       *[other] { $count } more games
    }
load-more-moves = And { $count } more: /todo in private has them all.
load-todo-more = Those are not all your games.
load-earlier = ‹ Earlier
load-later = More ›
load-page = Page { $page } of { $pages }

## redhook games, and damage as the operator sees it

cli-bad-allowed-users = REDHOOK_ALLOWED_USERS must be Telegram ids, which are numbers, with commas between them: 12345,67890.
cli-help-games = List the games with their size and last move, or delete some.
games-help-json = Print JSON.
games-help-delete = Delete these games for good. It works on a full Redis, and beside a running bot.
games-help-ids = Ids from the list.
games-column-id = ID
games-column-size = KB
games-column-moves = Moves
games-column-last = Last move (UTC)
games-column-state = State
games-column-scenarist = Scenarist
games-run-by-bot = the bot, for { $organiser }
games-column-group = Group
games-state-playing = playing
games-state-finale = finale
games-state-ended = ended
games-state-damaged = damaged
games-total = Games: { $count }. They take { $size } KB, and their packs { $packs } KB.
games-unknown = There is no game { $ids }. Nothing was deleted; redhook games lists the ids.
games-deleted = Deleted: { $ids }.
games-redis-failed = Redis stopped answering or refused a command; redhook doctor may say why. It is safe to run this again.
backup-game-damaged = Game { $game } is damaged, and is saved as it stands. Keep your older backups; redhook doctor says more.
backup-game-left-out = Game { $game } is damaged past copying, and is not in the file. Keep your older backups.
cli-doctor-games-sound = Stored games: { $count }, none damaged.
cli-doctor-damage-snapshot = Game { $game } has a damaged snapshot. It is rebuilt from the journal when the game is next opened.
cli-doctor-damage-journal = Game { $game } has a damaged journal. It plays on, but with no undo and no chronicle until you restore a backup.
cli-doctor-damage-pack = Game { $game } has a damaged pack. The built-in one stands in until its Scenarist or organiser sends the pack again.
cli-doctor-damage-live = Game { $game } has damaged drafts and timers. It plays on when next opened, with no drafts and new timers.
cli-doctor-damage-state = Game { $game } has a damaged snapshot and journal, but a running bot may still have it in memory. Do not restart the bot or delete the game yet: have someone make a move, such as a roll, which saves it again, and run the doctor once more. If the bot answers that the game is damaged, restore a backup.
cli-doctor-aside-live = A game’s drafts and timers were damaged and have been reset. They are kept for 30 days in { $key }.
cli-doctor-damage-game = Game { $game } is damaged and set aside. Restore a backup, or remove it: redhook games delete { $game }
cli-doctor-aside-person = A person’s settings were damaged and have been reset. They are kept for 30 days in { $key }.
cli-doctor-aside-update = An update kept killing workers and was set aside. It is kept for 30 days in { $key }.
