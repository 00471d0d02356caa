"""What a scene may ask of the sound."""

from typing import Literal, Protocol

SoundName = Literal[
    "pick", "place", "refuse", "deal", "back",
    "reveal", "column", "suit", "chain", "points", "win", "star", "trophy", "right",
    "sting", "luck", "knot", "wrong", "tick", "over",
]  # fmt: skip
Track = Literal["menu", "sting", "sting-tense"]

STEPS: dict[SoundName, int] = {"chain": 10, "points": 10, "star": 3, "tick": 2}
"""How many rising pitches an effect has, where it has several."""

STING_LANDS = 0.3
"""Seconds from the start of the sting's sound to its blow."""


class Speaker(Protocol):
    def play(self, name: SoundName, step: int = 0) -> None:
        """A step beyond the last is the last."""
