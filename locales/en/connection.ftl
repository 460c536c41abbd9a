## Reaching Telegram

cli-bad-proxy = REDHOOK_PROXY must look like http://user:password@host:3128 or socks5://user:password@host:1080, with any / ? # in the password percent-encoded. The name and the password may each have up to 255 ASCII characters, so no Cyrillic or accents, and the name no colon. An MTProto proxy will not do.
cli-bad-system-proxy = HTTPS_PROXY is not the address of an HTTP or SOCKS5 proxy, or its name or password is not plain ASCII. Correct it, or set REDHOOK_PROXY, which comes first.
cli-telegram-no-way = Cannot reach the Telegram Bot API at { $url }. { $why }
cli-telegram-no-way-by-proxy = Cannot reach the Telegram Bot API at { $url } through the proxy { $proxy }. { $why }
cli-cause-name = Its name cannot be looked up: { $detail }. Check DNS and REDHOOK_API_URL. Where Telegram is blocked, set REDHOOK_PROXY.
cli-cause-connection = The connection fails: { $detail }. Check the network and REDHOOK_API_URL. Where Telegram is blocked, set REDHOOK_PROXY.
cli-cause-timeout = No answer comes in time. Where Telegram is blocked, it takes a working proxy in REDHOOK_PROXY.
cli-cause-certificate = The certificate is not trusted: { $detail }. Check this machine's clock. If your network or server has an authority of its own, name its file in SSL_CERT_FILE.
cli-cause-tls = The secure connection fails: { $detail }. Check that the server speaks HTTPS on that port.
cli-cause-cut-off = The connection is cut before an answer comes: { $detail }. Where Telegram is blocked, it takes a working proxy in REDHOOK_PROXY.
cli-cause-no-proxy = The proxy itself cannot be reached: { $detail }. Check its address, and that it is running.
cli-cause-proxy-password = The proxy does not accept the user name or password: { $detail }.
cli-cause-proxy-refuses = The proxy does not pass the call on: { $detail }. Check its rules, and whether it is HTTP or SOCKS5.
cli-cause-stranger = What answers is not the Bot API: { $detail }. Check REDHOOK_API_URL, and any proxy or filter on the way.
cli-cause-failing = The server answers with an error: { $detail }. Try again in a while.
cli-cause-no-files = The Bot API server does not hand over files: { $detail }. Run it with --local, and let the bot read its folder at the same path.
cli-doctor-proxy = Calls go through the proxy { $proxy }.
cli-doctor-redis-forbids = Redis does not let this user run { $commands }, so the bot cannot work. Allow it: ACL SETUSER name ~redhook:* +@read +@write +@scripting +@connection +time +info

## The rehearsal

cli-help-chat = Also rehearse in this chat: send one of each kind of message, then delete them.
cli-bad-chat = --chat takes a chat's id, such as -1001234567890, or a public group's @name. The bot logs the id when it is added to a group.
cli-rehearsal-skipped = The rehearsal is skipped until Telegram accepts the bot.
cli-rehearsal-no-chat = Chat { $chat } is out of reach. Check the id, and add the bot to the group or send it /start. { $why }
cli-rehearsal-channel = “{ $name }” is a channel. Games are played in groups.
cli-rehearsal-moved = The group has become a supergroup, whose id is { $chat }.
cli-rehearsal-chat = Rehearsing in “{ $name }”.
cli-rehearsal-hears = The bot sees bare commands there, such as /act.
cli-rehearsal-deaf = If that group has another bot, a bare /act may never reach this one. Make it an admin, or write /act@{ $bot }.
cli-rehearsal-text = Red Hook is trying out this chat. These messages will be gone in a moment.
cli-rehearsal-passed = { $what }.
cli-rehearsal-failed = { $what }. { $why }
cli-rehearsal-untried = { $what }: not tried, since it needs the step before.
cli-rehearsal-no-pin = { $what }: the board will not be pinned until the bot may pin messages. { $why }
cli-rehearsal-no-reaction = { $what }: the bot will answer in words instead. { $why }
cli-rehearsal-refused = Telegram refuses: { $reason }
cli-rehearsal-unstyled = Telegram takes the message, but drops { $styles }.
cli-rehearsal-garbled = The file comes back changed.
cli-rehearsal-cleaned = The rehearsal's messages are deleted.
cli-rehearsal-left =
    { $count } { $count ->
        [one] message
       *[other] messages
    } of the rehearsal could not be deleted. { $why }
cli-step-text = Plain text
cli-step-styles = Styled text
cli-step-time = A time in each reader's own zone
cli-step-buttons = A reply with buttons
cli-step-edit = An edit
cli-step-pin = A pin
cli-step-reaction = A reaction
cli-step-photo = A photo
cli-step-album = An album
cli-step-file = A file
cli-step-download = A download
