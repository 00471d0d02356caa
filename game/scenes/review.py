"""The review: each losing move, what kind it was, why it lost, and what would have won."""

from functools import partial

from pygame import FRect

from game.coach import LosingMove
from game.i18n import _, pgettext
from game.i18n.blame import safer_words
from game.i18n.cards import move_words
from game.i18n.coaching import report_words, sentences
from game.i18n.deals import deal_words
from game.play.reviewer import Reviewer
from game.rules import STOCK, Game
from game.rules.cards import PACK
from game.rules.position import Line
from game.solver import Verdict
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import copy_game
from game.ui.kit.host import Host
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Label, Picture, Widget
from game.ui.kit.widgets.boxes import cut_bottom, cut_left, cut_right, cut_top
from game.ui.table.bar import ActionButton, Message, add_bar
from game.ui.table.board import Board
from game.ui.table.marks import Marks
from game.ui.table.panel import Panel, Readout, add_panel, draw_ground, split_window
from game.ui.table.report import ReportLines
from game.ui.table.scene import refused
from game.ui.table.stock import has_tray, tray
from game.ui.table.timeline import Pin, Timeline
from game.ui.table.walkthrough import Slideshow, Walkthrough

RAIL, RAIL_SHARE, DOCK = 232, 0.26, 96
STEPS = {Action.LEFT: -1, Action.UNDO: -1, Action.RIGHT: 1, Action.REDO: 1}
LOSS_STEPS = {Action.PAGE_UP: -1, Action.PAGE_DOWN: 1}


def open_review(host: Host, game: Game, undone: tuple[Line, ...] | None) -> Scene | None:
    if refused(host, game):
        return None
    host.session.give_help(game)
    return ReviewScene(host, game, undone)


