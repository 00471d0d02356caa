"""The table: where a game is played."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.coach import Coach
from game.play.sitting import Sitting
from game.rules import STOCK, Card, IllegalMoveError, Move, Position
from game.rules.position import COLUMNS
from game.text import _
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import copy_game
from game.ui.kit.host import Host
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Widget
from game.ui.kit.widgets.toast import draw_bubble
from game.ui.table.bar import PREFIX, Message, add_bar
from game.ui.table.board import Board
from game.ui.table.endings import ending_message
from game.ui.table.hand import Hand
from game.ui.table.highlights import highlights, movable_marks
from game.ui.table.keyboard import CardKeys
from game.ui.table.marks import Mark, Marks
from game.ui.table.panel import Panel, split_window
from game.ui.table.pointer import CardPointer

FINISH_PACE = 0.24
WIN_PAUSE = 0.9


class TableScene(Scene):
    """While `focus` is None the keys go to the cards; otherwise to that button."""

    sitting: Sitting
    first_move = 0
    timed = True

    def __init__(
        self, host: Host, sitting: Sitting, deal_out: bool = False, over_a_game: bool = False
    ) -> None:
        super().__init__(host)
        self.sitting = sitting
        self._over_a_game = over_a_game
        self.movable: dict[Card, Mark] = {}
        self.coach = Coach(sitting, self.session.oracle)
        self.board = Board(deal_out)
        self.hand = Hand(lambda: self.position, self.play, self.refuse, self._picked)
        self.pointer = CardPointer(self.board, self.hand, partial(self._picked, ""))
        self.keys = CardKeys(self.board, self.hand)
        self._finishing: list[Move] = []
        self._countdown: float | None = None
        self.commands: dict[Action, Callable[[], object]] = {
            Action.UNDO: lambda: self.go_to(sitting.game.cursor - 1),
            Action.REDO: lambda: self.go_to(sitting.game.cursor + 1),
            Action.STOCK: self.deal_stock,
            Action.HINT: self.hint,
            Action.VERDICT: self.ask_verdict,
            Action.FINISH: self.finish,
            Action.RESTART: self.restart,
            Action.REVIEW: self.review,
            Action.NEW: self.going(routes.NewDeal()),
            Action.MENU: self.going(routes.Menu()),
            Action.PAUSE: self.going(routes.Pause()),
            Action.HELP: self.going(routes.Help()),
            Action.COPY: lambda: copy_game(host, sitting.game),
            Action.PASTE: self.going(routes.Paste()),
            Action.PANEL: self._switch_focus,
            Action.CANCEL: self._cancel,
        }
        if deal_out and host.time:
            host.sounds.play("deal")

    @property
    def position(self) -> Position:
        return self.sitting.game.position

    @property
    def can_undo(self) -> bool:
        return self.sitting.game.cursor > self.first_move

    @property
    def at_rest(self) -> bool:
        """False while Finish is playing, or the win screen is about to open."""
        return self._countdown is None

    @property
    def suggestion(self) -> Move | None:
        hint = self.coach.advice.hint
        return self.keys.proposal or (hint.move if hint else None)

    def play(self, move: Move) -> None:
        before = self.position
        try:
            self.sitting.play(move)
        except IllegalMoveError as error:
            self.refuse(str(error).capitalize())
            return
        self._moved(before)
        if move.card:
            self.keys.go_to(move.card)
        else:
            self.host.sounds.play("deal")

    def deal_stock(self) -> None:
        self.play(STOCK)

    def go_to(self, cursor: int) -> None:
        game = self.sitting.game
        if self.first_move <= cursor <= len(game.moves) and cursor != game.cursor:
            self.sitting.go_to(cursor)
            self._moved(game.position)

    def restart(self) -> None:
        if self.sitting.win and not self.sitting.practice:
            self.replay()
        else:
            self.go_to(self.first_move)

    def replay(self) -> None:
        """The same deal as a new attempt."""
        self.host.open(routes.OpenDeal(self.sitting.deal))

    def review(self) -> None:
        if self.sitting.game.moves:
            self.host.open(routes.Review(self.sitting.game))

    def show_more(self) -> None:
        self.host.open(routes.More(self.sitting.game))

    def hint(self) -> None:
        if hint := self.coach.advice.hint:
            self.play(hint.move)
        elif not self.position.won:
            self.hand.selected = self.keys.proposal = None
            self.host.toast.clear()
            self.coach.ask_hint()
            self._consult()

    def ask_verdict(self) -> None:
        if self.session.settings.verdict == "never":
            self.host.say(_("“Can I still win?” is turned off in the settings"))
        elif not self.position.won:
            self.coach.ask_verdict()
            self._consult()
            if self.coach.finish:
                self.host.say(_("Still winnable: Finish plays it out"))

    def finish(self) -> None:
        if self.coach.finish:
            self._finishing, self._countdown = list(self.coach.finish), 0.0

    def refuse(self, reason: str) -> None:
        self.host.sounds.play("refuse")
        self.host.say(reason)

    def _picked(self, stuck: str) -> None:
        self.host.sounds.play("pick")
        self.keys.proposal = None
        self.host.say(stuck)

    def rewind(self, cursor: int) -> None:
        self.sitting.assist()
        self.go_to(cursor)
        # With the cursor hidden, one Enter too many cannot play a card and lose the redo moves.
        self.focus, self.host.using_keys = None, False
        self.host.say(_("From here it can still be won. Redo brings your moves back."))

    def _moved(self, before: Position) -> None:
        position = self.position
        self.pointer.cancel()
        self.hand.selected = self.keys.proposal = None
        self._finishing = []
        self._countdown = WIN_PAUSE if position.won else None
        self.host.toast.clear()
        self._consult()
        self.refresh()
        self.build_if_stale()
        done = [
            column
            for column in range(COLUMNS)
            if position.is_finished_column(column)
            and position.columns[column] not in before.columns
        ]
        for column in done if self.host.speed else ():
            self.board.flourish(column)
        turned = sum(position.hidden) < sum(before.hidden)
        self.host.sounds.play("suit" if done else "flip" if turned else "place")

    def _consult(self, elapsed: float = 0.0) -> None:
        if self.coach.update(self.session.settings.verdict, elapsed):
            self.refresh()

    def update(self, elapsed: float) -> None:
        second = int(self.sitting.seconds)
        if self.host.focused:
            self.sitting.tick(elapsed)
        if int(self.sitting.seconds) != second:
            self.host.redraw()
        self._consult(elapsed)
        if self._countdown is not None:
            self._countdown -= elapsed * (self.host.speed or 100)
            if self._countdown <= 0:
                self._carry_on()

    def _carry_on(self) -> None:
        self._countdown = None
        if self._finishing:
            move, *rest = self._finishing
            self.play(move)
            if rest:
                self._finishing, self._countdown = rest, FINISH_PACE
        elif self.position.won:
            self.show_win()

    def show_win(self) -> None:
        if self.sitting.win:
            undo = self.commands[Action.UNDO]
            self.host.open(routes.Win(self.sitting, self.board, self.first_move, undo, self.replay))

    def enter(self) -> None:
        self._consult()

    def interrupt(self) -> None:
        super().interrupt()
        self.pointer.cancel()

    @property
    def animating(self) -> bool:
        return self.board.animating

    def step(self) -> None:
        self.board.step()

    def default_focus(self) -> str | None:
        """When a focused offer goes away, the keys must not fall through to the cards."""
        return "undo" if self.focus else None

    def focus_by_click(self, widget: Widget) -> None:
        self.focus = None

    def point(self, pointer: Pointer) -> bool:
        if pointer.kind == "press":
            self.focus = self.keys.proposal = None
        if not super().point(pointer):
            self.pointer.handle(pointer)
        return True

    def press(self, key: Key) -> None:
        self.build_if_stale()
        if command := self.commands.get(key.action):
            command()
        elif self.focus and key.action is not Action.DIGIT:
            super().press(key)
        elif not self.pointer.held and self.keys.handle(key, self.host.using_keys):
            self.focus, self.host.using_keys = None, True
            self.board.spread_at(self.keys.cursor)
            if self.keys.proposal:
                self.host.toast.clear()
        self.refresh()

    def _switch_focus(self) -> None:
        self.host.using_keys = True
        ids = [widget.id for widget in self.controls if widget.enabled]
        offers = [id for id in ids if id.startswith(PREFIX) or id == "finish"]
        self.focus = None if self.focus else [*offers, "undo" if self.can_undo else "hint"][0]

    def _cancel(self) -> None:
        advice = self.coach.advice
        if self.pointer.cancel():
            return
        if self.hand.selected or self.keys.proposal:
            self.hand.selected = self.keys.proposal = None
        elif (advice.hint or advice.loss) and self.coach.dismiss():
            self._consult()
        elif self.focus:
            self.focus = None
        elif self.host.fullscreen:
            self.host.leave_fullscreen()
        elif not self._over_a_game:
            # To the menu, or to the review that this game was taken over from.
            self.host.back()
        else:
            self.host.open(routes.Menu())

    def build(self, canvas: Canvas) -> None:
        settings = self.session.settings
        self.hand.one_click = settings.one_click
        split = split_window(canvas, settings.panel_side)
        message, loss = self.message(), self.coach.advice.loss
        bar = add_bar(self, canvas, split.cards, message) if message else 0
        stock = Panel(self, canvas, split).stock
        peek = loss.locked if loss else ()
        self.board.arrange(canvas, self.position, split.cards, stock, self.host.speed, bar, peek)
        self.movable = movable_marks(self.position) if settings.mark_movable else {}

    def message(self) -> Message | None:
        return ending_message(self)

    def marks(self) -> Marks:
        return highlights(self)

    def draw(self, canvas: Canvas) -> None:
        self.build_if_stale()
        self.board.draw(canvas, self.marks(), self.host.blend, super().draw)
        words = self.coach.advice.hint.text if self.coach.advice.hint else ""
        if (proposal := self.keys.proposal) and proposal.card:
            words = _("Enter plays the {card}; {digit} again for another").format(
                card=proposal.card.label, digit=(proposal.column + 1) % 10
            )
        if words and not self.host.toast.text and self.host.is_on_top(self):
            draw_bubble(canvas, words, self.place_toast)

    def place_toast(self, rect: FRect) -> None:
        self.board.place_clear_of_cards(rect)
