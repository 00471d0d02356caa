"""Sting on the table: its panel, its messages, and the scenes that follow a board or a run."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _, ngettext
from game.i18n.coaching import sentences
from game.i18n.formats import number_words
from game.modes.sting import ledger, referee
from game.modes.sting.boards import RunBoard, board_at
from game.modes.sting.charms import CHARMS, idle_charms
from game.modes.sting.cheers import Cheers
from game.modes.sting.choice import ChoiceScene, worth_of
from game.modes.sting.ledger import RunChange
from game.modes.sting.mode import Logged, StingMode
from game.modes.sting.overview import OverviewScene
from game.modes.sting.parts import CRIMSON, VENOM
from game.modes.sting.path import PathReadout
from game.modes.sting.readouts import (
    LOW_SECONDS,
    CharmRack,
    CountdownReadout,
    LivesReadout,
    OrderReadout,
    is_low,
)
from game.modes.sting.result import ResultScene
from game.modes.sting.run import Act, Ending, Run
from game.modes.sting.standing import BOARDS_TO_WIN
from game.modes.sting.stinging import STRIKE_SECONDS, strike_art, strike_card
from game.modes.sting.twists import TWISTS
from game.modes.sting.victory import VictoryScene
from game.modes.sting.words import (
    board_cleared_words,
    board_words,
    cost_words,
    effect_words,
    ending_words,
    fired_words,
    knots_words,
    power_words,
    run_words,
    seconds_words,
)
from game.play import events
from game.play.answers import RevertedMove
from game.play.commands import Command
from game.play.controller import Controller
from game.rules import Move
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.widgets.toast import draw_bubble
from game.ui.table.bar import ActionButton, Message
from game.ui.table.board import Board
from game.ui.table.lights import WHITE, heat
from game.ui.table.marks import BAD_MOVE, Marks
from game.ui.table.panel import Readout, Status
from game.ui.table.presenter import Presenter

# Seconds until the next scene. The last sting is given time to be read.
AFTER_A_BOARD, AFTER_THE_CLOCK, AFTER_THE_LAST_STING = 2.2, 2.2, 7.0
# The last move's points are on their way by then.
_LAST_POINTS = 0.6
# Charms fire one after another, this far apart.
_CHARM_BEAT = 0.07
# In a window this many points high, the charms get three rows.
_TALL_PANEL = 700


def _has_tray(board: RunBoard) -> bool:
    return bool(board.game.position.stock or board.game.position.reserve)


def _rack_height(canvas: Canvas, board: RunBoard) -> float:
    roomy = canvas.area.h >= _TALL_PANEL and not (_has_tray(board) or board.suit_order)
    return 156 if roomy else 80


class StingPresenter(Presenter[StingMode]):
    # Sting keeps its score, clock and effects in the Calm style.
    calm = False

    def __init__(
        self, host: Host, controller: Controller, board: Board, do: Callable[[Move | Command], None]
    ) -> None:
        super().__init__(host, controller, board, do)
        self._cheers = Cheers(host, board)
        self._lives = LivesReadout(FRect(), 0)
        self._rack = CharmRack(FRect(), self.mode.run.standing, self._overview)
        self._clock_at = FRect()
        self._second = math.ceil(self.mode.seconds_left)
        self._knots = self._count_knots()
        # The run as it stood after a losing move, until the next move.
        self._after_loss: Run | None = None
        # Effects wait for a later frame than their move's, which is busy and lays out the panel.
        self._to_show: list[tuple[float, Logged]] = []
        self._until_next_scene = 0.0 if self.mode.run.choosing else None

    def list_actions(self) -> list[ActionButton]:
        end = self._result if self.mode.run.ending else self._ask_to_end
        return [
            *super().list_actions(),
            ActionButton("end-run", _("End this run"), end, Action.NEW, "flag"),
            ActionButton("overview", _("Path and charms"), self._overview, icon="star"),
        ]

    def buttons(self) -> list[ActionButton]:
        return self.pick("pause", "more")

    def more(self) -> list[ActionButton]:
        return self.pick("overview", "end-run", "pause", "settings", "help", "full-screen", "menu")

    def title(self) -> str:
        twist = self.mode.run.board.twist
        return _(TWISTS[twist].name) if twist else _("Sting")

    def notes(self) -> list[str]:
        return [board_words(self._stage), run_words(self.mode.record)]

    @property
    def _stage(self) -> int:
        """The board on the table, which stays there for a moment once it is cleared."""
        return self.mode.run.standing.stage - self.mode.run.game.position.won

    def statuses(self) -> list[Status]:
        theme, shown = self.host.canvas.theme, super().statuses()
        if self.mode.run.finishing:
            shown.append(Status("safe", _("Safe!"), "check", theme.good))
        elif self._knots is not None:
            colour = theme.bad if self._knots else theme.good
            shown.append(Status("lantern", knots_words(self._knots), "knot", colour))
        elif not self.mode.record.ranked:
            shown.append(Status("unranked", _("Not ranked"), "restart", theme.dim))
        return shown

    def readouts(self) -> list[Readout]:
        run, canvas = self.mode.run, self.host.canvas
        shown = [Readout(partial(PathReadout, run=run, stage=run.standing.stage), 16, 0)]
        shown += [] if run.untimed else [Readout(self._make_clock, 62, 110)]
        shown += [Readout(self._make_lives, 34, 100), self.score(), self.chain()]
        shown.append(Readout(self._make_rack, _rack_height(canvas, run.board), 140))
        if run.standing.board.suit_order:
            shown.append(Readout(partial(OrderReadout, board=run.standing.board), 38, 130))
        if _has_tray(run.board):
            return [*shown, self.tray()]
        # With no stock to come from, the cards are dealt from below the window.
        self.board.tray = FRect(canvas.area.midbottom, (70, 98))
        return shown

    def _make_clock(self, rect: FRect) -> CountdownReadout:
        self._clock_at = rect
        return CountdownReadout(rect, self.mode)

    def _make_lives(self, rect: FRect) -> LivesReadout:
        self._lives = LivesReadout(rect, self.mode.run.standing.lives)
        return self._lives

    def _make_rack(self, rect: FRect) -> CharmRack:
        standing = self.mode.run.standing
        idle = idle_charms(standing, self.mode.run.untimed, self._knots or 0)
        self._rack = CharmRack(rect, standing, self._overview, idle)
        return self._rack

    def message(self) -> Message | None:
        run = self.mode.run
        message = self.losses.message(self.actions, self.do)
        if message and self._after_loss and not self.board.stepping:
            message.headline = sentences(cost_words(self._after_loss), message.headline)
        if run.ending and not (self.board.stepping or run.clearing):
            message = message or Message(ending_words(run), icon="flag", colour=CRIMSON)
            kept = (
                each._replace(primary=False) for each in message.buttons if each.id != "play-on"
            )
            message.buttons = [
                *kept,
                ActionButton("result", _("Result"), self._result, primary=True),
            ]
        return message

    def bubble(self) -> str:
        run = self.mode.run
        if not self.mode.clock.running:
            return "" if run.untimed else _("The clock starts with your first move")
        untouched = not run.game.cursor and not run.barred
        return _(TWISTS[run.board.twist].line) if run.board.twist and untouched else ""

    def mark(self, marks: Marks) -> None:
        """A card is crossed out once every move that it has is known to lose."""
        super().mark(marks)
        if barred := self.mode.run.barred:
            moves = set(self.controller.position.legal_moves())
            crossed = {move.card for move in barred} - {move.card for move in moves - barred}
            marks.cards.update({card: BAD_MOVE for card in crossed if card})

    def art_ahead(self, canvas: Canvas) -> Iterator[object]:
        if not self.board.still:
            yield from strike_art(canvas, begun=self.mode.run.change.lives < 0)
        yield from super().art_ahead(canvas)
        yield from self._cheers.art_ahead(canvas, self._rack.cells)
        if (run := self.mode.run).choosing:
            yield from (worth_of(charm, run) for charm in run.offer)

    def art_at_rest(self, canvas: Canvas) -> Iterator[object]:
        run, stage = self.mode.run, self._stage + 1
        if run.ending:
            return
        # A losing move asks what its reason would spoil. The first time, that loads the Journey.
        yield self.host.session.stakes(run.game)
        if stage == BOARDS_TO_WIN:
            yield from VictoryScene(self.host, self.mode, self._result).rehearse(canvas)
        else:
            cleared = replace(run, choosing=True, standing=run.standing._replace(stage=stage))
            yield from ChoiceScene(self.host, self.mode, cleared).rehearse(canvas)
        if run.choosing:
            yield from self._next_board_art(canvas, run)

    def _next_board_art(self, canvas: Canvas, run: Run) -> Iterator[object]:
        board = board_at(run.number, run.standing.stage)
        rack = FRect(0, 0, self._rack.rect.w, _rack_height(canvas, board))
        for charm in run.offer:
            yield CharmRack(rack, ledger.took(run.standing, charm).standing, str).art(canvas)
        if twist := TWISTS.get(board.twist):
            yield [art() for art in self._cheers.twist_art(board.twist)]
            yield canvas.aside(partial(draw_bubble, canvas, _(twist.line), lambda rect: None))
        yield from self.board.deal_art(canvas, board.game.position)

    def react(self, event: events.Event) -> None:
        super().react(event)
        if isinstance(event, Logged):
            self._knots = self._count_knots()
            self._after_loss = event.run if event.act in (Act.KNOT, Act.LOSE) else None
            self._to_show.append((self.host.time, event))

    def spoken(self, event: events.Event) -> str:
        if not isinstance(event, Logged):
            return ""
        run, said = event.run, []
        if event.act in (Act.KNOT, Act.LOSE):
            said.append(cost_words(event.run))
        elif event.act is Act.SAFE:
            said.append(_("Safe!"))
        elif not run.finishing:
            said.append(fired_words(run.change.firings))
        if run.clearing:
            earned = ngettext("{points} point.", "{points} points.", run.clearing.points)
            said += [
                board_cleared_words(run),
                earned.format(points=number_words(run.clearing.points)),
            ]
        return " ".join(filter(None, dict.fromkeys([*said, run.ending and ending_words(run)])))

    def blamed(self, reverted: RevertedMove) -> None:
        if not self.mode.run.change.lives:
            super().blamed(reverted)
            return
        self.host.rumble()
        self.losses.explain(reverted, delay=STRIKE_SECONDS)
        strike_card(self.board, self.host.sounds, reverted.game.played[-1].card)

    def won(self) -> None:
        """A cleared board leads to the next scene of the run, not to the usual celebration."""

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        mode = self.mode
        twist = TWISTS.get(mode.run.board.twist)
        hurried = is_low(mode) or (twist and twist.pace > 1 and not mode.run.untimed)
        self.music = None if mode.run.ending else "sting-tense" if hurried else "sting"
        was, self._second = self._second, math.ceil(mode.seconds_left)
        if self._second != was:
            self.host.redraw()
            if self._second < was and is_low(mode) and self._second:
                if self._second == LOW_SECONDS:
                    self.host.report(_("Time is running out."))
                urgency = 1 - mode.seconds_left / LOW_SECONDS
                self.host.sounds.play("tick", int(urgency > 0.5))
                self._cheers.throb(urgency)
        while self._to_show and self._to_show[0][0] < self.host.time:
            self._show(self._to_show.pop(0)[1])
        if self._until_next_scene is not None and not self.board.stepping:
            self._until_next_scene -= elapsed
            if self._until_next_scene <= 0:
                self._next_scene()

    def _count_knots(self) -> int | None:
        """The moves that would tie a knot, if a charm shows that."""
        run = self.mode.run
        held = any(CHARMS[each.id].shows_knots for each in run.standing.charms)
        return referee.knots_on_offer(run.game.position) if held and self.mode.in_play else None

    def _show(self, logged: Logged) -> None:
        run, cheers = logged.run, self._cheers
        self._show_change(run.change, 0.22 if run.finishing else 0.7)
        if logged.act is Act.SAFE:
            self.host.sounds.play("right")
            cheers.banner(cheers.banner_art(_("Safe!"), VENOM, 54), 0.9)
        elif logged.act is Act.TAKE and run.board.twist:
            cheers.twist_arrives(run.board.twist)
        elif logged.act is Act.TIME_UP and not run.ending:
            self.host.say(power_words(run.change.firings[0].id))
        if run.clearing:
            self._cheer(run, run.clearing)
        elif run.ending is Ending.TIME:
            self.host.sounds.play("over")
            cheers.ribbon(AFTER_THE_CLOCK)
            cheers.banner(cheers.banner_art(ending_words(run), CRIMSON, 84), AFTER_THE_CLOCK)
            self._until_next_scene = self._at_speed(AFTER_THE_CLOCK)
        elif run.ending is Ending.STUNG:
            self._until_next_scene = AFTER_THE_LAST_STING

    def _at_speed(self, seconds: float) -> float:
        return seconds / self.host.speed if self.host.speed else 0

    def _show_change(self, change: RunChange, seconds: float) -> None:
        cheers, lives = self._cheers, change.standing.lives
        for index, (id_, effect) in enumerate(change.firings):
            cell = self._rack.cells.get(id_)
            if cell and not (self.mode.run.untimed and CHARMS[id_].needs_clock):
                cheers.charm_fires(id_, effect_words(effect), cell, index * _CHARM_BEAT)
        if round(change.seconds) and not self.mode.run.untimed:
            at = self._clock_at.right - 12, self._clock_at.y + 14
            colour = VENOM if change.seconds > 0 else CRIMSON
            cheers.float_up(seconds_words(change.seconds), colour, at, seconds)
        if change.lives < 0:
            cheers.life_falls(self._lives.cell(lives))
        elif change.lives:
            self.host.sounds.play("star", 2)
            cheers.life_comes(self._lives.cell(lives - 1))

    def _cheer(self, run: Run, clearing: RunChange) -> None:
        cheers, seconds = self._cheers, AFTER_A_BOARD - _LAST_POINTS
        self.host.sounds.play("win")
        self._show_change(clearing._replace(seconds=0), seconds)
        bonus = f"+{number_words(clearing.points)}"
        if round(clearing.seconds) and not run.untimed:
            bonus += f"   {seconds_words(clearing.seconds)}"
        if self.board.still:
            self.host.say(f"{board_cleared_words(run)} {bonus}")
        cheers.ribbon(seconds, _LAST_POINTS)
        cheers.banner(
            cheers.banner_art(board_cleared_words(run), WHITE, 56), seconds, -34, _LAST_POINTS
        )
        gain = cheers.banner_art(bonus, heat(run.standing.act + 1), 46)
        cheers.banner(gain, seconds - 0.2, 36, _LAST_POINTS + 0.2)
        cheers.suits_burst(_LAST_POINTS)
        if clearing.lives < 0:
            self.host.say(_("The venom takes a life."))
        self._until_next_scene = self._at_speed(AFTER_A_BOARD)

    def _next_scene(self) -> None:
        """The wait stays at zero until a charm is taken, so the choice cannot be got round."""
        run = self.mode.run
        if not (run.ending or run.choosing):
            self._until_next_scene = None
            return
        self.board.rest()
        if run.ending:
            self._result()
        elif run.standing.stage == BOARDS_TO_WIN:
            self.host.push(victory := VictoryScene(self.host, self.mode, self._result))
            victory.celebrate()
        else:
            self.host.push(ChoiceScene(self.host, self.mode, run))

    def _overview(self) -> None:
        self.host.push(OverviewScene(self.host, self.mode.run))

    def _result(self) -> None:
        self.mode.give_up()
        self.host.push(ResultScene(self.host, self.mode.record, self.mode.run, just_ended=True))

    def _ask_to_end(self) -> None:
        if self.mode.record.id is None:
            self.host.open(routes.Menu())
            return
        text = _("It is recorded with the score that it has now.")
        self.host.open(routes.Confirm(_("End this run?"), text, _("End it"), self._result))
