"""Selecting and placing cards: what a click means, whether from the pointer or from Enter."""

from collections.abc import Callable

from game.i18n.refusals import need_words, refusal_words
from game.rules import Card, Move, Position
from game.rules.cards import KING
from game.rules.refusals import Need, NeedKind, Obstacle


def moves_of(position: Position, card: Card) -> list[Move]:
    moves = (Move(card, column) for column in range(len(position.columns)))
    return [move for move in moves if position.why_not(move) is None]


def obvious_move(position: Position, card: Card) -> Move | None:
    """The move that one click makes: home, or for a King an empty column."""
    for move in moves_of(position, card):
        if position.columns[move.column] or (card.rank == KING and not position.is_shift(move)):
            return move
    return None


def movable_cards(position: Position) -> list[Card]:
    """Left to right and head to foot, leaving out those that could only shift a column."""
    moves = (move for move in position.legal_moves() if not position.is_shift(move))
    return list(dict.fromkeys(move.card for move in moves if move.card))


def drop_words(position: Position, card: Card, column: int | None) -> str:
    """Why a card cannot be put down here."""
    refusal = None if column is None else position.why_not(Move(card, column))
    if refusal and refusal.obstacle is Obstacle.KINGS_ONLY:
        return refusal_words(refusal)
    if card.home and obvious_move(position, card):
        return need_words(Need(NeedKind.HOME, card))
    return need_words(position.waits_for(card))


class Selection:
    def __init__(
        self,
        position: Callable[[], Position],
        play: Callable[[Move], None],
        refuse: Callable[[str], None],
        picked: Callable[[str], None],
    ) -> None:
        """`picked` is told when a card is selected, with the reason if it cannot move."""
        self._position, self.play, self.refuse, self._picked = position, play, refuse, picked
        self.selected: Card | None = None
        self.one_click = True

    @property
    def position(self) -> Position:
        return self._position()

    def click(self, card: Card | None, column: int | None, only_select: bool = False) -> None:
        """`card` is the face-up card clicked, if any, in `column` or in the reserve."""
        position, selected = self.position, self.selected
        if card == selected or (card is None and column is None):
            self.selected = None
        elif selected and not only_select and self._means_placing(selected, card, column):
            self.place(selected, column)
        elif card:
            move = obvious_move(position, card) if self.one_click and not only_select else None
            if move:
                self.play(move)
            else:
                self.selected = card
                self._picked(
                    "" if moves_of(position, card) else need_words(position.waits_for(card))
                )
        else:
            self.selected = None

    def _means_placing(self, selected: Card, card: Card | None, column: int | None) -> bool:
        """A click that cannot place the selected card may be a change of mind instead."""
        position = self.position
        if column is None or selected in position.columns[column]:
            return False
        if card is None or position.why_not(Move(selected, column)) is None:
            return True
        if card != position.columns[column][-1]:
            return False
        return bool(obvious_move(position, selected)) or not obvious_move(position, card)

    def place(self, card: Card, column: int | None) -> None:
        self.selected = None
        position = self.position
        if column is not None and position.why_not(Move(card, column)) is None:
            self.play(Move(card, column))
        elif column is None or card not in position.columns[column]:
            self.refuse(drop_words(position, card, column))
