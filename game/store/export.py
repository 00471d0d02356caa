"""Every attempt, oldest first, as plain values and as CSV."""

import csv
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, Protocol

from game.store import files
from game.store.records import SELECT_ROWS, Row, Summary, to_summary

_MOVES = re.compile(r"(?:(?:[A2-9TJQK][CDHS]-(?:10|[1-9])|stock)(?: |\Z))*+")
_HEADINGS = "started,variant,deal,level,daily,result,seconds,moves,assisted,game,score,stars"


class Entry(NamedTuple):
    summary: Summary
    game: str


class Export(NamedTuple):
    """`left_out` counts the attempts that could not be read."""

    path: Path
    left_out: int


class Writable(Protocol):
    def write(self, text: str, /) -> object: ...


def entries(connection: Connection) -> Iterator[Entry | None]:
    """None stands for a row that cannot be read. Moves are checked for form, not replayed."""
    for row in map(Row._make, connection.execute(f"{SELECT_ROWS} ORDER BY id")):
        summary, moves = to_summary(row), row.moves
        if summary and isinstance(moves, str) and _MOVES.fullmatch(moves):
            words = [summary.variant.name, str(summary.number), *moves.split()[: summary.moves]]
            yield Entry(summary, " ".join(words))
        else:
            yield None


class Readable:
    """The entries that can be read. Once they have gone by, `left_out` counts the others."""

    def __init__(self, history: Iterable[Entry | None]) -> None:
        self._history = history
        self.left_out = 0

    def __iter__(self) -> Iterator[Entry]:
        for entry in self._history:
            if entry:
                yield entry
            else:
                self.left_out += 1


def write_csv(history: Iterable[Entry], output: Writable) -> None:
    """Each cell is rebuilt from a checked value and starts with a letter or a digit, if anything.

    So whatever is in the file, a spreadsheet meets only ASCII, and never a formula.
    """
    writer = csv.writer(output)
    writer.writerow(_HEADINGS.split(","))
    writer.writerows(
        (
            summary.started.replace(tzinfo=None).isoformat(" ", "seconds"),
            summary.variant.name,
            summary.number,
            summary.level,
            summary.daily,
            summary.result,
            # Whole, as on the clock: a decimal point is a date or a thousand in some countries.
            int(summary.seconds),
            summary.moves,
            str(summary.assisted).lower(),
            game,
            summary.score,
            summary.stars,
        )
        for summary, game in history
    )


def default_folder(data_folder: Path) -> Path:
    if os.environ.get("SCORPION_DATA_DIR"):
        return data_folder
    import platformdirs

    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else data_folder


def export(connection: Connection, folder: Path) -> Export:
    path = files.unused_name(folder, f"scorpion-history-{date.today()}", ".csv")
    output = path.open("x", encoding="ascii", newline="")
    readable = Readable(entries(connection))
    try:
        with output:
            write_csv(readable, output)
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise
    return Export(path, readable.left_out)
