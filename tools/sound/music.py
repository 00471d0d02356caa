"""The music: three loops in B minor, written as chords, figures and tunes."""

import random
from collections.abc import Callable, Iterable
from functools import cache

from game.app.sound import SAMPLE_RATE
from tools.sound.synth import (
    CHIME,
    GUT,
    MARIMBA,
    REED,
    WOOD,
    Samples,
    add,
    finished,
    glide,
    in_a_hall,
    pitch,
    rustle,
    strike,
)

Stereo = tuple[Samples, Samples]
Instrument = Callable[[int], Samples]

PEAK = 0.3
_HALL = (1687, 2053, 2503, 2999, 3581), (1777, 2141, 2621, 3109, 3433)
_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
# The bass note, then four for the hand above it.
_CHORDS = {
    "Bm": "B2 F#3 B3 D4 F#4",
    "Bm9": "B2 F#3 C#4 D4 F#4",
    "G": "G2 G3 B3 D4 F#4",
    "D": "D3 A3 D4 E4 F#4",
    "A": "A2 E3 A3 C#4 E4",
    "Em": "E2 G3 B3 E4 F#4",
    "F#": "F#2 F#3 A#3 C#4 E4",
    "F#sus": "F#2 F#3 B3 C#4 E4",
    "C": "C3 G3 C4 E4 G4",
}


def _midi(name: str) -> int:
    return 12 * (int(name[-1]) + 1) + _STEPS[name[0]] + ("#" in name)


def _chords(names: str) -> list[list[int]]:
    return [[_midi(note) for note in _CHORDS[name].split()] for name in names.split()]


@cache
def guitar(note: int) -> Samples:
    return finished(strike(pitch(note), 0.5, GUT, 0.004), 1)


@cache
def muted(note: int) -> Samples:
    return finished(strike(pitch(note), 0.11, GUT, 0.004), 1)


@cache
def bell(note: int) -> Samples:
    return finished(strike(pitch(note), 0.6, CHIME, 0.006), 1)


@cache
def marimba(note: int) -> Samples:
    return finished(strike(pitch(note), 0.16, MARIMBA), 1)


@cache
def strings(note: int) -> Samples:
    return finished(strike(pitch(note), 1.2, REED, 0.9)[: 5 * SAMPLE_RATE], 1)


@cache
def drum(note: int) -> Samples:
    return finished(glide(pitch(note) * 2.2, pitch(note), 0.06, 0.004), 1)


@cache
def block(note: int) -> Samples:
    return finished(strike(pitch(note), 0.016, WOOD), 1)


@cache
def shaker(seed: int) -> Samples:
    return finished(rustle(4600, 5400, 0.012, 0.012, seed), 1)


class Loop:
    """Bars of eight quavers."""

    def __init__(self, tempo: int, bars: int) -> None:
        self.quaver = 30 * SAMPLE_RATE / tempo
        length = round(8 * bars * self.quaver)
        self.sides = [0.0] * length, [0.0] * length
        self.touch = random.Random(tempo)

    def play(self, sound: Samples, at: float, gain: float, pan: float = 0) -> None:
        """No two notes are struck quite alike."""
        start = round(at * self.quaver + self.touch.uniform(100, 320))
        gain *= self.touch.uniform(0.86, 1)
        for side, share in zip(self.sides, (1 - pan, 1 + pan), strict=True):
            add(side, sound, start, gain * share)

    def tune(self, instrument: Instrument, bar: int, notes: str, gain: float, pan: float) -> None:
        """A note or a dot for each quaver."""
        for at, name in enumerate(notes.replace("|", " ").split(), 8 * bar):
            if name != ".":
                self.play(instrument(_midi(name)), at, gain, pan)

    def beat(
        self, sound: Samples, bar: int, quavers: Iterable[float], gain: float, pan: float = 0
    ) -> None:
        for quaver in quavers:
            self.play(sound, 8 * bar + quaver, gain, pan)

    def heard(self, echo: float) -> Stereo:
        for side, delays in zip(self.sides, _HALL, strict=True):
            add(side, in_a_hall(side, delays), 0, echo)
        gain = PEAK / max(max(map(abs, side)) for side in self.sides)
        left, right = ([sample * gain for sample in side] for side in self.sides)
        return left, right


