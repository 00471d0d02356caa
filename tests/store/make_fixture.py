"""Writes the current format's sample file: python -m tests.store.make_fixture"""

import shutil
import tempfile
from datetime import timedelta
from pathlib import Path

from game.coach import Blame
from game.coach.audits import KnotCount
from game.coach.patterns import Pattern
from game.rules import SCORPION, WASP, Game, parse_game
from game.store import ProgressKind, Settings, Store, StoredLoss, schema
from game.store.files import FILE_NAME
from tests.store.samples import NOON, WASP_GAME, WINNING, lost, playing, won
from tests.support.sample_games import KNOTTED
from tests.support.sting import runs_in, save_run

SETTINGS = Settings(variant="wasp", guard=True, language="pt_BR", initials="ZED", music_volume=15)
MISTAKE = StoredLoss(parse_game(KNOTTED), Blame.BLUNDER)
LUCK = StoredLoss(Game.start(SCORPION, 5, WINNING.moves[:6]), Blame.LUCK)


def fixture_of(version):
    return Path(__file__).parent / f"version-{version}.sqlite3"


def fill_every_table(store):
    """With something in every column."""
    day = NOON.date()
    store.save_settings(SETTINGS)
    win = store.save(won(161.5, level="hard", daily=day, undone=(WINNING.moves[:4],)))
    store.save_audit(win.id, [LUCK], True)
    knots = [KnotCount(Pattern.CARRIED_HOME, 2, 1)]
    store.save_audit(store.save(lost(undone=(), winnable=True)).id, [MISTAKE], False, knots)
    store.save(lost(game=WASP_GAME))
    store.set_winnable(WASP, 7, None)
    store.mark_helped(WASP, 7)
    store.save(playing(game=WASP_GAME, seconds=4, undone=()))
    store.save(playing(2, seconds=8.25, daily=day - timedelta(1), undone=()))
    run = save_run(
        store, 11, daily=day, score=4200, deals=3, stings=2, longest_chain=6, finished=True
    )
    runs_in(store).set_initials(run.id, "ZED")
    store.losing_moves.save_for_run(run.id, [LUCK, MISTAKE])
    save_run(store, 12, untimed=True, played=41_500)
    store.progress.record_try(ProgressKind.PUZZLE, "save-1", True, NOON)
    store.progress.record_try(ProgressKind.LESSON, "knots", True, NOON)
    store.progress.record_try(
        ProgressKind.MISTAKE, store.losing_moves.mistakes(1)[0].id, False, NOON
    )
    store.earned.add(*(each.trophy.id for each in store.achievements(NOON) if each.earned))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        # Some columns are filled only by the upgrade of a run under way.
        shutil.copy(fixture_of(2).parent / "released/format-2.sqlite3", Path(folder) / FILE_NAME)
        with Store.open(Path(folder)) as store:
            fill_every_table(store)
        shutil.copy(Path(folder) / FILE_NAME, fixture_of(len(schema.MIGRATIONS)))
