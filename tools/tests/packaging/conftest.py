from tests.window.conftest import desktop, launch

__all__ = ["desktop", "launch"]
