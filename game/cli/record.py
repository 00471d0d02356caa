"""`scorpion stats` and `scorpion history`: the player's record, read without touching it."""

import io
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict

from game.cli import console
from game.paths import data_folder
from game.rules import VARIANTS, Variant
from game.rules.notation import format_time
from game.store import Figures, Store, StoreError
from game.store.export import Entry, write_csv

_STATS_ROW = "{:<9}{:>8}{:>8}{:>10}{:>8}{:>13}{:>11}"
_HISTORY_ROW = "{:<18}{:<10}{:>10}  {:<18}{:<9}{:>8}{:>7}  {}"


def stats(options: Namespace) -> int:
    variants = [options.variant] if options.variant else VARIANTS.values()
    with _read_store() as store:
        figures = {variant.name: store.figures(variant) for variant in variants}
    if options.json:
        console.say_json(**{name: asdict(each) for name, each in figures.items()})
    else:
        headings = ("", "played", "won", "win rate", "streak", "best streak", "best time")
        console.say(_STATS_ROW.format(*headings), *map(_stats_row, figures, figures.values()))
    return 0


def history(options: Namespace) -> int:
    with _read_store() as store:
        entries = _readable(store, options.variant)
        if options.csv:
            if isinstance(sys.stdout, io.TextIOWrapper):
                # The rows end in CRLF already, and Windows would add another CR.
                sys.stdout.reconfigure(newline="")
            write_csv(entries, console)
        elif options.json:
            for entry in entries:
                _say_json(entry)
        else:
            _say_table(entries)
    return 0


def _read_store() -> Store:
    try:
        return Store.read(data_folder())
    except StoreError as error:
        raise console.BadInputError(str(error)) from error


def _readable(store: Store, variant: Variant | None) -> Iterator[Entry]:
    unreadable = 0
    for entry in store.entries():
        if entry is None:
            unreadable += 1
        elif variant in (None, entry.summary.variant):
            yield entry
    if unreadable:
        console.complain(f"left out {unreadable:,} unreadable attempt{'s' * (unreadable > 1)}")


def _stats_row(name: str, figures: Figures) -> str:
    return _STATS_ROW.format(
        name,
        figures.played,
        figures.won,
        f"{figures.win_rate:.0%}" if figures.played else "-",
        figures.streak,
        figures.best_streak,
        "-" if figures.best_seconds is None else format_time(figures.best_seconds),
    )


def _say_json(entry: Entry) -> None:
    summary = entry.summary
    console.say_json(
        game=entry.game,
        started=summary.started.isoformat(timespec="seconds"),
        result=summary.result,
        seconds=summary.seconds,
        assisted=summary.assisted,
        level=summary.level,
        daily=summary.daily and summary.daily.isoformat(),
    )


def _say_table(entries: Iterator[Entry]) -> None:
    empty = True
    for summary, _ in entries:
        if empty:
            headings = ("started (UTC)", "variant", "deal", "kind", "result", "time", "moves", "")
            console.say(_HISTORY_ROW.format(*headings).rstrip())
            empty = False
        row = _HISTORY_ROW.format(
            f"{summary.started:%Y-%m-%d %H:%M}",
            summary.variant.name,
            summary.number,
            f"daily {summary.daily}" if summary.daily else summary.level,
            summary.result,
            format_time(summary.seconds),
            summary.moves,
            "assisted" if summary.assisted else "",
        )
        console.say(row.rstrip())
    if empty:
        console.say("No games yet.")
