"""Every sentence that a player reads, worded from typed values in the chosen language."""

from game.i18n.language import N_, _, ngettext, pgettext

__all__ = ["N_", "_", "ngettext", "pgettext"]
