"""Opening the display and the store, and telling the player when the game cannot go on."""

import sys
from contextlib import suppress

from game import late
from game.app.languages import set_language
from game.app.options import Launch
from game.app.running import run
from game.app.window import NoDisplayError, start_display
from game.paths import data_folder
from game.store import AlreadyOpenError, Store


def start(launch: Launch) -> int:
    """Plays until the player quits. Returns the exit status."""
    try:
        start_display()
        store = Store.open(data_folder())
    except NoDisplayError as error:
        _complain(str(error))
        return 1
    except AlreadyOpenError:
        _complain("the game is already open")
        set_language(launch.language)
        late.load("failures").say_already_open()
        return 1
    try:
        set_language(launch.language or store.settings().language)
        run(store, launch)
    except Exception as error:
        late.load("failures").report_crash(error, store.folder, _complain)
        return 1
    return 0


def refuse(message: str) -> None:
    with suppress(NoDisplayError):
        start_display()
        late.load("failures").say_refused(message)


def _complain(message: str) -> None:
    if sys.stderr:
        print(f"scorpion: {message}", file=sys.stderr, flush=True)
