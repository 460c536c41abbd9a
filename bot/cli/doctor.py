"""`redhook doctor`: checks the token, the webhook and Redis, and rehearses in a chat if one is named."""

import asyncio
import re
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import load_settings
from bot.server.console import Stop, say

if TYPE_CHECKING:
    from bot.settings import Settings


def doctor(
    chat: Annotated[str | None, typer.Option("--chat", metavar="ID", help=say("cli-help-chat"))] = None,
) -> None:
    import structlog

    if chat is not None and not re.fullmatch(r"-?[1-9][0-9]{0,17}|@\w{4,32}", chat, re.ASCII):
        raise Stop("cli-bad-chat")
    settings = load_settings()
    # The findings are the whole output, so the client's own log goes nowhere.
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
    if faults := asyncio.run(_report(settings, chat)):
        raise Stop("cli-doctor-faults", count=faults)


async def _report(settings: "Settings", chat: str | None) -> int:
    """Print each finding as it is made, and count the faults."""
    from bot.cli.checkup import Finding, Verdict, examine
    from bot.cli.rehearsal import rehearse
    from bot.server.logs import scrubber

    scrub, findings = scrubber(settings), list[Finding]()
    marks = {verdict: say(f"cli-doctor-{verdict.value}") for verdict in Verdict}
    width = max(map(len, marks.values()))

    def show(finding: Finding) -> None:
        findings.append(finding)
        facts = {name: scrub(v) if isinstance(v, str) else v for name, v in finding.facts.items()}
        text = " ".join(say(finding.message_id, **facts).splitlines())
        print(f"{marks[finding.verdict]:<{width}}  {text}", flush=True)

    for finding in await examine(settings):
        show(finding)
    if chat and any(finding.message_id == "cli-doctor-token" for finding in findings):
        await rehearse(settings, chat, show)
    elif chat:
        show(Finding(Verdict.WARNING, "cli-rehearsal-skipped"))
    return sum(finding.verdict is Verdict.FAULT for finding in findings)
