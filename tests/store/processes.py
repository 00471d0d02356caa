"""Playing in a process of its own, which can be killed or given another disk."""

import os
import traceback

from tests.store.samples import WINNING, playing

MOVES = WINNING.cursor


def fork(action):
    if pid := os.fork():
        return pid
    try:
        action()
    except BaseException:
        os.write(2, traceback.format_exc().encode())
        os._exit(1)
    os._exit(0)


def in_child(action):
    assert os.waitpid(fork(action), 0)[1] == 0


def moves_made(store):
    attempt = store.current()
    return MOVES * store.history_count(None, "won") + (attempt.game.cursor if attempt else 0)


def play_a_move(store, attempt=None):
    """Returns the attempt to go on with, which spares reading it back."""
    attempt = attempt or store.current() or playing(0)
    game = attempt.game.redo()
    attempt = store.save(attempt._replace(game=game, result="playing" if game.can_redo else "won"))
    return attempt if game.can_redo else None
