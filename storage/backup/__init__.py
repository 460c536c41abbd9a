"""Backups: the file, and the ways into and out of it."""

from storage.backup.archive import BackupProblem, new_file
from storage.backup.restoring import check, restore
from storage.backup.saving import save

__all__ = ["BackupProblem", "check", "new_file", "restore", "save"]
