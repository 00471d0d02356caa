"""What a scene may ask of the sound."""

from typing import Literal, Protocol

Effect = Literal["pick", "place", "flip", "refuse", "deal", "suit", "win"]


class Speaker(Protocol):
    def play(self, name: Effect) -> None: ...
