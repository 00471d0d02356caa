import os

import pytest
from hypothesis import settings

from game.i18n import language
from tests.support.driver import Driver
from tests.support.sessions import open_session

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test may touch the real player's data."""
    folder = tmp_path / "data"
    monkeypatch.setenv("SCORPION_DATA_DIR", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    language.use(language.ENGLISH)


@pytest.fixture
def launch(data_folder):
    """Starts the game on the test's data folder: `with launch() as player`."""
    return lambda size=(800, 600), **settings: Driver(data_folder, size, **settings)


@pytest.fixture
def player(launch):
    with launch() as driver:
        yield driver


@pytest.fixture
def start_session(data_folder):
    """Opens a session with no window: `with start_session() as session`."""
    return lambda **settings: open_session(data_folder, **settings)


@pytest.fixture
def session(start_session):
    with start_session() as opened:
        yield opened