def menu() -> Stereo:
    """A slow guitar, and a tune on bells that asks and then answers."""
    chords = _chords("Bm9 G D A Bm9 Em F#sus F# G D Em Bm G Em F#sus F#")
    loop = Loop(76, len(chords))
    for bar, chord in enumerate(chords):
        for quaver, finger in enumerate(
            (0, 1, 2, 3, 4, 3, 2, 3) if bar % 2 else (0, 1, 3, 2, 4, 2, 3, 1)
        ):
            loop.play(
                guitar(chord[finger]), 8 * bar + quaver, 0.42 if finger else 0.7, 0.1 * finger - 0.3
            )
        for note, pan in ((chord[0], 0), (chord[2], -0.5), (chord[4], 0.5)):
            loop.play(strings(note), 8 * bar - 0.5, 0.13, pan)
    asks = """
        . . . . F#5 . B5 . | A5 . . F#5 D5 . . . | . . E5 F#5 A5 . F#5 . | E5 . . . . . . .
        . . . . F#5 . B5 C#6 | B5 . . G5 E5 . . . | . . F#5 G5 F#5 . E5 . | C#5 . . . . . . .
    """
    answers = """
        D5 . G5 . B5 . . A5 | F#5 . . . . . D5 . | E5 . G5 . B5 . C#6 . | D6 . . C#6 B5 . . .
        . . B5 A5 G5 . F#5 . | G5 . . F#5 E5 . . . | F#5 . . . B4 . C#5 . | A#4 . . . . . . .
    """
    loop.tune(bell, 0, asks, 0.36, 0.25)
    loop.tune(bell, 8, answers, 0.36, 0.25)
    return loop.heard(0.55)


def _prowl(loop: Loop, bar: int, chord: list[int]) -> None:
    """Three, three and two."""
    for quaver, note in ((0, chord[0]), (3, chord[0]), (6, chord[1]), (7, chord[0])):
        loop.play(muted(note), 8 * bar + quaver, 0.8)
    loop.beat(drum(35), bar, (0, 3), 0.55)
    for quaver in range(8):
        loop.play(shaker(quaver % 3), 8 * bar + quaver, 0.13 if quaver % 2 else 0.06, 0.4)


def sting() -> Stereo:
    chords = _chords("Bm Bm G F# Bm Bm C F# Em Bm G D Em Bm C F#")
    loop = Loop(112, len(chords))
    for bar, chord in enumerate(chords):
        _prowl(loop, bar, chord)
        loop.beat(block(78), bar, (6, 7, 7.5) if bar % 4 == 3 else (6,), 0.16, -0.4)
        for quaver, finger in ((1, 2), (2, 3), (4, 4), (5, 3)):
            loop.play(muted(chord[finger]), 8 * bar + quaver, 0.3, -0.35)
        loop.play(strings(chord[1]), 8 * bar - 1, 0.11, 0.3)
    creeps = """
        . . . . . . . . | F#4 . B4 C#5 D5 . C#5 . | B4 . . D5 . . G4 . | F#4 . . . . . . .
        . . . . . . . . | F#4 . B4 C#5 D5 . F#5 . | E5 . . G5 . . C5 . | C#5 . . A#4 . . . .
    """
    runs = """
        G5 . . F#5 E5 . B4 . | D5 . . C#5 B4 . F#4 . | G4 B4 D5 G5 . . F#5 E5 | F#5 . . . . . . .
        G5 . . F#5 E5 . G5 . | F#5 . . E5 D5 . B4 . | C5 E5 G5 E5 C5 . B4 . | A#4 . . C#5 . . . .
    """
    loop.tune(marimba, 0, creeps, 0.45, 0.2)
    loop.tune(marimba, 8, runs, 0.45, 0.2)
    return loop.heard(0.3)


def sting_tense() -> Stereo:
    """The same prowl, faster, over a heartbeat and a chord that will not settle."""
    chords = _chords("Bm C Bm C Em C F# F#")
    loop = Loop(144, len(chords))
    for bar, chord in enumerate(chords):
        _prowl(loop, bar, chord)
        loop.beat(drum(33), bar, (4, 4.7), 0.5)
        loop.beat(block(83), bar, (2, 6), 0.2, -0.4)
        for half in range(16):
            note = chord[(2, 3, 4, 3)[half % 4]] + 12
            loop.play(marimba(note), 8 * bar + half / 2, 0.13 + 0.012 * bar, 0.3)
        loop.play(strings(chord[4]), 8 * bar - 1, 0.08, -0.3)
    return loop.heard(0.25)


TRACKS = {"menu": menu, "sting": sting, "sting-tense": sting_tense}
