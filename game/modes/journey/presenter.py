"""An exercise on the table: its goal in the bar, its stars on the panel, and the way onward."""

from collections.abc import Callable, Iterator
from functools import partial

from game.coach.trials import Trial
from game.i18n import _
from game.i18n.cards import move_words
from game.i18n.coaching import sentences
from game.modes.journey import onward, puzzle_words, titles
from game.modes.journey.challenges import challenge_stars
from game.modes.journey.cheer import cheer, cheer_art
from game.modes.journey.marking import card_marks, open_choices
from game.modes.journey.messages import goal_message, praise_words, worded
from game.modes.journey.mode import JourneyMode, Missed, Reached
from game.modes.journey.playout import Playout
from game.modes.journey.puzzle import Task
from game.modes.journey.readouts import MovesReadout, StarsReadout
from game.play import events
from game.play.commands import Command
from game.play.controller import Controller
from game.rules import STOCK, Move
from game.solver import Verdict
from game.solver.goals import ReachScore
from game.store.progress import MOST_STARS
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import copy_game
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.table.bar import ActionButton, Message
from game.ui.table.board import Board
from game.ui.table.marks import Marks
from game.ui.table.panel import Panel, Readout
from game.ui.table.presenter import Presenter
from game.ui.table.readouts import ScoreReadout, SuitsReadout
from game.ui.table.showing import Showing
from game.ui.table.stock import tray
from game.ui.table.walkthrough import Walkthrough

# Seconds before a knot's arrows grow: for the move to land, or for the cheer to pass.
LANDING, CHEERING = 0.2, 0.9


