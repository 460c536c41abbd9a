## Help

cli-help = Red Hook, a Telegram bot that runs a comic Lovecraftian story game. Settings come from REDHOOK_* variables or from .env.
cli-help-serve = Run the bot: by webhook if its URL is set, else by polling.
cli-help-odds = Show the exact odds of a roll.
cli-help-check = Read a hero sheet or a pack and report on it.
cli-help-doctor = Check the token, the webhook and Redis; with --chat, rehearse in a chat.

## Failures

cli-no-such-command = There is no command “{ $name }”. The commands are: { $known }.
cli-usage-missing = { $name } is missing. See { $command } --help.
cli-usage-option = There is no option { $name }. See { $command } --help.
cli-usage = The arguments are wrong: { $reason }. See { $command } --help.
cli-unexpected = Red Hook hit a bug: { $kind } at { $place }. Please report it.
cli-token-missing = There is no bot token. Get one from @BotFather and set REDHOOK_BOT_TOKEN, in the environment or in .env.
cli-token-rejected = Telegram rejected the bot token. Compare REDHOOK_BOT_TOKEN with the one @BotFather shows.
cli-port-taken = Port { NUMBER($port, useGrouping: 0) } on { $host } is already in use. Stop what uses it, or set another REDHOOK_PORT.
cli-cannot-listen = Cannot listen on { $host }, port { NUMBER($port, useGrouping: 0) }: { $reason }. Check REDHOOK_HOST and REDHOOK_PORT.
cli-webhook-refused = Telegram refused the webhook: { $reason }. Check REDHOOK_WEBHOOK_URL.
cli-newer-format = The stored data is in format { $found }, newer than format { $known } of this release. Upgrade Red Hook; the data is untouched.

## Settings

cli-env-encoding = { $path } is not in UTF-8. Save it again in that encoding.
cli-env-unreadable = Cannot read { $path }: { $reason }.
cli-env-line = Line { $line } of { $path } is not of the form NAME=value. Look for a missing = or an unclosed quote.
cli-bad-bot-token = REDHOOK_BOT_TOKEN is not a bot token. Copy it whole from @BotFather: digits, a colon, then letters and digits.
cli-bad-webhook-url = REDHOOK_WEBHOOK_URL must be a full address, such as https://bot.example.org/telegram.
cli-bad-webhook-https = REDHOOK_WEBHOOK_URL must be https:// on port 443, 80, 88 or 8443: Telegram calls nothing else.
cli-bad-webhook-path = REDHOOK_WEBHOOK_URL needs another path: /healthz, /readyz and /metrics are taken.
cli-bad-webhook-secret = REDHOOK_WEBHOOK_SECRET must be 1 to 256 characters: Latin letters, digits, _ and -.
cli-bad-host = REDHOOK_HOST must be a bare address or name, such as 127.0.0.1.
cli-bad-port = REDHOOK_PORT must be a whole number from 0 to 65535.
cli-bad-redis-url = REDHOOK_REDIS_URL must look like redis://:password@host:6379/0, rediss://… or unix:///path, with any / ? # in the password percent-encoded.
cli-bad-data-dir = REDHOOK_DATA_DIR must be the path of a folder.
cli-bad-api-url = REDHOOK_API_URL must be a full address, such as http://127.0.0.1:8081.
cli-bad-pacing = REDHOOK_PACING must be true or false.
cli-bad-log-level = REDHOOK_LOG_LEVEL must be debug, info, warning or error.

## Redis

cli-redis-unreachable = Cannot reach Redis at { $address }. Check that it is running and that REDHOOK_REDIS_URL is right.
cli-redis-wrong-password = Redis at { $address } did not accept the user name or password. Check them in REDHOOK_REDIS_URL.
cli-redis-bad-url = REDHOOK_REDIS_URL has an unknown or malformed option after its “?”.
cli-redis-refused = Redis at { $address } refuses our commands. Check the database number in REDHOOK_REDIS_URL, the user's rights and the server's log.
cli-redis-too-old = Redis at { $address } is version { $version }. Red Hook needs Redis 7 or newer, or Valkey.
cli-redis-no-server = There is no redis-server or valkey-server on PATH. Install one (apt install redis-server, brew install redis, or conda install -c conda-forge redis-server), or set REDHOOK_REDIS_URL.
cli-redis-bad-folder = Cannot keep data in { $folder }: { $reason }. Fix that folder, or set another REDHOOK_DATA_DIR.
cli-redis-foreign-folder = { $folder } belongs to another user. Run the command as that user, or change the folder's owner.
cli-redis-will-not-start = The private Redis would not start. Its log, { $log }, ends with: { $reason }
cli-redis-unresponsive = The private Redis in { $folder } is running but does not answer. End that redis-server process and try again.

## The doctor

cli-doctor-fine = ok
cli-doctor-warning = warning
cli-doctor-fault = FAULT
cli-doctor-faults =
    The doctor found { $count } { $count ->
        [one] fault
       *[other] faults
    }.
cli-doctor-token = The token belongs to @{ $name }.
cli-doctor-no-groups = The bot may not join groups. Allow it with /setjoingroups in @BotFather.
cli-doctor-telegram-refuses = Telegram answers with an error: { $reason }
cli-doctor-polling = No webhook is set, so the bot uses polling.
cli-doctor-webhook = The webhook is registered at { $url }
cli-doctor-webhook-unregistered = The webhook { $url } is not registered yet. redhook serve registers it on starting.
cli-doctor-webhook-unwanted = Telegram has a webhook at { $url }, but REDHOOK_WEBHOOK_URL is unset. redhook serve would remove it and poll.
cli-doctor-webhook-elsewhere = Telegram's webhook is { $url }, not { $wanted }. Restart redhook serve, and check that nothing else uses this token.
cli-doctor-webhook-error = The webhook's last error, { $minutes } min ago: { $reason }
cli-doctor-pending =
    { $count } { $count ->
        [one] update is
       *[other] updates are
    } waiting at Telegram.
cli-doctor-redis = Redis { $version } answers at { $address }.
cli-doctor-redis-private = The private Redis { $version } answers, and keeps its data in { $address }.
cli-doctor-redis-silent = Redis at { $address } answers but forbids INFO, so its persistence and eviction policy are unchecked.
cli-doctor-durable = Persistence: appendonly is on, and every write reaches the disk before it is acknowledged.
cli-doctor-no-aof = Persistence: appendonly is off, so a restart of Redis loses moves. Set appendonly yes and appendfsync always.
cli-doctor-fsync-lax = Persistence: appendfsync is { $policy }, so a crash can lose the last moves. Set it to always.
cli-doctor-fsync-unknown = Persistence: appendonly is on, but the server hides its appendfsync. It should be always.
cli-doctor-disk = Redis failed its last write to disk. Check the free space and its log.
cli-doctor-no-eviction = Eviction: the policy is noeviction, so Redis never drops a game.
cli-doctor-eviction = Eviction: the policy is { $policy }, so Redis may drop data when memory runs short. Set maxmemory-policy noeviction.
cli-doctor-memory = Redis uses { $percent }% of its maxmemory. When it is full, no move can be made.
cli-doctor-replica = This Redis is a read-only replica. Point REDHOOK_REDIS_URL at the primary.
cli-doctor-cluster = This Redis is in cluster mode. Red Hook needs a single primary.
