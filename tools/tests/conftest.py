"""The tools are tested in the same surroundings as the game."""

from tests.conftest import data_folder, english_afterwards

__all__ = ["data_folder", "english_afterwards"]
