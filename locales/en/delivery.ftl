undelivered-group = ⚠️ Telegram will not take one of my messages for the group, so nobody has seen it. It says: <code>{ $reason }</code>
undelivered-private = ⚠️ Telegram will not take a private message for { $player }, so it has not arrived. It says: <code>{ $reason }</code>
undelivered-picture = ⚠️ Telegram will not take a picture, so the post goes without it. It says: <code>{ $reason }</code>
oops-no-files = This bot's server cannot fetch files, so sending it again will not help. Send a sheet as text, or tell whoever runs the bot.
