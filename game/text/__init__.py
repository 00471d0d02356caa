"""Every sentence that a player reads, worded from typed values in the chosen language."""

from game.text.language import N_, _, ngettext, pgettext

__all__ = ["N_", "_", "ngettext", "pgettext"]
