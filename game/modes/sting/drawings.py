"""The pictures of charms and twists."""

from pygame import Surface

from game.modes.sting.charms import CHARMS, Family
from game.ui.kit.art import paint
from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import GOLD, Colour
from game.ui.kit.art.icons import icon

_FAMILIES = {
    Family.CRAFT: ("star", (84, 52, 140)),
    Family.DARE: ("flame", (150, 30, 48)),
    Family.WARD: ("guard", (20, 104, 112)),
}


@cached
def charm_image(id: str, pixels: int) -> Surface:
    return _medal(*_FAMILIES[CHARMS[id].family], pixels)


@cached
def twist_image(id: str, pixels: int) -> Surface:
    return _medal("sting", (40, 16, 24), pixels)


def _medal(sign: str, ground: Colour, pixels: int) -> Surface:
    image = paint.box((pixels, pixels), pixels // 2, ground, GOLD, max(1, pixels // 20)).copy()
    face = icon(sign, pixels * 3 // 5, GOLD)
    image.blit(face, face.get_rect(center=image.get_rect().center))
    return image
