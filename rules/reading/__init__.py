"""Reading the sheets and packs that people write. Each reader gives the meaning or raises Unreadable."""

from rules.reading.errors import Cause, Unreadable
from rules.reading.files import read_any
from rules.reading.packs import read_pack
from rules.reading.sheets import read_items, read_sheet
from rules.reading.writing import write_sheet

__all__ = ["Cause", "Unreadable", "read_any", "read_items", "read_pack", "read_sheet", "write_sheet"]
