"""What a game shows on the table, and how it answers each event. A mode overrides what differs."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar, cast

from pygame import FRect

from game.coach import Blame, Hint
from game.i18n import _
from game.i18n.cards import variant_title
from game.i18n.coaching import sentences, warning_words
from game.i18n.play import refused_words, suggestion_words
from game.play import events
from game.play.answers import RevertedMove
from game.play.commands import HELP, UNDOING, Command
from game.play.controller import Controller
from game.play.mode import Mode
from game.rules import STOCK, Card, Move
from game.rules.cards import PACK
from game.solver import Verdict
from game.ui import routes
from game.ui.kit.canvas import Canvas
from game.ui.kit.clipboard import copy_game
from game.ui.kit.host import Host
from game.ui.kit.keys import Action
from game.ui.kit.sounds import Track
from game.ui.routes import Route
from game.ui.table.bar import ActionButton, Message
from game.ui.table.board import Board
from game.ui.table.losses import Losses
from game.ui.table.marks import BAD_MOVE, Marks
from game.ui.table.more import MoreDialog
from game.ui.table.move_effects import MoveEffects
from game.ui.table.panel import Panel, Readout, Status
from game.ui.table.readouts import ChainReadout, ClockReadout, ScoreReadout, SuitsReadout
from game.ui.table.stock import has_tray, tray
from game.ui.table.walkthrough import Walkthrough

WIN_PAUSE = 1.5


M = TypeVar("M", bound=Mode)


@dataclass(frozen=True)
class ShowWin(Route):
    """The celebration starts from where `board` has the cards."""

    controller: Controller
    board: Board
    undo: Callable[[], object]
    replay: Callable[[], object]


class Presenter(Generic[M]):
    """The panel, words and effects of mode `M`. `do` gives the controller a move or a command."""

    music: Track | None = None

    def __init__(
        self, host: Host, controller: Controller, board: Board, do: Callable[[Move | Command], None]
    ) -> None:
        self.host, self.controller, self.board, self.do = host, controller, board, do
        self.mode = cast(M, controller.mode)
        self.effects = MoveEffects(board, host)
        self.losses = Losses(host, controller, board, lambda: self.calm)
        # What `list_actions` gave when the scene was last built, by id.
        self.actions: dict[str, ActionButton] = {}
        # Has the panel and the bar built again, when no event will. The scene sets it.
        self.refresh: Callable[[], None] = host.redraw
        self._until_win: float | None = None

    @property
    def calm(self) -> bool:
        """Whether the table does without score and sparks, and has words on its buttons."""
        return self.host.session.settings.calm

    def going(self, route: Route) -> Callable[[], None]:
        return partial(self.host.open, route)

    def list_actions(self) -> list[ActionButton]:
        """Everything that can be done. Each one's key works, whether or not its button shows."""
        host, going = self.host, self.going
        screen = _("Window") if host.fullscreen else _("Full screen")
        return [
            *self._commands(),
            ActionButton(
                "more", _("More"), lambda: host.push(MoreDialog(host, self.more())), icon="more"
            ),
            ActionButton(
                "full-screen", screen, host.toggle_fullscreen, Action.FULLSCREEN, "fullscreen"
            ),
            ActionButton("settings", _("Settings"), going(routes.OpenSettings()), icon="settings"),
            ActionButton("help", _("Help"), going(routes.Help()), Action.HELP, "help"),
            ActionButton("menu", _("Menu"), going(routes.Menu()), Action.MENU, "menu"),
        ]

    def _commands(self) -> Iterator[ActionButton]:
        """Those that the mode allows. The keys of undo and help remain, to say why not."""
        controller, going = self.controller, self.going
        copy = partial(copy_game, self.host, controller.game)
        table: list[tuple[Command, str, Action, str, Callable[[], object] | None]] = [
            (Command.UNDO, _("Undo"), Action.UNDO, "undo", None),
            (Command.REDO, _("Redo"), Action.REDO, "redo", None),
            (Command.HINT, _("Hint"), Action.HINT, "hint", None),
            (Command.VERDICT, _("Can I still win?"), Action.VERDICT, "verdict", None),
            (Command.FINISH, _("Finish"), Action.FINISH, "", None),
            (Command.RESTART, _("Restart"), Action.RESTART, "restart", self.restart),
            (Command.REVIEW, _("Review"), Action.REVIEW, "review", self.review),
            (Command.NEW_DEAL, _("New deal"), Action.NEW, "plus", going(routes.NewDeal())),
            (Command.PAUSE, _("Pause"), Action.PAUSE, "pause", going(routes.Pause())),
            (Command.COPY, _("Copy this game"), Action.COPY, "copy", copy),
            (Command.PASTE, _("Paste a game"), Action.PASTE, "cards", going(routes.Paste())),
        ]
        for command, label, key, icon, action in table:
            if command in self.mode.allows or command in UNDOING or not action:
                id_, act = (
                    command.name.lower().replace("_", "-"),
                    action or partial(self.do, command),
                )
                helps = command in HELP or command is Command.REVIEW
                yield ActionButton(
                    id_, label, act, key, icon, helps=helps, enabled=controller.can(command)
                )

    def pick(self, *ids: str) -> list[ActionButton]:
        return [self.actions[id] for id in ids if id in self.actions]

    def buttons(self) -> list[ActionButton]:
        """The panel's buttons: five at most."""
        allowed = (command.name.lower() for command in self.mode.allows)
        shown = {*allowed, "more"} - ({"verdict"} if self.mode.verdicts == "never" else set())
        return self.pick(*(id for id in ("undo", "redo", "hint", "verdict", "more") if id in shown))

    def more(self) -> list[ActionButton]:
        """What lies behind More."""
        return self.pick("pause", "copy", "settings", "help", "full-screen", "menu")

    def panel(self) -> Panel:
        return Panel(self.title(), self.notes(), self.statuses(), self.readouts())

    def title(self) -> str:
        return variant_title(self.controller.game.variant)

    def notes(self) -> list[str]:
        """The short lines under the panel's title."""
        return []

    def statuses(self) -> list[Status]:
        theme, answers, shown = self.host.canvas.theme, self.controller.answers, []
        verdict = answers.verdict if self._verdict_fits_table() else None
        if verdict is Verdict.WINNABLE:
            shown.append(Status("answer", _("Still winnable"), "check", theme.good))
        elif verdict is Verdict.LOST:
            shown.append(Status("answer", _("Cannot be won"), "cross", theme.bad))
        elif verdict:
            shown.append(Status("answer", _("Not sure"), "unsure", theme.dim))
        elif answers.thinking and not answers.hint:
            shown.append(Status("answer", _("Thinking…"), "more", theme.dim))
        if not self.host.session.store.saving:
            shown.append(Status("not-saving", _("Not saving this game"), "cross", theme.bad))
        return shown

    def _verdict_fits_table(self) -> bool:
        """Slides show a table on either side of the losing move, and the game is on only one."""
        if not isinstance(slides := self.board.slideshow, Walkthrough):
            return True
        is_before = slides.position == slides.explanation.before
        return is_before != (self.controller.answers.verdict is Verdict.LOST)

    def readouts(self) -> list[Readout]:
        controller = self.controller
        shown = [] if self.calm else [self.score(), self.chain()]
        if self.host.session.settings.show_clock:
            shown.append(self.clock())
        finish = self.actions["finish"]._replace(primary=True)
        if not finish.enabled:
            suits = partial(SuitsReadout, position=controller.position)
            return [*shown, self.tray(), Readout(suits, 56, 150 if self.calm else 0)]
        button = Readout(lambda rect: finish.button(_row_in(rect)), 56, 130)
        # In the strip, Finish takes the place of a tray that is empty.
        held = self.tray() if controller.position.reserve else self.tray()._replace(width=0)
        return [*shown, held, button]

    def score(self) -> Readout:
        best = self.mode.to_beat
        self.board.meter.record = None if self.controller.assisted else best
        return Readout(
            lambda rect: ScoreReadout(rect, self.board.meter, best), 88 if best else 68, 156
        )

    def clock(self) -> Readout:
        return Readout(lambda rect: ClockReadout(rect, lambda: self.controller.seconds), 30, 88)

    def chain(self) -> Readout:
        return Readout(lambda rect: ChainReadout(rect, self.board.meter), 48, 150)

    def tray(self) -> Readout:
        """The stock or the reserve. It takes no room where the game began with neither."""
        controller, deal = self.controller, partial(self.do, STOCK)
        suggested = controller.suggestion == STOCK
        position = self.board.slideshow.position if self.board.slideshow else controller.position
        readout = tray(self.board, position, deal, suggested, self.peek())
        return readout if has_tray(controller.game) else readout._replace(height=0, width=0)

    def peek(self) -> Collection[Card]:
        """The face-down cards to show."""
        return PACK if self.mode.shows_hidden else ()

    def message(self) -> Message | None:
        """For the bar along the bottom."""
        if not self.controller.position.won:
            return self.losses.message(self.actions, self.do)
        if self._until_win is not None:
            return None
        result = [ActionButton("result", _("Result"), self.won)] if self.mode.win else []
        again = (action._replace(icon="") for action in self.pick("new-deal"))
        return Message(_("This game is won."), "", [*result, *again])

    def bubble(self) -> str:
        """A few words that float clear of the cards."""
        if not (hint := self.controller.answers.hint):
            return ""
        return sentences(
            suggestion_words(hint), warning_words(hint) if isinstance(hint, Hint) else ""
        )

    def mark(self, marks: Marks) -> None:
        """Add to the marks on the cards. The player's own selection goes over them."""
        hint = self.controller.answers.hint
        if isinstance(hint, Hint) and hint.tempting and hint.tempting.card:
            marks.cards[hint.tempting.card] = BAD_MOVE

    def art_ahead(self, canvas: Canvas) -> Iterator[object]:
        """Draws the art of the effects that may come next, a piece at a time."""
        return self.effects.art_ahead(canvas, self.controller.chain + 1)

    def art_at_rest(self, canvas: Canvas) -> Iterator[object]:
        """As `art_ahead`, for pieces so slow that they wait until nothing moves."""
        return iter(())

    def react(self, event: events.Event) -> None:
        """By now the board shows where all of this frame's events ended."""
        if isinstance(event, events.TableChange):
            self._until_win = None
        match event:
            case events.Moved():
                self.moved(event)
            case events.Jumped(rewound=True):
                self.host.sounds.play("back")
                self.host.say(_("From here it can still be won. Redo brings your moves back."))
            case events.Jumped():
                self.host.sounds.play("place")
            case events.Dealt():
                self.host.sounds.play("deal")
            case events.TakenBack(_game, was, reason):
                self.losses.slide_back(was)
                if reason:
                    self.blamed(reason)
            case events.Answered():
                self.losses.answered()
            case events.Refused(cause):
                self.host.sounds.play("refuse")
                self.host.say(refused_words(cause))
            case events.Won():
                self._until_win = WIN_PAUSE

    def spoken(self, event: events.Event) -> str:
        """What a screen reader says of one of the mode's own events."""
        return ""

    def moved(self, event: events.Moved) -> None:
        self.host.sounds.play("place" if event.move.card else "deal")
        if event.game is self.controller.game:
            self.effects.scored(event.scoring)

    def blamed(self, reverted: RevertedMove) -> None:
        """Show why a move was taken back."""
        if self.losses.explain(reverted) and reverted.explanation.blame is Blame.LUCK:
            self.effects.unlucky(reverted.explanation.move.card)
        else:
            self.host.sounds.play("knot")

    def update(self, elapsed: float) -> None:
        """Called on every frame while the table is on top."""
        self.losses.update()
        if self._until_win is not None:
            self._until_win -= elapsed * (self.host.speed or 100)
            if self._until_win <= 0:
                self._until_win = None
                self.won()

    def won(self) -> None:
        if self.mode.win:
            undo = partial(self.do, Command.UNDO)
            self.board.rest()
            self.host.open(ShowWin(self.controller, self.board, undo, self.replay))

    def restart(self) -> None:
        self.do(Command.RESTART)

    def replay(self) -> None:
        """Play the same table again, after a win."""
        self.restart()

    def review(self) -> None:
        if self.controller.game.moves:
            self.host.open(routes.OpenReview(self.controller.game, self.mode.undone))


def _row_in(rect: FRect) -> FRect:
    return rect.inflate(0, 46 - rect.h)
