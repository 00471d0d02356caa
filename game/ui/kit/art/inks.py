"""The paper and the inks that every card shares."""

from game.ui.kit.art.colours import Colour

PAPER: Colour = (253, 249, 238)
EDGE: Colour = (168, 156, 134)
CREAM: Colour = (246, 234, 204)
GOLD: Colour = (228, 176, 74)
OLD_GOLD: Colour = (184, 130, 44)
INK: Colour = (30, 26, 36)
