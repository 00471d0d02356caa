"""What the panel, the bar and the highlights need to know of the table."""

from collections.abc import Callable
from typing import Protocol

from game.play.commands import Command
from game.play.controller import Controller
from game.play.session import Session
from game.rules import Card, Move, Position
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.scene import W
from game.ui.table.board import Board
from game.ui.table.hand import Hand
from game.ui.table.keyboard import CardKeys
from game.ui.table.marks import Mark
from game.ui.table.pointer import CardPointer


class TableState(Protocol):
    host: Host
    session: Session
    controller: Controller
    board: Board
    hand: Hand
    pointer: CardPointer
    keys: CardKeys
    commands: dict[Action, Callable[[], object]]
    movable: dict[Card, Mark]
    focus: str | None

    @property
    def position(self) -> Position: ...
    @property
    def can_undo(self) -> bool: ...
    @property
    def at_rest(self) -> bool: ...
    @property
    def suggestion(self) -> Move | None: ...

    def add(self, widget: W) -> W: ...
    def do(self, command: Command) -> None: ...
    def show_win(self) -> None: ...
    def show_more(self) -> None: ...
