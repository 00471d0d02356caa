import pytest

from game.store import Settings, Store
from tests.support.desktop import Desktop
from tests.support.live_game import LiveGame
from tests.window.support import COMMAND, SCREEN, require_desktop


@pytest.fixture
def desktop(data_folder):
    """Asks for the data folder so that the environment it copies already names that."""
    require_desktop()
    with Desktop(SCREEN) as desktop:
        yield desktop


@pytest.fixture
def first_settings():
    """Motion and sound are most of a short game's work, and few of these tests are about them."""
    return Settings(animation="none", sound=False, pads=False)


@pytest.fixture
def launch(desktop, data_folder, first_settings):
    """Starts the installed command, and returns once its window has drawn something.

    A new data folder is given `settings`. With None, it is the game's very first launch.
    """

    def launch(
        *arguments, command=(COMMAND,), folder=data_folder, settings=first_settings, **options
    ):
        if settings and not folder.exists():
            with Store.open(folder) as store:
                store.save_settings(settings)
        return LiveGame(desktop, [*command, *arguments], folder, **options)

    return launch
