"""Where the shipped assets and the player's data live."""

import os
from pathlib import Path

import platformdirs


def asset(name: str) -> Path:
    """A file under assets/, which is inside the package once installed, else beside it."""
    package = Path(__file__).resolve().parent
    inside = package / "assets"
    return (inside if inside.is_dir() else package.parent / "assets") / name


def data_folder() -> Path:
    if override := os.environ.get("SCORPION_DATA_DIR"):
        return Path(override).expanduser().absolute()
    return platformdirs.user_data_path("scorpion-solitaire", appauthor=False)
