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
from game.store.records import COLUMNS, Summary, to_summary

_MOVES = re.compile(r"(?:(?:[A2-9TJQK][CDHS]-[1-7]|stock)(?: |\Z))*+")
_HEADINGS = "started,variant,deal,level,daily,result,seconds,moves,assisted,game"


class Entry(NamedTuple):
    summary: Summary
    game: str


class Writable(Protocol):
    def write(self, text: str, /) -> object: ...


def entries(connection: Connection) -> Iterator[Entry | None]:
    """None stands for a row that cannot be read. Moves are checked for form, not replayed."""
    for row in connection.execute(f"SELECT {COLUMNS} FROM attempts ORDER BY id"):
        summary, moves = to_summary(row[:-1]), row[-1]
        if summary and isinstance(moves, str) and _MOVES.fullmatch(moves):
            words = [summary.variant.name, str(summary.number), *moves.split()[: summary.moves]]
            yield Entry(summary, " ".join(words))
        else:
            yield None


def write_csv(history: Iterable[Entry | None], output: Writable) -> None:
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
        )
        for summary, game in filter(None, history)
    )


def default_folder(data_folder: Path) -> Path:
    if os.environ.get("SCORPION_DATA_DIR"):
        return data_folder
    import platformdirs

    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else data_folder


def export(connection: Connection, folder: Path) -> Path:
    path = files.unused_name(folder, f"scorpion-history-{date.today()}", ".csv")
    output = path.open("x", encoding="ascii", newline="")
    try:
        with output:
            write_csv(entries(connection), output)
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise
    return path
