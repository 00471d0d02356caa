"""The game that the title screen plays to itself. No deal number leads to it."""

from pygame import FRect

from game.rules import Game, parse_game
from game.ui.kit.canvas import Canvas
from game.ui.table.board import Board
from game.ui.table.marks import Marks

GAME = """scorpion [(3C) (9C) (6C) 8H 6S 9D 3D / (7H) (QS) (5C) 9H 4S 5D 2H
    / (4C) (TH) (7D) 9S QH AS AH / (KH) (KD) (AD) QC KS 6D 2C / 3S 5S 2D 8D JH 4H TC
    / 5H 8S 8C TS 7C QD 3H / KC 6H 7S JD TD AC 4D / (JC) (2S) (JS)]
    AC-4 3D-4 2D-4 4S-5 AH-5 2H-6 4D-5 9D-7 8D-7 5S-1 stock AS-2 TS-2 JH-3 TC-1 3H-3 JD-2 2S-5
    8H-2 7C-6 9S-5 7D-6 9H-3 5C-1 JS-2 6D-6 QS-4 6H-2 QC-7 6S-2 7H-3 KS-2 JC-7 AD-3 QD-4 6C-6
    9C-7 2C-1 8C-7 5D-4 3S-3 7S-6 KD-5 QH-4 8S-2 4H-6 TH-4 3C-3 4C-7 5H-4"""
DEALING, MOVE_GAP, BOW = 2.0, 0.66, 2.5


def demo_game() -> Game:
    return parse_game(" ".join(GAME.split()))


class Demo:
    def __init__(self) -> None:
        self.game = demo_game().at(0)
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
        if self._arranged != (wanted := (canvas, self.game.cursor, tuple(rect))):
            self._arranged = wanted
            self.board.arrange(
                canvas, self.game.position, rect, stock, 1.0, design=canvas.card_back
            )
        for index, _card in enumerate(self.game.position.stock):
            canvas.image(canvas.deck(stock.w).back(), (stock.centerx + 4 * index, stock.centery))
        self.board.draw(canvas, Marks(), blend, lambda canvas: None)
