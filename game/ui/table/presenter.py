"""What a game shows on the table, and how it answers each event. A mode overrides what differs."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from game.coach import Blame, Hint
from game.i18n import _
from game.i18n.cards import variant_title
from game.i18n.coaching import sentences, warning_words
from game.i18n.play import refused_words, suggestion_words
from game.play import commands, events
from game.play.answers import RevertedMove
from game.play.controller import Controller
from game.rules import STOCK, Card
from game.rules.cards import PACK
from game.ui import routes
from game.ui.kit.clipboard import copy_game
from game.ui.kit.host import Host, Route
from game.ui.kit.keys import Action
from game.ui.kit.sounds import Track
from game.ui.table.bar import ActionButton, Message
from game.ui.table.board import Board
from game.ui.table.captions import deal_notes, statuses
from game.ui.table.knot_lesson import KnotLesson
from game.ui.table.losses import Losses
from game.ui.table.marks import BAD_MOVE, Marks
from game.ui.table.move_effects import MoveEffects
from game.ui.table.panel import Panel, Readout
from game.ui.table.readouts import ChainReadout, ClockReadout, ScoreReadout, SuitsReadout
from game.ui.table.stock import tray

WIN_PAUSE = 1.5


class Presenter:
    """This one is for classic play and practice. `do` gives the controller a command."""

    music: Track | None = None

    def __init__(
        self,
        host: Host,
        controller: Controller,
        board: Board,
        do: Callable[[commands.Command], None],
    ) -> None:
        self.host, self.controller, self.board, self.do = host, controller, board, do
        self.moments = MoveEffects(board, host)
        self.losses = Losses(host, controller, board)
        self.knot_lesson = KnotLesson(host, controller)
        # Has the panel and the bar built again, when no event will. The scene sets it.
        self.refresh: Callable[[], None] = host.redraw
        self._until_win: float | None = None

    def going(self, route: Route) -> Callable[[], None]:
        return partial(self.host.open, route)

    def offers(self) -> dict[str, ActionButton]:
        """Everything that can be done, by id. Each one's shortcut works, shown or not."""
        host, controller = self.host, self.controller

        def order(
            id: str, label: str, command: commands.Command, key: Action, icon: str
        ) -> ActionButton:
            helps, can = isinstance(command, commands.Help), controller.can(command)
            return ActionButton(
                id, label, partial(self.do, command), key, icon, helps=helps, enabled=can
            )

        screen = _("Window") if host.fullscreen else _("Full screen")
        played, copy = bool(controller.game.moves), partial(copy_game, host, controller.game)
        offers = [
            order("undo", _("Undo"), commands.Undo(), Action.UNDO, "undo"),
            order("redo", _("Redo"), commands.Redo(), Action.REDO, "redo"),
            order("hint", _("Hint"), commands.AskHint(), Action.HINT, "hint"),
            order(
                "verdict", _("Can I still win?"), commands.AskVerdict(), Action.VERDICT, "verdict"
            ),
            order("finish", _("Finish"), commands.Finish(), Action.FINISH, ""),
            order("restart", _("Restart"), commands.Restart(), Action.RESTART, "restart")._replace(
                action=self.restart
            ),
            ActionButton(
                "review",
                _("Review"),
                self.review,
                Action.REVIEW,
                "review",
                helps=True,
                enabled=played,
            ),
            ActionButton(
                "more", _("More"), lambda: host.open(routes.More(self.more())), icon="more"
            ),
            ActionButton(
                "new-deal", _("New deal"), self.going(routes.NewDeal()), Action.NEW, "plus"
            ),
            ActionButton("leave-practice", _("Leave practice"), host.back, icon="left"),
            ActionButton("pause", _("Pause"), self.going(routes.Pause()), Action.PAUSE, "pause"),
            ActionButton("copy", _("Copy this game"), copy, Action.COPY, "copy"),
            ActionButton(
                "paste", _("Paste a game"), self.going(routes.Paste()), Action.PASTE, "cards"
            ),
            ActionButton(
                "full-screen", screen, host.toggle_fullscreen, Action.FULLSCREEN, "fullscreen"
            ),
            ActionButton("settings", _("Settings"), self.going(routes.Settings()), icon="settings"),
            ActionButton("stats", _("Statistics"), self.going(routes.Stats()), icon="stats"),
            ActionButton("help", _("Help"), self.going(routes.Help()), Action.HELP, "help"),
            ActionButton("menu", _("Menu"), self.going(routes.Menu()), Action.MENU, "menu"),
        ]
        return {offer.id: offer for offer in offers}

    def pick(self, *ids: str) -> list[ActionButton]:
        offers = self.offers()
        return [offers[id] for id in ids if id in offers]

    def buttons(self) -> list[ActionButton]:
        """The panel's: five at most."""
        verdict = () if self.controller.mode.verdicts == "never" else ("verdict",)
        return self.pick("undo", "redo", "hint", *verdict, "more")

    def more(self) -> list[ActionButton]:
        """What lies behind More."""
        first = "new-deal" if self.controller.mode.counted else "leave-practice"
        rest = "copy", "paste", "stats", "settings", "help", "full-screen", "menu"
        return self.pick(first, "restart", "review", "pause", *rest)

    def panel(self) -> Panel:
        controller = self.controller
        title = variant_title(controller.game.variant)
        return Panel(
            title, deal_notes(controller), statuses(self.host, controller), self.readouts()
        )

    def readouts(self) -> list[Readout]:
        settings, controller = self.host.session.settings, self.controller
        shown = [self.score(), self.chain()] if settings.show_score else []
        if settings.show_clock:
            shown.append(
                Readout(lambda rect: ClockReadout(rect, lambda: controller.seconds), 30, 88)
            )
        finish = self.offers()["finish"]._replace(primary=True)
        if not finish.enabled:
            suits = partial(SuitsReadout, joins=controller.position.joins())
            return [*shown, self.tray(), Readout(suits, 56, 0 if settings.show_score else 150)]
        button = Readout(lambda rect: finish.button(_row_in(rect)), 56, 130)
        # In the strip, Finish takes the place of a tray that is empty.
        held = self.tray() if controller.position.reserve else self.tray()._replace(width=0)
        return [*shown, held, button]

    def score(self) -> Readout:
        best = self.controller.mode.to_beat
        self.board.meter.record = None if self.controller.assisted else best
        return Readout(
            lambda rect: ScoreReadout(rect, self.board.meter, best), 88 if best else 68, 156
        )

    def chain(self) -> Readout:
        return Readout(lambda rect: ChainReadout(rect, self.board.meter), 48, 150)

    def tray(self) -> Readout:
        """The stock or the reserve. Every panel needs it."""
        controller, deal = self.controller, partial(self.do, commands.Play(STOCK))
        suggested = controller.suggestion == STOCK
        return tray(self.board, controller.position, deal, suggested, self.peek())

    def peek(self) -> Collection[Card]:
        """The face-down cards to show."""
        return PACK if self.controller.mode.shows_hidden else ()

    def message(self) -> Message | None:
        """For the bar along the bottom."""
        offers = self.offers()
        if not self.controller.position.won:
            return self.knot_lesson.linked(self.losses.message(offers, self.do))
        if self._until_win is not None:
            return None
        result = [ActionButton("result", _("Result"), self.won)] if self.controller.mode.win else []
        return Message(_("This game is won."), "", [*result, offers["new-deal"]._replace(icon="")])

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

    def react(self, event: events.Event) -> None:
        """By now the board shows where all of this frame's events ended."""
        if isinstance(event, events.Change):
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
            case events.TakenBack(was=was):
                self.losses.slide_back(was)
            case events.Blamed(setback):
                self.blamed(setback)
            case events.Answered():
                self.losses.answered()
            case events.Refused(cause):
                self.host.sounds.play("refuse")
                self.host.say(refused_words(cause))
            case events.Won():
                self._until_win = WIN_PAUSE

    def moved(self, event: events.Moved) -> None:
        self.host.sounds.play("place" if event.move.card else "deal")
        if event.game is self.controller.game:
            self.moments.scored(event.scoring)

    def blamed(self, setback: RevertedMove) -> None:
        """A losing move was taken back, and now it is known why it lost."""
        if self.losses.explain(setback) and setback.judgement.blame is Blame.LUCK:
            self.moments.unlucky(setback.judgement.move.card)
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
        if self.controller.mode.win:
            undo = partial(self.do, commands.Undo())
            self.board.rest()
            self.host.open(routes.Win(self.controller, self.board, undo, self.replay))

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


def _row_in(rect: FRect) -> FRect:
    return rect.inflate(0, 46 - rect.h)
