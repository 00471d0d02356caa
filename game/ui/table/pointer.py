"""Dragging and clicking cards."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.rules import Card
from game.ui.kit.art.points import Point
from game.ui.kit.input import CLICK_SLOP, FINGER, Pointer, nearest_point
from game.ui.table.board import Board
from game.ui.table.selection import Selection, movable_cards, moves_of, obvious_move


@dataclass(slots=True)
class _Press:
    """A press on the table that has not been released yet."""

    start: Point
    card: Card | None
    corner: Point
    only_select: bool
    second_click: bool
    dragging: bool = False


class CardPointer:
    def __init__(self, board: Board, selection: Selection, lifted: Callable[[], None]) -> None:
        self._board, self._selection, self._lifted = board, selection, lifted
        self._press: _Press | None = None

    @property
    def held(self) -> Card | None:
        return self._press.card if self._press else None

    def cancel(self) -> bool:
        """Returns whether a card was being held."""
        held, self._press = self.held, None
        self._board.motion.let_go()
        return held is not None

    def aim(self, at: Point) -> Point:
        """Where a finger meant to land: a card that can move is at least a finger tall."""
        board, selection = self._board, self._selection
        card, selected = board.card_at(at), selection.selected
        if selected:
            columns = [move.column for move in moves_of(selection.position, selected)]
            if card == selected or board.column_at(at) in columns:
                return at
        places = []
        for each in movable_cards(board.layout.position):
            rect = FRect([side / board.scale for side in board.layout.rect(each)])
            if rect.inflate(max(0, FINGER - rect.w), max(0, FINGER - rect.h)).collidepoint(at):
                places.append(at if each == card else nearest_point(rect, at))
        return min(places, key=partial(math.dist, at), default=at)

    def handle(self, pointer: Pointer) -> None:
        if pointer.kind == "press":
            self._begin(pointer)
        elif press := self._press:
            self._follow(press, pointer.at)
            if pointer.kind == "release":
                self._end(press, pointer.at)
        else:
            self._board.spread_under(pointer.at)

    def _begin(self, pointer: Pointer) -> None:
        self.cancel()
        board = self._board
        card = board.card_at(pointer.at)
        corner = board.layout.rect(card).topleft if card else (0, 0)
        self._press = _Press(pointer.at, card, corner, pointer.shift, pointer.second_click)
        if card:
            board.motion.grab(self._selection.position.pile(card), board.layout)

    def _corner(self, press: _Press, at: Point) -> Point:
        moved = self._board.to_pixels((at[0] - press.start[0], at[1] - press.start[1]))
        return press.corner[0] + moved[0], press.corner[1] + moved[1]

    def _follow(self, press: _Press, at: Point) -> None:
        if not press.card:
            return
        self._board.motion.carry(self._corner(press, at))
        if not press.dragging and math.dist(at, press.start) > CLICK_SLOP:
            press.dragging, self._selection.selected = True, None
            self._lifted()

    def _end(self, press: _Press, at: Point) -> None:
        self.cancel()
        if press.card and press.dragging:
            if not self._back_in_reserve(press.card, at):
                self._selection.place(press.card, self._drop_column(press, press.card, at))
        elif not press.second_click:
            self._selection.click(press.card, self._board.column_at(press.start), press.only_select)
        elif press.card and press.card == self._selection.selected:
            # The first click only selected it, so a double click is still one move.
            move = obvious_move(self._selection.position, press.card)
            if move and not press.only_select:
                self._selection.play(move)

    def _back_in_reserve(self, card: Card, at: Point) -> bool:
        tray = FRect(self._board.layout.grid.tray)
        return card in self._selection.position.reserve and tray.collidepoint(
            self._board.to_pixels(at)
        )

    def _drop_column(self, press: _Press, card: Card, at: Point) -> int | None:
        """The legal column that the pile overlaps most; failing that, the one under the pointer."""
        layout = self._board.layout
        pile = self._selection.position.pile(card)
        height = layout.slots[pile[-1]].y - layout.slots[card].y + layout.grid.height
        dragged = FRect(self._corner(press, at), (layout.grid.width, height))

        def overlap(column: int) -> float:
            lane = FRect(layout.column_rect(column))
            lane.h = layout.grid.bottom - lane.y
            return dragged.clip(lane).w

        under = self._board.column_at(at)
        legal = [move.column for move in moves_of(self._selection.position, card)]
        best = max(legal, key=overlap, default=None)
        # Putting a pile back must not count as a drop on the neighbour that it grazes.
        source = self._selection.position.locate(card)
        put_back = source and overlap(source[0]) > layout.grid.width * 0.7
        return best if best is not None and overlap(best) > 0 and not put_back else under
