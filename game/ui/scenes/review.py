"""Going back over a game: where it was lost, and how it could have been won."""

from functools import partial

from pygame import FRect

from game.rules import Game, Move
from game.rules.game import MAX_MOVES
from game.solver import Review, Verdict
from game.text import _
from game.text.cards import move_words
from game.text.deals import deal_words
from game.text.play import when_lost
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import copy_game
from game.ui.kit.host import Host
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Label, Paragraph, Picture
from game.ui.kit.widgets.boxes import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from game.ui.kit.widgets.buttons import Button, IconButton
from game.ui.kit.widgets.timeline import Timeline
from game.ui.table import marks
from game.ui.table.board import Board
from game.ui.table.marks import Arrow, Marks
from game.ui.table.panel import draw_ground, split_window

TIMELINE_HEIGHT = 84
WATCH_PACE = 0.8
STEPS = {Action.LEFT: -1, Action.UNDO: -1, Action.RIGHT: 1, Action.REDO: 1}


class ReviewScene(Scene):
    """`game` is the whole record; `shown` is that, or a solution branching from it, at a move."""

    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host)
        self.game = game.at(len(game.moves))
        self.shown = game
        self.review: Review | None = None
        self.board = Board()
        self._branch: int | None = None
        self._until_next: float | None = None
        self._wants_solution = self._touched = False
        self.focus = "timeline"

    @property
    def _mistake(self) -> int | None:
        """The number of the move that lost the game."""
        return (self.review and self.review.lost_at) or None

    @property
    def _solvable(self) -> bool:
        return self.review is not None and self.review.winnable_until >= 0

    def update(self, elapsed: float) -> None:
        if not self.review:
            self.review = self.session.findings.review(self.game)
            if self.review:
                self.refresh()
            if self._mistake and not self._touched:
                self._go_to_mistake()
        elif self._wants_solution:
            self._begin_solution(self.review)
        elif self._until_next is not None:
            self._until_next -= elapsed
            if self._until_next <= 0:
                self.shown = self.shown.redo()
                self._until_next = WATCH_PACE if self.shown.can_redo else None
                self.host.sounds.play("place")
                self.refresh()

    def _go_to(self, cursor: int) -> None:
        self.shown = self.shown.at(cursor)
        self._until_next, self._wants_solution, self._touched = None, False, True

    def _leave_solution(self) -> None:
        self.shown, self._branch = self.game.at(self._branch or 0), None
        self._go_to(self.shown.cursor)

    def _go_to_mistake(self) -> None:
        self._leave_solution()
        self._go_to((self._mistake or 1) - 1)

    def _watch(self) -> None:
        if self._branch is None:
            self._wants_solution = self._touched = True
        elif self._until_next is None:
            self.shown = self.shown if self.shown.can_redo else self.shown.at(self._branch)
            self._until_next = WATCH_PACE
        else:
            self._until_next = None

    def _begin_solution(self, review: Review) -> None:
        """From the move on show, or from the last one at which there was still a win."""
        cursor = 0 if self.shown.position.won else min(self.shown.cursor, review.winnable_until)
        start, findings = self.game.at(cursor), self.session.findings
        if findings.verdict(start.position) is None:
            return
        line = findings.winning_line(start.position)
        self._wants_solution = False
        if line and cursor + len(line) <= MAX_MOVES:
            self.shown, self._branch = start.play(*line).at(cursor), cursor
            self._until_next = WATCH_PACE
        else:
            self.host.say(_("No solution was found from here in time"))
        self.refresh()

    def _verdict(self) -> Verdict | None:
        review, cursor = self.review, self.shown.cursor
        if not review:
            return None
        if self._branch is not None or cursor <= review.winnable_until:
            return Verdict.WINNABLE
        lost = review.lost_from is not None and cursor >= review.lost_from
        return Verdict.LOST if lost else Verdict.UNKNOWN

    def _fork(self) -> tuple[Move, Move] | None:
        """The losing move and a winning one, while the table is at that point."""
        at_mistake = self._branch is None and self._mistake == self.shown.cursor + 1
        if not at_mistake or not self.review or not self.review.line:
            return None
        return self.game.moves[self.shown.cursor], self.review.line[0]

    def _summary(self) -> str:
        review = self.review
        if not review:
            return _("Working through the game…")
        if self._branch is not None:
            words = (
                _("A solution from move {number}.")
                if self._branch
                else _("A solution from the deal.")
            )
            return words.format(number=self._branch)
        if review.lost_from is not None:
            return when_lost(self.game, review)
        if self.game.position.won:
            return _("This game was won.")
        if review.winnable_until == self.game.cursor:
            return _("No mistakes: it can still be won after the last move.")
        return _("The solver could not decide all of this game in time.")

    def build(self, canvas: Canvas) -> None:
        split = split_window(canvas, self.session.settings.panel_side)
        bar = cut_bottom(split.cards.copy(), TIMELINE_HEIGHT)
        self._timeline(canvas, bar)
        self.add(Picture(split.panel, draw_ground))
        inside = split.panel.inflate(-28, -24)
        if canvas.portrait:
            words, fork, buttons = columns(inside, 3, 20)
        else:
            words, buttons = cut_top(inside, 190), cut_bottom(inside, 4 * 46 - 6, 12)
            fork = cut_top(inside, 172)
        self.add(Label(cut_top(words, 30), _("Review"), 28, weight="Bold"))
        deal = deal_words(dealt) if (dealt := self.session.deal_of(self.game)) else ""
        self.add(Label(cut_top(words, 20), deal, 15, canvas.theme.dim))
        stock = _("Stock not yet dealt") if self.shown.position.stock else _("Stock dealt")
        stock_rect = self.add(Label(cut_top(words, 20, 12), stock, 15, canvas.theme.dim)).rect
        self.add(Paragraph(words, self._summary(), 17, weight="Semibold"))
        self.add(Picture(fork, self._draw_fork))
        self._buttons(buttons)
        origin = FRect(stock_rect.topleft, (20, 28))
        self.board.arrange(canvas, self.shown.position, split.cards, origin, self.host.speed, bar.h)

    def _buttons(self, area: FRect) -> None:
        mistake, watch, take_over, back = rows(area, 4, 6)
        if self._branch is None:
            found = bool(self._mistake)
            self.add(
                Button(
                    mistake,
                    "losing-move",
                    _("Go to the losing move"),
                    self._go_to_mistake,
                    enabled=found,
                    size=16,
                )
            )
            label = _("Watch a solution")
        else:
            self.add(
                Button(mistake, "my-moves", _("Back to my moves"), self._leave_solution, size=16)
            )
            label = _("Play") if self._until_next is None else _("Pause")
        self.add(Button(watch, "watch", label, self._watch, enabled=self._solvable, size=16))
        practise = self.going(routes.Practice(self.shown))
        playable = not self.shown.position.won
        self.add(
            Button(
                take_over,
                "take-over",
                _("Take over from here"),
                practise,
                enabled=playable,
                size=16,
            )
        )
        self.add(Button(back, "back", _("Back"), self.host.back, Action.CANCEL, size=16))

    def _timeline(self, canvas: Canvas, bar: FRect) -> None:
        theme, shown, review = canvas.theme, self.shown, self.review
        self.add(Picture(bar, draw_ground))
        inside = bar.inflate(-32, -16)
        words, last = cut_top(inside, 26, 4), len(shown.moves)
        state, colour = {
            Verdict.WINNABLE: (_("Won") if shown.position.won else _("Winnable"), theme.good),
            Verdict.LOST: (_("Lost"), theme.bad),
            Verdict.UNKNOWN: (_("Not sure"), theme.dim),
            None: (_("Thinking…"), theme.dim),
        }[self._verdict()]
        self.add(Label(cut_right(words, 100), state, 17, colour, "Bold", "right"))
        caption = _("As dealt")
        if cursor := shown.cursor:
            move = move_words(shown.moves[cursor - 1])
            caption = _("After move {number} of {count}: {move}").format(
                number=cursor, count=last, move=move
            )
        self.add(Label(words, caption, 17, weight="Semibold"))
        steps = [("first", _("First"), "first", 0), ("previous", _("Previous"), "left", cursor - 1)]
        steps += [("next", _("Next"), "right", cursor + 1), ("last", _("Last"), "last", last)]
        for id, name, icon, target in steps:
            self.add(
                IconButton(cut_left(inside, 38, 6), id, name, icon, partial(self._go_to, target))
            )
        winnable, lost = (review.winnable_until, review.lost_from) if review else (-1, None)
        if self._branch is not None:
            winnable, lost = last, None
        self.add(Timeline(inside.inflate(-12, 0), cursor, last, self._go_to, winnable, lost))

    def _draw_fork(self, canvas: Canvas, rect: FRect) -> None:
        if not (fork := self._fork()):
            return
        theme = canvas.theme
        looks = (_("You played"), "cross", theme.bad), (_("This would win"), "check", theme.good)
        for move, (title, icon, colour), row in zip(fork, looks, rows(rect, 2), strict=True):
            canvas.box(row, theme.control, colour, thickness=1.5)
            canvas.icon(icon, (row.x + 20, row.y + 24), 15, colour)
            canvas.text(title, (row.x + 34, row.y + 24), 16, colour, "Semibold")
            words = move_words(move)
            canvas.text(words, (row.x + 13, row.bottom - 28), 22, weight="Bold", fit=row.w - 26)

    def _marks(self) -> Marks:
        shown = Marks()
        if fork := self._fork():
            looks = (marks.BAD_MOVE, (255, 110, 96)), (marks.GOOD_MOVE, (90, 226, 146))
            for move, (mark, colour) in zip(fork, looks, strict=True):
                if move.card:
                    shown.cards[move.card] = mark
                    shown.arrows.append(Arrow(move, colour, dashed=mark is marks.BAD_MOVE))
        elif self.shown.can_redo:
            shown.suggest(self.shown.position, self.shown.moves[self.shown.cursor])
        return shown

    def point(self, pointer: Pointer) -> bool:
        if not super().point(pointer):
            self.board.spread_under(pointer.at)
        return True

    def scroll(self, notches: int) -> None:
        self._go_to(self.shown.cursor + notches)
        self.refresh()

    def press(self, key: Key) -> None:
        plays = key.action is Action.STOCK or (
            key.action is Action.CONFIRM and self.focus == "timeline"
        )
        if key.action in STEPS:
            self.scroll(STEPS[key.action])
        elif key.action is Action.COPY:
            copy_game(self.host, self.shown)
        elif plays and self._solvable:
            self._watch()
            self.refresh()
        elif not plays:
            super().press(key)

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
