"""The loop's side of the screen reader. With nobody listening, none of the rest is even loaded."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import pygame

from game import late
from game.app.reader.bridge import Bridge
from game.play.events import Event
from game.ui.kit.scene import Scene

if TYPE_CHECKING:
    from game.app.reader.guide import Guide


class ScreenReader:
    def __init__(self, bridge: Bridge) -> None:
        self.bridge = bridge
        self.guide: Guide | None = None

    def tell(self, news: str | Event) -> None:
        if self.guide and news:
            self.guide.narrator.pending.append(news)

    def requests(self) -> Iterator[object]:
        """Call on every frame but the first, and have the `guide` obey each."""
        if not self.bridge.poll():
            self.guide = None
            self.bridge.requests.clear()
        elif not self.guide:
            self.guide = late.load("reader's guide")(self.bridge)
        while self.bridge.requests:
            yield self.bridge.requests.popleft()

    def follow(self, scene: Scene, window: pygame.Window) -> None:
        if self.guide:
            self.guide.follow(scene, window)
