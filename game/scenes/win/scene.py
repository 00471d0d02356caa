"""The win: the cards dance, and then the result says what was earned and what to play next."""

from collections.abc import Awaitable, Callable
from functools import partial
from itertools import chain

from pygame import FRect

from game.coach import GameReport
from game.i18n import _
from game.i18n.cards import level_title, variant_title
from game.i18n.coaching import report_words
from game.i18n.deals import deal_words
from game.i18n.winning import beats_the_best, score_remark, time_remark, win_facts
from game.play.controller import Controller
from game.play.deals import Deal
from game.rules.cards import SUITS
from game.rules.sharing import format_result
from game.scenes.win import prizes
from game.scenes.win.celebration import Celebration, draw_banner
from game.scenes.win.facts import WinFacts, following_deal, gather_win, report_win
from game.scenes.win.figures import FIGURES, SECONDS
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import copy_text
from game.ui.kit.easing import STEP
from game.ui.kit.host import Host
from game.ui.kit.input import Pointer
from game.ui.kit.keys import Action, Key
from game.ui.kit.records import Feed, RecordPage
from game.ui.kit.scene import Scene
from game.ui.kit.widgets.base import Heading, Label, Paragraph, Picture, Sheet
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_left, cut_top
from game.ui.kit.widgets.buttons import Button
from game.ui.table.board import Board
from game.ui.table.effects import Sparks
from game.ui.table.presenter import ShowWin

# Whatever skipped the celebration, pressed twice, must not skip the result as well.
SKIP_GUARD = 0.4
REPORT_HEIGHT = 92
STEPS_A_PICTURE = 2
# Any faster, and the fireworks and stars would come more than three times a second.
FASTEST = 1.25


