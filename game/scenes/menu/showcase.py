"""What moves on the title screen: the emblem, which gives way to a game when left alone."""

from collections.abc import Iterator
from functools import cache

from pygame import FRect

from game.paths import asset
from game.rules import Game, Variant, parse_game
from game.scenes.menu.hero import Emblem
from game.ui.kit.ahead import AT_REST
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import STEP, toward
from game.ui.kit.host import Host
from game.ui.table.board import Board
from game.ui.table.layout import Grid
from game.ui.table.marks import Marks

DEMO_AFTER, REST_AFTER = 12.0, 60.0
FADE_SECONDS, OPENING_SECONDS = 0.35, 0.5
DEALING, MOVE_GAP, BOW = 2.0, 0.64, 2.5


@cache
def demo_game(variant: Variant) -> Game:
    """A won game that no deal number leads to. A variant without one shows the first."""
    lines = asset("demos.txt").read_text(encoding="utf-8").splitlines()
    return parse_game(next((line for line in lines if line.split()[0] == variant.name), lines[0]))


class Demo:
    """A game that plays itself."""

    def __init__(self, variant: Variant) -> None:
        self.game = demo_game(variant).at(0)
        self.board = Board(deal_out=True)
        self._seconds = 0.0
        self._arranged: object = None

    @property
    def over(self) -> bool:
        return self._seconds > DEALING + MOVE_GAP * len(self.game.moves) + BOW

    def step(self, passed: float) -> None:
        if not self._arranged:
            return
        self._seconds += passed
        self.board.step()
        due = min(int((self._seconds - DEALING) / MOVE_GAP), len(self.game.moves))
        if due > self.game.cursor:
            self.game = self.game.at(due)
            if self.game.position.won:
                self._bow()

    def _bow(self) -> None:
        board = self.board
        for cards in filter(None, self.game.position.columns):
            at = board.to_points(board.layout.rect(cards[3]).center)
            board.sparks.burst(at, 16, 200, cards[0].suit, board.deck.theme.accent, 0.4)

    def draw(self, canvas: Canvas, rect: FRect, blend: float) -> None:
        stock = FRect(rect.centerx - 20, rect.bottom - 56, 40, 55)
        tray = stock.inflate(120, 16).move(0, -8) if self.game.variant.has_reserve else stock
        if self._arranged != (wanted := (canvas, self.game.cursor, tuple(rect))):
            self._arranged = wanted
            self.board.tray = tray
            self.board.arrange(canvas, self.game.position, rect, 1.0)
        for index, _card in enumerate(self.game.position.stock):
            canvas.image(
                canvas.deck(stock.w, self.game.variant.name).back(),
                (stock.centerx + 4 * index, stock.centery),
            )
        self.board.draw(canvas, Marks(), blend, lambda canvas: None)


class Showcase:
    def __init__(self, host: Host) -> None:
        self.demo: Demo | None = None
        self._host, self._emblem = host, Emblem()
        self._seconds, self._opacity = 0.0, 1.0
        self._has_played = False

    @property
    def _awake(self) -> bool:
        host = self._host
        return host.focused and not host.reduced_motion and host.idle < REST_AFTER

    @property
    def lively(self) -> bool:
        """Whether anything still moves. The emblem fades back in before all comes to rest."""
        return self._awake or self._opacity < 1

    @property
    def opening(self) -> bool:
        return self._awake and self._emblem.opened < 1

    def step(self) -> None:
        self._emblem.opened = toward(self._emblem.opened, 1, STEP / OPENING_SECONDS)
        alone = self._awake and self._host.idle >= DEMO_AFTER
        self._has_played = alone and (self._has_played or bool(self.demo and self.demo.over))
        playing = alone and not self._has_played
        self._seconds += STEP * self._awake
        self._opacity = toward(self._opacity, not playing, STEP / FADE_SECONDS)
        if not playing:
            self.demo = None
        elif self.demo:
            self.demo.step(STEP)
        elif not self._opacity:
            self.demo = Demo(self._host.variant)

    def art_ahead(self, canvas: Canvas, rect: FRect) -> Iterator[object]:
        """The cards of the game that plays itself."""
        yield AT_REST
        position = demo_game(self._host.variant).positions[0]
        deck = Grid.fit(canvas, position, rect).deck
        yield deck.back()
        yield from map(deck.face, position.pack)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        if self.demo:
            self.demo.draw(canvas, rect, self._host.blend)
        else:
            variant = self._host.variant
            if not self._awake:
                self._emblem.opened = 1
            self._emblem.draw(canvas, rect, variant, self._seconds, round(255 * self._opacity))
