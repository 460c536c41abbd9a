"""`redhook doctor`: checks the token, the webhook and Redis, and changes nothing."""

import asyncio

from bot.cli.common import load_settings
from bot.server.console import Stop, say


def doctor() -> None:
    import structlog

    from bot.cli.checkup import Verdict, examine
    from bot.server.logs import scrubber

    settings = load_settings()
    scrub = scrubber(settings)
    # The findings are the whole output, so the client's own log goes nowhere.
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
    findings = asyncio.run(examine(settings))
    marks = {verdict: say(f"cli-doctor-{verdict.value}") for verdict in Verdict}
    width = max(map(len, marks.values()))
    for finding in findings:
        facts = {name: scrub(v) if isinstance(v, str) else v for name, v in finding.facts.items()}
        text = " ".join(say(finding.message_id, **facts).splitlines())
        print(f"{marks[finding.verdict]:<{width}}  {text}")
    if faults := sum(finding.verdict is Verdict.FAULT for finding in findings):
        raise Stop("cli-doctor-faults", count=faults)
