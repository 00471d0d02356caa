import pytest

from tests.support.live_game import LiveGame
from tests.window.support import COMMAND, open_desktop


@pytest.fixture
def desktop(data_folder):
    """Asks for the data folder so that the environment it copies already names that."""
    with open_desktop() as desktop:
        yield desktop


@pytest.fixture
def launch(desktop, data_folder):
    """Starts the installed command, and returns once its window has drawn something."""

    def launch(*arguments, command=(COMMAND,), folder=data_folder, **options):
        return LiveGame(desktop, [*command, *arguments], folder, **options)

    return launch
