"""`scorpion stats`, `history` and `scores`: the player's record, read without touching it."""

import io
import sys
from argparse import Namespace
from collections.abc import Iterator

from game.cli import console
from game.i18n.formats import percent_words
from game.modes.sting.records import RunRecord, Runs
from game.paths import data_folder
from game.rules import VARIANTS
from game.rules.notation import format_time
from game.store import AttemptFigures, Store, StoreError
from game.store.export import ExportedGame, Readable, write_csv

_STATS_ROW = "{:<17}{:>7}{:>8}{:>10}{:>8}{:>13}{:>11}"
_HISTORY_ROW = "{:<18}{:<17}{:>10}  {:<18}{:<9}{:>8}{:>7}{:>8}  {:<7}{}"
_SCORES_ROW = "{:<18}{:>10}{:>9}{:>7}{:>8}  {:<10}{}"


def stats(options: Namespace) -> int:
    variants = [options.variant] if options.variant else VARIANTS.values()
    with _read_store() as store:
        figures = {variant.name: store.figures(variant) for variant in variants}
    if options.json:
        console.say_json(**{name: each._asdict() for name, each in figures.items()})
    else:
        headings = ("", "played", "won", "win rate", "streak", "best streak", "best time")
        console.say(_STATS_ROW.format(*headings), *map(_stats_row, figures, figures.values()))
    return 0


def history(options: Namespace) -> int:
    with _read_store() as store:
        readable = Readable(store.entries())
        entries = (each for each in readable if options.variant in (None, each.summary.variant))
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
    _say_left_out(readable.left_out, "attempt")
    return 0


def scores(options: Namespace) -> int:
    with _read_store() as store:
        stored = Runs(store.database).finished()
    runs = [run for run in stored if run]
    if options.json:
        for run in runs:
            _say_run_json(run)
    elif runs:
        headings = ("started (UTC)", "run", "score", "deals", "stings", "initials", "")
        console.say(_SCORES_ROW.format(*headings).rstrip(), *map(_scores_row, runs))
    else:
        console.say("No Sting runs yet.")
    _say_left_out(len(stored) - len(runs), "run")
    return 0


def _read_store() -> Store:
    try:
        return Store.read(data_folder())
    except StoreError as error:
        raise console.BadInputError(str(error)) from error


def _say_left_out(count: int, what: str) -> None:
    if count:
        console.complain(f"left out {count:,} unreadable {what}{'s' * (count > 1)}")


def _stats_row(name: str, figures: AttemptFigures) -> str:
    return _STATS_ROW.format(
        name,
        figures.played,
        figures.won,
        percent_words(figures.win_rate) if figures.played else "-",
        figures.streak,
        figures.best_streak,
        "-" if figures.best_seconds is None else format_time(figures.best_seconds),
    )


def _say_json(entry: ExportedGame) -> None:
    summary = entry.summary
    console.say_json(
        game=entry.game,
        started=summary.started.isoformat(timespec="seconds"),
        result=summary.result,
        seconds=summary.seconds,
        assisted=summary.assisted,
        level=summary.level,
        daily=summary.daily and summary.daily.isoformat(),
        score=summary.score,
        stars=summary.stars,
    )


def _say_run_json(run: RunRecord) -> None:
    console.say_json(
        run=run.number,
        started=run.started.isoformat(timespec="seconds"),
        score=run.score,
        deals=run.deals,
        stings=run.stings,
        initials=run.initials,
        ranked=run.ranked,
        won=run.won,
        old=run.old,
        longest_chain=run.longest_chain,
        daily=run.daily and run.daily.isoformat(),
        untimed=run.untimed,
    )


def _scores_row(run: RunRecord) -> str:
    kinds = [f"daily {run.daily}"] * bool(run.daily) + ["untimed"] * run.untimed
    kinds += ["won"] * run.won + ["old rules" if run.old else "not ranked"] * (not run.ranked)
    return _SCORES_ROW.format(
        f"{run.started:%Y-%m-%d %H:%M}",
        run.number,
        run.score,
        run.deals,
        run.stings,
        run.initials,
        ", ".join(kinds),
    ).rstrip()


def _say_table(entries: Iterator[ExportedGame]) -> None:
    empty = True
    for summary, _ in entries:
        if empty:
            headings = ("started (UTC)", "variant", "deal", "kind", "result", "time", "moves")
            console.say(_HISTORY_ROW.format(*headings, "score", "stars", "").rstrip())
            empty = False
        row = _HISTORY_ROW.format(
            f"{summary.started:%Y-%m-%d %H:%M}",
            summary.variant.name,
            summary.number,
            f"daily {summary.daily}" if summary.daily else summary.level,
            summary.result,
            format_time(summary.seconds),
            summary.moves,
            summary.score,
            "*" * summary.stars,
            "assisted" if summary.assisted else "",
        )
        console.say(row.rstrip())
    if empty:
        console.say("No games yet.")
