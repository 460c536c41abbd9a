"""The Bot API client and Telegram's limits. Nothing here knows the game."""
