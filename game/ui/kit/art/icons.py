"""Small icons on a 24-unit grid: bold marks, finer pictures, and solid shapes."""

import math

from pygame import Surface

from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.render import render_svg
from game.ui.kit.art.svg import circle, line, polygon, shape


def _cog() -> str:
    tooth = ((-14, 7.6), (-9, 10.3), (9, 10.3), (14, 7.6))
    corners = [(math.radians(45 * n + turn), far) for n in range(8) for turn, far in tooth]
    return polygon(*((12 + far * math.cos(a), 12 + far * math.sin(a)) for a, far in corners))


_HEART = "M12 21C9 17.5 2.5 14 2.5 8.5C2.5 2.8 10 1.8 12 7.5C14 1.8 21.5 2.8 21.5 8.5"
_HEART += "C21.5 14 15 17.5 12 21Z"
_LEAVES = (
    "M12 11C4 7 7.5 0 12 3.4C16.5 0 20 7 12 11ZM13 12C17 4 24 7.5 20.6 12C24 16.5 17 20 13 12Z"
    "M12 13C20 17 16.5 24 12 20.6C7.5 24 4 17 12 13ZM11 12C7 20 0 16.5 3.4 12C0 7.5 7 4 11 12Z"
)

_MARKS = {
    "bin": "M4 6.5H20M9 6V3H15V6M6 7L7 21H17L18 7M10.2 11V17M13.8 11V17",
    "arrow-left": "M21 12H3M10 5L3 12L10 19",
    "arrow-right": "M3 12H21M14 5L21 12L14 19",
    "arrow-up": "M12 21V3M5 10L12 3L19 10",
    "arrow-down": "M12 3V21M5 14L12 21L19 14",
    "keys": "M2 5.5H22V18.5H2ZM6.5 10H7M11.7 10H12.3M17 10H17.5M8 14.5H16",
    "check": "M4 13 L9.5 18.5 L20 6",
    "cross": "M6 6 L18 18 M18 6 L6 18",
    "plus": "M12 4.5V19.5M4.5 12H19.5",
    "left": "M15 5 L8 12 L15 19",
    "right": "M9 5 L16 12 L9 19",
    "up": "M5 15L12 8L19 15",
    "square": "M5 5H19V19H5Z",
    "triangle": "M12 4L20.5 18.5H3.5Z",
    "down": "M5 9L12 16L19 9",
    "first": "M6 5 V19 M18 5 L11 12 L18 19",
    "last": "M18 5 V19 M6 5 L13 12 L6 19",
    "home": "M12 3 V14 M7 10 L12 15 L17 10 M4 20.5 H20",
    "follower": "M12 21 V10 M7 14 L12 9 L17 14 M4 3.5 H20",
    "lock": "M8 10 V7.5 A4 4 0 0 1 16 7.5 V10",
    "ring": circle(12, 12, 7),
    "unsure": "M7.5 8 A4.5 4.5 0 1 1 13.5 12.3 Q12 13 12 15 M12 20.4 V20.5",
}
_PICTURES = {
    "leaf": "M6 18C2 10 9 3.5 21 3C21 15 14.5 22 6 18ZM3 21.5C6 16.5 10 12.5 15 9",
    "undo": "M8.5 4L3.5 9L8.5 14M4 9H14.5A5.7 5.7 0 0 1 14.5 20.4H9",
    "redo": "M15.5 4L20.5 9L15.5 14M20 9H9.5A5.7 5.7 0 0 0 9.5 20.4H15",
    "hint": "M9 17C9 14 5.5 13 5.5 8.7A6.5 6.5 0 0 1 18.5 8.7C18.5 13 15 14 15 17ZM10 21.3H14",
    "verdict": "M12 3V20.5M7.5 21H16.5M5 6H19M5 6.5L2 14M5 6.5L8 14M19 6.5L16 14M19 6.5L22 14",
    "menu": "M4 6H20M4 12H20M4 18H20",
    "restart": "M4.2 14A8.2 8.2 0 1 0 5.8 6.6L3.8 9M3.5 3.5V9.2H9.2",
    "review": circle(10.3, 10.3, 7.5) + "M16 16L21.5 21.5M6.8 12L9.2 8.8L11.4 11.8L13.8 8.6",
    "copy": "M11 8H18.5Q20.5 8 20.5 10V19.5Q20.5 21.5 18.5 21.5H11Q9 21.5 9 19.5V10Q9 8 11 8Z"
    "M5.3 16Q3.5 16 3.5 14V4.5Q3.5 2.5 5.5 2.5H13Q14.8 2.5 15 4.2",
    "guard": "M12 2.3Q15.5 5 20 5.2V11C20 16.5 16.5 20 12 22C7.5 20 4 16.5 4 11V5.2Q8.5 5 12 2.3Z"
    "M8.5 12L11 14.6L15.6 9.4",
    "no-life": _HEART,
    "clock": circle(12, 13.6, 8.2) + "M12 9V13.6L15 15.4M9.5 2H14.5M18.3 7.3L19.8 5.8",
    "chain": "M10 13.2A4.6 4.6 0 0 0 17 13.8L20.2 10.6A4.7 4.7 0 0 0 13.4 3.8L11.8 5.4"
    "M14 10.8A4.6 4.6 0 0 0 7 10.2L3.8 13.4A4.7 4.7 0 0 0 10.6 20.2L12.2 18.6",
    "trophy": "M7 3H17V9.5A5 5 0 0 1 7 9.5ZM7 5H2.8Q2.5 11 7.4 11.4M17 5H21.2Q21.5 11 16.6 11.4"
    "M12 15V20M7.5 21H16.5",
    "puzzle": "M3.5 7.5H8A3 3 0 1 1 12 7.5H16.5V12A3 3 0 1 1 16.5 16V20.5H12.2"
    "A2.8 2.8 0 1 0 7.8 20.5H3.5Z",
    "lesson": "M12 4L22 9L12 14L2 9ZM6 11.5V17Q12 22 18 17V11.5M22 9V15",
    "calendar": "M5.5 5H18.5Q20.5 5 20.5 7V19Q20.5 21 18.5 21H5.5Q3.5 21 3.5 19V7Q3.5 5 5.5 5Z"
    "M3.5 10H20.5M8 2.5V6M16 2.5V6",
    "settings": _cog() + circle(12, 12, 3),
    "history": "M3.4 14A8.9 8.9 0 1 0 4.9 6.6L3.2 8.8M2.8 3.8V9H8M12.2 7.5V12.3L15.6 14.4",
    "help": circle(12, 12, 9.8) + "M9 9.4A3 3 0 1 1 13.1 12.1Q12 12.6 12 13.7",
    "quit": "M12 2.5V11.5M7 5.8A8.6 8.6 0 1 0 17 5.8",
    "fullscreen": "M3.5 9V3.5H9M15 3.5H20.5V9M20.5 15V20.5H15M9 20.5H3.5V15",
    "flag": "M5 22V3M5 4C10 1 13.5 7.5 20 4.5V14C13.5 17 10 10.5 5 13.5",
    "eye": "M1.8 12C6 3.6 18 3.6 22.2 12C18 20.4 6 20.4 1.8 12Z",
    "knot": "M2 19C7 19 11 17.5 14.5 14C21 7.5 17.5 3 12 3C6.5 3 3 7.5 9 13.5M15 17.5Q18 19 22 19",
    "gap": "M5 7.5V5.5Q5 2.5 8 2.5H9.5M14.5 2.5H16Q19 2.5 19 5.5V7.5M19 11.2V12.8M5 11.2V12.8"
    "M19 16.5V18.5Q19 21.5 16 21.5H14.5M9.5 21.5H8Q5 21.5 5 18.5V16.5",
    "map": "M2.5 6L8.8 3.5L15.2 6L21.5 3.5V18L15.2 20.5L8.8 18L2.5 20.5ZM8.8 3.5V18M15.2 6V20.5",
    "number": "M10 3.5L7.5 20.5M16.5 3.5L14 20.5M4.5 9H20.5M3.5 15H19.5",
    "cards": "M12 3H19Q21 3 21 5V17Q21 19 19 19H12Q10 19 10 17V5Q10 3 12 3Z"
    "M6.5 6L4 6.8Q2.2 7.4 2.7 9.2L5.8 20Q6.4 21.8 8.2 21.4",
    "marks": circle(12, 12, 10.3),
}
_SOLIDS = {
    "lock": "M6 10 H18 Q20 10 20 12 V20 Q20 22 18 22 H6 Q4 22 4 20 V12 Q4 10 6 10 Z",
    "dot": circle(12, 12, 6),
    "star": "M12 1 L15.2 8.4 L23 9.1 L17.1 14.4 L18.8 22.2 L12 18.1 L5.2 22.2 L6.9 14.4 L1 9.1 "
    "L8.8 8.4 Z",
    "spark": "M12 0 Q13.5 10.5 24 12 Q13.5 13.5 12 24 Q10.5 13.5 0 12 Q10.5 10.5 12 0 Z",
    "more": "".join(circle(x, 12, 2.3) for x in (4.5, 12, 19.5)),
    "pause": "M5.5 5.5A2.4 2 0 0 1 10.3 5.5V18.5A2.4 2 0 0 1 5.5 18.5Z"
    "M13.7 5.5A2.4 2 0 0 1 18.5 5.5V18.5A2.4 2 0 0 1 13.7 18.5Z",
    "play": "M6 4.5Q6 2.3 8 3.4L20.5 10.7Q22 12 20.5 13.3L8 20.6Q6 21.7 6 19.5Z",
    "verdict": "M1 14H9A4 3.6 0 0 1 1 14ZM15 14H23A4 3.6 0 0 1 15 14Z",
    "life": _HEART,
    "calendar": circle(8, 14, 1.3)
    + circle(12, 14, 1.3)
    + circle(16, 14, 1.3)
    + circle(8, 17.6, 1.3),
    "stats": "M3 13H7.6V21H3ZM9.7 3H14.3V21H9.7ZM16.4 8.5H21V21H16.4Z",
    "help": circle(12, 17.2, 1.4),
    "eye": circle(12, 12, 3.4),
    "marks": "M12 1.7A10.3 10.3 0 0 0 12 22.3Z",
    "luck": _LEAVES,
    "sting": "M5.5 23.5Q1.5 20 2.5 16L7.5 15.4Q10.5 18.5 10 22Z"
    "M2.4 14.6Q1.4 10 4.6 7L8.8 9.8Q9.2 12 7.4 14Z"
    "M5.6 6C7 .5 14 -.5 18 2.5C22.5 6 23.5 12 19.5 18C20.3 13.5 19.5 10.5 17 9"
    "C14.5 11 11.5 10.5 9.6 8.7Z",
    "cards": "M15.5 7.5L18 11L15.5 14.5L13 11Z",
    "flame": "M12 1C13 7 20 8.5 20 15A8 8 0 0 1 4 15C4 11.5 6 9.5 7.5 8C8 10 8.5 11 9.5 11.5"
    "C9 7 10 3.5 12 1Z"
    "M12 13.5C10.5 15.5 9 16.5 9 18.2A3 3 0 0 0 15 18.2C15 16.5 13.5 15.5 12 13.5Z",
}
NAMES = frozenset(_MARKS | _PICTURES | _SOLIDS)


def icon_svg(name: str, colour: Colour) -> str:
    if name not in NAMES:
        raise KeyError(name)
    body = line(_MARKS[name], colour, 3) if name in _MARKS else ""
    body += line(_PICTURES[name], colour, 2.1) if name in _PICTURES else ""
    return body + (shape(_SOLIDS[name], colour) if name in _SOLIDS else "")


@cached
def icon(name: str, size: int, colour: Colour) -> Surface:
    return render_svg(icon_svg(name, colour), (24, 24), (size, size))
