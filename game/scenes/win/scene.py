"""The win: the cards dance, and then the result says what was earned and what to play next."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.i18n import _
from game.i18n.cards import level_title, variant_title
from game.play.commands import Command
from game.play.controller import Controller
from game.play.deals import Deal
from game.rules.cards import SUITS
from game.rules.sharing import format_result
from game.scenes.awards import TrophyOrBadge, collect_awards
from game.scenes.win import prizes, words
from game.scenes.win.celebration import Celebration, draw_banner
from game.scenes.win.facts import WinFacts, following_deal, gather_win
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
from game.ui.kit.widgets.base import Heading, Label, Picture, Sheet
from game.ui.kit.widgets.boxes import centred, columns, cut_bottom, cut_right, cut_top
from game.ui.kit.widgets.buttons import Button
from game.ui.table.board import Board
from game.ui.table.effects import Sparks
from game.ui.table.presenter import ShowWin

# Whatever skipped the celebration, pressed twice, must not skip the result as well.
SKIP_GUARD = 0.4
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
        collect: Callable[[], list[TrophyOrBadge]],
    ) -> None:
        super().__init__(host, feed)
        self._route, self._following, self._collect = route, following, collect
        self._awards: list[TrophyOrBadge] = []
        self._still = self.facts.settings.calm or host.reduced_motion or not host.speed
        self._time, self._skipped_at = SECONDS if self._still else 0.0, -SKIP_GUARD
        figure = FIGURES[self.facts.turn % len(FIGURES)]
        self.celebration = Celebration(figure, route.board, host.canvas)
        self.timer, self._sparks = prizes.PrizeTimer(host.sounds, self._glitter), Sparks()
        self._steps = 0
        if not self._still:
            self.celebration.light_fireworks()
        host.sounds.play("win")

    def enter(self) -> None:
        awards = self._collect() if self.facts.counted else []
        self._awards += [] if self.facts.settings.calm else awards
        super().enter()
        self.timer.award(self.facts.stars, bool(self._awards))
        if self._still:
            self.timer.finish()

    @property
    def celebrating(self) -> bool:
        return self._time < SECONDS

    @property
    def _arriving(self) -> bool:
        return not self._still and not self.celebration.complete

    def art_ahead(self, canvas: Canvas) -> Iterator[object]:
        yield from self.celebration.art_ahead()
        yield from prizes.pictures(canvas, self._awards)

    @property
    def animating(self) -> bool:
        sparks = self._sparks or self.celebration.sparks
        return self.celebrating or self._arriving or self.timer.active or bool(sparks)

    def step(self) -> None:
        speed = min(self.host.speed or 1, FASTEST)
        self._steps += 1
        if self._arriving and not self.celebrating and self._steps % STEPS_A_PICTURE == 0:
            self.celebration.draw_one_more()
        self._sparks.step(speed)
        self.celebration.sparks.step(speed)
        if not self.celebrating:
            self.timer.step(STEP * speed)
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
        theme, facts = canvas.theme, self.facts
        scored = not facts.settings.calm
        height = 296 + 124 * facts.counted + 60 * scored + 74 * bool(facts.day)
        sheet = centred(canvas.area, 680, height, margin=12)
        inside = self.add(Sheet(sheet)).rect.inflate(-48, -40)
        self.add(Picture(sheet.copy(), prizes.draw_glory))
        self.add(Heading(cut_top(inside, 46), self.title, 42, theme.accent, "Black", "centre"))
        about = words.subtitle(facts)
        self.add(Label(cut_top(inside, 22, 8), about, 16, theme.dim, align="centre", id="about"))
        if facts.counted:
            row = centred(cut_top(inside, 116, 8), 420, 116)
            self.add(prizes.Stars(row, self.timer.stars, self.timer.star_age))
        if scored:
            self.add(prizes.Score(cut_top(inside, 60), facts.win.score, self.timer.counted))
        self._remark(canvas, cut_top(inside, 56, 8))
        others, play = cut_bottom(inside, 44, 10), cut_bottom(inside, 60, 10)
        self.add(self._what_next(play))
        if facts.day:
            self.add(prizes.DayStrip(cut_bottom(inside, 64), facts.day, self.going(routes.Today())))
        self._others(others)

    def _remark(self, canvas: Canvas, row: FRect) -> None:
        if self._awards:
            self.add(prizes.NewAwards(row, self._awards, self.timer.trophy_age))
        else:
            line, good = words.remark(self.facts)
            ink = canvas.theme.good if good else canvas.theme.text
            self.add(Label(row, line, 20, ink, "Semibold", "centre", "remark"))

    def _what_next(self, row: FRect) -> Button:
        """What is left of a daily's day comes before another deal."""
        button = partial(Button, row, primary=True, size=20)
        if (day := self.facts.day) and day.left:
            task = day.left[0]
            label = _("Next: {task}").format(task=task.title)
            return button(
                "next-task", label, self.going(task.route), detail=task.detail, icon="play"
            )
        deal = self._following
        grade = f"{variant_title(deal.variant)} · {level_title(deal.level)}"
        play = self.going(routes.OpenDeal(deal))
        return button("next-deal", _("Next deal"), play, Action.NEW, detail=grade, icon="play")

    def _others(self, row: FRect) -> None:
        menu, copy = cut_right(row, 130, 8), cut_right(row, 200, 8)
        replay, review = columns(row, 2)
        win, counted = self.facts.win, self.facts.counted
        self.add(Button(replay, "replay", _("Play again"), self._route.replay, icon="restart"))
        opening = self.going(routes.OpenReview(win.game, win.undone))
        if Command.REVIEW in self._route.controller.mode.allows:
            self.add(Button(review, "review", _("Review"), opening, helps=True, icon="review"))
        label = _("Copy result")
        self.add(Button(copy, "copy", label, self._copy, Action.COPY, enabled=counted, icon="copy"))
        leave = self.going(routes.Menu())
        self.add(Button(menu, "menu", _("Menu"), leave, Action.MENU, icon="menu"))

    def _copy(self) -> None:
        win, deal = self.facts.win, self.facts.deal
        daily = deal.daily if deal else None
        text = format_result(win.game, win.seconds, win.assisted, self.timer.stars, daily)
        copy_text(self.host, text, _("Copied the result. It gives away no move."))

    def draw(self, canvas: Canvas) -> None:
        seconds = min(SECONDS, self._time + self.host.blend * STEP)
        if self.celebrating:
            self.celebration.draw(canvas, seconds)
            draw_banner(canvas, seconds)
        else:
            self.celebration.draw_at_rest(canvas, self._arriving)
        super().draw(canvas)
        self._sparks.draw(canvas)


def open_win(
    host: Host,
    controller: Controller,
    board: Board,
    undo: Callable[[], object],
    replay: Callable[[], object],
) -> Scene:
    session, mode, route = host.session, controller.mode, ShowWin(controller, board, undo, replay)
    feed, collect = Feed(session, gather_win, mode=mode), partial(collect_awards, session)
    return WinScene(host, feed, route, following_deal(session, mode), collect)
