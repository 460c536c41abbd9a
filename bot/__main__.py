"""`python -m bot` is `redhook`."""

from bot.cli import main

main(prog_name="redhook")
