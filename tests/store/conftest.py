import pytest

from game.store import Store, datafile
from game.store.files import FILE_NAME


@pytest.fixture
def store(data_folder):
    with Store.open(data_folder) as opened:
        yield opened


@pytest.fixture
def data_file(data_folder):
    return data_folder / FILE_NAME


@pytest.fixture
def eager_backups(monkeypatch):
    monkeypatch.setattr(datafile, "FIRST_BACKUP_DELAY", 0)
    monkeypatch.setattr(datafile, "BACKUP_REST_FACTOR", 0)
