"""Power cuts, simulated at the level of SQLite's writes and flushes."""

import random
import sys
import threading

import pytest

from game.store import Store, housekeeper
from game.store.files import FILE_NAME
from tests.store import flaky_disk
from tests.store.processes import MOVES, in_child, moves_made, play_a_move

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="reaches into the SQLite library"),
    pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning"),
]
ROUNDS, MOVES_A_ROUND, CUTS = 6, 20, 60


def play(folder, monkeypatch):
    """Returns the disk's steps, where play began among them, and the moves flushed at each."""
    flushed, checkpoint = threading.Semaphore(0), housekeeper.MaintenanceThread._checkpoint
    monkeypatch.setattr(
        housekeeper.MaintenanceThread,
        "_checkpoint",
        lambda self: (checkpoint(self), flushed.release()),
    )
    for name in ("LAUNCH_DELAY", "CHECKPOINT_DELAY"):
        monkeypatch.setattr(housekeeper, name, 1e6)
    monkeypatch.setattr(housekeeper, "CHECKPOINT_WRITES", MOVES_A_ROUND)
    steps = flaky_disk.record(folder.resolve())
    store, safe = Store.open(folder), {0: 0}
    began = len(steps)
    for round_ in range(1, ROUNDS + 1):
        for _ in range(MOVES_A_ROUND):
            play_a_move(store)
        assert flushed.acquire(timeout=60)
        safe[len(steps)] = round_ * MOVES_A_ROUND
    return steps, began, safe


def harmful_cuts(folder, scratch, monkeypatch):
    Store.open(folder).close()
    before = {FILE_NAME: (folder / FILE_NAME).read_bytes()}
    (steps, began, safe), rng, harmful = play(folder, monkeypatch), random.Random(3), 0
    assert not any(step.on_main_thread for step in steps[began:]), "a move waited for the disk"
    assert max(safe.values()) > 2 * MOVES
    for cut in rng.sample(range(len(steps)), CUTS):
        (copy := scratch / str(cut)).mkdir()
        for name, image in flaky_disk.after_a_cut(before, steps[:cut], rng).items():
            (copy / name).write_bytes(image)
        try:
            with Store.read(copy) as store:
                harmful += moves_made(store) < max(safe[at] for at in safe if at <= cut)
        except Exception:
            harmful += 1
    return harmful


def test_a_power_cut_damages_nothing_and_no_move_waits(data_folder, tmp_path, monkeypatch):
    def check():
        assert harmful_cuts(data_folder, tmp_path, monkeypatch) == 0

    in_child(check)


def test_the_simulation_does_harm_without_flushes(data_folder, tmp_path, monkeypatch):
    configure = housekeeper.configure

    def unsafely(connection):
        configure(connection)
        connection.execute("PRAGMA synchronous = OFF")

    def check():
        assert harmful_cuts(data_folder, tmp_path, monkeypatch) > CUTS // 10

    monkeypatch.setattr(housekeeper, "configure", unsafely)
    monkeypatch.setattr("game.store.disk.configure", unsafely)
    in_child(check)
