import pytest

from tests.window.conftest import launch, own_desktop

__all__ = ["launch", "own_desktop"]


@pytest.fixture
def desktop(own_desktop):
    return own_desktop


@pytest.fixture
def first_settings():
    """A packaged game is tried as it comes, with its sound and motion."""
    return
