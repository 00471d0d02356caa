import pytest

from tests.window.conftest import desktop, launch

__all__ = ["desktop", "launch"]


@pytest.fixture
def first_settings():
    """A packaged game is tried as it comes, with its sound and motion."""
    return
