"""Attempts, runs, progress and settings in one SQLite file, and the figures derived from them."""

from game.store.daily import Dailies, DailyMark
from game.store.errors import AlreadyOpenError, ExportError, ResetError, StoreError
from game.store.export import Export
from game.store.losing_moves import Mistake, StoredLoss
from game.store.progress import ProgressKind, StepStanding
from game.store.records import Attempt, Summary
from game.store.settings import Settings
from game.store.stats import AttemptFigures, StatsReport
from game.store.store import Store
from game.store.trophies import TROPHIES, Achievement, Trophy

__all__ = [
    "TROPHIES",
    "Achievement",
    "AlreadyOpenError",
    "Attempt",
    "AttemptFigures",
    "Dailies",
    "DailyMark",
    "Export",
    "ExportError",
    "Mistake",
    "ProgressKind",
    "ResetError",
    "Settings",
    "StatsReport",
    "StepStanding",
    "Store",
    "StoreError",
    "StoredLoss",
    "Summary",
    "Trophy",
]
