"""The table. It draws what a presenter gives it, and turns input into commands."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import _
from game.i18n.keys import proposal_words
from game.play import events
from game.play.commands import Command
from game.play.controller import Controller
from game.rules import STOCK, Card, Game, Move, Position
from game.ui import routes
from game.ui.kit.ahead import AT_REST
from game.ui.kit.art.points import Point
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Buttons, Key
from game.ui.kit.prompts import prompt_words
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Widget
from game.ui.kit.widgets.toast import draw_bubble
from game.ui.table.bar import PREFIX, ActionButton, Message, add_bar
from game.ui.table.board import Board
from game.ui.table.keyboard import CardKeys, column_digit
from game.ui.table.layout import Spot
from game.ui.table.marks import POINTED, Mark, Marks, mark_choice, movable_marks
from game.ui.table.panel import Split, Status, add_panel, split_window
from game.ui.table.pointer import CardPointer
from game.ui.table.presenter import M, Presenter
from game.ui.table.readouts import ChainReadout, ScoreReadout
from game.ui.table.selection import Selection
from game.ui.table.slides import Slide


def refused(host: Host, game: Game) -> bool:
    """Whether a game may not be studied, because it is part of one that allows no help. Says so."""
    if refuses := host.session.refuses_help(game):
        host.say(_("That table is part of your run under way. It opens once the run is over."))
    return refuses


class TableScene(Scene):
    """A game on the table. While `focus` is None the keys go to the cards, and not to a button."""

    timed = True

    def __init__(
        self, host: Host, mode: M, presenter: type[Presenter[M]], deal_out: bool = False
    ) -> None:
        super().__init__(host)
        self.controller = Controller(mode)
        self.variant, self.alone = mode.start.variant, bool(mode.resumed_by)
        self._movable: dict[Card, Mark] = {}
        self.board = Board(deal_out)
        self.presenter: Presenter[Any] = presenter(host, self.controller, self.board, self.do)
        self.presenter.refresh = self.refresh
        self.selection = Selection(lambda: self.position, self.play, self.refuse, self._picked)
        self.pointer = CardPointer(self.board, self.selection, partial(self._picked, ""))
        self.keys = CardKeys(self.board, self.selection)
        self._bar_buttons: list[ActionButton] = []
        # The bar's primary button, and whether the player has gone back to the cards since it came.
        self._primary: ActionButton | None = None
        self._passed_over = False
        self._slide: Slide | None = None
        if deal_out and host.time:
            host.sounds.play("deal")

    @property
    def position(self) -> Position:
        return self.controller.position

    def replaces(self, other: Scene) -> bool:
        """A game that is not kept lies over an attempt, and takes the place of any other game."""
        uncounted = isinstance(other, TableScene) and not other.controller.mode.counted
        return self.alone or other.overlay or uncounted

    def do(self, action: Move | Command) -> None:
        self.controller.do(action)
        self._listen()

    def play(self, move: Move) -> None:
        self.do(move)

    def refuse(self, reason: str) -> None:
        self.host.sounds.play("refuse")
        self.host.say(reason)

    def _picked(self, stuck: str) -> None:
        self.host.sounds.play("pick")
        self.keys.proposal = None
        self.host.say(stuck)

    def _listen(self) -> None:
        """Pass the controller's events on. The scene is built again only once, when it is drawn."""
        for event in self.controller.take_events():
            self.refresh()
            is_own = isinstance(event, events.ModeEvent)
            self.host.report(self.presenter.spoken(event) if is_own else event)
            if isinstance(event, events.TableChange):
                self._follow(event)
            elif isinstance(event, events.Answered) and event.answers.hint:
                self.selection.selected = self.keys.proposal = None
                self.host.toast.clear()
            self.presenter.react(event)

    def _read_score(self) -> None:
        self.board.meter.read(self.controller.score, self.controller.chain)
        if self.board.reduced_motion:
            self.board.meter.settle()

    def _follow(self, change: events.TableChange) -> None:
        self.pointer.cancel()
        self.selection.selected = self.keys.proposal = self.board.showing = None
        self.host.toast.clear()
        if isinstance(change, events.Dealt):
            # The new game may have other columns, so it is laid out afresh.
            self.variant, self.board.deals_out = change.game.variant, True
            self.build_if_stale()
        else:
            self._read_score()
            self.board.move_to(self.position)
        if isinstance(change, events.Moved) and change.move.card:
            self.keys.go_to(change.move.card)
        if isinstance(change, events.Jumped | events.TakenBack):
            self.board.rest()
        if isinstance(change, events.Jumped) and change.rewound:
            # With no cursor, one Enter too many cannot play a card and lose the redo moves.
            self.focus, self.host.using_keys = None, False

    def update(self, elapsed: float) -> None:
        second = int(self.controller.seconds)
        self.controller.update(elapsed, self.host.focused, self.host.speed)
        if int(self.controller.seconds) != second:
            self.host.redraw()
        self._listen()
        self.music = self.presenter.music
        self.presenter.update(elapsed)
        self._follow_slides()

    def _follow_slides(self) -> None:
        """The bar has the sentence of whichever slide is on the table."""
        slide = self.board.slideshow.slide if self.board.slideshow else None
        if slide is not self._slide:
            self._slide = slide
            self.refresh()

    def enter(self) -> None:
        # The effects need to know where the cards and the read-outs lie.
        self.build_if_stale()
        self.controller.update(0.0)
        self._listen()

    def close(self) -> None:
        self.controller.close()
        vars(self.presenter).clear()
        super().close()

    def interrupt(self) -> None:
        super().interrupt()
        self.pointer.cancel()

    @property
    def animating(self) -> bool:
        return self.board.animating

    @property
    def clock_running(self) -> bool:
        return self.controller.mode.clock.running

    def art_ahead(self, canvas: Canvas) -> Iterator[object]:
        yield from self.board.art_ahead()
        for widget in self.widgets:
            if isinstance(widget, ScoreReadout | ChainReadout):
                yield from widget.art_ahead(canvas)
        yield from self.presenter.art_ahead(canvas)
        yield AT_REST
        yield from self.board.art_at_rest()
        yield from self.presenter.art_at_rest(canvas)

    def step(self) -> None:
        self.board.step()

    def default_focus(self) -> str | None:
        """When a focused button goes away, the keys must not fall through to the cards."""
        return self.presenter.buttons()[0].id if self.focus else None

    def focus_by_click(self, widget: Widget) -> None:
        self.focus = None

    def aim(self, at: Point, only_looking: bool = False) -> Point:
        if not (only_looking or self.control_at(at)):
            at = self.pointer.aim(at)
        return at if self.board.card_at(at) else super().aim(at)

    def drags(self, at: Point) -> bool:
        return not self.board.stepping and self.board.card_at(at) is not None

    def turn_page(self, by: int) -> None:
        if slides := self.board.slideshow:
            slides.press(Action.RIGHT if by > 0 else Action.LEFT, takes_enter=False)

    def point(self, pointer: Pointer) -> bool:
        if pointer.kind == "press":
            self.focus = self.keys.proposal = None
        if not super().point(pointer) and (pointer.kind != "press" or self._can_press(pointer)):
            self.pointer.handle(pointer)
        return True

    def _can_press(self, pointer: Pointer) -> bool:
        """A press turns a slide, or ends a picture and acts unless its card has then left."""
        if (slides := self.board.slideshow) and slides.stepping:
            slides.forward()
            return False
        aimed_at = self.board.card_at(pointer.at)
        self.board.show(None)
        return aimed_at == self.board.card_at(pointer.at)

    def press(self, key: Key) -> None:
        self.build_if_stale()
        if (slides := self.board.slideshow) and slides.press(key.action, not self.focus):
            pass
        elif action := self._action_for(key):
            action()
        elif self.focus and key.action is not Action.DIGIT:
            super().press(key)
        elif not self.pointer.held and self.keys.takes(key):
            self.board.show(None)
            cursor_shown, self.focus, self.host.using_keys = self.host.using_keys, None, True
            self._passed_over = True
            self.keys.handle(key, cursor_shown)
            self.board.spread_at(self.keys.cursor)
            if self.keys.proposal:
                self.host.toast.clear()
        self.refresh()

    def point_at(self, spot: Spot) -> None:
        """Put the cursor there, as the arrows would."""
        self.board.show(None)
        self.pointer.cancel()
        self.focus, self.host.using_keys, self._passed_over = None, True, True
        self.keys.go_to_spot(spot)
        self.refresh()

    def click_at(self, spot: Spot) -> None:
        self.point_at(spot)
        self.press(Key(Action.CONFIRM))

    def _action_for(self, key: Key) -> Callable[[], object] | None:
        if key.action is Action.CONFIRM:
            return self._primary.action if self._primary and self._enter_presses_primary else None
        actions: dict[Action | None, Callable[[], object]] = {
            **{button.shortcut: button.action for button in self.presenter.actions.values()},
            **{button.shortcut: button.action for button in self._bar_buttons},
            Action.STOCK: partial(self.do, STOCK),
            Action.PANEL: self._switch_focus,
            Action.CANCEL: self._cancel,
        }
        return actions.get(key.action)

    @property
    def _enter_presses_primary(self) -> bool:
        return not (
            self._passed_over or self.focus or self.selection.selected or self.keys.proposal
        )

    def _switch_focus(self) -> None:
        self.host.using_keys = True
        ids = [widget.id for widget in self.controls if widget.enabled and widget.id != "stock"]
        in_bar = [id for id in ids if id.startswith(PREFIX)]
        self.focus = None if self.focus else next(iter(in_bar or ids), None)

    def _cancel(self) -> None:
        if self.pointer.cancel():
            return
        if self.selection.selected or self.keys.proposal:
            self.selection.selected = self.keys.proposal = None
        elif self.controller.dismiss() or self.board.showing:
            self.board.show(None)
            self._listen()
        elif self.focus:
            self.focus = None
        elif self.host.fullscreen and self.host.canvas.buttons is Buttons.KEYS:
            self.host.leave_fullscreen()
        elif not isinstance(self.host.beneath(self), TableScene):
            # To the menu, or to the review that this game was taken over from.
            self.host.back()
        else:
            self.host.open(routes.Menu())

    def build(self, canvas: Canvas) -> None:
        settings, presenter, board = self.session.settings, self.presenter, self.board
        self.selection.one_click = settings.one_click
        board.reduced_motion = self.host.reduced_motion or presenter.calm
        self._read_score()
        # The score's read-out gives it a place again, if it shows.
        board.meter.place = None
        presenter.actions = {action.id: action for action in presenter.list_actions()}
        split = split_window(canvas, settings.panel_side, len(self.position.columns))
        message = self._with_enter(self._in_words(presenter.message()))
        bar = add_bar(self, canvas, split.cards, message) if message else 0
        self._add_panel(canvas, split)
        board.arrange(canvas, self.position, split.cards, self.host.speed, bar, presenter.peek())
        self._movable = movable_marks(self.position) if settings.mark_movable else {}

    def _add_panel(self, canvas: Canvas, split: Split) -> None:
        calm, panel, actions = self.presenter.calm, self.presenter.panel(), self.presenter.buttons()
        statuses = list(panel.statuses)
        # The half-filled disc is always explained in words: here, unless a status has it already.
        if any(a.helps for a in actions) and all(status.icon != "marks" for status in statuses):
            statuses.append(
                Status("help-legend", _("This sign means help"), "marks", canvas.theme.dim)
            )
        buttons = [action.worded if calm else action.button for action in actions]
        add_panel(self, canvas, split, panel._replace(statuses=statuses, worded=calm), buttons)

    def _in_words(self, message: Message | None) -> Message | None:
        """In Calm the bar shows no bare icons: each gets its label, or is left to the panel."""
        if message and self.presenter.calm:
            own = (b for b in message.buttons if not (b.icon and b.id in self.presenter.actions))
            message.buttons = [button._replace(icon="") for button in own]
        return message

    def _with_enter(self, message: Message | None) -> Message | None:
        """The primary button shows Enter as its key for as long as that holds."""
        self._bar_buttons = message.buttons if message else []
        primary = next((button for button in self._bar_buttons if button.primary), None)
        if not primary or not self._primary or primary.id != self._primary.id:
            self._passed_over = False
        self._primary = primary
        if message and primary and self._enter_presses_primary:
            entered = primary._replace(shortcut=Action.CONFIRM)
            message.buttons = [
                entered if button is primary else button for button in self._bar_buttons
            ]
        return message

    def marks(self) -> Marks:
        host, position, held = self.host, self.position, self.pointer.held
        marks, pointed = Marks(dict(self._movable)), None
        on_cards = not self.focus and not (self._primary and self._enter_presses_primary)
        if host.is_on_top(self) and host.using_keys and on_cards:
            marks.cursor, pointed = self.keys.cursor, self.keys.card
        if host.is_on_top(self) and host.mouse.at and host.pointing and not held:
            pointed = self.board.card_at(host.mouse.at)
            marks.cards.update({pointed: POINTED} if pointed else {})
        if (
            card := held or self.selection.selected or pointed
        ) and self.session.settings.mark_partners:
            marks.partners(position, card)
        self.presenter.mark(marks)
        suggestion = self.keys.proposal or self.controller.suggestion
        mark_choice(marks, position, held, self.selection.selected, suggestion)
        return marks

    @property
    def bubble(self) -> str:
        if (proposal := self.keys.proposal) and proposal.card:
            enter = prompt_words(self.host.canvas, Action.CONFIRM)
            return proposal_words(proposal.card, enter, column_digit(proposal.column))
        return self.presenter.bubble()

    def draw(self, canvas: Canvas) -> None:
        self.build_if_stale()
        self.board.draw(canvas, self.marks(), self.host.blend, super().draw)
        if (words := self.bubble) and not self.host.toast.text and self.host.is_on_top(self):
            bubble = partial(draw_bubble, canvas, words, self.place_toast)
            canvas.reuse((words, self.board.layout), bubble)

    def place_toast(self, rect: FRect) -> None:
        self.board.place_clear_of_cards(rect)
