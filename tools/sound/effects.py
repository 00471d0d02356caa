"""The effects.

Cards are filtered noise over a soft knock; rewards are struck bars in D major pentatonic,
which suits the music's B minor; troubles fall, and leave that scale.
"""

from collections.abc import Iterable

from tools.sound.synth import (
    CHIME,
    GLASS,
    GUT,
    MARIMBA,
    REED,
    WOOD,
    Overtones,
    Samples,
    finished,
    glide,
    in_a_room,
    mix,
    pitch,
    rustle,
    strike,
)

D5 = 74
SCALE = (-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21)


def note(semitones_above_d5: float, decay: float, voice: Overtones = CHIME) -> Samples:
    return strike(pitch(D5 + semitones_above_d5), decay, voice)


def tune(notes: Iterable[float], gap: float, decay: float, voice: Overtones = CHIME) -> Samples:
    return mix(*((gap * n, 1, note(each, decay, voice)) for n, each in enumerate(notes)))


def swell(notes: Iterable[int], decay: float) -> Samples:
    return mix(*((0, 1, strike(pitch(D5 + each), decay, REED, 0.09)) for each in notes))


def card_landing(seed: int, hz: float) -> Samples:
    return mix((0, 1, rustle(1900, 800, 0.002, 0.012, seed)), (0.002, 0.6, strike(hz, 0.016, WOOD)))


def _cards() -> dict[str, Samples]:
    pick = mix((0, 1, rustle(1200, 2800, 0.012, 0.011, 1)), (0.004, 0.25, strike(520, 0.008, WOOD)))
    flip = mix((0, 0.6, rustle(900, 3000, 0.04, 0.012, 2)), (0.058, 1, card_landing(3, 330)))
    refuse = mix((0, 1, strike(247, 0.03, WOOD)), (0.1, 0.85, strike(196, 0.04, WOOD)))
    deal = mix(
        (0, 0.22, rustle(1100, 2200, 0.1, 0.05, 4)),
        *((0.062 * n, 1 - 0.09 * n, card_landing(10 + n, 260 + 12 * n)) for n in range(6)),
    )
    back = mix((0, 0.7, rustle(2600, 700, 0.07, 0.035, 6)), (0.16, 1, card_landing(7, 170)))
    return {
        "pick": finished(pick, 0.16),
        "place": finished(card_landing(5, 200), 0.3),
        "refuse": finished(refuse, 0.22),
        "deal": finished(deal, 0.22),
        "back": finished(back, 0.2),
        "reveal": finished(mix((0, 1, flip), (0.07, 0.3, tune((12, 19), 0.05, 0.07, GLASS))), 0.22),
    }


def _link(step: int) -> Samples:
    """Each link of a chain is a step up the scale, and has more glitter on it."""
    bar = note(SCALE[step], 0.1, MARIMBA)
    glitter = tune((SCALE[step] + 12, SCALE[step + 2] + 12), 0.045, 0.08, GLASS)
    return finished(in_a_room(mix((0, 1, bar), (0.02, 0.06 + 0.035 * step, glitter)), 0.7), 0.2)


def _star(step: int) -> Samples:
    top = (7, 12, 16)[step]
    glitter = tune((top + 7, top + 12, top + 19)[: step + 1], 0.06, 0.12, GLASS)
    parts = (0, 0.8, glide(190, 80, 0.04)), (0, 1, note(top, 0.2)), (0.06, 0.3, glitter)
    return finished(in_a_room(mix(*parts, (0, 0.4, note(top - 12, 0.2))), 1.2), 0.26)


