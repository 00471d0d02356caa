"""The title screen."""

from game.ui.scenes.menu.scene import MenuScene

__all__ = ["MenuScene"]
