"""The Telegram bot and its command line."""

from bot import legacy

legacy.install()
