"""Charms and twists as images: each one's picture, set in a medal."""

from pygame import Surface

from game.modes.sting import charm_art, twist_art
from game.modes.sting.charms import CHARMS, Family
from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import GOLD, Colour
from game.ui.kit.art.render import render_centred
from game.ui.kit.art.svg import around, circle, disc, lit, placed, polygon, rounded_box, shape

_SHADE: Colour = (22, 12, 20)
# A family has its own colour and its own outline, so that it shows in greyscale too.
_MOUNTS: dict[Family, tuple[Colour, str]] = {
    Family.CRAFT: ((112, 70, 186), disc(0, 0, 47, GOLD)),
    Family.DARE: ((184, 40, 58), around(shape(polygon((-15, -41), (0, -50), (15, -41)), GOLD), 12)),
    Family.WARD: ((26, 138, 146), placed(shape(rounded_box((94, 94), 0, 26), GOLD), -47, -47)),
}


@cached
def charm_image(id: str, pixels: int) -> Surface:
    colour, mount = _MOUNTS[CHARMS[id].family]
    rim = disc(0, 0, 44.5, GOLD) + disc(0, 0, 42.5, _SHADE)
    face = lit(circle(0, 0, 41.5), colour, (0, -14), 62, 0.62)
    return render_centred(
        placed(mount + rim + face + placed(charm_art.PICTURES[id], scale=1.08), scale=2), pixels
    )


@cached
def twist_image(id: str, pixels: int) -> Surface:
    rim = disc(0, 0, 49, (255, 92, 64)) + disc(0, 0, 45.5, _SHADE)
    face = lit(circle(0, 0, 44), (96, 30, 48), (0, -14), 64, 0.7)
    return render_centred(
        placed(rim + face + placed(twist_art.PICTURES[id], scale=1.1), scale=2), pixels
    )
