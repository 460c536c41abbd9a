"""The bot without Telegram: a Bot API emulator, and a browser page on top of it."""
