"""Synthesise the sound effects into assets/sounds: python -m tools.make_sounds

Cards are filtered noise over a soft knock; rewards are struck bars in D major pentatonic.
"""

import math
import random
import struct
import wave
from pathlib import Path

from game.paths import asset
from game.ui.shell.sound import SAMPLE_RATE, Effect

Samples = list[float]

# Overtone, its strength, and how much faster than the fundamental it dies.
WOOD = ((1.0, 1.0, 1.0), (2.3, 0.3, 2.0), (3.9, 0.1, 3.0))
CHIME = ((1.0, 1.0, 1.0), (2.0, 0.22, 1.6), (3.0, 0.06, 2.4), (4.0, 0.07, 4.5))


def times(seconds: float) -> Samples:
    return [index / SAMPLE_RATE for index in range(round(seconds * SAMPLE_RATE))]


def envelope(time: float, attack: float, decay: float) -> float:
    if time < attack:
        return math.sin(math.pi / 2 * time / attack) ** 2
    return math.exp((attack - time) / decay)


def with_peak(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def rustle(start_hz: float, end_hz: float, attack: float, decay: float, seed: int) -> Samples:
    """Noise through a sliding band-pass filter, with the hiss above it rolled off."""
    noise = random.Random(seed)
    length = attack + 7 * decay
    low = band = soft = 0.0
    samples = []
    for time in times(length):
        centre = start_hz * (end_hz / start_hz) ** min(1, time / (attack + 2 * decay))
        step = 2 * math.sin(math.pi * centre / SAMPLE_RATE)
        low += step * band
        band += step * (noise.uniform(-1, 1) - low - 0.9 * band)
        soft += 0.4 * (band - soft)
        samples.append(soft * envelope(time, attack, decay))
    return with_peak(samples, 1)


def strike(hz: float, decay: float, overtones: tuple[tuple[float, float, float], ...]) -> Samples:
    return [
        sum(
            strength * math.sin(math.tau * hz * ratio * time) * envelope(time, 0.003, decay / haste)
            for ratio, strength, haste in overtones
        )
        for time in times(7 * decay)
    ]


def chime(semitones_above_d5: int, decay: float) -> Samples:
    return strike(587.33 * 2 ** (semitones_above_d5 / 12), decay, CHIME)


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Parts are a start in seconds, a gain and a sound."""
    mixed = [0.0] * max(round(start * SAMPLE_RATE) + len(sound) for start, _, sound in parts)
    for start, gain, sound in parts:
        for index, sample in enumerate(sound, round(start * SAMPLE_RATE)):
            mixed[index] += gain * sample
    return mixed


def in_a_room(dry: Samples, seconds: float) -> Samples:
    echoes = ((0, 1), (0.043, 0.16), (0.097, 0.13), (0.171, 0.1), (0.263, 0.06))
    return mix(*((delay, gain, dry) for delay, gain in echoes))[: round(seconds * SAMPLE_RATE)]


def finished(samples: Samples, peak: float) -> Samples:
    """Faded to nothing over the last fifth, since a cut would click."""
    fade = len(samples) / 5
    faded = [
        sample * math.sin(math.pi / 2 * min(1, (len(samples) - 1 - index) / fade)) ** 2
        for index, sample in enumerate(samples)
    ]
    return with_peak(faded, peak)


def card_landing(seed: int, hz: float) -> Samples:
    return mix((0, 1, rustle(1900, 800, 0.002, 0.012, seed)), (0.002, 0.6, strike(hz, 0.016, WOOD)))


def effects() -> dict[Effect, Samples]:
    pick = mix((0, 1, rustle(1200, 2800, 0.012, 0.011, 1)), (0.004, 0.25, strike(520, 0.008, WOOD)))
    flip = mix((0, 0.6, rustle(900, 3000, 0.04, 0.012, 2)), (0.058, 1, card_landing(3, 330)))
    refuse = mix((0, 1, strike(247, 0.03, WOOD)), (0.1, 0.85, strike(196, 0.04, WOOD)))
    deal = mix(
        (0, 0.22, rustle(1100, 2200, 0.1, 0.05, 4)),
        *((0.062 * n, 1 - 0.09 * n, card_landing(10 + n, 260 + 12 * n)) for n in range(6)),
    )
    suit = mix(*((0.08 * n, 1, chime(note, 0.2)) for n, note in enumerate((0, 4, 7, 12))))
    climb = (-5, 0, 2, 4, 7, 9)
    win = mix(
        *((0.1 * n, 0.8, chime(note, 0.2)) for n, note in enumerate(climb)),
        *((0.68 + 0.02 * n, 0.7, chime(note, 0.5)) for n, note in enumerate((-12, -5, 4, 12))),
        *((1.0 + 0.12 * n, 0.25, chime(note, 0.25)) for n, note in enumerate((16, 19, 24))),
    )
    return {
        "pick": finished(pick, 0.16),
        "place": finished(card_landing(5, 200), 0.3),
        "flip": finished(flip, 0.2),
        "refuse": finished(refuse, 0.22),
        "deal": finished(deal, 0.22),
        "suit": finished(in_a_room(suit, 1.2), 0.25),
        "win": finished(in_a_room(win, 2.5), 0.32),
    }


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in effects().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * 32767) for s in samples)))


if __name__ == "__main__":
    write_sounds(asset("sounds"))