def _rewards() -> dict[str, Samples]:
    column = mix(
        (0, 0.5, rustle(500, 3200, 0.12, 0.05, 8)),
        (0.05, 1, tune((-12, -5, 2), 0.06, 0.18, GUT)),
        (0.24, 0.4, note(14, 0.16, GLASS)),
    )
    suit = mix(
        (0, 1, tune((0, 4, 7, 12), 0.08, 0.2)),
        (0, 0.7, tune((-24, -17, -12), 0.02, 0.3, GUT)),
        (0.34, 0.25, tune((19, 21, 24), 0.05, 0.12, GLASS)),
    )
    win = mix(
        (0, 0.8, tune((-5, 0, 2, 4, 7, 9), 0.1, 0.2)),
        (0.68, 0.7, tune((-12, -5, 4, 12), 0.02, 0.5)),
        (0.62, 0.45, swell((-24, -12, -8, -5), 0.5)),
        (0.68, 0.9, glide(150, 73, 0.09)),
        (1.0, 0.25, tune((16, 19, 24), 0.12, 0.25)),
    )
    trophy = mix(
        (0, 0.8, tune((-5, -5, -5), 0.1, 0.05, GUT)),
        (0.3, 0.8, tune((-12, 0, 4, 7), 0.012, 0.35, GUT)),
        (0.28, 0.4, swell((-12, -5, 0), 0.35)),
        (0.42, 0.25, tune((12, 16, 19, 24, 28), 0.06, 0.14, GLASS)),
    )
    coins = (tune((SCALE[n] + 7, SCALE[n] + 12), 0.04, 0.03, GLASS) for n in range(10))
    return {
        "column": finished(in_a_room(column, 1.1), 0.24),
        "suit": finished(in_a_room(suit, 1.4), 0.27),
        "win": finished(in_a_room(win, 2.6), 0.32),
        "trophy": finished(in_a_room(trophy, 1.9), 0.28),
        "right": finished(in_a_room(tune((0, 7, 12), 0.085, 0.14), 1.0), 0.24),
        **{f"chain-{step}": _link(step) for step in range(10)},
        **{f"points-{step}": finished(coin, 0.12) for step, coin in enumerate(coins)},
        **{f"star-{step}": _star(step) for step in range(3)},
    }


def _troubles() -> dict[str, Samples]:
    # A rattle and a whip, timed so that the blow falls as the drawn tail lands.
    sting = mix(
        *((0.035 * n, 0.1 + 0.03 * n, rustle(3000, 3600, 0.003, 0.006, 20 + n)) for n in range(6)),
        (0.2, 0.7, rustle(700, 5000, 0.09, 0.012, 9)),
        (0.3, 1, glide(210, 52, 0.08)),
        (0.3, 0.35, glide(2600, 700, 0.04)),
        (0.3, 0.6, tune((-27, -21, -14, -9), 0.004, 0.22, GUT)),
    )
    luck = mix((0, 1, glide(520, 660, 0.05)), (0.14, 1, tune((-3, -5), 0.13, 0.11, MARIMBA)))
    knot = mix(
        (0, 0.4, rustle(1500, 400, 0.1, 0.03, 30)), (0.1, 1, tune((-15, -21), 0.09, 0.16, GUT))
    )
    over = mix(
        (0, 1, tune((-3, -5, -8, -10), 0.24, 0.25, GUT)),
        (1.0, 0.9, tune((-27, -20, -15, -12), 0.03, 0.5, GUT)),
        (0.95, 0.4, swell((-27, -15), 0.5)),
        (1.0, 1, glide(120, 61, 0.14)),
    )
    return {
        "sting": finished(in_a_room(sting, 1.4), 0.32),
        "luck": finished(in_a_room(luck, 0.9), 0.18),
        "knot": finished(in_a_room(knot, 1.0), 0.2),
        "wrong": finished(in_a_room(tune((-10, -11, -16), 0.11, 0.09, MARIMBA), 0.8), 0.2),
        "over": finished(in_a_room(over, 3.0), 0.28),
        "tick-0": finished(strike(990, 0.012, WOOD), 0.16),
        "tick-1": finished(strike(1320, 0.012, WOOD), 0.2),
    }


def effects() -> dict[str, Samples]:
    """By the names of their files."""
    return _cards() | _rewards() | _troubles()
