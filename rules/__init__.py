"""The game itself: no Telegram, Redis, clock or ambient randomness."""
