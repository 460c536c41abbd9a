## redhook backup and redhook restore

cli-help-backup = Save every game to a file; the bot may be running.
cli-help-restore = Bring the games back from a backup.
backup-help-file = The backup file.
backup-help-file-over = Replace FILE if it exists.
backup-help-games-over = Replace games that exist with their saved copies.
backup-saving = Saving
backup-checking = Checking the file
backup-restoring = Restoring
backup-games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
backup-saved = Saved { backup-games } to { $file } ({ $size } KB). It holds secrets and seeds: keep it private.
backup-no-games = This Redis has no games. If you expected some, check REDHOOK_REDIS_URL and REDHOOK_DATA_DIR.
backup-restored = Restored { backup-games } from the backup of { $made }.
backup-replaced = Existing games replaced: { $count }.
backup-displaced = Chats that had another game and now lead to the restored one: { $count }. Those other games are kept, and their Scenarists can delete them.
backup-file-exists = { $file } exists already. Choose another name, or add --overwrite to replace it.
backup-not-a-file = { $file } is a folder or a device. Give the name of a file.
backup-file-fails-backup = Cannot write { $file }: { $reason }.
backup-file-fails-restore = Cannot read { $file }: { $reason }.
backup-foreign = { $file } is not a Red Hook backup, or has been unpacked. Nothing was restored.
backup-damaged = { $file } is damaged. Nothing was restored; try another copy.
backup-truncated = { $file } is damaged: it ends too soon. Nothing was restored; try another copy.
backup-newer-file = { $file } was made by a newer release. Nothing was restored; upgrade Red Hook first.
backup-newer-data = Redis holds data of format { $found }, newer than this release’s { $known }. Nothing was changed; upgrade Red Hook first.
backup-games-exist = { $count ->
        [one] { $count } game in { $file } exists already, or its chat has another game.
       *[other] { $count } games in { $file } exist already, or their chats have other games.
    } Nothing was restored. With --overwrite the backup replaces them, and their moves since then are lost.
backup-raced = A game was started in one of the backup’s chats during the restore, which has stopped. Games restored so far: { $count }. Run it again with --overwrite to finish.
backup-broken-backup = { $cause } No backup was made.
backup-broken-restore = { $cause } Each game is either restored whole or untouched. Fix that, and run the restore again with --overwrite.
backup-redis-lost = Redis stopped answering.
backup-redis-full = Redis is out of memory.
backup-redis-read-only = Redis is a read-only replica.
backup-redis-refuses = Redis refused a command; redhook doctor and the server’s log may say why.
