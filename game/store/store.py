"""Everything that the game remembers, behind one object."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Any, Self, TypeVar, cast

from game.rules import VARIANTS, Variant
from game.solver import catalogue
from game.store import attempts, daily, deals, export, files, recovery, slips, stats, trophies
from game.store.database import Database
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
from game.store.notices import Notice, UnreadableGame
from game.store.progress import Progress
from game.store.records import Attempt, Row, Summary, tally_of, to_attempt, to_row
from game.store.runs import Runs
from game.store.settings import Settings, read_settings, write_settings

T = TypeVar("T")


class Store:
    """Make one with `open` or `read`. Only `export_csv` and `reset` raise on disk trouble."""

    def __init__(self, folder: Path, database: Database) -> None:
        self.folder = folder
        self.runs = Runs(database)
        self.slips = slips.Slips(database)
        self.progress = Progress(database)
        self.database = database
        # What was derived from each variant's attempts, until one of them starts or finishes.
        self._derived: dict[Variant, dict[Hashable, Any]] = {}
        self._derived_at = database.epoch
        self._under_way: dict[Row, Attempt | None] = {}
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
        recovery.read_strays(copy, folder)
        return cls(folder, Database(folder, copy))

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def saving(self) -> bool:
        return self.database.saving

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
        """Each is given once. Cheap enough to call on every frame."""
        return self.database.take_notices()

    def settings(self) -> Settings:
        return self.database.read(read_settings)

    def save_settings(self, settings: Settings) -> None:
        self.database.write("settings", lambda db: write_settings(db, settings))

    def under_way(self) -> list[Attempt]:
        """At most one for each variant and one for each daily, last played first."""
        # Each is a replay, and all but one are as they were.
        rows, known = self.database.read(attempts.under_way), self._under_way
        self._under_way = {row: known.get(row) or self._resumed(row) for row in rows}
        return list(filter(None, self._under_way.values()))

    def current(self) -> Attempt | None:
        """The attempt last played, if it is under way."""
        row = self.database.read(attempts.last_played)
        return self._resumed(row) if row and row.result == "playing" else None

    def save(self, attempt: Attempt) -> Attempt:
        """One under way becomes `current`, and if new gives up the one in its slot.

        A finished one is final. It comes back with an id, and assisted if its deal has had help.
        """
        variant, number = attempt.game.variant, attempt.game.number
        if number is None:
            raise ValueError("a game from a set table is practice, and is not saved")
        finished = attempt.result != "playing"
        if attempt.id is None or finished:
            self._derived.pop(variant, None)
        id_ = attempt.id or self.database.read(attempts.new_id)
        assisted = attempt.assisted or self.is_helped(variant, number)
        # A daily that was pasted ahead of its date is played as a plain deal, but counts as itself.
        day = attempt.daily or (catalogue.daily_date(variant, number) if finished else None)
        attempt = replace(attempt, id=id_, assisted=assisted, daily=day)
        if id_ in self._erased:
            return attempt
        row = to_row(attempt)
        if not finished:
            for other in self.database.read(lambda db: attempts.displaced_by(db, row)):
                self.give_up(other)
        stamp = self.database.read(lambda db: attempts.new_stamp(db, variant))
        self.database.write(id_, lambda db: attempts.write(db, row, stamp), finished)
        return attempt

    def save_clock(self, id: int, seconds: float) -> None:
        """For an attempt under way. Cheap enough to call several times a second."""
        self.database.write_in_passing(
            ("clock", id), lambda db: attempts.set_seconds(db, id, seconds)
        )

    def give_up(self, id: int) -> None:
        """Count an attempt under way as a loss."""
        row = self.database.read(lambda db: attempts.by_id(db, id))
        if row and row.result == "playing" and (attempt := self._resumed(row)):
            self.save(replace(attempt, result="lost"))

    def load(self, id: int) -> Attempt | None:
        """None if there is no such attempt, or it cannot be read."""
        row = self.database.read(lambda db: attempts.by_id(db, id))
        return to_attempt(row) if row else None

    def unaudited(self, limit: int) -> list[Attempt]:
        """Finished attempts that the coach has yet to go through, last finished first."""
        while True:
            rows = self.database.read(lambda db: attempts.unaudited(db, limit))
            found = {row.id: _auditable(row) for row in rows}
            if all(found.values()):
                return list(filter(None, found.values()))
            for id_ in (id_ for id_, attempt in found.items() if not attempt):
                self.save_audit(id_, (), None)

    def save_audit(self, id: int, found: Iterable[slips.StoredLoss], flawless: bool | None) -> None:
        """`flawless` is None if the audit could not tell, and stays so where `undone` is None."""
        write_slips = slips.replacing(slips.ATTEMPT, id, found)
        self._derived.clear()
        self.database.write(
            ("audit", id), lambda db: attempts.mark_audited(db, id, flawless) and write_slips(db)
        )

    def score_old_games(self, limit: int) -> bool:
        """Store the scores of a few games of the first release. False once none is left."""
        rows = self.database.read(lambda db: attempts.unscored(db, limit + 1))
        if tallies := [(*tally_of(row), row.id) for row in rows[:limit]]:
            # Screens are drawn anew for the last few only.
            write = self.database.write_in_passing if rows[limit:] else self.database.write
            write(None, lambda db: attempts.set_tallies(db, tallies))
        return bool(tallies)

    def mark_helped(self, variant: Variant, number: int) -> None:
        """Every later win of this deal is assisted, also in an attempt that is under way."""
        self.database.write(
            ("help", variant, number), lambda db: deals.mark_helped(db, variant, number)
        )

    def is_helped(self, variant: Variant, number: int) -> bool:
        return self.database.read(lambda db: deals.is_helped(db, variant, number))

    def best_score(self, variant: Variant, number: int) -> int | None:
        """Of the deal's unassisted wins."""
        return self.database.read(lambda db: attempts.best_score(db, variant, number))

    def played_numbers(self, variant: Variant) -> Collection[int]:
        return deals.PlayedNumbers(self.database, variant)

    def undecided_losses(self, limit: int) -> list[tuple[Variant, int]]:
        """Lost shuffles that the solver has yet to judge, newest first."""
        return self.database.read(lambda db: deals.undecided_losses(db, limit))

    def set_winnable(self, variant: Variant, number: int, winnable: bool | None) -> None:
        """None is for a deal that the solver gave up on: it is not asked about again."""
        self.database.write(
            ("verdict", variant, number),
            lambda db: deals.set_winnable(db, variant, number, winnable),
        )

    def figures(self, variant: Variant) -> stats.Figures:
        return self._derive(variant, "figures", lambda db: stats.figures(db, variant))

    def report(self, variant: Variant, now: datetime | None = None) -> stats.Report:
        dailies = self.dailies(variant, now)
        return self.database.read(lambda db: stats.report(db, variant, dailies))

    def dailies(self, variant: Variant, now: datetime | None = None) -> daily.Dailies:
        moment = now or datetime.now(UTC)
        days = (moment.astimezone(UTC).date(), moment.astimezone().date())
        return self._derive(variant, days, lambda db: daily.read_dailies(db, variant, moment))

    def achievements(self, now: datetime | None = None) -> list[trophies.Achievement]:
        """Progress toward each trophy, in the order of TROPHIES."""
        dailies = [self.dailies(variant, now) for variant in VARIANTS.values()]
        return self.database.read(lambda db: trophies.achievements(db, dailies))

    def history_count(self, variant: Variant | None, result: str | None) -> int:
        return self.database.read(lambda db: attempts.count(db, variant, result))

    def history(
        self, variant: Variant | None, result: str | None, offset: int, limit: int
    ) -> list[Summary]:
        """Newest first. An unreadable row is left out, so a page can come up short."""
        return self.database.read(lambda db: attempts.page(db, variant, result, offset, limit))

    def entries(self) -> Iterator[export.Entry | None]:
        """Every attempt with its game text, oldest first; None for one that is unreadable."""
        with self.database.reading_apart() as connection:
            yield from export.entries(connection)

    def export_csv(self, folder: Path | None = None) -> export.Export:
        """Write the history to a new file. Safe on any thread."""
        folder = folder or export.default_folder(self.folder)
        try:
            with self.database.reading_apart() as connection:
                return export.export(connection, folder)
        except FAULTS as error:
            raise ExportError(folder, error) from error

    def reset(self) -> Path:
        """Erase the finished attempts, and return the backup that still has them."""
        finished = self.database.read(attempts.finished_ids)
        try:
            backup = self.database.rewrite("reset", attempts.erase_finished, finished)
        except FAULTS as error:
            raise ResetError(error) from error
        # A won game may still be on the table, and saving it must not bring it back.
        self._erased |= finished
        return backup

    def _resumed(self, row: Row) -> Attempt | None:
        if (attempt := to_attempt(row)) is None:
            self.database.write(row.id, lambda db: attempts.mark_unreadable(db, row.id))
            self.database.tell(UnreadableGame())
        return attempt

    def _derive(self, variant: Variant, key: Hashable, query: Callable[[Connection], T]) -> T:
        if self._derived_at != self.database.epoch:
            self._derived, self._derived_at = {}, self.database.epoch
        known = self._derived.setdefault(variant, {})
        if key not in known:
            known[key] = self.database.read(query)
        return cast(T, known[key])


def _auditable(row: Row) -> Attempt | None:
    """None unless every line of it replays."""
    with suppress(ValueError):
        if attempt := to_attempt(row):
            for line in attempt.undone or ():
                attempt.game.at(0).play(*line)
            return attempt
    return None
