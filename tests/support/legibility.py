"""What can be wrong with the words and the controls of a frame."""

from functools import cache
from itertools import combinations

import pygame
from pygame import Rect, Surface

from game.ui.kit.art.text import cap_middle, font, is_square
from game.ui.kit.compositor import Compositor
from game.ui.kit.widgets.base import Role

WHITE = (255, 255, 255)


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        shares = [channel / 255 for channel in colour[:3]]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


@cache
def _height(letter, pixels, weight):
    face = font(pixels, weight, is_square(letter))
    return face.render(letter, True, WHITE).get_bounding_rect(128).h


def lowest_letter(line):
    """The height in pixels of the solid part of its lowest letter or digit."""
    # Some Japanese signs are one flat stroke, or small by nature, so a full square stands for all.
    letters = {"大" if is_square(each) else each for each in line.text if each.isalnum()}
    heights = (_height(each, line.pixels, line.weight) for each in letters - set("ºª"))
    return min(heights, default=line.pixels)


def faint_lines(canvas, lines):
    """Paints the frame again, and looks at what lies under each line just before it is drawn."""
    waiting = {}
    for line in lines:
        top = line.rect.y + line.pixels // 3 - cap_middle(line.pixels, line.weight)
        waiting[line.rect.x, top, line.rect.w] = line
    surface, painted, faint = Surface(canvas.pixels), 0, []
    for index, command in enumerate(canvas.commands):
        if (line := waiting.pop(command[1:4], None)) and line.text.strip():
            Compositor().paint(surface, canvas.commands[painted:index])
            painted = index
            ground = pygame.transform.average_color(surface, line.rect)
            # WCAG asks less of large type.
            if contrast(line.ink, ground) < (3 if line.pixels >= 24 * canvas.scale else 4.5):
                faint.append(line.text)
    assert not waiting
    return faint


def faults(player, least_letter, inks=True):
    app = player.app
    scene, canvas = app.stage.cover or app.scene, app.canvas
    canvas.begin()
    scene.draw(canvas)
    lines, controls = canvas.text_lines, scene.controls
    app.compose()
    yield from (("clipped", text) for text in canvas.clipped)
    if inks:
        on_top = canvas.text_lines[-len(lines) :]
        yield from (("faint", text) for text in faint_lines(canvas, on_top))
    for line in canvas.text_lines:
        if not Rect((0, 0), canvas.pixels).contains(line.rect):
            yield "off the screen", line.text
        if lowest_letter(line) < least_letter:
            yield "too small", line.text
    for one, other in combinations(lines, 2):
        if one.text and other.text and one.rect.colliderect(other.rect):
            yield "overlap", one.text, other.text
    if len({widget.id for widget in scene.widgets}) != len(scene.widgets):
        yield "two widgets share an id"
    for widget in controls:
        if (
            not canvas.area.contains(widget.rect)
            or scene.control_at(widget.rect.center) is not widget
        ):
            yield "out of reach", widget.id
        if not widget.label or widget.role is Role.DECORATION:
            yield "nothing for a screen reader", widget.id
