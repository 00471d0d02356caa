"""Attempts, statistics and settings, in one SQLite file."""

from game.store.daily import DailyMark, daily_streak
from game.store.errors import AlreadyOpenError, StoreError
from game.store.records import Attempt, Summary
from game.store.settings import Settings
from game.store.stats import Figures, Report
from game.store.store import Store

__all__ = [
    "AlreadyOpenError",
    "Attempt",
    "DailyMark",
    "Figures",
    "Report",
    "Settings",
    "Store",
    "StoreError",
    "Summary",
    "daily_streak",
]