class JourneyPresenter(Presenter[JourneyMode]):
    def __init__(
        self, host: Host, controller: Controller, board: Board, do: Callable[[Move | Command], None]
    ) -> None:
        super().__init__(host, controller, board, do)
        self._onward = onward.after(host.session, self.mode.exercise)
        # The move whose outcome is on the board in place of the game, and what shows it.
        self._shown: tuple[Trial, Showing] | None = None
        self._marks = card_marks(self.mode, controller.tally)

    def list_actions(self) -> list[ActionButton]:
        mode, route = self.mode, self._onward.route
        costs = bool(mode.step.most_stars) and not mode.standing.helped
        actions = {a.id: a._replace(helps=a.helps and costs) for a in super().list_actions()}
        if costs:
            actions["hint"] = actions["hint"]._replace(label=_("Hint (one star)"))
        if isinstance(mode.goal, Task):
            unanswered = partial(copy_game, self.host, mode.exercise.start)
            actions["copy"] = actions["copy"]._replace(action=unanswered)
        go_on = self.going(route) if route else self.host.back
        label = self._onward.words(reached=bool(mode.result or mode.standing.solved))
        return [
            *actions.values(),
            ActionButton("next", label, go_on, Action.NEW, "right", helps=self._onward.helps),
            ActionButton("map", _("Map"), self.going(onward.route_to()), icon="map"),
        ]

    def buttons(self) -> list[ActionButton]:
        if isinstance(self.mode.goal, Task):
            return self.pick("map", "next", "more")
        third = "verdict" if self.mode.verdicts != "never" else "restart"
        return self.pick("undo", *[third] * (not self.calm), "hint", "next", "more")

    def more(self) -> list[ActionButton]:
        playing = () if isinstance(self.mode.goal, Task) else ("restart", "redo", "review")
        return self.pick("map", "menu", "settings", *playing, "copy", "help", "full-screen")

    def panel(self) -> Panel:
        title, notes = titles.heading(self.mode.exercise)
        return Panel(title, notes, self.statuses(), self.readouts())

    def readouts(self) -> list[Readout]:
        mode, controller, shown = self.mode, self.controller, []
        if par := len(mode.exercise.line):
            moves = partial(MovesReadout, moves=mode.game.cursor, par=par)
            shown.append(Readout(moves, 88, 170))
        has_tray = mode.exercise.start.position.stock or mode.start.variant.has_reserve
        # A score, a chain and a tray leave no room for the stars, which the beads tell as well.
        if mode.step.most_stars and not (has_tray and isinstance(mode.goal, ReachScore)):
            shown.append(self._stars())
        if isinstance(mode.goal, ReachScore):
            score = partial(ScoreReadout, meter=self.board.meter, best=mode.goal.target)
            shown += [Readout(score, 76, 156), *[self.chain()] * (not self.calm)]
        elif mode.is_whole_deal and not self.calm:
            shown.append(self.score())
        if has_tray:
            marked = STOCK in open_choices(mode) or controller.suggestion == STOCK
            deal = partial(self.do, STOCK)
            shown.append(tray(self.board, controller.position, deal, marked, self.peek()))
        if mode.exercise.lesson and not mode.exercise.lesson.goal:
            shown.append(Readout(partial(SuitsReadout, position=controller.position), 56, 150))
        if (finish := self.actions["finish"]).enabled:
            button = finish._replace(primary=True).button
            shown.append(Readout(button, 46, 130))
        return shown

    def _stars(self) -> Readout:
        """The stars that were earned, or else the most that this try can still earn."""
        mode, standing, most = self.mode, self.mode.standing, self.mode.step.most_stars
        if isinstance(mode.goal, Task):
            stars = standing.stars or not (standing.tries or standing.helped)
            caption = _("A star for a first try")
        elif mode.result:
            stars, caption = mode.result.stars, _("Earned")
        else:
            par = len(mode.exercise.line)
            stars = challenge_stars(par, (mode.game.cursor + 1) * bool(par), standing.helped)
            stars *= not mode.out_of_reach
            caption = _("Helped") if standing.helped else _("At stake")
        width = 220 if isinstance(mode.goal, Task) else 180
        return Readout(partial(StarsReadout, stars=stars, most=most, caption=caption), 88, width)

    def mark(self, marks: Marks) -> None:
        """The goal's marks go over the pointer's, but a lesson's give way to them."""
        marks.cards.update(self._marks | marks.cards if self.mode.exercise.lesson else self._marks)
        super().mark(marks)

    def bubble(self) -> str:
        mode = self.mode
        if not (mode.wants_hint and mode.way):
            return super().bubble()
        if not mode.way.moves:
            return _("No way was found from here. Try going back.")
        return _("A shortest way from here starts with: {move}").format(
            move=move_words(mode.way.moves[0])
        )

    def message(self) -> Message | None:
        mode, theme = self.mode, self.host.canvas.theme
        if self._shown:
            return self._trial_message(*self._shown)
        if mode.result:
            praise = praise_words(mode, mode.result)
            return Message(*praise, self._result_buttons(mode.result), "check", theme.good)
        lost = self.losses.message(self.actions, self.do) if mode.is_whole_deal else None
        return lost or goal_message(mode, self.actions, theme)

    def _result_buttons(self, result: Reached, shown: Trial | None = None) -> list[ActionButton]:
        """What to do once the goal is reached. `shown` is the losing move that is on the board."""
        buttons = []
        if result.trial:
            losing = list(result.rivals or [result.trial])
            place = losing.index(shown) + 1 if shown else 0
            for trial in [each for each in losing[place:] + losing if each is not shown][:1]:
                label = puzzle_words.why_not_words(trial.move) if result.rivals else _("Show why")
                buttons.append(ActionButton("why", label, partial(self._explain, trial)))
            practise = self.going(routes.OpenGame(self.mode.game, practice=True))
            buttons += [ActionButton("play-on", _("Play it out"), practise)] * (not shown)
        elif 0 < result.stars < MOST_STARS and not self.mode.standing.helped:
            buttons.append(ActionButton("try-again", _("Try again"), self.restart, Action.RESTART))
        return [*buttons, worded(self.actions["next"], primary=True)]

    def _trial_message(self, trial: Trial, showing: Showing) -> Message:
        theme, result = self.host.canvas.theme, self.mode.result
        again = ActionButton("try-again", _("Try again"), self._put_away, primary=True)
        if not isinstance(showing, Walkthrough):
            return Message(*puzzle_words.safe_words(trial.move), [again], "cross", theme.bad)
        if not result:
            showing.headline = partial(puzzle_words.losing_words, trial.move)
            return showing.message([again])
        showing.headline = partial(puzzle_words.rival_words, trial.move)
        if trial is result.trial:
            showing.headline = lambda: sentences(*praise_words(self.mode, result))
            showing.sign = "check", theme.good
        return showing.message(self._result_buttons(result, trial))

    def _explain(self, trial: Trial, delay: float = LANDING) -> None:
        """Show why a move loses, or else how it wins."""
        showing: Showing = Playout(trial.after, trial.win)
        if trial.explanation:
            showing = Walkthrough(trial.explanation, reveal=True, blames=False)
            showing.age = -delay
        self._shown = trial, showing
        self.board.show(showing)
        self.refresh()

    def _put_away(self) -> None:
        self.board.show(None)

    def art_ahead(self, canvas: Canvas) -> Iterator[object]:
        yield from super().art_ahead(canvas)
        yield from cheer_art(canvas)

    def react(self, event: events.Event) -> None:
        self._marks = card_marks(self.mode, self.controller.tally)
        match event:
            case Reached(stars, trial):
                self.host.sounds.play("win" if self.mode.is_whole_deal else "right")
                cheer(self.board, self._cheer_words(event), 0 if self.calm else stars)
                if trial and trial.explanation:
                    self._explain(trial, CHEERING)
            case Missed(trial) if trial.verdict is Verdict.UNKNOWN:
                self.host.say(_("That move could not be judged in time. Try another."))
            case Missed(trial):
                self.host.sounds.play("knot" if trial.explanation else "wrong")
                self._explain(trial)
            case events.TakenBack() if not self.mode.is_whole_deal:
                pass
            case _:
                super().react(event)

    def _cheer_words(self, result: Reached) -> str:
        if self.mode.is_whole_deal:
            return _("You won!")
        if self.mode.exercise.line and result.stars == MOST_STARS:
            return _("Par!")
        return _("Solved!") if result.trial else _("Well done!")

    def update(self, elapsed: float) -> None:
        if self._shown and self.board.showing is not self._shown[1]:
            self._shown = None
            self.refresh()
        super().update(elapsed)

    def won(self) -> None:
        """Opens no win screen: the bar and the cheer celebrate, and lead to the next step."""
