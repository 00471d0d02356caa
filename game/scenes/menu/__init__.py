"""The title screen."""

from game.scenes.menu.scene import MenuScene

__all__ = ["MenuScene"]
