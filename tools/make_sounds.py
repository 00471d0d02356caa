"""Synthesise the effects and the music into assets/sounds: python -m tools.make_sounds

It needs `oggenc`, from vorbis-tools. Every build of SDL_mixer that is shipped reads Ogg Vorbis.
"""

import struct
import subprocess
from pathlib import Path

from game.app.sound import SAMPLE_RATE
from game.paths import asset
from tools.sound.effects import effects
from tools.sound.music import TRACKS
from tools.sound.synth import Samples

# The encoder smears a sharp start backwards, and so needs some silence before it.
_LEAD_IN = [0.0] * 128


def write(path: Path, quality: int, *channels: Samples) -> None:
    levels = [round(sample * 32767) for frame in zip(*channels, strict=True) for sample in frame]
    raw = ["--raw", f"--raw-chan={len(channels)}", f"--raw-rate={SAMPLE_RATE}"]
    subprocess.run(
        ["oggenc", "--quiet", "--serial=1", *raw, f"--quality={quality}", "-o", path, "-"],
        input=struct.pack(f"<{len(levels)}h", *levels),
        check=True,
    )


def write_sounds(folder: Path) -> None:
    for name, samples in effects().items():
        write(folder / f"{name}.ogg", 5, _LEAD_IN + samples)
    for name, compose in TRACKS.items():
        write(folder / f"music-{name}.ogg", 3, *compose())


if __name__ == "__main__":
    write_sounds(asset("sounds"))
