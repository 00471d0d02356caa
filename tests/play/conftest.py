import pytest

from tests.play.support import open_session


@pytest.fixture
def launch(data_folder):
    """Opens a session on the test's data folder: `with launch() as session`."""
    return lambda **settings: open_session(data_folder, **settings)


@pytest.fixture
def session(launch):
    with launch() as opened:
        yield opened
