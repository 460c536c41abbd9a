"""The running bot: wiring, start and stop, the webhook, polling, intake, the timers' loop and logs."""