class WinScene(RecordPage[WinFacts]):
    slides = False

    def __init__(
        self,
        host: Host,
        feed: Feed[WinFacts],
        route: ShowWin,
        following: Deal,
        report: Awaitable[GameReport],
    ) -> None:
        super().__init__(host, feed)
        self._route, self._following = route, following
        self._win = self.facts.win
        self._calm = host.reduced_motion or not host.speed
        self._time, self._skipped_at = SECONDS if self._calm else 0.0, -SKIP_GUARD
        figure = FIGURES[self.facts.turn % len(FIGURES)]
        self.celebration = Celebration(figure, route.board, host.canvas)
        self.reveal = prizes.PrizeTimer(host.sounds, self._glitter)
        self._sparks = Sparks()
        self._report: GameReport | None = None
        # Drawn during the dance, so that the result does not stutter as it opens.
        pictures = prizes.pictures(host.canvas, self.facts.earned, self.facts.nearest[:2])
        self._preparations = chain(self.celebration.preparations(), pictures)
        self._preparing, self._steps = not self._calm, 0
        if not self._calm:
            self.celebration.light_fireworks()
        host.sounds.play("win")
        self.tasks.start(self._await_report(report))

    def enter(self) -> None:
        super().enter()
        self.reveal.award(self.facts.stars, bool(self.facts.earned))
        if self._calm:
            self.reveal.finish()

    @property
    def celebrating(self) -> bool:
        return self._time < SECONDS

    @property
    def animating(self) -> bool:
        sparks = self._sparks or self.celebration.sparks
        return self.celebrating or self._preparing or self.reveal.active or bool(sparks)

    async def _await_report(self, report: Awaitable[GameReport]) -> None:
        self._report = await report
        self.refresh()

    def step(self) -> None:
        speed = min(self.host.speed or 1, FASTEST)
        self._steps += 1
        if self._preparing and self._steps % STEPS_A_PICTURE == 0:
            self._preparing = next(self._preparations, None) is not None
        self._sparks.step(speed)
        self.celebration.sparks.step(speed)
        if not self.celebrating:
            self.reveal.step(STEP * speed)
            return
        self._time = min(SECONDS, self._time + STEP * speed)
        if not self.celebrating:
            self.refresh()

    def _glitter(self, star: int) -> None:
        if isinstance(stars := self.find("stars"), prizes.Stars):
            gold = self.host.canvas.theme.trim
            self._sparks.burst(stars.centre_of(star), 10 + 6 * star, 260, SUITS[star], gold)

    def _skip(self) -> None:
        self._time, self._skipped_at = SECONDS, self.host.time
        self.celebration.sparks.clear()
        self.refresh()

    def point(self, pointer: Pointer) -> bool:
        taken = not pointer.second_click and super().point(pointer)
        if self.celebrating and pointer.kind == "press":
            self._skip()
        return taken

    def press(self, key: Key) -> None:
        if self.celebrating:
            self._skip()
            if key.action not in (Action.NEW, Action.UNDO, Action.MENU, Action.COPY):
                return
        just_skipped = self.host.time - self._skipped_at < SKIP_GUARD
        if just_skipped and key.action in (Action.CONFIRM, Action.STOCK):
            return
        if key.action is Action.UNDO:
            undo = self._route.undo
            self.host.back()
            undo()
        else:
            super().press(key)

    def build(self, canvas: Canvas) -> None:
        self.title = _("You won!")
        if self.celebrating:
            return
        theme, deal = canvas.theme, self.facts.deal
        has_trophies = bool(self.facts.earned or self.facts.nearest)
        sheet = centred(canvas.area, 740, 562 if has_trophies else 460, margin=12)
        inside = self.add(Sheet(sheet)).rect.inflate(-44, -36)
        self.add(Picture(sheet.copy(), prizes.draw_glory))
        self.add(Heading(cut_top(inside, 44), self.title, 40, theme.accent, "Black", "centre"))
        name = deal_words(deal) if deal else variant_title(self._win.game.variant)
        self.add(Label(cut_top(inside, 22, 6), name, 16, theme.dim, align="centre"))
        self._marks(cut_top(inside, 104, 6))
        facts = self.facts
        figures = win_facts(self._win, facts.moves, facts.longest_chain, facts.daily_streak)
        self.add(Label(cut_top(inside, 24), figures, 17, None, "Semibold", "centre", "facts"))
        remark = time_remark(self._win, facts.best_seconds) if self.facts.counted else ""
        words = cut_top(inside, REPORT_HEIGHT, 6)
        if remark:
            ink = theme.good if self._win.best_time else theme.dim
            self.add(Label(cut_top(words, 22), remark, 16, ink, "Semibold", "centre"))
        self._coach(canvas, words)
        if has_trophies:
            self._trophies(cut_top(inside, 92))
        others = cut_bottom(inside, 44, 8)
        self._what_next(cut_bottom(inside, 58))
        self._others(others)

    def _marks(self, row: FRect) -> None:
        win, reveal = self._win, self.reveal
        if self.facts.counted:
            self.add(prizes.Stars(cut_left(row, row.w * 0.54, 10), reveal.stars, reveal.star_age))
        remark = score_remark(win, self.facts.counted)
        row = centred(row, row.w, 94).move(0, 6)
        self.add(prizes.Score(row, win.score, remark, beats_the_best(win), reveal.counted))

    def _coach(self, canvas: Canvas, area: FRect) -> None:
        """As many of the report's lines as there is room for."""
        lines = report_words(self._report) if self._report else []
        while len(lines) > 1 and canvas.height_of("\n".join(lines), 16, area.w) > area.h:
            lines.pop()
        if lines:
            self.add(
                Paragraph(area, "\n".join(lines), 16, canvas.theme.dim, align="centre", id="report")
            )

    def _trophies(self, row: FRect) -> None:
        cells = columns(row, min(2, bool(self.facts.earned) + len(self.facts.nearest)))
        if self.facts.earned:
            self.add(prizes.NewTrophies(cells.pop(0), self.facts.earned, self.reveal.trophy_age))
        for cell, achievement in zip(cells, self.facts.nearest, strict=False):
            self.add(prizes.NextTrophy(cell, achievement))

    def _what_next(self, row: FRect) -> None:
        first, second = columns(row, 2)
        offer = partial(Button, size=19)
        play, detail = self.going(routes.OpenDeal(self._following)), _grade(self._following)
        self.add(
            offer(
                first,
                "next-deal",
                _("Next deal"),
                play,
                Action.NEW,
                primary=True,
                detail=detail,
                icon="play",
            )
        )
        if not (daily := self.facts.daily):
            play, detail = self.going(routes.OpenMode("sting")), _("Beat the clock")
            self.add(offer(second, "sting", _("Sting"), play, detail=detail, icon="sting"))
        else:
            play, detail = self.going(routes.OpenDeal(daily)), _grade(daily)
            self.add(
                offer(second, "daily", _("Today’s daily"), play, detail=detail, icon="calendar")
            )

    def _others(self, row: FRect) -> None:
        left, right = columns(row, 2)
        (replay, review), copy = columns(left, 2), cut_left(right, right.w * 0.58, 8)
        self.add(Button(replay, "replay", _("Play again"), self._route.replay, icon="restart"))
        opening = self.going(routes.OpenReview(self._win.game, self._win.undone))
        self.add(Button(review, "review", _("Review"), opening, icon="review", helps=True))
        enabled = self.facts.counted
        self.add(
            Button(
                copy,
                "copy",
                _("Copy result"),
                self._copy,
                Action.COPY,
                icon="copy",
                enabled=enabled,
            )
        )
        self.add(
            Button(right, "menu", _("Menu"), self.going(routes.Menu()), Action.MENU, icon="menu")
        )

    def _copy(self) -> None:
        win, deal = self._win, self.facts.deal
        daily = deal.daily if deal else None
        text = format_result(win.game, win.seconds, win.assisted, daily, self.reveal.stars)
        copy_text(self.host, text, _("Copied the result. It gives away no move."))

    def draw(self, canvas: Canvas) -> None:
        seconds = min(SECONDS, self._time + self.host.blend * STEP)
        if self.celebrating:
            self.celebration.draw(canvas, seconds)
            draw_banner(canvas, seconds)
        else:
            self.celebration.draw_at_rest(canvas, self._preparing)
        super().draw(canvas)
        self._sparks.draw(canvas)


def _grade(deal: Deal) -> str:
    return f"{variant_title(deal.variant)} · {level_title(deal.level)}"


def open_win(
    host: Host,
    controller: Controller,
    board: Board,
    undo: Callable[[], object],
    replay: Callable[[], object],
) -> Scene:
    session, mode, route = host.session, controller.mode, ShowWin(controller, board, undo, replay)
    feed, report = Feed(session, gather_win, mode=mode), report_win(session, mode)
    return WinScene(host, feed, route, following_deal(session, mode), report)
