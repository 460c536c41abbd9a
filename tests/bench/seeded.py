"""Runs a module or a script so that its n-th game always has the same id and the same dice.

    python -P tests/bench/seeded.py bot serve

It imports nothing of the project's, so PYTHONPATH chooses the commit that runs.
"""

import hashlib
import runpy
import secrets
import sys
from itertools import count

# The bot asks for these sizes only for a game's id and for the seed of its dice.
_ID, _SEED = 5, 32


def main():
    made, random_hex = {_ID: count(), _SEED: count()}, secrets.token_hex

    def token_hex(size=None):
        if size not in made:
            return random_hex(size)
        return hashlib.sha256(f"{size}:{next(made[size])}".encode()).hexdigest()[: 2 * size]

    secrets.token_hex = token_hex
    del sys.argv[0]
    run = runpy.run_path if sys.argv[0].endswith(".py") else runpy.run_module
    run(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main()
