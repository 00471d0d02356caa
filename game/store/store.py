"""Everything that the game remembers, behind one object."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from game.rules import VARIANTS, Variant
from game.store import daily, export, files, recovery, stats, trophies
from game.store.attempts import AttemptRecords, erase_finished
from game.store.database import Database, State
from game.store.errors import (
    FAULTS,
    ExportError,
    NewerReleaseError,
    ResetError,
    StoreError,
    UpgradeError,
    detail,
    suggests_damage,
)
from game.store.losing_moves import LosingMoves
from game.store.notices import Notice
from game.store.progress import ProgressRecords
from game.store.settings import Settings, read_settings, write_settings


class Store(AttemptRecords):
    """The player's data. Make one with `open` or `read`.

    Only `export_csv` and `reset` raise on disk trouble.
    """

    def __init__(self, folder: Path, database: Database) -> None:
        super().__init__(database)
        self.folder = folder
        self.losing_moves = LosingMoves(database)
        self.progress = ProgressRecords(database)
        self.earned = trophies.Earned(database)

    @classmethod
    def open(cls, folder: Path) -> Self:
        """For the window. Raises AlreadyOpenError, and nothing else."""
        return cls(folder, Database(folder))

    @classmethod
    def read(cls, folder: Path) -> Self:
        """The store as it is now, leaving the folder exactly as it was."""
        path = folder / files.FILE_NAME
        try:
            copy = files.load(path, spill=True)
        except (FileNotFoundError, NotADirectoryError):
            copy = files.blank()
        except NewerReleaseError:
            raise StoreError(f"{path} is from a newer release of Scorpion") from None
        except UpgradeError as error:
            raise StoreError(f"{path} cannot be upgraded: {error}") from error
        except FAULTS as error:
            if suggests_damage(error):
                raise StoreError(f"{path} is damaged: open the game to restore it") from error
            raise StoreError(f"cannot read {path}: {detail(error)}") from error
        recovery.merge_unsaved(copy, folder)
        return cls(folder, Database(folder, copy))

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def saving(self) -> bool:
        return self.database.state is State.SAVING

    @property
    def revision(self) -> int:
        """Changes with anything that a screen could show, but for the running clock."""
        return self.database.epoch + self.database.writes

    def transaction(self) -> AbstractContextManager[None]:
        """A block whose writes are one commit, made when the outermost such block ends.

        Reads inside it see its writes, and it runs no SQL if nothing is written. An exception does
        not undo it, since the game has already acted on what was written.
        """
        return self.database.transaction()

    def take_notices(self) -> list[Notice]:
        """What the player has yet to be told. Cheap enough to call on every frame."""
        return self.database.take_notices()

    def settings(self) -> Settings:
        return self.database.read(read_settings)

    def save_settings(self, settings: Settings) -> None:
        self.database.write("settings", lambda db: write_settings(db, settings))

    def figures(self, variant: Variant, level: str | None = None) -> stats.AttemptFigures:
        return self._derive((variant, level), lambda db: stats.figures(db, variant, level))

    def report(self, variant: Variant, now: datetime | None = None) -> stats.StatsReport:
        dailies = self.dailies(variant, now)
        return self.database.read(lambda db: stats.report(db, variant, dailies))

    def dailies(self, variant: Variant, now: datetime | None = None) -> daily.Dailies:
        moment = now or datetime.now(UTC)
        key = variant, moment.astimezone(UTC).date(), moment.astimezone().date()
        return self._derive(key, lambda db: daily.read_dailies(db, variant, moment))

    def achievements(
        self, now: datetime | None = None, measured: Mapping[str, int] | None = None
    ) -> list[trophies.Achievement]:
        """Progress toward each of TROPHIES, in order. `measured` has what SQL cannot find."""
        dailies = [self.dailies(variant, now) for variant in VARIANTS.values()]
        earned = self.earned.ids()
        return self.database.read(
            lambda db: trophies.achievements(db, dailies, earned, measured or {})
        )

    def entries(self) -> Iterator[export.ExportedGame | None]:
        """Every attempt with its game text, oldest first; None for one that is unreadable."""
        return self.database.read(export.entries)

    def export_csv(self, folder: Path | None = None) -> export.Export:
        """Write the attempts, the runs and the puzzles, each to a new file. Safe on any thread."""
        folder = folder or export.default_folder(self.folder)
        try:
            with closing(self.database.snapshot()) as connection:
                return export.export(connection, folder)
        except FAULTS as error:
            raise ExportError(folder, error) from error

    def reset(self) -> Path:
        """Erase the finished attempts, and return the backup that still has them."""
        self.earned.add(*(each.trophy.id for each in self.achievements() if each.earned))
        rows = self.database.rows("SELECT id FROM attempts WHERE result IS NOT 'playing'")
        finished = {id_ for (id_,) in rows}
        try:
            backup = self.database.rewrite("reset", erase_finished, finished)
        except FAULTS as error:
            raise ResetError(error) from error
        self._erased |= finished
        return backup
