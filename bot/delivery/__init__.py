"""Getting what the outbox holds to Telegram."""
