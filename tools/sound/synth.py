"""Making and mixing sounds, as lists of samples from -1 to 1."""

import math
import random
from itertools import accumulate

from game.app.sound import SAMPLE_RATE

Samples = list[float]
Overtones = tuple[tuple[float, float, float], ...]

HIGHEST_HZ = 11_000

# Overtone, its strength, and how much faster than the fundamental it dies.
WOOD = ((1.0, 1.0, 1.0), (2.3, 0.3, 2.0), (3.9, 0.1, 3.0))
CHIME = ((1.0, 1.0, 1.0), (2.0, 0.22, 1.6), (3.0, 0.06, 2.4), (4.0, 0.07, 4.5))
MARIMBA = ((1.0, 1.0, 1.0), (4.0, 0.24, 3.5), (9.2, 0.05, 9.0))
GLASS = ((1.0, 1.0, 1.0), (1.004, 0.4, 1.0), (2.76, 0.16, 2.2), (5.4, 0.05, 4.0))
GUT = tuple((n, abs(math.sin(n * 0.72)) / n**1.35, 1 + 0.55 * (n - 1)) for n in range(1, 9))
REED = tuple((n * detune, 0.5 / n**1.7, 1.0) for n in (1, 2, 3, 4) for detune in (0.998, 1.002))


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


def strike(hz: float, decay: float, overtones: Overtones, attack: float = 0.003) -> Samples:
    samples = [0.0] * round((attack + 7 * decay) * SAMPLE_RATE)
    for ratio, strength, haste in overtones:
        pace, life = math.tau * hz * ratio, decay / haste
        if hz * ratio < HIGHEST_HZ:
            partial = [
                math.sin(pace * t) * envelope(t, attack, life) for t in times(attack + 7 * life)
            ]
            add(samples, partial, 0, strength)
    return samples


def pitch(note: float) -> float:
    """Of a MIDI note: 69 is the A at 440 Hz."""
    return 440 * math.pow(2, (note - 69) / 12)


def glide(start_hz: float, end_hz: float, decay: float, attack: float = 0.003) -> Samples:
    """A pure tone that slides as it dies: a drum, a drop, a whistle."""
    moments = times(attack + 7 * decay)
    paces = (end_hz + (start_hz - end_hz) * math.exp(-2 * t / decay) for t in moments)
    return [
        math.sin(math.tau * turns / SAMPLE_RATE) * envelope(t, attack, decay)
        for t, turns in zip(moments, accumulate(paces), strict=True)
    ]


def add(onto: Samples, sound: Samples, start: int, gain: float) -> None:
    """What runs past the end comes in at the start, as a loop needs."""
    start %= len(onto)
    fits = sound[: len(onto) - start]
    end = start + len(fits)
    onto[start:end] = [old + gain * new for old, new in zip(onto[start:end], fits, strict=True)]
    if len(fits) < len(sound):
        add(onto, sound[len(fits) :], 0, gain)


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Parts are a start in seconds, a gain and a sound."""
    mixed = [0.0] * max(round(start * SAMPLE_RATE) + len(sound) for start, _, sound in parts)
    for start, gain, sound in parts:
        add(mixed, sound, round(start * SAMPLE_RATE), gain)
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


def in_a_hall(loop: Samples, delays: tuple[int, ...]) -> Samples:
    """The echo alone of a loop. Its end is played first, so that the start has that in it."""
    lead = 4 * SAMPLE_RATE
    dry = loop[-lead:] + loop
    wet = [0.0] * len(dry)
    for delay in delays:
        echo = [0.0] * (delay + 1)
        while (done := len(echo) - delay - 1) < len(dry):
            # Averaging neighbours dulls each echo a little more than the last.
            recent = zip(dry[done : done + delay], echo[done:], echo[done + 1 :], strict=False)
            echo += [new + 0.41 * (older + old) for new, older, old in recent]
        add(wet, echo[: len(dry)], 0, 1 / len(delays))
    return wet[lead:]
