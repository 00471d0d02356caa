"""The emblem in a theme's colours."""

from pygame import Surface

from game.ui.kit.art.cache import cached
from game.ui.kit.art.emblem import medallion
from game.ui.kit.art.theme import Theme


@cached
def logo(size: int, theme: Theme, variant: str) -> Surface:
    return medallion(size, theme.accent, theme.panel, variant)
