"""Repainting what changed gives the picture that painting everything would."""

import random

import pytest
from pygame import SRCALPHA, Surface

from game.ui.kit.compositor import Compositor

SIZE = (800, 600)


def any_command(chance):
    size = chance.randint(5, 500), chance.randint(5, 400)
    place = chance.randint(-100, 700), chance.randint(-100, 500)
    colour = tuple(chance.randbytes(3))
    if chance.random() < 0.4:
        return (colour, *place, *size, 0, 0, 255)
    image = Surface(size, SRCALPHA)
    image.fill((*colour, 120))
    return (image, *place, *size, 0, 0, 255)


def painted_in_order(commands):
    surface = Surface(SIZE)
    for source, *area, _from_x, _from_y, _opacity in commands:
        if isinstance(source, tuple):
            surface.fill(source, surface.get_rect().clip(area))
        else:
            surface.blit(source, area)
    return surface


@pytest.mark.parametrize("seed", range(4))
def test_any_change_of_images_and_flat_colours(seed):
    chance, compositor, surface = random.Random(seed), Compositor(), Surface(SIZE)
    ground = ((0, 90, 0), 0, 0, *SIZE, 0, 0, 255)
    commands = [any_command(chance) for _ in range(12)]
    for _ in range(20):
        commands.pop(chance.randrange(12))
        commands.insert(chance.randrange(12), any_command(chance))
        commands.insert(chance.randrange(12), commands.pop())
        compositor.paint(surface, [ground, *commands])
        assert surface.get_buffer().raw == painted_in_order([ground, *commands]).get_buffer().raw
