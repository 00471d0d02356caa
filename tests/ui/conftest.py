import pytest

from tools.driver import Driver


@pytest.fixture
def launch(data_folder):
    """Starts the game on the test's data folder: `with launch() as player`."""
    return lambda size=(800, 600), **settings: Driver(data_folder, size, **settings)


@pytest.fixture
def player(launch):
    with launch() as driver:
        yield driver
