"""The table: where a game is played."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play import commands, events
from game.play.controller import Controller
from game.rules import STOCK, Card, Move, Position
from game.text import _
from game.text.play import refused_words, suggestion_words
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
from game.ui.table.highlights import highlights, knot_cards, movable_marks
from game.ui.table.keyboard import CardKeys
from game.ui.table.marks import Mark, Marks
from game.ui.table.panel import Panel, split_window
from game.ui.table.pointer import CardPointer

WIN_PAUSE = 0.9


class TableScene(Scene):
    """While `focus` is None the keys go to the cards; otherwise to that button."""

    controller: Controller
    timed = True

    def __init__(
        self, host: Host, controller: Controller, deal_out: bool = False, over_a_game: bool = False
    ) -> None:
        super().__init__(host)
        self.controller = controller
        self._over_a_game = over_a_game
        self.movable: dict[Card, Mark] = {}
        self.board = Board(deal_out)
        self.hand = Hand(lambda: self.position, self.play, self.refuse, self._picked)
        self.pointer = CardPointer(self.board, self.hand, partial(self._picked, ""))
        self.keys = CardKeys(self.board, self.hand)
        self._until_win: float | None = None
        self.commands: dict[Action, Callable[[], object]] = {
            Action.UNDO: partial(self.do, commands.Undo()),
            Action.REDO: partial(self.do, commands.Redo()),
            Action.STOCK: partial(self.play, STOCK),
            Action.HINT: partial(self.do, commands.AskHint()),
            Action.VERDICT: partial(self.do, commands.AskVerdict()),
            Action.FINISH: partial(self.do, commands.Finish()),
            Action.RESTART: self.restart,
            Action.REVIEW: self.review,
            Action.NEW: self.going(routes.NewDeal()),
            Action.MENU: self.going(routes.Menu()),
            Action.PAUSE: self.going(routes.Pause()),
            Action.HELP: self.going(routes.Help()),
            Action.COPY: lambda: copy_game(host, controller.game),
            Action.PASTE: self.going(routes.Paste()),
            Action.PANEL: self._switch_focus,
            Action.CANCEL: self._cancel,
        }
        if deal_out and host.time:
            host.sounds.play("deal")

    @property
    def position(self) -> Position:
        return self.controller.position

    @property
    def can_undo(self) -> bool:
        return self.controller.can(commands.Undo())

    @property
    def at_rest(self) -> bool:
        """False while the win screen is about to open."""
        return self._until_win is None

    @property
    def suggestion(self) -> Move | None:
        return self.keys.proposal or self.controller.suggestion

    def do(self, command: commands.Command) -> None:
        self.controller.do(command)
        self._listen()

    def play(self, move: Move) -> None:
        self.do(commands.Play(move))

    def restart(self) -> None:
        if self.controller.mode.win and self.controller.mode.counted:
            self.replay()
        else:
            self.do(commands.Restart())

    def replay(self) -> None:
        """The same deal as a new attempt."""
        mode = self.controller.mode
        self.host.open(routes.OpenDeal(mode.deal) if mode.deal else routes.Practice(mode.start))

    def review(self) -> None:
        if self.controller.game.moves:
            self.host.open(routes.Review(self.controller.game, self.controller.mode.undone))

    def show_more(self) -> None:
        self.host.open(routes.More(self.controller.game))

    def refuse(self, reason: str) -> None:
        self.host.sounds.play("refuse")
        self.host.say(reason)

    def _picked(self, stuck: str) -> None:
        self.host.sounds.play("pick")
        self.keys.proposal = None
        self.host.say(stuck)

    def _listen(self) -> None:
        for event in self.controller.take_events():
            self.refresh()
            if isinstance(event, events.Change):
                self._show_change(event)
            elif isinstance(event, events.Refused):
                self.refuse(refused_words(event.cause))
            elif isinstance(event, events.Won):
                self._until_win = WIN_PAUSE
            elif isinstance(event, events.Answered) and event.answers.hint:
                self.hand.selected = self.keys.proposal = None
                self.host.toast.clear()

    def _show_change(self, event: events.Change) -> None:
        self.pointer.cancel()
        self.hand.selected = self.keys.proposal = self._until_win = None
        self.host.toast.clear()
        self.build_if_stale()
        self.host.sounds.play("place")
        if isinstance(event, events.Moved) and event.move.card:
            self.keys.go_to(event.move.card)
        if isinstance(event, events.Jumped) and event.rewound:
            # With the cursor hidden, one Enter too many cannot play a card and lose the redo moves.
            self.focus, self.host.using_keys = None, False
            self.host.say(_("From here it can still be won. Redo brings your moves back."))

    def update(self, elapsed: float) -> None:
        second = int(self.controller.seconds)
        self.controller.update(elapsed, self.host.focused, self.host.speed)
        if int(self.controller.seconds) != second:
            self.host.redraw()
        self._listen()
        if self._until_win is not None:
            self._until_win -= elapsed * (self.host.speed or 100)
            if self._until_win <= 0:
                self._until_win = None
                self.show_win()

    def show_win(self) -> None:
        if self.controller.mode.win:
            undo = self.commands[Action.UNDO]
            self.host.open(routes.Win(self.controller, self.board, undo, self.replay))

    def enter(self) -> None:
        self.update(0.0)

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
        if self.pointer.cancel():
            return
        if self.hand.selected or self.keys.proposal:
            self.hand.selected = self.keys.proposal = None
        elif self.controller.can(commands.Dismiss()):
            self.do(commands.Dismiss())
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
        message = self.message()
        bar = add_bar(self, canvas, split.cards, message) if message else 0
        stock = Panel(self, canvas, split).stock
        peek = knot_cards(self.controller.answers)
        self.board.arrange(canvas, self.position, split.cards, stock, self.host.speed, bar, peek)
        self.movable = movable_marks(self.position) if settings.mark_movable else {}

    def message(self) -> Message | None:
        return ending_message(self)

    def marks(self) -> Marks:
        return highlights(self)

    def draw(self, canvas: Canvas) -> None:
        self.build_if_stale()
        self.board.draw(canvas, self.marks(), self.host.blend, super().draw)
        hint = self.controller.answers.hint
        words = suggestion_words(hint) if hint else ""
        if (proposal := self.keys.proposal) and proposal.card:
            words = _("Enter plays the {card}; {digit} again for another").format(
                card=proposal.card.label, digit=(proposal.column + 1) % 10
            )
        if words and not self.host.toast.text and self.host.is_on_top(self):
            draw_bubble(canvas, words, self.place_toast)

    def place_toast(self, rect: FRect) -> None:
        self.board.place_clear_of_cards(rect)
