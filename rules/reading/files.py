"""Telling a sheet from a pack. The content decides, since files get renamed; the name breaks a tie."""

import re

from rules.pack import Pack, Sheet
from rules.reading.decoding import decode
from rules.reading.errors import NO_ANSWERS, Answers
from rules.reading.fields import Field
from rules.reading.packs import hero_of, pack_of, refuse_marked_secrets
from rules.reading.sheets import read_sheet
from rules.reading.tree import parse

_FLAGS = re.IGNORECASE | re.MULTILINE
_PACK_KEY = re.compile(
    r"""^ *+["']?(?:heroes|projects|troubles|stages|characters|endings|lines)["']? *+: *+(?:$|[\[#&])""",
    _FLAGS,
)
_JSON = re.compile(r"\s*+(?:```\w*+\s*+)?(?:\{\s*+[\"“]|\[\s*+\{)")
_STRENGTH_KEY = re.compile(r"[{,] *+strength: |^ ++strength: ", re.MULTILINE)
_TALENTS_LABEL = re.compile(r"^(?:talents|таланты) *+:", _FLAGS)


def read_any(data: bytes, filename: str, answers: Answers = NO_ANSWERS) -> Sheet | Pack:
    text = decode(data)
    if not _is_structured(text, filename):
        return read_sheet(text, answers=answers)
    root = Field(parse(text))
    read = hero_of(root) if root.peek("talents") and not root.peek("heroes") else pack_of(root)
    refuse_marked_secrets(root)
    return read


def _is_structured(text: str, filename: str) -> bool:
    if _JSON.match(text) or _PACK_KEY.search(text):
        return True
    if not filename.lower().endswith((".yaml", ".yml", ".json")):
        return False
    return bool(_STRENGTH_KEY.search(text)) or not _TALENTS_LABEL.search(text)
