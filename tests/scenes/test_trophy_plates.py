"""The tour earns few trophies, so here each has its turn on the result's plates."""

from itertools import permutations

import pytest
from pygame import FRect

from game.i18n import language
from game.scenes.win.prizes import NewTrophies, NextTrophy
from game.store.trophies import TROPHIES, Achievement
from game.ui.kit.art.theme import THEMES
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets.base import Look

HALF_THE_ROW = FRect(0, 0, 344, 92)


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("large_text", [False, True])
def test_every_trophy_fits_its_plate(code, large_text):
    language.use(code)
    canvas = Canvas((800, 600), next(iter(THEMES.values())), True, large_text)
    hauls = [[trophy] for trophy in TROPHIES]
    hauls += [[*pair, *TROPHIES[:more]] for pair in permutations(TROPHIES, 2) for more in (0, 2)]
    plates = [NewTrophies(HALF_THE_ROW, haul, lambda: 1) for haul in hauls]
    plates += [NextTrophy(HALF_THE_ROW, Achievement(each, each.need - 1)) for each in TROPHIES]
    for plate in plates:
        plate.draw(canvas, Look(None, False, False))
    assert not set(canvas.clipped)
