"""The game that the title screen plays to itself. No deal number leads to it."""

from pygame import FRect

from game.paths import asset
from game.rules import Game, Variant, parse_game
from game.ui.kit.canvas import Canvas
from game.ui.table.board import Board
from game.ui.table.marks import Marks

DEALING, MOVE_GAP, BOW = 2.0, 0.64, 2.5


def demo_game(variant: Variant) -> Game:
    """A variant without a game of its own shows the first."""
    lines = asset("demos.txt").read_text(encoding="utf-8").splitlines()
    return parse_game(next((line for line in lines if line.split()[0] == variant.name), lines[0]))


class Demo:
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
