"""Reading the sheets and packs that people write. Each reader gives the meaning or raises Unreadable."""

from rules.reading.errors import Answer, Answers, Cause, Unreadable
from rules.reading.files import read_any
from rules.reading.packs import read_pack
from rules.reading.sheets import is_sheet, labelled_part, read_items, read_part, read_sheet
from rules.reading.writing import write_sheet

__all__ = [
    "Answer",
    "Answers",
    "Cause",
    "Unreadable",
    "is_sheet",
    "labelled_part",
    "read_any",
    "read_items",
    "read_pack",
    "read_part",
    "read_sheet",
    "write_sheet",
]
