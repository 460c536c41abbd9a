"""What `/metrics` reports."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        self.updates = Counter("redhook_updates", "Updates, by outcome", ["outcome"], registry=own)
        self.latency = Histogram(
            "redhook_update_seconds", "From an update's arrival to its commit", buckets=_SECONDS, registry=own
        )
        self.refusals = Counter("redhook_refusals", "Moves that were refused", ["reason"], registry=own)
        self.calls = Counter("redhook_telegram_calls", "Bot API calls", ["method", "status"], registry=own)
        self.depth = Gauge("redhook_outbox_depth", "Posts and stale cards that wait", registry=own)
        self.age = Gauge("redhook_outbox_age_seconds", "Age of the oldest waiting post", registry=own)