class ReviewScene(Scene):
    """A game, move by move. Opening it counted as help, so it keeps no face-down card secret."""

    def __init__(self, host: Host, game: Game, undone: tuple[Line, ...] | None = ()) -> None:
        super().__init__(host)
        self.reviewer = Reviewer(game, undone, self.session.analysis)
        self.board = Board()
        self.focus = "timeline"
        self._explained: LosingMove | None = None

    @property
    def shown(self) -> Game:
        return self.reviewer.shown

    @property
    def _choice(self) -> LosingMove | None:
        """The losing move, if it is the next to be shown."""
        loss = self.reviewer.loss
        return loss if loss and self.shown.cursor < loss.game.cursor else None

    @property
    def _blames(self) -> bool:
        return not self.session.settings.calm

    @property
    def _walk(self) -> Slideshow | None:
        return self.board.slideshow

    def update(self, elapsed: float) -> None:
        before = self.shown
        if self.reviewer.update(elapsed):
            self.refresh()
            if self.reviewer.in_solution and self.shown is not before:
                self.host.sounds.play("place")
        if self.reviewer.found_no_solution:
            self.reviewer.found_no_solution = False
            self.host.say(_("No solution was found from here in time"))

    def close(self) -> None:
        self.reviewer.close()
        super().close()

    def build(self, canvas: Canvas) -> None:
        self.title, position = _("Review"), self.shown.position
        rail = min(RAIL, canvas.area.w * RAIL_SHARE)
        split = split_window(canvas, self.session.settings.panel_side, len(position.columns), rail)
        above = split.cards.copy()
        dock = cut_bottom(above, DOCK)
        self._explain()
        message = self._message(with_report=split.is_strip)
        bar = add_bar(self, canvas, above, message) if message else 0
        self._add_dock(canvas, dock)
        back = ActionButton(
            "back", _("Back"), self.host.back, Action.CANCEL, "left" if split.is_strip else ""
        )
        add_panel(self, canvas, split, self._panel(), [back.button])
        self.board.reduced_motion = self.host.reduced_motion
        self.board.arrange(canvas, position, split.cards, self.host.speed, DOCK + bar)

    def _explain(self) -> None:
        """Once the losing move is on show, so is its reason. It comes back when it is closed."""
        loss = None if self._choice else self.reviewer.loss
        if loss is not self._explained or (loss and not self._walk):
            self._explained, self.board.showing = loss, self._walk_of(loss) if loss else None

    def _walk_of(self, loss: LosingMove) -> Walkthrough:
        return Walkthrough(loss.explanation, reveal=True, blames=self._blames)

    def _report(self) -> list[str]:
        report = self.reviewer.report
        return report_words(report, self._blames) if report else [_("Working through the game…")]

    def _panel(self) -> Panel:
        reviewer, shown = self.reviewer, self.shown
        if reviewer.in_solution:
            first = ActionButton("my-moves", _("Back to my moves"), reviewer.leave_branch)
            watch = (
                _("Pause")
                if reviewer.playing
                else pgettext("button that replays the moves", "Play")
            )
        else:
            words = (
                _("Next losing move") if len(reviewer.losses) > 1 else _("Go to the losing move")
            )
            first = ActionButton(
                "losing-move", words, reviewer.step_loss, enabled=bool(reviewer.losses)
            )
            watch = _("Watch a solution")
        # Beside the reason why a move lost, there is nothing to take over but the choice of it.
        start = self._explained.before.play() if self._explained else shown
        practise = self.going(routes.OpenGame(start, practice=True))
        actions = [
            first,
            ActionButton("watch", watch, reviewer.watch, Action.STOCK, enabled=reviewer.solvable),
            ActionButton(
                "take-over", _("Take over from here"), practise, enabled=not shown.position.won
            ),
        ]
        position = self._walk.position if self._walk else shown.position
        deals = not self._walk and shown.can_redo and shown.moves[shown.cursor] == STOCK
        stock = tray(self.board, position, None, deals, PACK if self._explained else ())
        deal = self.session.deal_of(reviewer.game)
        report = Readout(partial(ReportLines, lines=self._report()), 120, 0, stretches=True)
        buttons = [Readout(action.button, 42, 190) for action in actions]
        readouts = [report, *[stock] * has_tray(shown), *buttons]
        return Panel(self.title, [deal_words(deal)] if deal else [], [], readouts)

    def _message(self, with_report: bool) -> Message | None:
        reviewer, loss = self.reviewer, self.reviewer.loss
        if reviewer.in_solution:
            words = (
                _("A solution from move {number}.")
                if reviewer.branch
                else _("A solution from the deal.")
            )
            return Message(words.format(number=reviewer.branch))
        back = [ActionButton("my-moves", _("Back to my moves"), reviewer.leave_branch, icon="undo")]
        back = back if reviewer.undone_loss else []
        if not loss:
            headline, *lines = self._report()
            if back:
                return Message(_("You undid these moves."), "", back)
            return Message(headline, sentences(*lines)) if with_report else None
        again = self.going(routes.OpenGame(loss.before.play(), practice=True))
        key = Action.CONFIRM if self.focus == "timeline" else None
        first = ActionButton("try-again", _("Try again from here"), again, key, primary=True)
        if walk := self._walk:
            return walk.message([first, *back])
        why = ActionButton("show-why", _("Show why"), partial(reviewer.go_to_loss, loss))
        walk = self._walk_of(loss)
        detail = safer_words(loss.explanation)
        return Message(walk.headline(), detail, [first, why, *back], *walk.sign)

    def _add_dock(self, canvas: Canvas, dock: FRect) -> None:
        theme, shown, reviewer = canvas.theme, self.shown, self.reviewer
        self.add(Picture(dock, draw_ground))
        inside = dock.inflate(-32, -12)
        words, last, cursor = cut_top(inside, 26), len(shown.moves), shown.cursor
        state, colour = {
            Verdict.WINNABLE: (_("Won") if shown.position.won else _("Winnable"), theme.good),
            Verdict.LOST: (_("Lost"), theme.bad),
            Verdict.UNKNOWN: (_("Not sure"), theme.dim),
            None: (_("Thinking…"), theme.dim),
        }[reviewer.verdict]
        self.add(Label(cut_right(words, 140), state, 17, colour, "Bold", "right", "verdict"))
        caption = _("As dealt")
        if cursor:
            move = move_words(shown.moves[cursor - 1])
            caption = _("After move {number} of {count}: {move}")
            caption = caption.format(number=cursor, count=last, move=move)
        self.add(Label(words, caption, 17, weight="Semibold", id="caption"))
        steps = [("first", _("First"), "first", 0), ("previous", _("Previous"), "left", cursor - 1)]
        steps += [("next", _("Next"), "right", cursor + 1), ("last", _("Last"), "last", last)]
        for id, name, icon, target in steps:
            rect = cut_bottom(cut_left(inside, 38, 6), 42).move(0, -3)
            self.add(
                ActionButton(id, name, partial(reviewer.go_to, target), icon=icon).button(rect)
            )
        track = cut_bottom(inside.inflate(-12, 0), 26).move(0, -3)
        self._add_pins(self.add(Timeline(track, cursor, last, reviewer.go_to, *reviewer.span)))

    def _add_pins(self, timeline: Timeline) -> None:
        reviewer = self.reviewer
        pins = [
            (
                index,
                loss,
                loss.game.cursor - 1 if reviewer.undone_loss or not loss.undone else loss.branch,
            )
            for index, loss in enumerate(reviewer.losses)
            if reviewer.branch is None or loss is reviewer.undone_loss
        ]
        pins.sort(key=lambda pin: pin[2])
        places = timeline.pin_places([move + 0.5 for _index, _loss, move in pins])
        for (index, loss, _move), place in zip(pins, places, strict=True):
            self.add(Pin(place, index, loss, partial(reviewer.go_to_loss, loss), self._blames))

    def _marks(self) -> Marks:
        marks, shown = Marks(), self.shown
        if loss := self._choice:
            marks.judge(loss.explanation.move, good=False)
            if loss.explanation.safer:
                marks.judge(loss.explanation.safer, good=True)
        elif shown.can_redo:
            marks.suggest(shown.position, shown.moves[shown.cursor])
        return marks

    def default_focus(self) -> str | None:
        return "timeline"

    def focus_by_click(self, widget: Widget) -> None:
        self.focus = "timeline"

    def point(self, pointer: Pointer) -> bool:
        if super().point(pointer):
            return True
        self.board.spread_under(pointer.at)
        if pointer.kind == "press" and self._walk and self.board.column_at(pointer.at) is not None:
            self._walk.forward()
            self.refresh()
        return True

    def turn_page(self, by: int) -> None:
        self.scroll(by)

    def scroll(self, notches: int) -> None:
        self.reviewer.go_to(self.shown.cursor + notches)
        self.refresh()

    def press(self, key: Key) -> None:
        enters = key.action is Action.CONFIRM and self.focus == "timeline"
        if self._walk and self._walk.press(key.action, self.focus == "timeline"):
            pass
        elif key.action in STEPS:
            self.scroll(STEPS[key.action])
        elif key.action in LOSS_STEPS:
            self.reviewer.step_loss(LOSS_STEPS[key.action])
        elif key.action is Action.COPY:
            copy_game(self.host, self.shown)
        elif enters and (loss := self.reviewer.loss):
            self.host.open(routes.OpenGame(loss.before.play(), practice=True))
        elif not (enters or key.action is Action.STOCK):
            super().press(key)
        elif self.reviewer.solvable:
            self.reviewer.watch()
        self.refresh()

    @property
    def animating(self) -> bool:
        return self.board.animating

    def step(self) -> None:
        self.board.step()

    def draw(self, canvas: Canvas) -> None:
        self.build_if_stale()
        self.board.draw(canvas, self._marks(), self.host.blend, super().draw)

    def place_toast(self, rect: FRect) -> None:
        self.board.place_clear_of_cards(rect)
