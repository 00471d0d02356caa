"""Small line icons on a 24-unit grid."""

from pygame import Surface

from game.ui.kit.art.cache import cached
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.render import render_svg
from game.ui.kit.art.svg import line, shape

_LINES = {
    "check": "M4 13 L9.5 18.5 L20 6",
    "cross": "M6 6 L18 18 M18 6 L6 18",
    "left": "M15 5 L8 12 L15 19",
    "right": "M9 5 L16 12 L9 19",
    "first": "M6 5 V19 M18 5 L11 12 L18 19",
    "last": "M18 5 V19 M6 5 L13 12 L6 19",
    "home": "M12 3 V14 M7 10 L12 15 L17 10 M4 20.5 H20",
    "follower": "M12 21 V10 M7 14 L12 9 L17 14 M4 3.5 H20",
    "lock": "M8 10 V7.5 A4 4 0 0 1 16 7.5 V10",
    "ring": "M12 5 A7 7 0 0 1 12 19 A7 7 0 0 1 12 5",
    "unsure": "M7.5 8 A4.5 4.5 0 1 1 13.5 12.3 Q12 13 12 15 M12 20.4 V20.5",
}
_FILLS = {
    "lock": "M6 10 H18 Q20 10 20 12 V20 Q20 22 18 22 H6 Q4 22 4 20 V12 Q4 10 6 10 Z",
    "dot": "M12 6 A6 6 0 0 1 12 18 A6 6 0 0 1 12 6 Z",
    "star": "M12 1 L15.2 8.4 L23 9.1 L17.1 14.4 L18.8 22.2 L12 18.1 L5.2 22.2 L6.9 14.4 L1 9.1 "
    "L8.8 8.4 Z",
    "spark": "M12 0 Q13.5 10.5 24 12 Q13.5 13.5 12 24 Q10.5 13.5 0 12 Q10.5 10.5 12 0 Z",
}


@cached
def icon(name: str, size: int, colour: Colour) -> Surface:
    body = line(_LINES[name], colour, 3) if name in _LINES else ""
    if name in _FILLS or not body:
        body += shape(_FILLS[name], colour)
    return render_svg(body, (24, 24), (size, size))
