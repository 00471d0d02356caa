"""Sting on the table: lives and a draining clock, the strike, and the cheer after each deal."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach import Blame
from game.i18n import _, ngettext
from game.i18n.cards import level_title
from game.i18n.coaching import blame_words
from game.i18n.formats import number_words
from game.modes.sting import mode as sting
from game.modes.sting.readouts import CountdownReadout, LivesReadout, is_low
from game.modes.sting.result import ResultScene
from game.modes.sting.runs import LOW_SECONDS
from game.modes.sting.words import ending_words, run_words, seconds_gained_words
from game.play import events
from game.play.answers import RevertedMove
from game.play.commands import Command
from game.play.controller import Controller
from game.rules import Move
from game.ui import routes
from game.ui.kit.art.colours import Colour
from game.ui.kit.art.icons import icon
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import ease_out
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.widgets.boxes import centred
from game.ui.table.bar import ActionButton, Message
from game.ui.table.board import Board
from game.ui.table.lights import (
    INK,
    WHITE,
    border,
    heat,
    lettering,
    opacity,
    pop,
    rim_light,
    stamp,
    stepped,
    swell,
)
from game.ui.table.marks import ARROW_GOLD, BAD_MOVE, Arrow, Marks
from game.ui.table.move_effects import CRIMSON, STRIKE_SECONDS, VENOM
from game.ui.table.panel import Panel, Readout, Status
from game.ui.table.presenter import Presenter

# From the end of a run to its result. The last sting is given time to be read.
AFTER_THE_CLOCK, AFTER_A_STING = 2.2, 5.0
# The last move's points are on their way by then.
_LAST_POINTS = 0.6
_THROB = 36


class StingPresenter(Presenter[sting.Sting]):
    # A run is played for its score and against its clock, whatever the setting.
    calm = False

    def __init__(
        self,
        host: Host,
        controller: Controller,
        board: Board,
        do: Callable[[Move | Command], None],
    ) -> None:
        super().__init__(host, controller, board, do)
        self._lives = LivesReadout(FRect(), self.mode.lives)
        self._clock_at = FRect()
        self._second = math.ceil(self.mode.run.seconds)
        self._until_result: float | None = None
        best = host.session.store.runs.top(self.mode.run.untimed)
        self.mode.to_beat = best[0].score if best else None

    def list_actions(self) -> list[ActionButton]:
        end = self.result if self.mode.run.finished else self._ask_to_end
        ending = ActionButton("end-run", _("End this run"), end, Action.NEW, "flag")
        return [*super().list_actions(), ending]

    def buttons(self) -> list[ActionButton]:
        return self.pick("pause", "more")

    def more(self) -> list[ActionButton]:
        return self.pick("end-run", "pause", "settings", "help", "full-screen", "menu")

    def panel(self) -> Panel:
        run, deal, theme = self.mode.run, self.mode.deal, self.host.canvas.theme
        assert deal
        # The cleared deal is still on the table while it is cheered.
        place = run.deals + (not self.controller.position.won)
        note = _("Deal {place} · {level}").format(place=place, level=level_title(deal.level))
        shown = self.statuses()
        if self.mode.safe:
            shown.append(Status("safe", _("Safe!"), "check", theme.good))
        return Panel(_("Sting"), [note, run_words(run)], shown, self.readouts())

    def readouts(self) -> list[Readout]:
        clock = [] if self.mode.run.untimed else [Readout(self._make_clock, 68, 124)]
        return [*clock, Readout(self._make_lives, 38, 108), self.score(), self.chain(), self.tray()]

    def _make_clock(self, rect: FRect) -> CountdownReadout:
        self._clock_at = rect
        return CountdownReadout(rect, self.mode)

    def _make_lives(self, rect: FRect) -> LivesReadout:
        self._lives = LivesReadout(rect, self.mode.lives)
        return self._lives

    def message(self) -> Message | None:
        reverted, run = self.controller.answers.reverted, self.mode.run
        message = self.losses.reverted_message(reverted, self.do) if reverted else None
        if run.finished:
            message = message or Message(ending_words(run), icon="clock", colour=CRIMSON)
            message.offers = [ActionButton("result", _("Result"), self.result, primary=True)]
        return message

    def bubble(self) -> str:
        waiting = not self.mode.clock.running and not self.mode.run.untimed
        return _("The clock starts with your first move") if waiting else ""

    def mark(self, marks: Marks) -> None:
        """A card is crossed out once every move that it has is known to lose."""
        moves = self.controller.position.legal_moves()
        open_cards = {move.card for move in moves if not self.mode.is_barred(move)}
        marks.cards.update({m.card: BAD_MOVE for m in moves if m.card and m.card not in open_cards})
        reverted = self.controller.answers.reverted
        if reverted and reverted.judgement.blame is Blame.MISTAKE:
            # The bar names this move, and a knot among hidden cards leaves nothing else to draw.
            safer = reverted.judgement.better
            if safer and safer.card and not self.mode.is_barred(safer):
                marks.arrows.append(Arrow(safer, ARROW_GOLD))

    def react(self, event: events.Event) -> None:
        super().react(event)
        match event:
            case sting.Fed(seconds):
                self._feed(seconds)
            case sting.Stung(lives):
                self.host.rumble()
                self._lose_life(lives)
            case sting.Safe():
                self.host.sounds.play("right")
                self._banner(_("Safe!"), VENOM, 54, 0.9)
            case sting.Cleared() as cleared:
                self._cheer(cleared)
            case sting.Ended(run):
                by_sting = not self.mode.lives
                self._until_result = AFTER_A_STING if by_sting else AFTER_THE_CLOCK
                if not by_sting:
                    self.host.sounds.play("over")
                    self._ribbon(AFTER_THE_CLOCK)
                    self._banner(ending_words(run), CRIMSON, 84, AFTER_THE_CLOCK)

    def spoken(self, event: events.Event) -> str:
        match event:
            case sting.Stung():
                return _("Stung!")
            case sting.Cleared(deals, points):
                earned = ngettext("{points} point.", "{points} points.", points)
                cleared = _("Deal {place} cleared!").format(place=deals)
                return f"{cleared} {earned.format(points=number_words(points))}"
            case sting.Ended(run):
                return ending_words(run)
        return ""

    def blamed(self, reverted: RevertedMove) -> None:
        if reverted.judgement.blame is not Blame.MISTAKE:
            super().blamed(reverted)
        elif self.losses.explain(reverted, delay=STRIKE_SECONDS):
            self.effects.stung(reverted.judgement.move.card)
        else:
            self.host.sounds.play("sting")
            self.host.say(blame_words(reverted.judgement))

    def update(self, elapsed: float) -> None:
        self.losses.update()
        run = self.mode.run
        self.music = None if run.finished else "sting-tense" if is_low(self.mode) else "sting"
        was, self._second = self._second, math.ceil(run.seconds)
        if self._second != was:
            self.host.redraw()
            if self._second < was and is_low(self.mode) and self._second:
                self._beat()
        if self._until_result is not None:
            self._until_result -= elapsed
            if self._until_result <= 0:
                self.result()

    def result(self) -> None:
        self.host.push(ResultScene(self.host, self.mode.end(), just_ended=True))

    def _ask_to_end(self) -> None:
        if self.mode.run.id is None:
            self.host.open(routes.Menu())
            return
        text = _("It is recorded with the score that it has now.")
        self.host.open(routes.Confirm(_("End this run?"), text, _("End it"), self.result))

    def _beat(self) -> None:
        """Once a second the window's edge throbs, harder as the clock runs out."""
        urgency = 1 - self.mode.run.seconds / LOW_SECONDS
        self.host.sounds.play("tick", int(urgency > 0.5))

        def draw(canvas: Canvas, progress: float) -> None:
            edge, strength = canvas.px(_THROB), stepped((0.45 + 0.55 * urgency) * swell(progress))
            border(canvas, rim_light(edge, CRIMSON), canvas.to_pixels(canvas.area), edge, strength)

        if not self.board.still:
            self.board.effects.add(draw, 0.6)

    def _feed(self, seconds: float) -> None:
        x, y = self._clock_at.right - 8, self._clock_at.y + 14

        def draw(canvas: Canvas, progress: float) -> None:
            image = lettering(seconds_gained_words(seconds), canvas.px(22), VENOM)
            canvas.image(image, (x, y - 8 * ease_out(progress)), opacity((1 - progress) * 3))

        if round(seconds) and not self.board.still:
            self.board.effects.add(draw, 0.22 if self.mode.safe else 0.7)

    def _lose_life(self, lives: int) -> None:
        x, y = self._lives.cell(lives).center

        def draw(canvas: Canvas, progress: float) -> None:
            heart = icon("life", canvas.px(38), CRIMSON)
            falling = max(0.0, progress * 1.5 - 0.5)
            at = x + 20 * falling, y + 120 * falling**2
            stamp(canvas, heart, at, 1 + swell(progress, 0.33), -70 * falling, 2 - 2 * falling)

        if not self.board.still:
            self.board.effects.add(draw, 1.3)

    def _cheer(self, cleared: sting.Cleared) -> None:
        self.host.sounds.play("win")
        bonus = f"+{number_words(cleared.points)}"
        if round(cleared.seconds):
            bonus += f"   {seconds_gained_words(cleared.seconds)}"
        title = _("Deal {place} cleared!").format(place=cleared.deals)
        if self.board.still:
            self.host.say(f"{title} {bonus}")
            return
        seconds = sting.CHEER_SECONDS - _LAST_POINTS
        self._ribbon(seconds, _LAST_POINTS)
        self._banner(title, WHITE, 56, seconds, -34, _LAST_POINTS)
        self._banner(bonus, heat(cleared.deals), 46, seconds - 0.2, 36, _LAST_POINTS + 0.2)
        area = self.board.area
        for index, suit in enumerate("SHCD"):
            at = area.x + area.w * (0.2 + 0.2 * index), area.centery
            self.board.sparks.burst(at, 16, 520, suit, heat(index + 1), _LAST_POINTS + 0.1 * index)

    def _ribbon(self, seconds: float, wait: float = 0) -> None:
        if not self.board.still:
            self.board.effects.add(partial(_draw_ribbon, self.board), seconds, wait)

    def _banner(
        self,
        words: str,
        colour: Colour,
        size: float,
        seconds: float,
        down: float = 0,
        wait: float = 0,
    ) -> None:
        if not self.board.still:
            draw = partial(_draw_banner, self.board, words, colour, size, down)
            self.board.effects.add(draw, seconds, wait)


def _draw_ribbon(board: Board, canvas: Canvas, progress: float) -> None:
    """It opens behind the words, and closes after them. The score stays in sight."""
    height = 160 * ease_out(min(progress, 1 - progress) * 8)
    ribbon = centred(board.area, board.area.w, height)
    canvas.fill(ribbon.inflate(0, 6), canvas.theme.accent)
    canvas.fill(ribbon, INK)


def _draw_banner(
    board: Board,
    words: str,
    colour: Colour,
    size: float,
    down: float,
    canvas: Canvas,
    progress: float,
) -> None:
    size = min(size, size * (board.area.w - 80) / canvas.width_of(words, size, "Black"))
    image, at = lettering(words, canvas.px(size), colour), board.area.move(0, down).center
    stamp(canvas, image, at, pop(progress * 6), share=(1 - progress) * 6)
