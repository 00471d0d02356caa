"""The guided first game: the last dozen moves of a real deal, four of them taught."""

from typing import NamedTuple

from game.rules import Move, parse_game
from game.rules.notation import parse_move
from game.ui.app import App
from game.ui.keys import Action
from game.ui.scenes.table import TableScene
from game.ui.table.bar import Message, Offer

OPENING = (
    "scorpion 26087 8C-2 KH-7 QS-6 QD-5 AD-6 QC-2 7S-3 JD-5 TC-5 6D-7 JC-2 KC-6 7D-1 3D-1 8D-7 "
    "AC-4 QH-7 4C-2 7H-7 7C-6 2S-3 3S-4 6H-7 4H-1 4S-7 2C-3 3C-2 2D-2 9C-6 5S-4 6S-6 4D-7 8S-4 "
    "8H-7 5C-3 5D-3 5H-3 9D-2 TD-5 3H-5 KD-2"
)


class Lesson(NamedTuple):
    move: Move
    title: str
    text: str


LESSONS = (
    Lesson(
        parse_move("2H-2"),
        "Build down in suit",
        "This game is nearly won. Drag the 2♥ onto the 3♥, or just click it, or press 2.",
    ),
    Lesson(
        parse_move("JH-7"),
        "Lift any face-up card",
        "Whatever lies on it comes along, however jumbled. Move the J♥ onto the Q♥.",
    ),
    Lesson(
        parse_move("KS-1"),
        "Kings go to empty columns",
        "No other card may. Move the K♠, and the Q♠ with it, to column 1.",
    ),
    Lesson(
        parse_move("stock"),
        "Deal the stock",
        "Once a game, it adds a card to columns 1, 2 and 3. Click it, or press Space.",
    ),
)


class TutorialScene(TableScene):
    def __init__(self, app: App) -> None:
        game = parse_game(OPENING)
        super().__init__(app, app.session.practise(game), deal_out=True)
        self.first_move = game.cursor

    @property
    def lesson(self) -> Lesson | None:
        step = self.sitting.game.cursor - self.first_move
        return LESSONS[step] if step < len(LESSONS) else None

    @property
    def suggestion(self) -> Move | None:
        return self.keys.proposal or (self.lesson.move if self.lesson else super().suggestion)

    def play(self, move: Move) -> None:
        if self.lesson and move != self.lesson.move:
            self.refuse("For now, try the marked move")
        else:
            super().play(move)

    def hint(self) -> None:
        if self.lesson:
            self.play(self.lesson.move)
        else:
            super().hint()

    def message(self) -> Message | None:
        skip = [Offer("Skip", self.app.go.menu, Action.MENU)]
        if lesson := self.lesson:
            step = f"{LESSONS.index(lesson) + 1} of {len(LESSONS)}"
            return Message(f"{step}: {lesson.title}", lesson.text, skip)
        return super().message() or Message(
            "Your turn: finish all four suits, King to Ace",
            "Point at a card to see where it goes. H gives a hint, and U undoes a move.",
            skip,
        )
