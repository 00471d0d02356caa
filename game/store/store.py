"""Everything that the game remembers, behind one object."""

from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from typing import Self

from game.rules import Variant
from game.store import attempts, daily, export, files, stats
from game.store.database import Database
from game.store.errors import FAULTS, NewerReleaseError, StoreError, cause, suggests_damage
from game.store.records import Attempt, Summary, to_attempt, to_row
from game.store.settings import Settings, read_settings, write_settings

UNREADABLE_GAME = "The game under way could not be read. It does not count as a loss."


class Store:
    """Make one with `open` or `read`. Only `export_csv` and `reset` raise on disk trouble."""

    def __init__(self, folder: Path, database: Database) -> None:
        self.folder = folder
        self._database = database
        self._figures: dict[tuple[Variant, int], stats.Figures] = {}
        self._erased: set[int] = set()

    @classmethod
    def open(cls, folder: Path) -> Self:
        """For the window. Raises AlreadyOpenError, and nothing else."""
        return cls(folder, Database(folder))

    @classmethod
    def read(cls, folder: Path) -> Self:
        """The store as it is now, leaving the folder exactly as it was."""
        path = folder / files.FILE_NAME
        try:
            copy = files.load(path)
        except (FileNotFoundError, NotADirectoryError):
            copy = files.blank()
        except NewerReleaseError:
            raise StoreError(f"{path} is from a newer release of Scorpion") from None
        except FAULTS as error:
            if suggests_damage(error):
                raise StoreError(f"{path} is damaged: open the game to restore it") from error
            raise StoreError(f"cannot read {path}: {cause(error)}") from error
        return cls(folder, Database(folder, copy))

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def saving(self) -> bool:
        return self._database.saving

    def take_notices(self) -> list[str]:
        """Sentences for the player, each given once. Cheap enough to call on every frame."""
        return self._database.take_notices()

    def current(self) -> Attempt | None:
        """The attempt under way."""
        row = self._database.read(attempts.row_under_way)
        if row is None:
            return None
        if (attempt := to_attempt(row)) is None:
            self._database.write(row[0], lambda db: attempts.mark_unreadable(db, row[0]))
            self._database.tell(UNREADABLE_GAME)
        return attempt

    def save(self, attempt: Attempt) -> Attempt:
        """Saving a new attempt under way makes a loss of any other. A finished one is final."""
        if attempt.id is None or attempt.result != "playing":
            self._figures.clear()
        if attempt.id is None:
            attempt = replace(attempt, id=self._database.read(attempts.new_id))
        if attempt.id not in self._erased:
            row, finished = to_row(attempt), attempt.result != "playing"
            self._database.write(attempt.id, lambda db: attempts.write(db, row), finished)
        return attempt

    def load(self, id: int) -> Attempt | None:
        """None if there is no such attempt, or it cannot be read."""
        row = self._database.read(lambda db: attempts.row_by_id(db, id))
        return to_attempt(row) if row else None

    def played_numbers(self, variant: Variant) -> Collection[int]:
        return _PlayedNumbers(self._database, variant)

    def undecided_losses(self, limit: int) -> list[tuple[Variant, int]]:
        """Lost shuffles that the solver has yet to judge, newest first."""
        return self._database.read(lambda db: attempts.undecided_losses(db, limit))

    def set_winnable(self, variant: Variant, number: int, winnable: bool) -> None:
        self._database.write(
            (variant, number), lambda db: attempts.set_winnable(db, variant, number, winnable)
        )

    def settings(self) -> Settings:
        return self._database.read(read_settings)

    def save_settings(self, settings: Settings) -> None:
        self._database.write("settings", lambda db: write_settings(db, settings))

    def figures(self, variant: Variant) -> stats.Figures:
        if figures := self._figures.get((variant, self._database.epoch)):
            return figures
        figures = self._database.read(lambda db: stats.figures(db, variant))
        self._figures[variant, self._database.epoch] = figures
        return figures

    def report(self, variant: Variant) -> stats.Report:
        return self._database.read(lambda db: stats.report(db, variant))

    def history_count(self, variant: Variant | None, result: str | None) -> int:
        return self._database.read(lambda db: attempts.count(db, variant, result))

    def history(
        self, variant: Variant | None, result: str | None, offset: int, limit: int
    ) -> list[Summary]:
        """Newest first. An unreadable row is left out, so a page can come up short."""
        return self._database.read(lambda db: attempts.page(db, variant, result, offset, limit))

    def daily_marks(self, variant: Variant) -> dict[date, daily.DailyMark]:
        return self._database.read(lambda db: daily.read_marks(db, variant))

    def entries(self) -> Iterator[export.Entry | None]:
        """Every attempt with its game text, oldest first; None for one that is unreadable."""
        with closing(self._database.connect_apart()) as connection:
            yield from export.entries(connection)

    def export_csv(self, folder: Path | None = None) -> Path:
        """Write the history to a new file. Safe on any thread."""
        folder = folder or export.default_folder(self.folder)
        try:
            with closing(self._database.connect_apart()) as connection:
                return export.export(connection, folder)
        except FAULTS as error:
            raise StoreError(f"Could not export to {folder}: {cause(error)}.") from error

    def reset(self) -> Path:
        """Erase the finished attempts, and return the backup that still has them."""
        finished = self._database.read(attempts.finished_ids)
        try:
            backup = self._database.rewrite("reset", attempts.erase_finished, finished)
        except FAULTS as error:
            raise StoreError(f"Nothing was reset: {cause(error)}.") from error
        # A won game may still be on the table, and saving it must not bring it back.
        self._erased |= finished
        return backup


@dataclass(frozen=True)
class _PlayedNumbers(Collection[int]):
    """Asks the index about one number at a time, so picking a deal never reads them all."""

    database: Database
    variant: Variant

    def __contains__(self, number: object) -> bool:
        return isinstance(number, int) and self.database.read(
            lambda db: attempts.has_played(db, self.variant, number)
        )

    def __iter__(self) -> Iterator[int]:
        return iter(self.database.read(lambda db: attempts.numbers_played(db, self.variant)))

    def __len__(self) -> int:
        return sum(1 for _ in self)
