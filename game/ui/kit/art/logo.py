"""The emblem in a theme's colours."""

from pygame import Surface

from game.ui.kit.art.cache import cached
from game.ui.kit.art.emblem import medallion, roundel_svg
from game.ui.kit.art.render import render_centred
from game.ui.kit.art.theme import Theme


@cached
def logo(size: int, theme: Theme, variant: str) -> Surface:
    return medallion(size, theme.accent, theme.panel, variant)


@cached
def roundel(size: int, theme: Theme) -> Surface:
    """The logo without its creature."""
    return render_centred(roundel_svg(theme.accent, theme.panel), size, keep=True)
