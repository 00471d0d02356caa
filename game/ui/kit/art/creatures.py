"""The creature of each variant as one-colour SVG, within 100 of the origin."""

from game.ui.kit.art.colours import Colour
from game.ui.kit.art.scorpion import AT_REST, Pose, chevrons, scorpion_svg
from game.ui.kit.art.svg import around, circle, hinged, line, mirrored, placed, shape, symmetric

_WASP_HEAD = "M0-70L5-69C3-62 5-56 9-53L0-49"
_WASP_EYE = "M7.5-69C16-69 18-58 11.5-54.5C7-57 5.5-63 7.5-69Z"
_WASP_FEELER = "M2-71.5C5-88 20-99 40-91C22-94 10-86 5.5-71Z"
_WASP_THORAX = "M0-46.5L10-50.5C18-44 18-30 12-21L3-9L0-8"
_WASP_JEWEL = "M0-40L-4-30L0-18L4-30Z"
_WASP_WINGS = (
    "M18-42C40-58 72-70 98-66C76-61 46-52 18.3-39.5Z"
    "M18.5-37.3C46-49.5 76-58.5 98-63.5C98-58 95-53 90-49C66-46 42-41 18.3-35Z"
    "M18-33C42-38.7 66-43.5 87-46.3C70-31 42-28 17.5-30.5Z"
    "M16.8-28C36-26 56-26.5 72-30C72-25 70-21 66-18C48-19 32-22 16-26Z"
    "M15-24C32-19.5 48-16.5 63-15.6C48-6 28-12 14-22Z"
)
_WASP_LEGS = (
    "M14-50L27-60L29-77L31.5-58L16.5-46Z"
    "M12-19L39 1L60 27L36 4.5L9.5-15.5Z"
    "M8-13.5L33 16L43 62L29 18L5.5-10.5Z"
)


def wasp_svg(colour: Colour, pose: Pose = AT_REST) -> str:
    waist = symmetric("M0-6L2.5-6.5C4 0 11 3 15 11L0 17")
    stripes = chevrons(15, 13.5, 4, 6.5, (16.8, 20, 19, 14.5, 8))
    sting = symmetric("M0 74L6.5 68.5Q1.5 80 0 98")
    middle = symmetric(_WASP_HEAD) + symmetric(_WASP_THORAX) + _WASP_JEWEL
    side = shape(_WASP_EYE + _WASP_LEGS, colour)
    side += hinged(shape(_WASP_FEELER, colour), (4, -71), 10 * pose.gape)
    side += hinged(shape(_WASP_WINGS, colour), (15, -33), 6 * pose.reach + 4 * pose.stride)
    belly = hinged(shape(waist + stripes + sting, colour), (0, -7), 6 * pose.sway)
    return shape(middle, colour) + belly + mirrored(side)


def twins_svg(colour: Colour, pose: Pose = AT_REST) -> str:
    """Two scorpions that circle each other."""
    return around(placed(scorpion_svg(colour, pose), -49, 0, 0.6, 12), 2)


# The mouse faces right, in dark glasses, which are holes.
_MOUSE_BODY = (
    "M-44 22C-54 2-42-25-14-26C-13-14-4-8 6-9C5 2 11 12 22 16C14 23 4 25-6 25"
    "C-2 8-14-4-28 0C-16 0-6 10-10 25Q-30 28-44 22Z"
)
_MOUSE_TAIL = "M-47 19C-66 22-78 8-72-8C-68-19-72-28-82-30C-68-31-63-19-67-7C-71 6-62 15-49 12Z"
_MOUSE_HEAD = (
    "M9-9.5C18-12 22-19 22-25C36-22 48-8 60 2C48 12 34 16 24 13.5C14 10 8 1 9-9.5Z"
    "M19-11L19-8L24-8C22 8 41 9 41-4L44-4L44-7L40-7L39-11Z"
)
_MOUSE_EAR = circle(4, -27, 15.5) + "M-4-23C0-15 12-17 13-26C13-36 2-39-3-33C6-35 9-22-4-23Z"
_MOUSE_FEET = "M-30 28.5L-10 28Q0 29 3 34H-27ZM10 25L17 22L22 30Q28 30 30 34H17Z"


def mouse_svg(colour: Colour, pose: Pose = AT_REST) -> str:
    whiskers = line("M51 12L55 24M46 14L46 26M54-8L62-17", colour, 1.3)
    head = shape(_MOUSE_HEAD + circle(63.5, 2, 3.6), colour) + whiskers
    head += hinged(shape(_MOUSE_EAR, colour), (8, -12), -8 * pose.gape)
    return (
        shape(_MOUSE_BODY + _MOUSE_FEET, colour)
        + hinged(shape(_MOUSE_TAIL, colour), (-47, 15), 12 * pose.sway)
        + hinged(head, (10, 0), -4 * pose.reach)
    )


def mice_svg(colour: Colour, pose: Pose = AT_REST) -> str:
    """See how they run."""
    return around(placed(mouse_svg(colour, pose), 4, -54, 0.93, 4), 3)


_CREATURES = {"scorpion-ii": twins_svg, "three-blind-mice": mice_svg}
_GROUNDS: dict[str, Colour] = {
    "scorpion": (170, 36, 48),
    "wasp": (150, 76, 8),
    "scorpion-ii": (104, 58, 168),
    "three-blind-mice": (34, 96, 170),
}


def ground_of(variant: str) -> Colour:
    """The colour that its creature stands on."""
    return _GROUNDS.get(variant, _GROUNDS["scorpion"])


def creature_svg(variant: str, colour: Colour, pose: Pose = AT_REST) -> str:
    """A variant without a creature of its own wears the scorpion."""
    if variant == "wasp":
        return placed(wasp_svg(colour, pose), 0, 6, 0.93)
    return _CREATURES.get(variant, scorpion_svg)(colour, pose)
