"""How to play."""

from game.ui.scenes.help.scene import HelpScene

__all__ = ["HelpScene"]
