"""The guided first game: the last moves of a real deal, four of them taught."""

from typing import NamedTuple

from game.rules import Move, parse_game
from game.rules.notation import parse_move
from game.text import N_, _
from game.ui import routes
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.scenes.table import TableScene
from game.ui.table.bar import Message, Offer

OPENING = (
    "scorpion 2588 2D-5 6C-6 4H-3 7H-2 5S-2 5C-6 8D-1 TC-2 7S-2 6S-2 TS-4 KC-7 6H-1 9D-6 TH-5 "
    "QS-1 8H-2 JC-3 AH-2 TD-7 KS-6 9H-5 6D-1 AD-3 7D-7 KD-1 5H-5 JS-6 3C-4 3H-5 QD-1 2H-5 8C-1 "
    "8S-2 9S-6 9C-3 7C-3 3S-1"
)


class Lesson(NamedTuple):
    move: Move
    title: str
    text: str


LESSONS = (
    Lesson(
        parse_move("2C-4"),
        N_("Build down in suit"),
        N_("This game is nearly won. Drag the 2♣ onto the 3♣, or just click it, or press 4."),
    ),
    Lesson(
        parse_move("AS-3"),
        N_("Lift any face-up card"),
        N_("That turned up the 2♠. Move the A♠ onto it: its pile comes too, however jumbled."),
    ),
    Lesson(
        parse_move("KH-2"),
        N_("Kings go to empty columns"),
        N_("No other card may. Move the K♥ to column 2: click it, or press 2 and Enter."),
    ),
    Lesson(
        parse_move("stock"),
        N_("Deal the stock"),
        N_("Once a game, it adds a card to columns 1, 2 and 3. Click it, or press Space."),
    ),
)


class TutorialScene(TableScene):
    def __init__(self, host: Host) -> None:
        game = parse_game(OPENING)
        super().__init__(host, host.session.practise(game), deal_out=True)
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
            self.refuse(_("For now, try the marked move"))
        else:
            super().play(move)

    def hint(self) -> None:
        if self.lesson:
            self.play(self.lesson.move)
        else:
            super().hint()

    def replay(self) -> None:
        self.host.open(routes.Tutorial())

    def message(self) -> Message | None:
        skip = [Offer("skip", _("Skip"), self.going(routes.Menu()), Action.MENU)]
        if lesson := self.lesson:
            title = _("{step} of {steps}: {title}").format(
                step=LESSONS.index(lesson) + 1, steps=len(LESSONS), title=_(lesson.title)
            )
            return Message(title, _(lesson.text), skip)
        tip = _("Point at a card to see where it goes. H gives a hint, and U undoes a move.")
        if self.coach.finish:
            tip = _("Nothing is hidden now. Play on, or let Finish make the last moves.")
        goal = _("Your turn: finish all four suits, King to Ace")
        return super().message() or Message(goal, tip, skip)
