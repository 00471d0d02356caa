"""Writing small pieces of SVG.

The renderer knows no `use`, clips or masks, so repeats are written out in full.
"""

import re

from game.ui.kit.art.colours import BLACK, Colour, hex_colour, mix
from game.ui.kit.art.points import Point


def _paint(fill: Colour | None, stroke: Colour | None, width: float) -> str:
    paint = f'fill="{hex_colour(fill) if fill else "none"}"'
    if stroke:
        paint += f' stroke="{hex_colour(stroke)}" stroke-width="{width:.3f}"'
    return paint


def shape(path: str, fill: Colour | None, stroke: Colour | None = None, width: float = 1) -> str:
    return f'<path d="{path}" {_paint(fill, stroke, width)} stroke-linejoin="round"/>'


def line(path: str, colour: Colour, width: float, dashes: tuple[float, float] | None = None) -> str:
    style = 'stroke-linecap="round" stroke-linejoin="round"'
    if dashes:
        style += ' stroke-dasharray="{} {}"'.format(*dashes)
    return f'<path d="{path}" {_paint(None, colour, width)} {style}/>'


def disc(
    x: float,
    y: float,
    radius: float,
    fill: Colour | None,
    stroke: Colour | None = None,
    width: float = 1,
) -> str:
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" {_paint(fill, stroke, width)}/>'


def rounded_box(view: tuple[float, float], inset: float, radius: float) -> str:
    """The path of a rounded rectangle `inset` from the edges of `view`."""
    left, top, right, bottom = inset, inset, view[0] - inset, view[1] - inset
    arc = f"A{radius:.2f} {radius:.2f} 0 0 1"
    return (
        f"M{left + radius:.2f} {top:.2f}H{right - radius:.2f}{arc} {right:.2f} {top + radius:.2f}"
        f"V{bottom - radius:.2f}{arc} {right - radius:.2f} {bottom:.2f}"
        f"H{left + radius:.2f}{arc} {left:.2f} {bottom - radius:.2f}"
        f"V{top + radius:.2f}{arc} {left + radius:.2f} {top:.2f}Z"
    )


def circle(x: float, y: float, radius: float) -> str:
    arc = f"A{radius} {radius} 0 0 1"
    return f"M{x} {y - radius:.2f}{arc} {x} {y + radius:.2f}{arc} {x} {y - radius:.2f}Z"


def polygon(*points: Point) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def lozenge(x: float, y: float, half_width: float, half_height: float) -> str:
    return polygon(
        (x, y - half_height), (x + half_width, y), (x, y + half_height), (x - half_width, y)
    )


def symmetric(half: str) -> str:
    """Close a path of absolute M, L, Q and C steps with its reflection across x = 0."""
    steps = re.findall(r"([MLQC])([^MLQC]+)", half)
    numbers = re.findall(r"-?\d*\.?\d+", half)
    points = [f"{-float(x):g} {y}" for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
    way_back = "L" + points.pop()
    for command, _ in reversed(steps[1:]):
        way_back += command + " ".join(points.pop() for _ in range("LQC".index(command) + 1))
    return half + way_back + "Z"


def placed(body: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """`body` scaled, turned clockwise by degrees, and with its origin moved to x, y."""
    transform = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale:.4f})"
    return f'<g transform="{transform}">{body}</g>'


def hinged(body: str, joint: Point, turn: float) -> str:
    """`body` turned clockwise by degrees about a point of its own."""
    return f'<g transform="rotate({turn:.2f} {joint[0]:.2f} {joint[1]:.2f})">{body}</g>'


def flipped(body: str) -> str:
    return f'<g transform="scale(-1 1)">{body}</g>'


def mirrored(body: str) -> str:
    """`body` and its reflection across x = 0."""
    return body + flipped(body)


def around(body: str, count: int, start: float = 0) -> str:
    """`count` copies of `body`, evenly turned about the origin."""
    return "".join(placed(body, turn=start + 360 * step / count) for step in range(count))


def fanned(body: str, count: int, spread: float) -> str:
    """`count` copies of `body`, turned from `spread` degrees left to as many right."""
    return "".join(placed(body, turn=spread * (2 * n / (count - 1) - 1)) for n in range(count))


def repeated(body: str, count: int, across: float, down: float) -> str:
    return "".join(placed(body, across * n, down * n) for n in range(count))


def lit(path: str, colour: Colour, centre: Point, reach: float, depth: float = 0.5) -> str:
    """A shape that is `colour` at `centre`, and darker by `depth` as far as `reach` from it."""
    name = f"lit{hex_colour(colour)[1:]}-{reach:.0f}"
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'cx="{centre[0]}" cy="{centre[1]}" r="{reach}">'
        f'<stop offset="0" stop-color="{hex_colour(colour)}"/>'
        f'<stop offset="1" stop-color="{hex_colour(mix(colour, BLACK, depth))}"/>'
        f'</radialGradient></defs><path d="{path}" fill="url(#{name})"/>'
    )
