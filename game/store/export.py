"""The attempts, the runs and the puzzles as CSV, oldest first."""

import csv
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple, Protocol, TextIO

import platformdirs

from game.store import files
from game.store.records import SELECT_ROWS, Row, Summary, to_summary

_MOVES = re.compile(r"(?:(?:[A2-9TJQK][CDHS]-(?:10|[1-9])|stock)(?: |\Z))*+")
_HEADINGS = "started,variant,deal,level,daily,result,seconds,moves,assisted,game,score,stars"
# Whatever a row holds, each column comes out as a number, a date or a flag, except _FREE_TEXT.
_OTHER_FILES = {
    "runs": """SELECT datetime(started) AS started, CAST(number AS INTEGER) AS run,
        date(daily) AS daily, iif(untimed, 'true', 'false') AS untimed,
        iif(finished, 'true', 'false') AS finished, CAST(score AS INTEGER) AS score,
        CAST(deals AS INTEGER) AS deals, CAST(stings AS INTEGER) AS stings,
        CAST(longest_chain AS INTEGER) AS longest_chain, initials,
        iif(won, 'true', 'false') AS won FROM runs ORDER BY id""",
    "puzzles": """SELECT datetime(moment) AS tried, kind, id, CAST(tries AS INTEGER) AS tries,
        iif(solved, 'true', 'false') AS solved, iif(first_try, 'true', 'false') AS first_try,
        CAST(stars AS INTEGER) AS stars, iif(helped, 'true', 'false') AS helped
        FROM progress ORDER BY moment, id""",
}
_FREE_TEXT = ("initials", "kind", "id")


class ExportedGame(NamedTuple):
    """An attempt, and its game as text."""

    summary: Summary
    game: str


class Export(NamedTuple):
    """What an export wrote: the attempts' file, and how many unreadable ones were left out."""

    path: Path
    left_out: int


class Writable(Protocol):
    def write(self, text: str, /) -> object: ...


def entries(connection: Connection) -> Iterator[ExportedGame | None]:
    """Every attempt, or None for an unreadable one. Moves are checked for form, not replayed."""
    for row in map(Row._make, connection.execute(f"{SELECT_ROWS} ORDER BY id")):
        summary, moves = to_summary(row), row.moves
        if summary and isinstance(moves, str) and _MOVES.fullmatch(moves):
            words = [summary.variant.name, str(summary.number), *moves.split()[: summary.moves]]
            yield ExportedGame(summary, " ".join(words))
        else:
            yield None


class Readable:
    """The entries that can be read. Once they have gone by, `left_out` counts the others."""

    def __init__(self, history: Iterable[ExportedGame | None]) -> None:
        self._history = history
        self.left_out = 0

    def __iter__(self) -> Iterator[ExportedGame]:
        for entry in self._history:
            if entry:
                yield entry
            else:
                self.left_out += 1


def write_csv(history: Iterable[ExportedGame], output: Writable) -> None:
    """Write the attempts as CSV.

    Each cell is rebuilt from a checked value, so a spreadsheet meets only ASCII, and no formula.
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
    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else data_folder


def export(connection: Connection, folder: Path) -> Export:
    """Write all the files, or leave none."""
    with ExitStack() as on_failure:

        def create(name: str, encoding: str) -> TextIO:
            path = files.unused_name(folder, f"scorpion-{name}-{date.today()}", ".csv")
            output = path.open("x", encoding=encoding, newline="")
            on_failure.callback(path.unlink, missing_ok=True)
            return output

        readable = Readable(entries(connection))
        with create("history", "ascii") as history:
            write_csv(readable, history)
        for name, query in _OTHER_FILES.items():
            # Initials can be in any script, and Excel reads UTF-8 only after a byte-order mark.
            with create(name, "utf-8-sig") as output:
                _write_query(connection, query, output)
        on_failure.pop_all()
    return Export(Path(history.name), readable.left_out)


def _write_query(connection: Connection, query: str, output: TextIO) -> None:
    rows, writer = connection.execute(query), csv.writer(output)
    headings = [heading for heading, *_ in rows.description]
    writer.writerow(headings)
    for row in rows:
        cells = zip(headings, row, strict=True)
        writer.writerow(_as_text(cell) if name in _FREE_TEXT else cell for name, cell in cells)


def _as_text(value: object) -> str:
    """The value, after an apostrophe if a spreadsheet could take it for a formula or a number."""
    text = str(value or "")
    return text if not text or text[0].isalpha() else f"'{text}"
